import type {Board} from '../../../core/board/board.ts';
import {wordsThrough} from '../../../core/coach/neglect.ts';
import {asRareWord, type Review, type SortOrder, sortWords} from '../../../core/coach/review.ts';
import {upper} from '../../text/format.ts';
import type {Narrowing, Screen, Sheet} from '../screen-data.ts';
import type {UiState} from '../state.ts';
import {cut} from '../widgets/columns.ts';
import type {ListedWord} from './WordList.tsx';

/** The one without words is the page of the pace. */
export type List = {name: string; words: readonly ListedWord[]; empty: string; sortable: boolean; isPace?: true};

export const ALL = 'All';

function sortedLists(review: Review, order: SortOrder): List[] {
	const found = [...sortWords(review.found, order), ...sortWords(review.overtime, order)];
	const lists = [
		{name: 'Best misses', words: review.bestMisses, empty: 'No common word missed!', sortable: false},
		{name: 'Found', words: found, empty: 'No words this time.', sortable: true},
		{name: ALL, words: sortWords(review.all, order), empty: 'This board has no words.', sortable: true},
	];
	return review.targets.length > 0
		? [{name: 'Targets', words: review.targets, empty: '', sortable: false}, ...lists]
		: lists;
}

// Sorting thousands of words again for every key would make scrolling drag.
const sorted = new WeakMap<Review, Partial<Record<SortOrder, List[]>>>();

function answerLists(review: Review, order: SortOrder): List[] {
	const known = sorted.get(review) ?? {};
	sorted.set(review, known);
	known[order] ??= sortedLists(review, order);
	return known[order];
}

export function sheetsOf({sheets}: Pick<Screen<'review'>, 'sheets'>, {play}: UiState): readonly Sheet[] {
	if (sheets) return sheets;
	const {view, reviews} = play!;
	return reviews.map(review => ({
		board: view.board!,
		rules: view.rules,
		review,
		title: reviews.length > 1 ? cut(view.players[review.seat]!.name, 16) : undefined,
	}));
}

export const sheetOf = (screen: Screen<'review'>, ui: UiState) => sheetsOf(screen, ui)[screen.sheet]!;

function refusedList({play}: UiState, {board, rules, review}: Sheet): List[] {
	const words = (play?.refused ?? [])
		.filter(refused => refused.seat === review.seat)
		.map(
			({word, why, added = false}): ListedWord => ({
				...asRareWord(word, board, rules),
				status: 'missed',
				refused: {why, added},
			}),
		);
	return words.length > 0 ? [{name: 'Refused', words, empty: '', sortable: false}] : [];
}

const PACE: List = {name: 'Pace', words: [], empty: '', sortable: false, isPace: true};

export function listsOf(screen: Screen<'review'>, ui: UiState): List[] {
	const sheet = sheetOf(screen, ui);
	if (sheet.unplayed) return answerLists(sheet.review, screen.order).filter(({name}) => name === ALL);
	return [
		...answerLists(sheet.review, screen.order),
		...(sheet.review.found.length > 0 ? [PACE] : []),
		...refusedList(ui, sheet),
	];
}

export const isNarrowed = ({field, missed, cell}: Narrowing) =>
	field.text !== '' || Boolean(missed) || cell !== undefined;

const lastNarrowed = new WeakMap<Narrowing, {from: List['words']; words: List['words']}>();

function narrowed(from: List['words'], narrowing: Narrowing, board: Board): List['words'] {
	const known = lastNarrowed.get(narrowing);
	if (known?.from === from) return known.words;
	const {field, missed, cell} = narrowing;
	const kept = from.filter(({word, status}) => upper(word).includes(field.text) && (!missed || status === 'missed'));
	const words = cell === undefined ? kept : wordsThrough(board, kept, cell);
	lastNarrowed.set(narrowing, {from, words});
	return words;
}

/** The list on show, as the player has narrowed it. */
export function listOn(screen: Screen<'review'>, ui: UiState): List {
	const list = listsOf(screen, ui)[screen.list]!;
	if (!isNarrowed(screen.narrowing)) return list;
	return {...list, words: narrowed(list.words, screen.narrowing, sheetOf(screen, ui).board)};
}
