import type {GameState} from '../core/game/state.ts';
import type {Saves} from './store.ts';

/** Saves in the background, one write at a time. Words that arrive during a write share the next one. */
export class Autosave {
	readonly #saves: Saves;
	#waiting: {game: GameState; open: boolean} | undefined;
	#writing = Promise.resolve(true);

	constructor(saves: Saves) {
		this.#saves = saves;
	}

	/** Says whether this state, or a later one, reached the disk. */
	put(game: GameState, open: boolean): Promise<boolean> {
		const queued = this.#waiting !== undefined;
		this.#waiting = {game, open};
		if (!queued) this.#writing = this.#writing.then(() => this.#writeLatest());
		return this.#writing;
	}

	#writeLatest(): Promise<boolean> {
		const {game, open} = this.#waiting!;
		this.#waiting = undefined;
		return this.#saves.put(game, open);
	}
}
