import type {Board} from '../../../core/board/board.ts';
import {cached} from '../../../core/cache.ts';
import {wordsThrough} from '../../../core/coach/pace.ts';
import {type Review, type SortOrder, sortWords} from '../../../core/coach/review.ts';
import {isMatch, isPuzzle} from '../../../core/game/rules.ts';
import {asRareWord} from '../../../core/game/solution.ts';
import {type Tally, wordsOf} from '../../../core/game/tally.ts';
import {isShown, playerIn, presents} from '../../../core/game/view.ts';
import {fewestFound} from '../../../core/records/match-results.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {nameOf} from '../../text/game.ts';
import type {Narrowing, ReviewPage, Screen} from '../screen-data.ts';
import {playIn, type UiState, viewAs} from '../state.ts';
import {cut} from '../widgets/columns.ts';
import type {ListedWord} from './WordList.tsx';

export type ListId = 'fewest' | 'targets' | 'bestMisses' | 'found' | 'all' | 'pace' | 'refused';

/** One tab of the review. `pace` shows a chart, and has no words. */
export type List = {id: ListId; words: readonly ListedWord[]};

export const isSortable = ({id}: List) => id === 'found' || id === 'all';

/** What an order is called. A puzzle has no points, and its best words are its longest. */
export const orderName = (order: SortOrder, inPuzzle = false) => (inPuzzle && order === 'points' ? 'length' : order);

const unlessEmpty = (list: List) => (list.words.length > 0 ? [list] : []);

const sortedLists = (review: Review, order: SortOrder): List[] => [
	...unlessEmpty({id: 'targets', words: review.targets}),
	{id: 'bestMisses', words: review.bestMisses},
	{id: 'found', words: [...sortWords(review.found, order), ...sortWords(review.overtime, order)]},
	{id: 'all', words: sortWords(review.all, order)},
];

// Sorting thousands of words again for every key would make scrolling drag.
const sorted = new WeakMap<Review, Partial<Record<SortOrder, List[]>>>();

function answerLists(review: Review, order: SortOrder): List[] {
	const known = sorted.get(review) ?? {};
	sorted.set(review, known);
	known[order] ??= sortedLists(review, order);
	return known[order];
}

const everyones = new WeakMap<readonly Tally[], string[][]>();
const fewest = new WeakMap<object, List>();

/** The rounds that can be reviewed: those of a past game, or else each person's in the game on the screen. */
export function sheetsOf({sheets}: Pick<Screen<'review'>, 'sheets'>, ui: UiState): readonly ReviewPage[] {
	if (sheets) return sheets;
	const view = viewAs(ui, isShown);
	return playIn(ui).reviews.map((review, _, {length}) => ({
		board: view.board,
		rules: view.rules,
		review,
		puzzle: isPuzzle(view.rules),
		inMatch: isMatch(view.rules),
		presented: presents(view),
		lists:
			ui.room?.view.controls && view.tallies && isMatch(view.rules)
				? cached(everyones, view.tallies, () => (view.tallies ?? []).map(({words}) => wordsOf(words)))
				: undefined,
		tally: isMatch(view.rules) ? view.tallies?.[review.seat] : undefined,
		title: length > 1 ? cut(nameOf(ui.say, playerIn(view, review.seat)), 16) : undefined,
	}));
}

export const sheetOf = (screen: Screen<'review'>, ui: UiState) => sheetsOf(screen, ui)[screen.sheet]!;

const refusedWords = ({play}: UiState, {board, rules, review}: ReviewPage): ListedWord[] =>
	(play?.refused ?? [])
		.filter(({seat}) => seat === review.seat)
		.map(({word, why, added = false}) => ({
			...asRareWord(word, board, rules),
			status: 'missed',
			refused: {why, added},
		}));

export function listsOf(screen: Screen<'review'>, ui: UiState): List[] {
	const sheet = sheetOf(screen, ui);
	const answers = answerLists(sheet.review, screen.order);
	if (sheet.unplayed) return answers.filter(({id}) => id === 'all');
	const pace: List[] = sheet.review.found.length > 0 ? [{id: 'pace', words: []}] : [];
	const {lists, review, presented} = sheet;
	const ofRoom =
		lists && lists.length > 1
			? [
					cached(
						fewest,
						lists,
						(): List => ({
							id: 'fewest',
							words: fewestFound(
								review.all,
								lists,
								wordsOf((!screen.sheets && ui.play?.view.list?.words) || review.targets),
							),
						}),
					),
				]
			: [];
	if (presented) return [...ofRoom, ...answers];
	return [...answers, ...ofRoom, ...pace, ...unlessEmpty({id: 'refused', words: refusedWords(ui, sheet)})];
}

export const isNarrowed = ({field, missed, cell}: Narrowing) =>
	field.text !== '' || Boolean(missed) || cell !== undefined;

const lastNarrowed = new WeakMap<Narrowing, {from: List['words']; words: List['words']}>();

function narrowed(say: Catalogue, from: List['words'], narrowing: Narrowing, board: Board): List['words'] {
	const known = lastNarrowed.get(narrowing);
	if (known?.from === from) return known.words;
	const {field, missed, cell} = narrowing;
	const kept = from.filter(
		({word, status}) => say.upper(word).includes(field.text) && (!missed || status === 'missed'),
	);
	const words = cell === undefined ? kept : wordsThrough(board, kept, cell);
	lastNarrowed.set(narrowing, {from, words});
	return words;
}

/** The list on show, as the player has narrowed it. */
export function listOn(screen: Screen<'review'>, ui: UiState): List {
	const list = listsOf(screen, ui)[screen.list]!;
	if (!isNarrowed(screen.narrowing)) return list;
	return {...list, words: narrowed(ui.say, list.words, screen.narrowing, sheetOf(screen, ui).board)};
}
