import {Text} from 'ink';
import {Fragment, type ReactNode} from 'react';
import {LONG_WORD, type Ranking} from '../../../core/coach/review.ts';
import {type ScoredWord, totalPoints} from '../../../core/game/tally.ts';
import type {View} from '../../../core/game/view.ts';
import {sum} from '../../../core/numbers.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {lengthLabel} from '../../text/review.ts';
import {Bar} from '../widgets/Bar.tsx';
import {cut, fit, fitting, widthOf, wrapped} from '../widgets/columns.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {useSay} from '../widgets/say.ts';
import {Gap, Tint} from '../widgets/Tint.tsx';
import {sparkle, type Tone} from '../widgets/theme.ts';
import {FoundWords} from './FoundWords.tsx';

const NARROWEST_COUNTS = 24;

/** How many common words are left of each length: in two aligned rows, or in a narrow panel as running text. */
function countRows({playSidebar: text}: Catalogue, left: View['left'], width: number): string[] {
	if (left.length === 0) return wrapped(text.noneLeft(), width, 2);
	const long = sum(left.filter(([length]) => length >= LONG_WORD).map(([, count]) => count));
	const counts = [...left.filter(([length]) => length < LONG_WORD), ...(long > 0 ? [[LONG_WORD, long] as const] : [])];
	const lengths = counts.map(([length]) => lengthLabel(length));
	const numbers = counts.map(([, count]) => String(count));
	if (width < NARROWEST_COUNTS) {
		const pairs = counts.map(([length, count]) => `${lengthLabel(length)}:${count}`);
		return wrapped([text.leftShort(), ...pairs].join(' '), width, 3);
	}
	const narrowest = 1 + Math.max(2, ...numbers.map(({length}) => length));
	const widestLabel = Math.max(widthOf(text.length()), widthOf(text.left()));
	// On the richest boards the labels give way, or the numbers would run together.
	const labelWidth = width - widestLabel >= narrowest * counts.length ? widestLabel : 0;
	const column = Math.min(4, Math.floor((width - labelWidth) / counts.length));
	const row = (label: string, cells: string[]) =>
		fit(label, labelWidth) + cells.map(cell => cell.padStart(column)).join('');
	return [row(text.length(), lengths), row(text.left(), numbers)];
}

/** The animation that makes a new rank, or the points of a long word, stand out for a moment. */
export type Cheer = {points?: number; rank?: boolean; frame: number};

function RankName({rank, cheer, width}: {rank: string; cheer?: Cheer; width: number}) {
	if (!cheer?.rank)
		return (
			<Tint tone="good" bold>
				{cut(rank, width)}
			</Tint>
		);
	const starred = `★ ${rank} ★`;
	return [...(widthOf(starred) <= width ? starred : cut(rank, width))].map((letter, index) => (
		<Tint key={index} tone={sparkle(index - cheer.frame)} bold>
			{letter}
		</Tint>
	));
}

type Props = {
	title: string;
	words: readonly ScoredWord[];
	ranking?: Ranking;
	left?: View['left'];
	cheer?: Cheer;
	page?: number;
	/** Lines that come first, in a window with no room for their own panel. */
	above?: readonly string[];
	tone?: Tone;
	width: number;
	height: number;
};

const nextRankText = (say: Catalogue, {rank, wordsAway: count}: NonNullable<Ranking['nextRank']>, width: number) =>
	fitting(
		width,
		say.playSidebar.nextRank({count, rank: say.ranks[rank]()}),
		say.playSidebar.nextRankShort({count}),
		'',
	);

/** The score, the rank and the bar towards the next rank, in as few lines as fit. */
function headLines(say: Catalogue, {words, ranking, cheer}: Props, room: number): ReactNode[] {
	const total = say.count.points({count: totalPoints(words)});
	const gain = cheer?.points && widthOf(total) + 4 <= room ? ` +${cheer.points}` : '';
	const score = (
		<>
			<Text bold>{cut(total, room)}</Text>
			<Tint tone="accent" bold>
				{gain}
			</Tint>
		</>
	);
	if (!ranking) return [score];
	const {nextRank, towardNext} = ranking;
	const rank = say.ranks[ranking.rank]();
	const spare = room - widthOf(total) - gain.length - 1;
	const next = nextRank ? nextRankText(say, nextRank, room - 4) : '';
	const bar = (
		<>
			<Bar share={towardNext} width={room - widthOf(next) - (next ? 1 : 0)} tone="good" />
			<Tint tone="muted">{next && ` ${next}`}</Tint>
		</>
	);
	if (widthOf(rank) > spare) return [score, <RankName key="rank" rank={rank} cheer={cheer} width={room} />, bar];
	const rankWidth = cheer?.rank && widthOf(rank) + 4 <= spare ? widthOf(rank) + 4 : widthOf(rank);
	return [
		<Fragment key="score">
			{score}
			{' '.repeat(spare - rankWidth + 1)}
			<RankName rank={rank} cheer={cheer} width={rankWidth} />
		</Fragment>,
		bar,
	];
}

const muted = (line: string) => <Tint tone="muted">{line}</Tint>;

/** The total, the rank and how near the next one is, and the words found. The words give way to the rest. */
export function ScorePanel(props: Props) {
	const {title, words, left, page = 0, above = [], tone, width, height} = props;
	const say = useSay();
	const room = inside(width);
	const counts = left ? countRows(say, left, room) : [];
	// Counts that were asked for push out the rank before they are cut themselves.
	const score = headLines(say, props, room).slice(0, Math.max(1, height - 2 - above.length - counts.length));
	const head = [...above.map(muted), ...score, ...counts.map(muted)];
	const lines = head.slice(0, height - 2);
	const spaced = height - 2 - lines.length >= 7;
	return (
		<Panel title={title} note={say.count.words({count: words.length})} tone={tone} width={width} height={height}>
			{lines.map((line, row) => (
				<Text key={row} wrap="truncate">
					{line}
				</Text>
			))}
			{spaced && <Gap />}
			<FoundWords words={words} page={page} width={room} rows={height - 2 - lines.length - (spaced ? 1 : 0)} />
		</Panel>
	);
}
