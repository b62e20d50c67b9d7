import {asRareWord, type Review, type SortOrder, sortWords} from '../../../core/coach/review.ts';
import type {ListedWord} from '../components/WordList.tsx';
import type {UiState} from '../state.ts';

export type List = {name: string; words: readonly ListedWord[]; empty: string; sortable: boolean};

function sortedLists(review: Review, order: SortOrder): List[] {
	const found = [...sortWords(review.found, order), ...sortWords(review.overtime, order)];
	const lists = [
		{name: 'Best misses', words: review.bestMisses, empty: 'No common word missed!', sortable: false},
		{name: 'Found', words: found, empty: 'No words this time.', sortable: true},
		{name: 'All', words: sortWords(review.all, order), empty: 'This board has no words.', sortable: true},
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

export const reviewIn = ({play}: UiState, seat: number) => play!.reviews.find(review => review.seat === seat)!;

function refusedList({play}: UiState, seat: number): List[] {
	const {board, rules} = play!.view;
	const words = play!.refused
		.filter(refused => refused.seat === seat)
		.map(
			({word, why, added = false}): ListedWord => ({
				...asRareWord(word, board!, rules),
				status: 'missed',
				refused: {why, added},
			}),
		);
	return words.length > 0 ? [{name: 'Refused', words, empty: '', sortable: false}] : [];
}

export const listsIn = (ui: UiState, seat: number, order: SortOrder) => [
	...answerLists(reviewIn(ui, seat), order),
	...refusedList(ui, seat),
];
