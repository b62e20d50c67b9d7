import {isMatch} from '../../../core/game/state.ts';
import {type Bindings, on} from '../bindings.ts';
import {type Sitting, sitDown} from '../sitting.ts';
import {startPractice} from './practice.tsx';
import {shareScreen} from './share.tsx';

export function playAgain({app, session}: Sitting): unknown {
	const request = session.again;
	if (session.view.occasion.kind === 'practice') return startPractice(app, request);
	return sitDown(app, app.lobby.start(request));
}

/** The key that makes and copies a challenge code, on every screen after a single round. */
export function challengeKey(sitting: Sitting): Bindings[number] {
	const {app, session} = sitting;
	const about = 'A friend who pastes this into Boggle plays your board, and races your score.';
	return (
		!isMatch(session.view.rules) &&
		on('c', 'challenge', () => app.show(shareScreen(app, about, [session.challengeCode()])))
	);
}
