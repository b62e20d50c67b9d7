export type KeyName =
	| 'enter'
	| 'backspace'
	| 'delete'
	| 'tab'
	| 'shift-tab'
	| 'escape'
	| 'up'
	| 'down'
	| 'left'
	| 'right'
	| 'f1'
	| 'home'
	| 'end'
	| 'page-up'
	| 'page-down'
	/** A paste over the limit, of which nothing else comes through. */
	| 'long-paste'
	| `ctrl-${string}`;

/** A mouse event, at a column and row counted from 0. Only the left button is reported. */
export type Mouse = {name: 'mouse'; action: 'press' | 'drag' | 'release'; x: number; y: number};

/** One piece of input. Its text holds no control character, but for the `\n` of a paste. A pasted table also comes `withTabs`. */
export type Key = {name: KeyName} | {name: 'char' | 'paste'; text: string; withTabs?: string} | Mouse;

export const textOf = (key: Key) => ('text' in key ? key.text : '');
