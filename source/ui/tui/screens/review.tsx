import {Text} from 'ink';
import {Fragment} from 'react';
import {wrap} from '../../../core/numbers.ts';
import type {Define} from '../../../core/words/dictionary.ts';
import {NO_DEFINITIONS} from '../../../core/words/dictionary.ts';
import {asSpelled, points} from '../../text/phrases.ts';
import {commonShare, targetsLine, wordClass} from '../../text/review-text.ts';
import {refusalReason} from '../../text/verdicts.ts';
import {BACK, changing, listKeys, on, sideKeys} from '../bindings.ts';
import {cut, fitting, spread, wrapped} from '../columns.ts';
import {Grid} from '../components/Grid.tsx';
import {inside, Panel} from '../components/Panel.tsx';
import {PlayLayout} from '../components/PlayLayout.tsx';
import {Tint} from '../components/Tint.tsx';
import {type ListedWord, WordList, wordsPerPage} from '../components/WordList.tsx';
import {headerRows} from '../layout.ts';
import {type OwnEvent, own, type ScreenKind, type ScreenProps} from '../screen.ts';
import {type Screen, type UiState, viewIn} from '../state.ts';
import {withPlay} from '../transitions.ts';
import {afterGameKeys} from './after-round.ts';
import {boardAreas} from './board-areas.ts';
import {type List, listsIn, reviewIn} from './review-lists.ts';

/** It opens on the first list that has a word. */
export function reviewScreen(ui: UiState, seat = viewIn(ui).seat): Screen<'review'> {
	const list = listsIn(ui, seat, 'points').findIndex(({words}) => words.length > 0);
	return {name: 'review', seat, list: Math.max(0, list), selected: 0, order: 'points'};
}

/** With more lists the names are shortened, and then only the chosen one is shown. */
function Tabs({lists, list, width}: {lists: List[]; list: number; width: number}) {
	const short = lists.map(({name}) => name.replace('Best misses', 'Misses'));
	const ways = [
		{names: lists.map(({name}) => name), gap: '  '},
		{names: short, gap: ' '},
	];
	const way = ways.find(({names, gap}) => names.join(gap).length + 2 <= width);
	if (!way)
		return (
			<Tint tone="accent" bold>
				{fitting(width, `[${lists[list]!.name}] ${list + 1} of ${lists.length}`, `‹${short[list]}›`)}
			</Tint>
		);
	return way.names.map((name, index) => (
		<Fragment key={name}>
			{index > 0 && way.gap}
			<Tint tone={index === list ? 'accent' : 'muted'} bold={index === list}>
				{index === list ? `[${name}]` : name}
			</Tint>
		</Fragment>
	));
}

function meaningOf({word, withheld, common, refused}: ListedWord, define: Define): string {
	if (refused?.added)
		return `is now one of your own words, from the next game on. To undo that: boggle words remove ${word}`;
	if (refused)
		return `was refused: ${refusalReason({code: 'unknown', why: refused.why})}. Press + to make it one of your own words.`;
	if (withheld) return 'is a legal word, but one that the game neither suggests nor explains.';
	if (define === NO_DEFINITIONS) return `is ${common ? 'a common' : 'a rare'} word. Only English has definitions.`;
	const definition = define(word);
	return definition
		? `(${wordClass(word, definition)}) ${definition.gloss}`
		: 'is a legal word, with no definition here.';
}

function Meaning({entry, define, width}: {entry: ListedWord; define: Define; width: number}) {
	const word = asSpelled(entry);
	const text = meaningOf(entry, define);
	const lines = wrapped(`${word} ${text}`, width, 2).join('\n');
	return (
		<Text>
			<Tint tone="accent" bold>
				{lines.slice(0, word.length)}
			</Tint>
			{lines.slice(word.length)}
		</Text>
	);
}

const rowsIn = (ui: UiState) => boardAreas(ui).panel.height - 3;

function ReviewBody({screen: {seat, list, selected, order}, ui, define}: ScreenProps<'review'>) {
	const {view, draft} = ui.play!;
	const lists = listsIn(ui, seat, order);
	const {words, empty, sortable} = lists[list]!;
	const chosen = words[selected];
	const areas = boardAreas(ui);
	const {size, panel, caption} = areas;
	const room = inside(panel.width);
	const sorting = sortable ? (order === 'points' ? 'by points' : 'A to Z') : '';
	return (
		<PlayLayout
			areas={areas}
			board={
				<Grid
					board={view.board!}
					size={size}
					quarterTurns={draft.quarterTurns}
					path={chosen?.path}
					rules={view.rules}
				/>
			}
			panel={
				<Panel
					title={<Tabs lists={lists} list={list} width={panel.width - 6} />}
					width={panel.width}
					height={panel.height}
				>
					<Tint tone="muted">
						{chosen
							? spread(room >= 24 ? sorting : '', `${selected + 1}${room >= 14 ? ' of ' : '/'}${words.length}`, room)
							: wrapped(empty, room, 3).join('\n')}
					</Tint>
					<WordList words={words} selected={selected} width={room} rows={rowsIn(ui)} />
				</Panel>
			}
			caption={chosen && <Meaning entry={chosen} define={define} width={caption.width} />}
		/>
	);
}

export const reviewKind: ScreenKind<'review', OwnEvent<'add', {word: string}>> = {
	header: (_, ui) => (boardAreas(ui).header < headerRows(ui.window) ? 'one-row' : undefined),
	heading({seat}, ui) {
		const review = reviewIn(ui, seat);
		const whose = ui.play!.reviews.length > 1 ? `${cut(viewIn(ui).players[seat]!.name, 16)}: ` : '';
		const standing = review.targetCount > 0 ? targetsLine(review) : review.rank;
		const score = `${whose}${points(review.score)} of ${review.possible}`;
		return fitting(
			ui.window.columns - 2,
			[score, commonShare(review), standing].join(' · '),
			`${score} · ${standing}`,
			score,
		);
	},

	// Enter has no meaning here, so one press too many cannot skip the review.
	keys({seat, list, selected, order}, ui) {
		const seats = ui.play!.reviews.map(review => review.seat);
		const lists = listsIn(ui, seat, order);
		const {words, sortable} = lists[list]!;
		const chosen = words[selected];
		const nextSeat = seats[wrap(seats.indexOf(seat) + 1, seats.length)]!;
		return [
			listKeys(
				{
					selected,
					length: words.length,
					page: wordsPerPage(words, inside(boardAreas(ui).panel.width), rowsIn(ui)),
					does: 'word',
				},
				selected => changing({selected}),
			),
			sideKeys('list', by => changing({list: wrap(list + by, lists.length), selected: 0})),
			sortable && on('a', 'sort', changing({order: order === 'points' ? 'alphabet' : 'points', selected: 0})),
			chosen?.refused?.added === false && on(['+', '='], 'add', {...own('add'), word: chosen.word}),
			seats.length > 1 && on('tab', 'next player', changing(reviewScreen(ui, nextSeat))),
			...afterGameKeys(ui),
			on('escape', 'back', BACK),
		];
	},

	update(_, ui, {word}) {
		const refused = ui.play!.refused.map(entry => (entry.word === word ? {...entry, added: true} : entry));
		return [withPlay(ui, {refused}), [{type: 'add-word', word}]];
	},

	Body: ReviewBody,
};
