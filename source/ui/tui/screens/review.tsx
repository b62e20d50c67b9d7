import {Text} from 'ink';
import {Fragment} from 'react';
import {rotate} from '../../../core/board/board.ts';
import type {Reviewed} from '../../../core/coach/best-misses.ts';
import {type Review, type SortOrder, sortWords} from '../../../core/coach/review.ts';
import {wrap} from '../../../core/numbers.ts';
import type {Define} from '../../../core/words/dictionary.ts';
import {points, upper} from '../../text/phrases.ts';
import {commonShare, targetsLine, wordClass} from '../../text/review-text.ts';
import {BACK, changing, listKeys, on, sideKeys} from '../bindings.ts';
import {cut, spread, wrapped} from '../columns.ts';
import {Grid} from '../components/Grid.tsx';
import {inside, Panel} from '../components/Panel.tsx';
import {PlayLayout} from '../components/PlayLayout.tsx';
import {Tint} from '../components/Tint.tsx';
import {WordList, wordsPerPage} from '../components/WordList.tsx';
import {playAreas} from '../layout.ts';
import type {ScreenKind, ScreenProps} from '../screen.ts';
import {type Screen, type UiState, viewIn} from '../state.ts';
import {afterGameKeys} from './after-round.ts';

type List = {name: string; words: readonly Reviewed[]; empty: string; sortable: boolean};

function sortedLists(review: Review, order: SortOrder): List[] {
	const found = [...sortWords(review.found, order), ...sortWords(review.overtime, order)];
	const lists = [
		{name: 'Best misses', words: review.bestMisses, empty: 'No common word missed!', sortable: false},
		{name: 'Found', words: found, empty: 'No words this time.', sortable: true},
		{name: 'All', words: sortWords(review.all, order), empty: 'This board has no words.', sortable: true},
	];
	if (review.targets.length === 0) return lists;
	// Four names share the room of three.
	return [
		{name: 'Targets', words: review.targets, empty: '', sortable: false},
		...lists.with(0, {...lists[0]!, name: 'Misses'}),
	];
}

// Sorting thousands of words again for every key would make scrolling drag.
const sorted = new WeakMap<Review, Partial<Record<SortOrder, List[]>>>();

function listsOf(review: Review, order: SortOrder): List[] {
	const known = sorted.get(review) ?? {};
	sorted.set(review, known);
	known[order] ??= sortedLists(review, order);
	return known[order];
}

const reviewIn = ({play}: UiState, seat: number) => play!.reviews.find(review => review.seat === seat)!;

/** It opens on the first list that has a word. */
export function reviewScreen(ui: UiState, seat = viewIn(ui).seat): Screen<'review'> {
	const list = listsOf(reviewIn(ui, seat), 'points').findIndex(({words}) => words.length > 0);
	return {name: 'review', seat, list: Math.max(0, list), selected: 0, order: 'points'};
}

function Tabs({lists, list}: {lists: List[]; list: number}) {
	return lists.map(({name}, index) => (
		<Fragment key={name}>
			{index > 0 && (lists.length > 3 ? ' ' : '  ')}
			<Tint tone={index === list ? 'accent' : 'muted'} bold={index === list}>
				{index === list ? `[${name}]` : name}
			</Tint>
		</Fragment>
	));
}

function Meaning({word, define, width}: {word: string; define: Define; width: number}) {
	const definition = define(word);
	const text = definition
		? `(${wordClass(word, definition)}) ${definition.gloss}`
		: 'is a legal word, with no definition here.';
	const lines = wrapped(`${upper(word)} ${text}`, width, 2).join('\n');
	return (
		<Text>
			<Tint tone="accent" bold>
				{lines.slice(0, word.length)}
			</Tint>
			{lines.slice(word.length)}
		</Text>
	);
}

const areasIn = ({window, play}: UiState) => playAreas(window, rotate(play!.view.board!, play!.draft.quarterTurns));

const rowsIn = (ui: UiState) => areasIn(ui).panel.height - 3;

function ReviewBody({screen: {seat, list, selected, order}, ui, define}: ScreenProps<'review'>) {
	const {view, draft} = ui.play!;
	const lists = listsOf(reviewIn(ui, seat), order);
	const {words, empty, sortable} = lists[list]!;
	const chosen = words[selected];
	const areas = areasIn(ui);
	const {tile, panel, caption} = areas;
	const room = inside(panel.width);
	const sorting = sortable ? (order === 'points' ? 'by points' : 'A to Z') : '';
	return (
		<PlayLayout
			layout={areas}
			board={
				<Grid
					board={view.board!}
					size={tile}
					quarterTurns={draft.quarterTurns}
					path={chosen?.path}
					showValues={view.rules.scoring === 'letters'}
				/>
			}
			panel={
				<Panel title={<Tabs lists={lists} list={list} />} width={panel.width} height={panel.height}>
					<Tint tone="muted">{chosen ? spread(sorting, `${selected + 1} of ${words.length}`, room) : empty}</Tint>
					<WordList words={words} selected={selected} width={room} rows={rowsIn(ui)} />
				</Panel>
			}
			caption={chosen && <Meaning word={chosen.word} define={define} width={caption.width} />}
		/>
	);
}

export const reviewKind: ScreenKind<'review'> = {
	heading({seat}, ui) {
		const review = reviewIn(ui, seat);
		const whose = ui.play!.reviews.length > 1 ? `${cut(viewIn(ui).players[seat]!.name, 16)}: ` : '';
		const standing = review.targetCount > 0 ? targetsLine(review) : review.rank;
		return [`${whose}${points(review.score)} of ${review.possible}`, commonShare(review), standing].join(' · ');
	},

	// Enter has no meaning here, so one press too many cannot skip the review.
	keys({seat, list, selected, order}, ui) {
		const seats = ui.play!.reviews.map(review => review.seat);
		const lists = listsOf(reviewIn(ui, seat), order);
		const {words, sortable} = lists[list]!;
		const nextSeat = seats[wrap(seats.indexOf(seat) + 1, seats.length)]!;
		return [
			listKeys({selected, length: words.length, page: wordsPerPage(words, rowsIn(ui)), does: 'word'}, selected =>
				changing({selected}),
			),
			sideKeys('list', by => changing({list: wrap(list + by, lists.length), selected: 0})),
			sortable && on('a', 'sort', changing({order: order === 'points' ? 'alphabet' : 'points', selected: 0})),
			seats.length > 1 && on('tab', 'next player', changing(reviewScreen(ui, nextSeat))),
			...afterGameKeys(ui),
			on('escape', 'back', BACK),
		];
	},

	Body: ReviewBody,
};
