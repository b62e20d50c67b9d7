import type {Step} from '../../../client/draft.ts';
import {isOnPaper, isPuzzle, type Rules} from '../../../core/game/rules.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {type Mouse, textOf} from '../../terminal/keys.ts';
import {ALLOW_KEY, RECALL_MARKS, STRIKE} from '../../text/entries.ts';
import {acting, type Binding, type Bindings, fieldKeys, on} from '../bindings.ts';
import {CARET_KEYS} from '../field.ts';
import {manageKey} from '../room/manage.tsx';
import {type EventOn, own} from '../screen.ts';
import {isGuest, isPresenter, playIn, type UiState} from '../state.ts';
import type {DraftAction} from './draft.ts';
import {leaveKey} from './pause.tsx';
import {isGuessing, type PlayEvent} from './play-update.ts';

export const ARROWS: Record<string, Step> = {
	up: {across: 0, down: -1},
	down: {across: 0, down: 1},
	left: {across: -1, down: 0},
	right: {across: 1, down: 0},
};

type HelpRow = readonly [keys: string, does: string];

const paperHelpRows = ({playKeyHelp: {labels, paper, turn}}: Catalogue): HelpRow[] => [
	[labels.endPaper(), paper.end()],
	[labels.addWord(), paper.addWord()],
	[labels.changeList(), paper.changeList()],
	['↑↓', paper.select()],
	[ALLOW_KEY, paper.allow()],
	[STRIKE, paper.strike()],
	[labels.control({letter: 'E'}), paper.ownDice()],
	[labels.control({letter: 'R'}), turn()],
	[labels.pause(), paper.pause()],
];

/** The keys that the help screen lists for a game with these rules. */
export function helpRows(say: Catalogue, rules: Rules): HelpRow[] {
	if (isOnPaper(rules)) return paperHelpRows(say);
	const {labels, ...does} = say.playKeyHelp;
	const game = rules.turns === 'together' ? 'room' : isPuzzle(rules) ? 'puzzle' : 'round';
	const rows: (HelpRow | false)[] = [
		[labels.letters(), does.spell()],
		[labels.submit(), does.submit[game]()],
		[labels.caret(), does.caret()],
		['+', does.recall()],
		[labels.pick(), does.pick()],
		[labels.mouse(), does.mouse()],
		[labels.clear(), does.clear()],
		[labels.page(), does.page()],
		[labels.control({letter: 'R'}), does.turn()],
		!isPuzzle(rules) && [labels.control({letter: 'T'}), does.lengthCounts()],
		rules.hints && [say.keyNames.tab(), does.hint()],
		[labels.pause(), does.pause[game]()],
		[labels.leave(), game === 'room' ? does.leaveRoom() : does.leave()],
	];
	return rows.filter(row => row !== false);
}

const drafting = (action: DraftAction): PlayEvent => ({...own('draft'), action});

export const turnKey = (say: Catalogue): Binding<PlayEvent> => ({
	...on('ctrl-r', undefined, drafting({type: 'turn'})),
	footer: ['^R', say.playScreen.keys.turn()],
});

/** The keys that page through a panel of words. */
export const pageKeys = <const Event>({playScreen: text}: Catalogue, turn: (by: 1 | -1) => Event): Binding<Event>[] => [
	{...on(['page-down', 'ctrl-n'], undefined, turn(1)), footer: [text.pageKey(), text.keys.page()]},
	on('page-up', undefined, turn(-1)),
];

/** The keys that put a word together from tiles, and that end it. */
export function draftKeys(ui: UiState, submits: string): Bindings<PlayEvent | {type: 'edit'}> {
	const {draft} = playIn(ui);
	const typing = draft.text !== '' && !draft.pointing && draft.cursor === undefined;
	return [
		on('enter', submits, own('submit')),
		on(' ', undefined, draft.cursor === undefined ? own('submit') : drafting({type: 'pick'})),
		typing && on(CARET_KEYS, undefined, {type: 'edit'}),
		{
			keys: Object.keys(ARROWS),
			footer: ['arrows', ui.say.playScreen.keys.pick()],
			event: ({name}) => drafting({type: 'move', ...ARROWS[name]!}),
		},
		{keys: ['mouse'], event: key => ({...own('point'), mouse: key as Mouse})},
		draft.pointing && on('backspace', undefined, drafting({type: 'unpick'})),
	];
}

/** The keys of play, in the order in which they are tried. No letter is a shortcut. */
export function playKeys(ui: UiState): Bindings<EventOn<'play', PlayEvent>> {
	const {view, draft} = playIn(ui);
	const {say} = ui;
	const {keys} = say.playScreen;
	const escapeKey = isGuest(ui) ? leaveKey(ui) : on('escape', say.keys.pause(), acting('pause'));
	if (!view.board) return [escapeKey];
	const paging = pageKeys(say, by => ({...own('page'), by}));
	const helpKey = on('?', say.keys.help(), own('help'));
	if (!isGuessing(view)) return [turnKey(say), ...paging, isPresenter(ui) && manageKey(ui), escapeKey, helpKey];
	const overtime = view.phase === 'overtime';
	return [
		draft.text === '' && on([...RECALL_MARKS, 'ctrl-p'], undefined, own('recall')),
		...draftKeys(ui, keys.submit()),
		!overtime && view.rules.hints && on('tab', keys.hint(), acting('hint')),
		turnKey(say),
		// The panel names this key when it has a second page, and the help always does.
		...paging.map(({keys, event}) => ({keys, event})),
		on('ctrl-t', undefined, own('counts')),
		overtime ? on('escape', keys.endOvertime(), acting('end')) : escapeKey,
		helpKey,
		{keys: ['paste'], event: key => ({...own('paste'), text: textOf(key)})},
		fieldKeys(false),
	];
}
