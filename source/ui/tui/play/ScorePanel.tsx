import {Text} from 'ink';
import {Fragment, type ReactNode} from 'react';
import type {Ranking} from '../../../core/coach/review.ts';
import {LONG_WORD} from '../../../core/coach/review.ts';
import {type ScoredWord, totalPoints} from '../../../core/game/tally.ts';
import type {View} from '../../../core/game/view.ts';
import {sum} from '../../../core/numbers.ts';
import {say} from '../../messages/temporary.ts';
import {plural, points} from '../../text/format.ts';
import {lengthLabel} from '../../text/review.ts';
import {Bar} from '../widgets/Bar.tsx';
import {cut} from '../widgets/columns.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {Gap, Tint} from '../widgets/Tint.tsx';
import type {Tone} from '../widgets/theme.ts';
import {sparkle} from '../widgets/theme.ts';
import {FoundWords} from './FoundWords.tsx';

const LABEL_WIDTH = 'Length'.length;

/** Two aligned rows: each length, and under it how many are left. */
function countRows(left: View['left'], width: number): string[] {
	if (left.length === 0) return ['No common words left!'];
	const long = sum(left.filter(([length]) => length >= LONG_WORD).map(([, count]) => count));
	const counts = [...left.filter(([length]) => length < LONG_WORD), ...(long > 0 ? [[LONG_WORD, long] as const] : [])];
	const lengths = counts.map(([length]) => lengthLabel(length));
	const numbers = counts.map(([, count]) => String(count));
	const narrowest = 1 + Math.max(2, ...numbers.map(({length}) => length));
	// On the richest boards the labels give way, or the numbers would run together.
	const labelWidth = width - LABEL_WIDTH >= narrowest * counts.length ? LABEL_WIDTH : 0;
	const column = Math.min(4, Math.floor((width - labelWidth) / counts.length));
	const row = (label: string, cells: string[]) =>
		label.padEnd(labelWidth).slice(0, labelWidth) + cells.map(cell => cell.padStart(column)).join('');
	return [row('Length', lengths), row('Left', numbers)];
}

/** A new rank, or the points of a long word, stand out for a moment. `frame` counts that moment's pictures. */
export type Cheer = {points?: number; rank?: boolean; frame: number};

function RankName({rank, cheer, width}: {rank: string; cheer?: Cheer; width: number}) {
	if (!cheer?.rank)
		return (
			<Tint tone="good" bold>
				{cut(rank, width)}
			</Tint>
		);
	const starred = `★ ${rank} ★`;
	return [...(starred.length <= width ? starred : cut(rank, width))].map((letter, index) => (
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
	/** Lines that come first, in a window with no room for their own panels. */
	above?: readonly ReactNode[];
	tone?: Tone;
	width: number;
	height: number;
};

function headLines({words, ranking, cheer}: Props, room: number): ReactNode[] {
	const total = points(totalPoints(words));
	const gain = cheer?.points && total.length + 4 <= room ? ` +${cheer.points}` : '';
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
	const spare = room - total.length - gain.length - 1;
	const next = nextRank
		? [`${nextRank.wordsAway} more for ${say.ranks[nextRank.rank]()}`, `${nextRank.wordsAway} to go`, ''].find(
				text => text.length + 4 <= room,
			)!
		: '';
	const bar = (
		<>
			<Bar share={towardNext} width={room - next.length - (next ? 1 : 0)} tone="good" />
			<Tint tone="muted">{next && ` ${next}`}</Tint>
		</>
	);
	if (rank.length > spare) return [score, <RankName key="rank" rank={rank} cheer={cheer} width={room} />, bar];
	const rankWidth = cheer?.rank && rank.length + 4 <= spare ? rank.length + 4 : rank.length;
	return [
		<Fragment key="score">
			{score}
			{' '.repeat(spare - rankWidth + 1)}
			<RankName rank={rank} cheer={cheer} width={rankWidth} />
		</Fragment>,
		bar,
	];
}

/** The total, the rank and how near the next one is, and the words found. The words give way to the rest. */
export function ScorePanel(props: Props) {
	const {title, words, left, page = 0, above = [], tone, width, height} = props;
	const room = inside(width);
	const counts =
		left && room >= 24
			? countRows(left, room).map(row => (
					<Tint key={row} tone="muted">
						{row}
					</Tint>
				))
			: [];
	const lines = [...above, ...headLines(props, room), ...counts].slice(0, height - 2);
	const spaced = height - 2 - lines.length >= 7;
	return (
		<Panel title={title} note={plural(words.length, 'word')} tone={tone} width={width} height={height}>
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
