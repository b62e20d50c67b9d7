type SaveStore<Saved> = {put(save: Saved, open: boolean): Promise<boolean>; remove(id: string): Promise<void>};

/** Keeps a game's save up to date in the background, one write at a time. Changes during a write share the next. */
export class Autosave<Saved> {
	readonly #saves: SaveStore<Saved>;
	#waiting: (() => Promise<boolean>) | undefined;
	#writing = Promise.resolve(true);

	constructor(saves: SaveStore<Saved>) {
		this.#saves = saves;
	}

	/** Resolves once all that has been asked for so far is done. */
	get settled(): Promise<unknown> {
		return this.#writing;
	}

	/** Says whether this state, or a later one, reached the disk. */
	put(save: Saved, open = true): Promise<boolean> {
		return this.#next(() => this.#saves.put(save, open));
	}

	remove(id: string): Promise<boolean> {
		return this.#next(() => this.#saves.remove(id).then(() => false));
	}

	#next(write: () => Promise<boolean>): Promise<boolean> {
		const queued = this.#waiting !== undefined;
		this.#waiting = write;
		if (!queued) this.#writing = this.#writing.then(() => this.#writeLatest());
		return this.#writing;
	}

	#writeLatest(): Promise<boolean> {
		const write = this.#waiting!;
		this.#waiting = undefined;
		return write();
	}
}
