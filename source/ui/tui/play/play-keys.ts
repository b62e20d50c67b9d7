import type {Rules} from '../../../core/game/rules.ts';
import {isOnPaper, isPuzzle} from '../../../core/game/rules.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {say} from '../../messages/temporary.ts';
import {type Mouse, textOf} from '../../terminal/keys.ts';
import {RECALL_MARKS} from '../../text/entries.ts';
import {acting, type Binding, type Bindings, fieldKeys, on} from '../bindings.ts';
import {CARET_KEYS} from '../field.ts';
import {type EventOn, own} from '../screen.ts';
import {isGuest, type UiState} from '../state.ts';
import type {DraftAction} from './draft.ts';
import {leaving} from './pause.tsx';
import {isGuessing, type PlayEvent} from './play-update.ts';

export const ARROWS: Record<string, {across: number; down: number}> = {
	up: {across: 0, down: -1},
	down: {across: 0, down: 1},
	left: {across: -1, down: 0},
	right: {across: 1, down: 0},
};

const HELP_ROWS = [
	['letters', 'spell a word; its path lights up'],
	['Enter, Space', 'submit the guess; q then Enter ends the round'],
	['←→, Home, End', 'move through typed letters, for Backspace and Delete'],
	['+', 'bring back the last guess, so that +s is its plural'],
	['arrows, Space', 'with nothing typed: move over the tiles, and pick one'],
	['mouse', 'drag over tiles, or click each and the last one again'],
	['Ctrl+W, Ctrl+U', 'clear the guess'],
	['PgDn, PgUp', 'page through the words that you found; so does Ctrl+N'],
	['Ctrl+R', 'turn the board a quarter'],
	['Ctrl+T', 'show or hide the common words left of each length'],
	['Tab', 'hint; each press tells more'],
	['Esc, ?', 'pause; this help, which also pauses'],
	['Ctrl+C, Ctrl+Z', 'leave with the game saved; suspend, paused'],
] as const;

const ROOM_HELP: Record<string, string | undefined> = {
	'Enter, Space': 'submit the guess; q then Enter says that you are done',
	'Esc, ?': 'leave, or as the leader pause; this help',
	'Ctrl+C, Ctrl+Z': 'leave; suspend',
};

const PAPER_HELP = [
	['q', 'end the round early'],
	['Space, Enter', 'after the bell: put the typed word on the list'],
	['Tab, Shift+Tab', 'the next list, or the one before; so does q then Enter'],
	['↑↓', 'select a word; Enter retypes it, and Delete takes it off'],
	['!', 'allow the last or selected word, for everyone who has it'],
	['-', 'strike out the selected word for everyone, or type -WORD'],
	['Ctrl+E', 'with your own dice: correct their letters'],
	['Ctrl+R', 'turn the board a quarter'],
	['Esc, ?', 'pause or leave; this help'],
] as const;

const PUZZLE_HELP: Record<string, string | undefined> = {
	'Enter, Space': 'submit the guess; q then Enter leaves the puzzle, saved',
	'Ctrl+T': undefined,
	'Esc, ?': 'pause, or give up; this help, which also pauses',
};

function changedHelp(rules: Rules): Record<string, string | undefined> {
	return {
		...(isPuzzle(rules) && PUZZLE_HELP),
		...(rules.turns === 'together' && ROOM_HELP),
		...(!rules.hints && {Tab: undefined}),
	};
}

export function helpRows(_say: Catalogue, rules: Rules) {
	if (isOnPaper(rules)) return PAPER_HELP;
	const changed = changedHelp(rules);
	return HELP_ROWS.flatMap(([keys, does]) => {
		const here = keys in changed ? changed[keys] : does;
		return here === undefined ? [] : [[keys, here] as const];
	});
}

const drafting = (action: DraftAction): PlayEvent => ({...own('draft'), action});

export const turnKey = (_say: Catalogue): Binding<PlayEvent> => ({
	...on('ctrl-r', undefined, drafting({type: 'turn'})),
	footer: ['^R', 'turn'],
});

/** The keys of play, in the order in which they are tried. No letter is a shortcut. */
export function playKeys(ui: UiState): Bindings<EventOn<'play', PlayEvent>> {
	const {view, draft} = ui.play!;
	const escapeKey = isGuest(ui) ? on('escape', 'leave', leaving(ui)) : on('escape', 'pause', acting('pause'));
	if (!view.board) return [escapeKey];
	const paging = [
		on(['page-down', 'ctrl-n'], undefined, {...own('page'), by: 1}),
		on('page-up', undefined, {...own('page'), by: -1}),
	];
	if (!isGuessing(view)) return [turnKey(say), ...paging, escapeKey];
	const overtime = view.phase === 'overtime';
	const empty = draft.text === '';
	const typing = !empty && !draft.pointing && draft.cursor === undefined;
	return [
		on('enter', 'submit', own('submit')),
		on(' ', undefined, draft.cursor === undefined ? own('submit') : drafting({type: 'pick'})),
		empty && on([...RECALL_MARKS, 'ctrl-p'], undefined, own('recall')),
		typing && on(CARET_KEYS, undefined, {type: 'edit'}),
		{
			keys: Object.keys(ARROWS),
			footer: ['arrows', 'pick'],
			event: ({name}) => drafting({type: 'move', ...ARROWS[name]!}),
		},
		{keys: ['mouse'], event: key => ({...own('point'), mouse: key as Mouse})},
		draft.pointing && on('backspace', undefined, drafting({type: 'unpick'})),
		turnKey(say),
		...paging,
		on('ctrl-t', undefined, {type: 'remember', change: {lengthCounts: !ui.settings.lengthCounts}}),
		!overtime && view.rules.hints && on('tab', 'hint', acting('hint')),
		overtime ? on('escape', 'end overtime', acting('end')) : escapeKey,
		on('?', 'help', own('help')),
		{keys: ['paste'], event: key => ({...own('paste'), text: textOf(key)})},
		fieldKeys(false),
	];
}
