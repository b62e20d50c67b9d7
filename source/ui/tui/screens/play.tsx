import {rotate} from '../../../core/board/board.ts';
import {isMatch} from '../../../core/game/state.ts';
import type {View} from '../../../core/game/view.ts';
import {directions, gameTitle} from '../../text/game-text.ts';
import {plural} from '../../text/phrases.ts';
import {Grid} from '../components/Grid.tsx';
import {Guess, isRepeat} from '../components/Guess.tsx';
import {PlayLayout} from '../components/PlayLayout.tsx';
import {Sidebar} from '../components/Sidebar.tsx';
import type {Screen} from '../controller.ts';
import {playAreas} from '../layout.ts';
import {playBindings} from '../play-handlers.ts';
import type {Sitting} from '../sitting.ts';

/** Which game this is, for the top right. */
export function cornerOf({rules, occasion, round, hinted}: View): string {
	if (isMatch(rules)) return `Round ${round} · first to ${rules.target}`;
	const targets = occasion.kind === 'practice' ? ` · ${plural(occasion.targets.length, 'target')}` : '';
	return gameTitle(rules, occasion) + targets + (hinted ? ' · hinted' : '');
}

function Play({sitting: {app, session, draft, outcome}}: {sitting: Sitting}) {
	const {view} = session;
	// For the moment between leaving a game and the next screen.
	if (!view.board) return null;
	const layout = playAreas(app.window, rotate(view.board, draft.quarterTurns));
	return (
		<PlayLayout
			layout={layout}
			board={
				<Grid
					board={view.board}
					size={layout.tile}
					quarterTurns={draft.quarterTurns}
					path={draft.path}
					tone={isRepeat(draft, view) ? 'warm' : 'accent'}
					broken={Boolean(draft.fault)}
					hinted={view.hint?.path}
					cursor={draft.cursor}
					showValues={view.rules.scoring === 'letters'}
				/>
			}
			panel={
				<Sidebar
					view={view}
					define={app.lobby.define}
					showCounts={app.lobby.settings.lengthCounts}
					width={layout.panel.width}
					height={layout.panel.height}
				/>
			}
			caption={<Guess draft={draft} outcome={outcome} view={view} width={layout.caption.width} />}
		/>
	);
}

export function playScreen(sitting: Sitting): Screen {
	const {session} = sitting;
	const keys = playBindings(sitting);
	return {
		usesMouse: true,
		heading: () =>
			session.view.phase === 'overtime'
				? 'Overtime: no clock. These words do not change your score.'
				: directions(session.view.rules),
		corner: () => cornerOf(session.view),
		keys: () => keys,
		body: () => <Play sitting={sitting} />,
	};
}
