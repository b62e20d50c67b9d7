import {cellBeside} from '../../../client/draft.ts';
import {rotate} from '../../../core/board/board.ts';
import {neglectedTiles} from '../../../core/coach/pace.ts';
import {wrap} from '../../../core/numbers.ts';
import {ALLOW_KEYS} from '../../text/entries.ts';
import {
	BACK,
	type Bindings,
	changing,
	doing,
	fieldKeys,
	listKeys,
	on,
	opening,
	selectionKeys,
	sideKeys,
	tabKeys,
} from '../bindings.ts';
import {EMPTY_FIELD} from '../field.ts';
import {ARROWS} from '../play/play-keys.ts';
import {type EventOn, type OwnEvent, own} from '../screen.ts';
import type {Narrowing, ReviewPage, Screen} from '../screen-data.ts';
import {playIn, type UiState, viewIn} from '../state.ts';
import {playAreas} from '../widgets/layout.ts';
import {inside} from '../widgets/Panel.tsx';
import {afterGameKeys, allWordsKey, revealScreen} from './after-round.ts';
import {paceOverflow} from './PaceChart.tsx';
import {isNarrowed, isSortable, listOn, listsOf, orderName, sheetOf, sheetsOf} from './review-lists.ts';
import {wordsPerPage} from './WordList.tsx';

export type ReviewEvent = OwnEvent<'own-word', {word: string; added: boolean}>;

type Keys = Bindings<EventOn<'review', ReviewEvent>>;

const NO_NARROWING: Narrowing = {field: EMPTY_FIELD};

const turnsIn = ({play}: UiState) => play?.draft.quarterTurns ?? 0;

export const reviewAreas = (screen: Screen<'review'>, ui: UiState) =>
	playAreas(ui.window, rotate(sheetOf(screen, ui).board, turnsIn(ui)));

export const listRows = (screen: Screen<'review'>, ui: UiState) => reviewAreas(screen, ui).panel.height - 3;

/** Which page of this round's review is a seat's, if it has one. */
export function sheetOfSeat(ui: UiState, seat: number): number | undefined {
	const index = playIn(ui).reviews.findIndex(review => review.seat === seat);
	return index < 0 ? undefined : index;
}

/** A review that is open at the first list with a word, by default on the viewer's own round. */
export function reviewScreen(ui: UiState, sheets?: readonly ReviewPage[], index?: number): Screen<'review'> {
	const sheet = index ?? (sheets ? 0 : (sheetOfSeat(ui, viewIn(ui).seat) ?? 0));
	const start = {list: 0, selected: 0, order: 'points', narrowing: NO_NARROWING} as const;
	const screen: Screen<'review'> = {name: 'review', sheets, sheet, ...start};
	const list = listsOf(screen, ui).findIndex(({words}) => words.length > 0);
	return {...screen, list: Math.max(0, list)};
}

/** Changes which words are shown. From a list too short to search, such as the best misses, it goes to all the words. */
export function narrowing(
	screen: Screen<'review'>,
	ui: UiState,
	change: Partial<Narrowing>,
	choosing?: Screen<'review'>['choosing'],
) {
	const stays = isSortable(listOn(screen, ui)) && !change.missed;
	const list = stays ? screen.list : listsOf(screen, ui).findIndex(({id}) => id === 'all');
	return {list, selected: 0, narrowing: {...screen.narrowing, ...change}, choosing};
}

function wordKeys(screen: Screen<'review'>, ui: UiState) {
	const {words} = listOn(screen, ui);
	const page = wordsPerPage(words, inside(reviewAreas(screen, ui).panel.width), listRows(screen, ui));
	const list = {selected: screen.selected, length: words.length, page, does: ui.say.reviewScreen.keys.word()};
	return listKeys(list, selected => changing({selected}));
}

function paceKeys(screen: Screen<'review'>, ui: UiState) {
	const {width, height} = reviewAreas(screen, ui).panel;
	const overflow = paceOverflow(ui.say, sheetOf(screen, ui), {width: inside(width), rows: height - 2});
	return overflow > 0 && selectionKeys({selected: screen.selected, length: overflow + 1, does: ui.say.keys.scroll()});
}

