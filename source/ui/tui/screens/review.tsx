import {Text} from 'ink';
import {Fragment} from 'react';
import {rotate} from '../../../core/board/board.ts';
import {type Review, type Reviewed, type SortOrder, sortWords} from '../../../core/coach/review.ts';
import {isMatch, peopleOf} from '../../../core/game/state.ts';
import {wrap} from '../../../core/numbers.ts';
import type {Define} from '../../../host/store.ts';
import {points, upper} from '../../text/phrases.ts';
import {commonShare, targetsCaught, wordClass} from '../../text/review-text.ts';
import {listKeys, on, sideKeys} from '../bindings.ts';
import {cut, spread, wrapped} from '../columns.ts';
import {Grid} from '../components/Grid.tsx';
import {inside, Panel} from '../components/Panel.tsx';
import {PlayLayout} from '../components/PlayLayout.tsx';
import {Tint} from '../components/Tint.tsx';
import {WordList, wordsPerPage} from '../components/WordList.tsx';
import type {Screen} from '../controller.ts';
import {playAreas} from '../layout.ts';
import type {Sitting} from '../sitting.ts';
import {challengeKey, playAgain} from './after-round.ts';
import {showMenu} from './menu.tsx';
import {cornerOf} from './play.tsx';

type List = {name: string; words: readonly Reviewed[]; empty: string; sortable: boolean};
type State = {seat: number; review: Review; lists: List[]; list: number; selected: number; order: SortOrder};

function listsOf(review: Review, order: SortOrder): List[] {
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

function opened({session}: Sitting, seat: number): State {
	const review = session.review(seat);
	const lists = listsOf(review, 'points');
	return {
		seat,
		review,
		lists,
		list: Math.max(
			0,
			lists.findIndex(({words}) => words.length > 0),
		),
		selected: 0,
		order: 'points',
	};
}

function Tabs({lists, list}: Pick<State, 'lists' | 'list'>) {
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

/** In a match, `back` is the reveal. */
export function reviewScreen(
	sitting: Sitting,
	back?: Screen,
	state = opened(sitting, sitting.session.view.seat),
): Screen {
	const {app, session, draft} = sitting;
	const {players, rules} = session.view;
	const {seat, review, lists, list, selected, order} = state;
	const {words, empty, sortable} = lists[list]!;
	const people = peopleOf(session.view);
	const show = (change: Partial<State>) => app.show(reviewScreen(sitting, back, {...state, ...change}));
	const layout = () => playAreas(app.window, rotate(review.board, draft.quarterTurns));
	const rows = () => layout().panel.height - 3;
	const otherOrder = order === 'points' ? 'alphabet' : 'points';
	const chosen = words[selected];

	return {
		heading: () =>
			[
				`${people.length > 1 ? `${cut(players[seat]!.name, 16)}: ` : ''}${points(review.score)} of ${review.possible}`,
				commonShare(review),
				review.targets.length > 0 ? targetsCaught(review) : review.rank,
			].join(' · '),
		corner: () => cornerOf(session.view),
		keys: () => [
			listKeys({selected, length: words.length, page: wordsPerPage(words, rows()), does: 'word'}, selected =>
				show({selected}),
			),
			sideKeys('list', by => show({list: wrap(list + by, lists.length), selected: 0})),
			sortable && on('s', 'sort', () => show({order: otherOrder, lists: listsOf(review, otherOrder), selected: 0})),
			people.length > 1 &&
				on('tab', 'next player', () => show(opened(sitting, people[wrap(people.indexOf(seat) + 1, people.length)]!))),
			isMatch(rules)
				? on('enter', undefined, () => app.show(back!))
				: on('enter', 'play again', () => playAgain(sitting)),
			challengeKey(sitting),
			back ? on('escape', 'back', () => app.show(back)) : on('escape', 'menu', () => showMenu(app)),
		],
		body() {
			const {tile, panel, caption} = layout();
			const room = inside(panel.width);
			const sorting = sortable ? (order === 'points' ? 'by points' : 'A to Z') : '';
			return (
				<PlayLayout
					layout={layout()}
					board={
						<Grid
							board={review.board}
							size={tile}
							quarterTurns={draft.quarterTurns}
							path={chosen?.path}
							showValues={rules.scoring === 'letters'}
						/>
					}
					panel={
						<Panel title={<Tabs lists={lists} list={list} />} width={panel.width} height={panel.height}>
							<Tint tone="muted">{chosen ? spread(sorting, `${selected + 1} of ${words.length}`, room) : empty}</Tint>
							<WordList words={words} selected={selected} width={room} rows={rows()} />
						</Panel>
					}
					caption={chosen && <Meaning word={chosen.word} define={app.lobby.define} width={caption.width} />}
				/>
			);
		},
	};
}
