import type {Outcome} from '../../core/game/actions.ts';
import {isMatch, peopleOf} from '../../core/game/state.ts';
import type {Session} from '../../host/session.ts';
import type {Controller} from './controller.ts';
import {type Draft, EMPTY_DRAFT} from './draft.ts';
import {isTooSmall} from './layout.ts';
import {handoverScreen} from './screens/handover.tsx';
import {pauseScreen} from './screens/pause.tsx';
import {playScreen} from './screens/play.tsx';
import {showResult} from './screens/result.tsx';
import {revealScreen} from './screens/reveal.tsx';

/** One game on the screen, with what outlasts a pause: the half-typed guess and the last answer. */
export type Sitting = {
	readonly app: Controller;
	readonly session: Session;
	draft: Draft;
	outcome?: Outcome;
	/** Whether the player has had the chance to give initials. */
	signed: boolean;
	/** Set while the player is ending the turn, to tell that from the buzzer. */
	ending: boolean;
};

export function endTurn(sitting: Sitting): void {
	sitting.ending = true;
	sitting.session.dispatch({type: 'end'});
	sitting.ending = false;
}

function showPhase(sitting: Sitting): unknown {
	const {app, session} = sitting;
	const {view} = session;
	switch (view.phase) {
		case 'handover':
			return peopleOf(view).length > 1 ? app.show(handoverScreen(sitting)) : session.dispatch({type: 'resume'});
		case 'playing':
			return isTooSmall(app.window) ? app.pause() : app.show(playScreen(sitting));
		case 'overtime':
			return app.show(playScreen(sitting));
		case 'paused':
			return app.show(pauseScreen(sitting));
		default:
			return isMatch(view.rules) ? app.show(revealScreen(sitting)) : showResult(sitting);
	}
}

/** Follows a game from here on, with the screen for each phase that it enters. */
export function sitDown(app: Controller, session: Session): void {
	const sitting: Sitting = {app, session, draft: EMPTY_DRAFT, signed: false, ending: false};
	let shown = session.view;
	session.subscribe(() => {
		const [before, view] = [shown, session.view];
		shown = view;
		const sameTurn = view.seat === before.seat && view.round === before.round;
		// Giving up overtime is part of opening the answers, and whoever does so shows them.
		if ((view.phase === before.phase && sameTurn) || (before.phase === 'buzzed' && view.phase === 'finished')) {
			return app.redraw();
		}
		if (view.phase !== 'playing' && view.phase !== 'paused') {
			sitting.draft = {...EMPTY_DRAFT, quarterTurns: view.phase === 'handover' ? 0 : sitting.draft.quarterTurns};
			sitting.outcome = undefined;
			if (before.phase === 'playing' && !sitting.ending) app.hush();
		}
		app.perform(() => showPhase(sitting));
	});
	app.perform(() => showPhase(sitting));
}
