import {isSpelling} from '../../../core/words/letters.ts';
import {FieldDriver} from '../../terminal/ink/field-driver.ts';
import {type Key, textOf} from '../../terminal/keys.ts';
import type {Effect, UiEvent, UntimedEvent} from '../events.ts';
import {isBusy, topScreen, type UiState} from '../state.ts';
import {focusIn, update} from '../update.ts';

/** When this many keys have come at once, nobody is typing them one by one. */
const BACKLOG_KEYS = 32;

export type StoreParts = {
	now(): number;
	/** Carries out every effect but typing, which is the driver's. */
	perform(effect: Exclude<Effect, {type: 'type'}>): void;
	/** Called once React has committed a state that should be seen. */
	draw(ui: UiState): void;
	crash(error: unknown): void;
	/** Calls back when the next frame may be drawn. By default that is once this turn of the event loop is over. */
	nextFrame?(callback: () => void): void;
	/** Hears each event before the reducer does. */
	observe?(event: UiEvent): void;
};

const isLetter = (key: Key | undefined) => key?.name === 'char' && isSpelling(key.text.toLowerCase());
const isInterrupt = ({name}: Key) => name === 'ctrl-c' || name === 'ctrl-z';

/**
 * Runs the reducer outside React, one event at a time. Each key meets the state that the key before it left, so none
 * depends on a render. React reads snapshots, and only those that will be drawn or typed into.
 */
export class UiStore {
	readonly driver = new FieldDriver();
	readonly #parts: StoreParts;
	readonly #listeners = new Set<() => void>();
	readonly #events: UntimedEvent[] = [];
	#keys: Key[] = [];
	#nextKey = 0;
	#state: UiState;
	#snapshot: UiState;
	#toType: string | undefined;
	#working = false;
	#stopped = false;
	#frame: 'none' | 'scheduled' | 'due' = 'none';

	constructor(state: UiState, parts: StoreParts) {
		this.#state = state;
		this.#snapshot = state;
		this.#parts = parts;
	}

	get state(): UiState {
		return this.#state;
	}

	readonly snapshot = (): UiState => this.#snapshot;

	readonly subscribe = (listener: () => void): (() => void) => {
		this.#listeners.add(listener);
		return () => this.#listeners.delete(listener);
	};

	readonly dispatch = (event: UntimedEvent): void => {
		this.#events.push(event);
		void this.#work();
	};

	readonly press = (keys: readonly Key[]): void => {
		this.#keys = [...this.#keys.slice(this.#nextKey), ...keys];
		this.#nextKey = 0;
		void this.#work();
	};

	/** Takes the text input's new text. That comes in the middle of a key, so it cannot wait its turn. */
	readonly edited = (text: string): void => {
		this.#apply({type: 'edited', text});
		this.#publish();
	};

	/** From now on, nothing is carried out or drawn. */
	stop(): void {
		this.#stopped = true;
	}

	#apply(untimed: UntimedEvent): void {
		if (this.#stopped) return;
		const event = {...untimed, now: this.#parts.now()};
		this.#parts.observe?.(event);
		const [state, effects] = update(this.#state, event);
		this.#state = state;
		for (const effect of effects) {
			if (effect.type === 'type') this.#toType = effect.input;
			else this.#parts.perform(effect);
		}
		if (this.#frame !== 'none') return;
		// By then a host in this process has answered, so a guess and its verdict make one frame.
		this.#frame = 'scheduled';
		(this.#parts.nextFrame ?? setImmediate)(() => {
			this.#frame = 'due';
			void this.#work();
		});
	}

	#next(): UntimedEvent | undefined {
		if (this.#stopped) return undefined;
		if (this.#events.length > 0) return this.#events.shift();
		if (!isBusy(this.#state)) {
			if (this.#state.motion?.kind === 'shake' && this.#nextKey < this.#keys.length) return {type: 'skip'};
			return this.#takeKey();
		}
		// Leaving waits for nothing that may take long.
		const interrupt =
			this.#frame === 'due' || this.#frame === 'none'
				? this.#keys.findIndex((key, index) => index >= this.#nextKey && isInterrupt(key))
				: -1;
		return interrupt < 0 ? undefined : {type: 'key', key: this.#keys.splice(interrupt, 1)[0]!};
	}

	/** The next key. In a backlog of guesses a word's letters go in as one paste, since no letter is a shortcut there. */
	#takeKey(): UntimedEvent | undefined {
		const backlog = this.#keys.length >= BACKLOG_KEYS;
		const joinsLetters = backlog && topScreen(this.#state)?.name === 'play' && focusIn(this.#state);
		let text = '';
		while (joinsLetters && isLetter(this.#keys[this.#nextKey])) text += textOf(this.#keys[this.#nextKey++]!);
		if (text) return {type: 'key', key: {name: 'paste', text}};
		const key = this.#keys[this.#nextKey];
		if (key) this.#nextKey++;
		return key && {type: 'key', key, backlog};
	}

	#publish(): boolean {
		if (this.#snapshot === this.#state) return false;
		this.#snapshot = this.#state;
		for (const listener of this.#listeners) listener();
		return true;
	}

	/** Brings the components up to the state, the text input's caret included. */
	async #commit(): Promise<void> {
		if (this.#publish()) await this.driver.committed();
		await this.#placeCaret();
	}

	async #placeCaret(): Promise<void> {
		const focus = focusIn(this.#state);
		if (focus) await this.driver.placeCaret(focus.field.afterCaret);
	}

	async #work(): Promise<void> {
		if (this.#working) return;
		this.#working = true;
		try {
			for (let event = this.#next(); event || this.#frame === 'due'; event = this.#next()) {
				if (event) this.#apply(event);
				else await this.#draw();
				if (this.#toType !== undefined) await this.#type(this.#toType);
			}
		} catch (error) {
			this.#parts.crash(error);
		} finally {
			this.#working = false;
		}
	}

	async #type(input: string): Promise<void> {
		this.#toType = undefined;
		// Most keys find the field as it was last drawn, and need no render first.
		const [field, drawn] = [this.#state, this.#snapshot].map(ui => focusIn(ui)?.field);
		if (field === drawn && topScreen(this.#state) === topScreen(this.#snapshot)) await this.#placeCaret();
		else await this.#commit();
		await this.driver.type(input);
	}

	async #draw(): Promise<void> {
		this.#frame = 'none';
		await this.#commit();
		if (this.#state.screens.length > 0 && !this.#stopped) this.#parts.draw(this.#state);
		await this.driver.settle();
	}
}
