import type {Outcome} from '../core/game/actions.ts';
import type {WordData} from '../core/game/dealing.ts';
import {isRoundOver, seatAtKeyboard} from '../core/game/progress.ts';
import {currentRound, type GameState, peopleOf, turnOf} from '../core/game/state.ts';
import type {HostEnd} from '../protocol/connection.ts';
import {type Command, type EarlierRecording, type Reply, replyTo} from '../protocol/messages.ts';
import type {Environment} from './environment.ts';
import {GameKeeper} from './game-keeper.ts';
import {isCurrent, LiveGame, updateFor} from './live-game.ts';
import type {Saves} from './store.ts';

/** What a launcher needs of whatever it has opened. */
export type Host = {
	/** Resolves once all that has happened so far is on disk. */
	saved(): Promise<unknown>;
	/**
	 * Stops the clocks and finishes all writing. True if a game is left saved, to be resumed.
	 * `expectedBack` says that the player did not choose this, so that others in a room should wait.
	 */
	close(expectedBack: boolean): Promise<boolean>;
};

export type HostParts = {saves: Saves; environment: Environment; words: WordData};

/** Hosts a game whose people all share one keyboard, and so one connection. */
export function hostLocally(state: GameState, earlier: EarlierRecording, end: HostEnd, parts: HostParts): Host {
	const people = peopleOf(state.setup);
	const game = new LiveGame(state, parts.words, parts.environment, () => {
		keeper.keep();
		tell();
	});
	const keeper = new GameKeeper(parts.saves, game, end, earlier);

	let wasOver = isRoundOver(currentRound(state));
	let held: Promise<unknown> | undefined;

	/** Sends the view. A round's end waits until it is saved, or a kill could open the round again with its words known. */
	function tell(reply?: Reply): void {
		const update = updateFor(game.state, seatAtKeyboard(game.state), people, parts.environment.now(), game.words);
		const isOver = isRoundOver(currentRound(game.state));
		const earlier = isOver && !wasOver ? keeper.saved : held;
		wasOver = isOver;
		const send = () => end.send({type: 'update', ...update, reply});
		const sent: Promise<unknown> | undefined = earlier?.then(() => {
			send();
			if (held === sent) held = undefined;
		});
		held = sent;
		if (!sent) send();
	}

	function obey(command: Command): Outcome | undefined {
		if (command.type === 'act')
			return isCurrent(game.state, command) ? game.act(command.seat, command.intent) : undefined;
		if (command.type === 'next-round') game.nextRound();
		return undefined;
	}

	const stopListening = end.subscribe(message => {
		if (message.type === 'recorded') return;
		const before = game.state;
		const reply = replyTo(message.number, () => obey(message));
		if (game.state !== before) keeper.keep();
		tell(reply);
	});
	keeper.keep();
	tell();

	return {
		saved: () => keeper.saved,
		async close() {
			// Words that are already on their way still count.
			await undefined;
			stopListening();
			game.stop();
			// Leaving a result gives up overtime. Leaving in overtime does not.
			for (const seat of people) if (turnOf(game.state, seat).status === 'buzzed') game.act(seat, {type: 'finish'});
			return keeper.close();
		},
	};
}
