import type {Binding} from './bindings.ts';

type PlayKey = Omit<Binding, 'run'> & {help: readonly [label: string, does: string]};

/** The keys of play, in the order in which they are tried. The handlers, the footer and the help all read this. */
export const PLAY_KEYS = {
	submit: {
		keys: ['enter'],
		footer: ['Enter', 'submit'],
		help: ['Enter', 'submit the guess; q then Enter ends the round'],
	},
	space: {keys: [' '], help: ['Space', 'submit; after an arrow, pick the tile or take it back']},
	move: {
		keys: ['up', 'down', 'left', 'right'],
		footer: ['arrows', 'pick'],
		help: ['arrows', 'move a cursor over the tiles'],
	},
	mouse: {keys: ['mouse'], help: ['mouse', 'drag over tiles, or click each and the last one again']},
	erase: {keys: ['backspace'], help: ['Backspace', 'take back a letter']},
	clear: {keys: ['ctrl-w', 'ctrl-u'], help: ['Ctrl+W, Ctrl+U', 'clear the guess']},
	turn: {keys: ['ctrl-r'], footer: ['^R', 'turn'], help: ['Ctrl+R', 'turn the board a quarter']},
	counts: {keys: ['ctrl-t'], help: ['Ctrl+T', 'show or hide the common words left of each length']},
	hint: {keys: ['tab'], footer: ['Tab', 'hint'], help: ['Tab', 'hint; each press tells more']},
	pause: {keys: ['escape'], footer: ['Esc', 'pause'], help: ['Esc', 'pause: resume, end the round, or leave']},
	help: {keys: ['?'], footer: ['?', 'help'], help: ['?', 'this help, which also pauses']},
	type: {keys: ['char', 'paste'], help: ['letters', 'spell a word; its path lights up']},
} as const satisfies Record<string, PlayKey>;

export type PlayAction = keyof typeof PLAY_KEYS;

const {type: letters, ...others} = PLAY_KEYS;

/** The last row is for the keys that the controller takes on every screen. */
export const HELP_ROWS = [
	...[letters, ...Object.values(others)].map(({help}) => help),
	['Ctrl+C, Ctrl+Z', 'leave with the game saved; suspend, paused'],
] as const;
