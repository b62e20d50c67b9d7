import type {ReactNode} from 'react';
import type {Lobby} from '../../client/lobby.ts';
import type {Board} from '../../core/board/board.ts';
import type {RuleChoices, RuleSetName} from '../../core/game/rules.ts';
import type {ThemeName} from '../../core/profile/settings.ts';
import {PlayerError} from '../../core/result.ts';
import type {Key} from '../terminal/keys.ts';
import type {WindowSize} from '../terminal/terminal.ts';
import {printable} from '../text/phrases.ts';
import {type Bindings, bindingFor} from './bindings.ts';
import {isTooSmall} from './layout.ts';

/** A screen is a value: to change it, show another. */
export type Screen = {
	/** The line under the title. */
	heading: () => string;
	keys: () => Bindings;
	body: () => ReactNode;
	/** Stands at the top right. */
	corner?: () => string;
	/** Replaces the title and the heading with the screen's own. */
	bare?: boolean;
	usesMouse?: boolean;
};

/** What the command line gave for the games that the menu will start. */
export type Preset = {
	choices: RuleChoices;
	seed?: string;
	dictionary?: string;
	boardsFor(name: RuleSetName): readonly Board[];
};

export type Shell = {quit(): void; suspend(): void; copy(text: string): void; crash(error: unknown): void};

/** After the buzzer, keys count again once none has come for this long. */
const QUIET_MS = 1000;
const NOTICE_MS = 4000;

const BLANK_SCREEN: Screen = {heading: () => '', keys: () => [], body: () => null};

/**
 * The interface's state, kept outside React: a key is handled the moment it arrives, against the screen that the
 * key before it left, so none depends on a render having finished.
 */
export class Controller {
	readonly lobby: Lobby;
	readonly shell: Shell;
	preset: Preset = {choices: {}, boardsFor: () => []};
	/** From `--theme`, until the player picks one. */
	themeOverride: ThemeName | undefined;
	/** What to print on the normal screen afterwards. */
	farewell: () => string[] = () => [];

	#screen = BLANK_SCREEN;
	#window: WindowSize;
	#notices: {text: string; since: number}[] = [];
	#waiting: Key[] = [];
	#busy = 0;
	#endHush: (() => void) | undefined;
	#version = 0;
	readonly #listeners = new Set<() => void>();

	constructor(lobby: Lobby, shell: Shell, window: WindowSize) {
		this.lobby = lobby;
		this.shell = shell;
		this.#window = window;
	}

	get screen(): Screen {
		return this.#screen;
	}

	get window(): WindowSize {
		return this.#window;
	}

	get notice(): string | undefined {
		return this.#notices[0]?.text;
	}

	get hushed(): boolean {
		return this.#endHush !== undefined;
	}

	readonly version = (): number => this.#version;

	readonly subscribe = (listener: () => void): (() => void) => {
		this.#listeners.add(listener);
		return () => this.#listeners.delete(listener);
	};

	redraw(): void {
		this.#version++;
		for (const listener of this.#listeners) listener();
	}

	show(screen: Screen): void {
		this.#screen = screen;
		this.redraw();
	}

	notify(text: string): void {
		this.#notices.push({text, since: this.lobby.environment.now()});
		this.redraw();
	}

	resize(window: WindowSize): void {
		this.#window = window;
		if (isTooSmall(window)) this.pause();
		this.redraw();
	}

	pause(): void {
		this.lobby.session?.dispatch({type: 'pause'});
	}

	/** Ignores keys until the player stops typing, so that the rest of a word cannot answer the next screen. */
	hush(): void {
		this.#endHush?.();
		this.#endHush = this.lobby.environment.after(QUIET_MS, () => {
			this.#endHush = undefined;
			this.redraw();
		});
	}

	press(key: Key): void {
		if (key.name === 'ctrl-c') this.shell.quit();
		else if (key.name === 'ctrl-z') this.shell.suspend();
		else {
			this.#waiting.push(key);
			this.#drain();
		}
	}

	/** Runs an action. If it takes time, keys wait for it; if the player can mend its failure, they are told. */
	perform(action: () => unknown): void {
		try {
			const result = action();
			if (!(result instanceof Promise)) return;
			this.#busy++;
			result
				.catch(error => this.#report(error))
				.finally(() => {
					this.#busy--;
					this.#drain();
				});
		} catch (error) {
			this.#report(error);
		}
	}

	#report(error: unknown): void {
		if (error instanceof PlayerError) {
			this.#notices = [];
			this.notify(printable(error.message));
		} else this.shell.crash(error);
	}

	#drain(): void {
		while (this.#waiting.length > 0 && (this.#busy === 0 || this.hushed)) {
			const key = this.#waiting.shift()!;
			if (this.hushed) this.hush();
			else if (!isTooSmall(this.#window)) this.#handle(key);
		}
		this.redraw();
	}

	#handle(key: Key): void {
		const now = this.lobby.environment.now();
		if (this.#notices[0] && now - this.#notices[0].since > NOTICE_MS) {
			this.#notices = this.#notices.slice(1).map(({text}) => ({text, since: now}));
		}
		this.perform(() => bindingFor(this.#screen.keys(), key)?.run(key));
	}
}
