import {isDecided, mayPlayOn} from '../core/game/progress.ts';
import {peopleOf} from '../core/game/state.ts';
import {resultOf} from '../core/records/game-result.ts';
import type {HostEnd} from '../protocol/connection.ts';
import type {EarlierRecording} from '../protocol/messages.ts';
import {Autosave} from './autosave.ts';
import type {GameInPlay} from './live-game.ts';
import {type Save, type Saves, saveOf} from './store.ts';

/**
 * Keeps a game safe until its player has recorded it. It is saved, then recorded, then removed: wherever the program
 * is killed, the game is neither lost nor replayed.
 */
export class GameKeeper {
	readonly #autosave: Autosave<Save>;
	readonly #game: GameInPlay;
	readonly #end: HostEnd;
	readonly #earlier: EarlierRecording;
	#recorded: boolean;
	#recording: Promise<unknown> | undefined;

	/** The game is recorded for its first person, who is at the far side of `end`. */
	constructor(saves: Saves, game: GameInPlay, end: HostEnd, earlier: EarlierRecording) {
		this.#autosave = new Autosave(saves);
		this.#game = game;
		this.#end = end;
		this.#earlier = earlier;
		this.#recorded = earlier === 'complete';
	}

	keep(): void {
		const saved = this.#save(true);
		if (isDecided(this.#game.state)) this.#recording ??= this.#haveRecorded(saved);
	}

	/** Resolves once the writes so far are done. */
	get saved(): Promise<unknown> {
		return this.#autosave.settled;
	}

	/** Finishes all writing. True if the game is left saved, to be resumed. */
	async close(): Promise<boolean> {
		if (isDecided(this.#game.state)) this.keep();
		await this.#recording;
		return this.#save(false);
	}

	#save(open: boolean): Promise<boolean> {
		const game = this.#game.stopped;
		if (this.#recorded && !mayPlayOn(game)) return this.#autosave.remove(game.id);
		return this.#autosave.put({...saveOf(game), recorded: this.#recorded}, open);
	}

	async #haveRecorded(saved: Promise<unknown>): Promise<void> {
		const {state, words} = this.#game;
		// One step behind the save, so that the view of the end, which waits for that too, goes first.
		await saved.then(() => {});
		this.#recorded = await new Promise(resolve => {
			const stop = this.#end.subscribe(message => {
				if (message.type !== 'recorded' || message.game !== state.id) return;
				stop();
				resolve(message.complete);
			});
			const result = resultOf(state, peopleOf(state.setup)[0]!, words.lexicon);
			this.#end.send({type: 'result', result, earlier: this.#earlier});
		});
		await this.#save(true);
	}
}
