// Hosts the lesson's round. The engine judges it as any other, but nothing saves or records it.

import type {GameConnection, GameMessage} from '../../../client/recorder.ts';
import type {Lesson} from '../../../core/coach/lesson.ts';
import type {WordData} from '../../../core/game/dealing.ts';
import {turnOf} from '../../../core/game/state.ts';
import {dealGame} from '../../../host/dealing.ts';
import type {Environment} from '../../../host/environment.ts';
import {LiveGame, updateFor} from '../../../host/live-game.ts';
import {casualSetup} from '../../../host/setups.ts';
import {mailbox} from '../../../protocol/connection.ts';
import {type Reply, replyTo} from '../../../protocol/messages.ts';

const SEAT = 0;

/** Opens the round with its board on show and its time standing still. A `resume` outside a pause starts the clock. */
export function hostLesson(id: string, {rules, board}: Lesson, words: WordData, environment: Environment) {
	const messages = mailbox<GameMessage>();
	let startedAt: number | undefined;
	const now = () => (startedAt === undefined ? 0 : environment.now() - startedAt);
	const dealt = dealGame(id, environment.today(), casualSetup({rules, boards: [board]}, id), words);
	const game = new LiveGame(dealt, words, {...environment, now}, () => tell());
	const status = () => turnOf(game.state, SEAT).status;

	function tell(reply?: Reply): void {
		// A lesson has no overtime.
		if (status() === 'buzzed') game.act(SEAT, {type: 'finish'});
		const {view, reviews} = updateFor(game.state, SEAT, [SEAT], now(), words);
		messages.post({type: 'update', view: {...view, running: view.running && startedAt !== undefined}, reviews, reply});
	}

	game.act(SEAT, {type: 'resume'});
	tell();

	const connection: GameConnection = {
		send(command) {
			if (command.type !== 'act') return;
			if (command.intent.type === 'resume' && status() === 'playing') startedAt ??= environment.now();
			tell(replyTo(command.number, () => game.act(SEAT, command.intent)));
		},
		subscribe(listener) {
			const unsubscribe = messages.subscribe(listener);
			return () => {
				unsubscribe();
				game.stop();
			};
		},
	};
	return connection;
}
