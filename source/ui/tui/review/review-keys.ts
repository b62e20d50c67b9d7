import {rotate} from '../../../core/board/board.ts';
import {neglectedTiles} from '../../../core/coach/neglect.ts';
import {wrap} from '../../../core/numbers.ts';
import {BACK, type Bindings, changing, fieldKeys, listKeys, on, sideKeys} from '../bindings.ts';
import {EMPTY_FIELD} from '../field.ts';
import {cellBeside} from '../play/draft.ts';
import {ARROWS} from '../play/play-keys.ts';
import {type EventOn, type OwnEvent, own} from '../screen.ts';
import type {Narrowing, Screen, Sheet} from '../screen-data.ts';
import {type UiState, viewIn} from '../state.ts';
import {playAreas} from '../widgets/layout.ts';
import {inside} from '../widgets/Panel.tsx';
import {afterGameKeys} from './after-round.ts';
import {ALL, isNarrowed, listOn, listsOf, sheetOf, sheetsOf} from './review-lists.ts';
import {wordsPerPage} from './WordList.tsx';

export type ReviewEvent = OwnEvent<'add', {word: string}>;

type Keys = Bindings<EventOn<'review', ReviewEvent>>;

const NO_NARROWING: Narrowing = {field: EMPTY_FIELD};

const turnsIn = ({play}: UiState) => play?.draft.quarterTurns ?? 0;

export const reviewAreas = (screen: Screen<'review'>, ui: UiState) =>
	playAreas(ui.window, rotate(sheetOf(screen, ui).board, turnsIn(ui)));

export const listRows = (screen: Screen<'review'>, ui: UiState) => reviewAreas(screen, ui).panel.height - 3;

/** It opens on the first list that has a word. */
export function reviewScreen(
	ui: UiState,
	sheets?: readonly Sheet[],
	sheet = sheets
		? 0
		: Math.max(
				0,
				ui.play!.reviews.findIndex(({seat}) => seat === viewIn(ui).seat),
			),
): Screen<'review'> {
	const screen: Screen<'review'> = {
		name: 'review',
		sheets,
		sheet,
		list: 0,
		selected: 0,
		order: 'points',
		narrowing: NO_NARROWING,
	};
	return {
		...screen,
		list: Math.max(
			0,
			listsOf(screen, ui).findIndex(({words}) => words.length > 0),
		),
	};
}

/** The best misses are too few to look through, so narrowing them goes to all the words. */
export function narrowing(
	screen: Screen<'review'>,
	ui: UiState,
	change: Partial<Narrowing>,
	choosing?: Screen<'review'>['choosing'],
) {
	const lists = listsOf(screen, ui);
	const list = lists[screen.list]!.sortable && !change.missed ? screen.list : lists.findIndex(({name}) => name === ALL);
	return {list, selected: 0, narrowing: {...screen.narrowing, ...change}, choosing};
}

function wordKeys(screen: Screen<'review'>, ui: UiState) {
	const {words} = listOn(screen, ui);
	const page = wordsPerPage(words, inside(reviewAreas(screen, ui).panel.width), listRows(screen, ui));
	return listKeys({selected: screen.selected, length: words.length, page, does: 'word'}, selected =>
		changing({selected}),
	);
}

function choosingKeys(screen: Screen<'review'>, ui: UiState): Keys {
	const done = on('enter', 'done', changing({choosing: undefined}));
	if (screen.choosing === 'text')
		return [
			fieldKeys(),
			wordKeys(screen, ui),
			done,
			on('escape', 'clear', changing(narrowing(screen, ui, {field: EMPTY_FIELD}))),
		];
	const moved = (arrow: string) =>
		cellBeside(sheetOf(screen, ui).board, turnsIn(ui), screen.narrowing.cell!, ARROWS[arrow]!);
	return [
		{
			keys: Object.keys(ARROWS),
			footer: ['arrows', 'tile'],
			event: ({name}) => changing(narrowing(screen, ui, {cell: moved(name)}, 'tile')),
		},
		done,
		on(['escape', 't'], 'clear', changing(narrowing(screen, ui, {cell: undefined}))),
	];
}

// Enter has no meaning here, so one press too many cannot skip the review.
export function reviewKeys(screen: Screen<'review'>, ui: UiState): Keys {
	if (screen.choosing) return choosingKeys(screen, ui);
	const {
		sheet,
		list,
		selected,
		order,
		narrowing: {missed, cell},
	} = screen;
	const {words, sortable, isPace} = listOn(screen, ui);
	const {board, rules, review, unplayed} = sheetOf(screen, ui);
	const {length: sheets} = sheetsOf(screen, ui);
	const chosen = words[selected];
	const firstCell = () => cell ?? (isPace ? neglectedTiles(board, review)[0]?.cell : chosen?.path[0]) ?? 0;
	return [
		!unplayed && sideKeys('list', by => changing({list: wrap(list + by, listsOf(screen, ui).length), selected: 0})),
		wordKeys(screen, ui),
		sortable && on('a', 'sort', changing({order: order === 'points' ? 'alphabet' : 'points', selected: 0})),
		chosen?.refused?.added === false && on(['+', '='], 'add', {...own('add'), word: chosen.word}),
		sheets > 1 && {
			keys: ['tab', 'shift-tab'],
			footer: ['Tab', screen.sheets ? 'next round' : 'next player'],
			event: ({name}) => changing(reviewScreen(ui, screen.sheets, wrap(sheet + (name === 'tab' ? 1 : -1), sheets))),
		},
		on('/', 'find', changing(narrowing(screen, ui, {}, 'text'))),
		unplayed &&
			on('p', 'play it', {
				type: 'try-out',
				launch: {type: 'casual', request: {rules, boards: [board], dictionary: ui.preset.dictionary}},
			}),
		!unplayed && on('m', 'missed', changing(narrowing(screen, ui, {missed: !missed}))),
		{keys: ['t'], footer: ['t', 'tile'], event: () => changing(narrowing(screen, ui, {cell: firstCell()}, 'tile'))},
		...(screen.sheets ? [] : afterGameKeys(ui)),
		isNarrowed(screen.narrowing)
			? on('escape', 'show all', changing({narrowing: NO_NARROWING, selected: 0}))
			: on('escape', 'back', BACK),
	];
}
