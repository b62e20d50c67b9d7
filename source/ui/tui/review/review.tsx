import {Text} from 'ink';
import {Fragment} from 'react';
import type {Board} from '../../../core/board/board.ts';
import {tileFace} from '../../../core/board/notation.ts';
import {neglectedTiles, type TileUse} from '../../../core/coach/neglect.ts';
import {paceOf} from '../../../core/coach/pace.ts';
import type {Review} from '../../../core/coach/review.ts';
import {totalPoints} from '../../../core/game/tally.ts';
import {type Define, defineIn, NO_DEFINITIONS} from '../../../core/words/dictionary.ts';
import {foldIn} from '../../../core/words/language.ts';
import {MAX_WORD_LENGTH} from '../../../core/words/letters.ts';
import {say} from '../../messages/temporary.ts';
import {lullLine, neglectLine, partName} from '../../text/coach.ts';
import {asSpelled, formatSeconds, plural, points, upper} from '../../text/format.ts';
import {commonShare, targetsLine, wordClass} from '../../text/review.ts';
import {refusalReason} from '../../text/verdicts.ts';
import type {ScreenKind, ScreenProps} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import {show, withPlay} from '../transitions.ts';
import {Bar} from '../widgets/Bar.tsx';
import {cut, fitting, spread, wrapped} from '../widgets/columns.ts';
import {Grid} from '../widgets/Grid.tsx';
import {headerRows} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {PlayLayout} from '../widgets/PlayLayout.tsx';
import {Prompt} from '../widgets/TextField.tsx';
import {Paragraph, Tint} from '../widgets/Tint.tsx';
import type {Tone} from '../widgets/theme.ts';
import {listRows, narrowing, type ReviewEvent, reviewAreas, reviewKeys} from './review-keys.ts';
import {isNarrowed, type List, listOn, listsOf, sheetOf} from './review-lists.ts';
import {type ListedWord, WordList} from './WordList.tsx';

/** With more lists the names are shortened, and then only the chosen one is shown. */
function Tabs({lists, list, width}: {lists: readonly {name: string}[]; list: number; width: number}) {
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
		return `was refused: ${refusalReason(say, {code: 'unknown', why: refused.why})}. Press + to make it one of your own words.`;
	if (withheld) return 'is a legal word, but one that the game neither suggests nor explains.';
	if (define === NO_DEFINITIONS) return `is ${common ? 'a common' : 'a rare'} word. Only English has definitions.`;
	const definition = define(word);
	return definition
		? `(${wordClass(say, word, definition)}) ${definition.gloss}`
		: 'is a legal word, with no definition here.';
}