/** While the player types letters to find, or picks a tile. */
function choosingKeys(screen: Screen<'review'>, ui: UiState): Keys {
	const {keys} = ui.say.reviewScreen;
	const done = on('enter', keys.done(), changing({choosing: undefined}));
	const clear = (names: string[], change: Partial<Narrowing>) =>
		on(names, ui.say.keys.clear(), changing(narrowing(screen, ui, change)));
	if (screen.choosing === 'text') return [fieldKeys(), wordKeys(screen, ui), done, clear(['escape'], NO_NARROWING)];
	const moved = (arrow: string) =>
		cellBeside(sheetOf(screen, ui).board, turnsIn(ui), screen.narrowing.cell!, ARROWS[arrow]!);
	return [
		{
			keys: Object.keys(ARROWS),
			footer: ['arrows', keys.tile()],
			event: ({name}) => changing(narrowing(screen, ui, {cell: moved(name)}, 'tile')),
		},
		done,
		clear(['escape', 't'], {cell: undefined}),
	];
}

/** Goes from the review to everyone's words, which may be the screen under it. */
const toAllWords = (ui: UiState): EventOn<'review'> =>
	ui.screens.at(-2)?.name === 'reveal' ? BACK : {type: 'sequence', events: [BACK, opening(revealScreen(viewIn(ui)))]};

// Enter has no meaning here, so one press too many cannot skip the review.
export function reviewKeys(screen: Screen<'review'>, ui: UiState): Keys {
	if (screen.choosing) return choosingKeys(screen, ui);
	const {keys} = ui.say.reviewScreen;
	const {sheet, list, selected, order} = screen;
	const {missed, cell} = screen.narrowing;
	const shown = listOn(screen, ui);
	const {board, rules, review, unplayed, puzzle} = sheetOf(screen, ui);
	const {length: sheets} = sheetsOf(screen, ui);
	const chosen = shown.words[selected];
	const firstCell = () => cell ?? (shown.id === 'pace' ? neglectedTiles(board, review)[0]?.cell : chosen?.path[0]) ?? 0;
	const otherOrder = order === 'points' ? 'alphabet' : 'points';
	const toList = (by: number) => changing({list: wrap(list + by, listsOf(screen, ui).length), selected: 0});
	const toSheet = (by: number) => changing(reviewScreen(ui, screen.sheets, wrap(sheet + by, sheets)));
	return [
		!unplayed && tabKeys(keys.list(), toList),
		sheets > 1
			? sideKeys(screen.sheets ? keys.round() : ui.say.revealScreen.keys.player(), toSheet)
			: !unplayed && sideKeys(undefined, toList),
		shown.id === 'pace' ? paceKeys(screen, ui) : wordKeys(screen, ui),
		chosen?.refused?.added === false &&
			on(ALLOW_KEYS, ui.say.keys.allow(), {...own('own-word'), word: chosen.word, added: true}),
		chosen?.refused?.added &&
			on(['x', 'delete'], ui.say.keys.remove(), {...own('own-word'), word: chosen.word, added: false}),
		...(screen.sheets ? [] : [...afterGameKeys(ui), allWordsKey(ui, toAllWords(ui))]),
		unplayed &&
			on('n', keys.playIt(), {
				type: 'try-out',
				launch: {type: 'casual', request: {rules, boards: [board], dictionary: ui.preset.dictionary}},
			}),

		chosen &&
			!chosen.refused &&
			!chosen.withheld &&
			!ui.sshSeat &&
			on('a', keys.practise(), doing({type: 'practise-word', word: chosen.word, language: rules.language})),
		on('/', keys.find(), changing(narrowing(screen, ui, {}, 'text'))),
		!unplayed && on('m', missed ? keys.all() : keys.missed(), changing(narrowing(screen, ui, {missed: !missed}))),
		{
			keys: ['t'],
			footer: ['t', keys.tile()],
			event: () => changing(narrowing(screen, ui, {cell: firstCell()}, 'tile')),
		},
		isSortable(shown) &&
			on('z', keys.sort[orderName(otherOrder, puzzle)](), changing({order: otherOrder, selected: 0})),
		isNarrowed(screen.narrowing)
			? on('escape', keys.showAll(), changing({narrowing: NO_NARROWING, selected: 0}))
			: on('escape', ui.say.keys.back(), BACK),
	];
}