export function Meaning({entry, define, width}: {entry: ListedWord; define: Define; width: number}) {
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

type Props = {board: Board; review: Review; neglected: readonly TileUse[]; width: number; rows: number};

/** When the words came, and then the tiles that were neglected. What does not fit is left out from the end. */
function PaceChart({board, review, neglected, width, rows}: Props) {
	const pace = paceOf(review);
	const note = (text: string, tone: Tone | undefined = 'muted') => <Tint tone={tone}>{cut(text, width)}</Tint>;
	const bars = pace?.counts.map((count, part) => {
		const label = partName(pace, part).padStart(partName(pace, pace.counts.length - 1).length);
		return (
			<>
				{`${label} `}
				<Bar share={count / Math.max(...pace.counts)} width={width - label.length - 5} tone="cool" />
				{String(count).padStart(4)}
			</>
		);
	});
	const lines = [
		...(pace && bars
			? [note(`Words in each ${formatSeconds(pace.secondsEach)}`), ...bars, note(lullLine(say, pace)), ' ']
			: [note('These words have no times.'), ' ']),
		note(neglected.length > 0 ? 'Neglected tiles, and words found' : 'No tile was neglected.'),
		...neglected.map(tile => note(neglectLine(say, board, tile), 'warm')),
	];
	return lines.slice(0, rows).map((line, row) => (
		<Text key={row} wrap="truncate">
			{line}
		</Text>
	));
}

const PACE_CAPTION = 'The marked tiles are in many common words, of which you found few. Press t to see them.';

/** What the list is narrowed to, or else its order. */
function aboutList(
	{narrowing: {field, missed, cell}, order}: Screen<'review'>,
	board: Board,
	{sortable}: List,
): string {
	const parts = [
		missed && 'missed',
		field.text !== '' && `"${field.text}"`,
		cell !== undefined && `via ${tileFace(board.tiles[cell]!)}`,
	];
	return parts.filter(Boolean).join(', ') || (sortable ? (order === 'points' ? 'by points' : 'A to Z') : '');
}

function unplayedLine({all, commonTotal, possible}: Review, width: number): string {
	const totals = `${plural(all.length, 'word')}, ${commonTotal} common, ${points(totalPoints(all))}`;
	const more = possible - totalPoints(all);
	return more > 0 ? fitting(width, `${totals}, and ${more} more in rude words not shown`, totals) : totals;
}

function Words({screen, ui, width}: Omit<ScreenProps<'review'>, 'define'> & {width: number}) {
	const list = listOn(screen, ui);
	const {words, empty} = list;
	const about = aboutList(screen, sheetOf(screen, ui).board, list);
	const place = `${screen.selected + 1}${width >= 14 ? ' of ' : '/'}${words.length}`;
	return (
		<>
			<Tint tone={isNarrowed(screen.narrowing) ? 'warm' : 'muted'}>
				{words.length > 0
					? spread(width >= 24 ? about : '', place, width)
					: wrapped(isNarrowed(screen.narrowing) ? `No word fits: ${about}` : empty, width, 3).join('\n')}
			</Tint>
			<WordList words={words} selected={screen.selected} width={width} rows={listRows(screen, ui)} />
		</>
	);
}

function ReviewBody({screen, ui, define}: ScreenProps<'review'>) {
	const {board, rules, review} = sheetOf(screen, ui);
	const {words, isPace} = listOn(screen, ui);
	const chosen = words[screen.selected];
	const areas = reviewAreas(screen, ui);
	const {size, panel, caption} = areas;
	const neglected = isPace ? neglectedTiles(board, review) : [];
	return (
		<PlayLayout
			areas={areas}
			board={
				<Grid
					board={board}
					size={size}
					quarterTurns={ui.play?.draft.quarterTurns}
					path={screen.choosing === 'tile' ? undefined : chosen?.path}
					cursor={screen.narrowing.cell}
					hinted={isPace ? neglected.map(({cell}) => cell) : undefined}
					rules={rules}
				/>
			}
			panel={
				<Panel
					title={<Tabs lists={listsOf(screen, ui)} list={screen.list} width={panel.width - 6} />}
					width={panel.width}
					height={panel.height}
				>
					{isPace ? (
						<PaceChart
							board={board}
							review={review}
							neglected={neglected}
							width={inside(panel.width)}
							rows={panel.height - 2}
						/>
					) : (
						<Words screen={screen} ui={ui} width={inside(panel.width)} />
					)}
				</Panel>
			}
			caption={
				screen.choosing === 'text' ? (
					<>
						<Prompt field={screen.narrowing.field} width={caption.width} />
						<Tint tone="muted">Type some letters of a word.</Tint>
					</>
				) : neglected.length > 0 ? (
					<Paragraph text={PACE_CAPTION} width={caption.width} rows={2} tone="muted" />
				) : (
					chosen && <Meaning entry={chosen} define={defineIn(rules, define)} width={caption.width} />
				)
			}
		/>
	);
}

export const reviewKind: ScreenKind<'review', ReviewEvent> = {
	header: (screen, ui) => (reviewAreas(screen, ui).header < headerRows(ui.window) ? 'one-row' : undefined),
	heading(screen, ui) {
		const {title, review, unplayed} = sheetOf(screen, ui);
		if (unplayed) return unplayedLine(review, ui.window.columns - 2);
		const standing = review.targetCount > 0 ? targetsLine(say, review) : say.ranks[review.rank]();
		const score = `${title ? `${title}: ` : ''}${points(review.score)} of ${review.possible}`;
		return [[score, commonShare(say, review), standing].join(' · '), `${score} · ${standing}`, score];
	},
	keys: reviewKeys,
	focus: (screen, ui) =>
		screen.choosing === 'text'
			? {
					field: screen.narrowing.field,
					accept: text =>
						upper(foldIn(sheetOf(screen, ui).rules.language, text))
							.trim()
							.slice(0, MAX_WORD_LENGTH),
					put: field => show(ui, {...screen, ...narrowing(screen, ui, {field}, 'text')}),
				}
			: undefined,
	update(_, ui, {word}) {
		const refused = ui.play!.refused.map(entry => (entry.word === word ? {...entry, added: true} : entry));
		return [withPlay(ui, {refused}), [{type: 'add-word', word}]];
	},
	Body: ReviewBody,
};
