import {Box, Text} from 'ink';
import type {TalliedWord, Tally} from '../../../core/game/tally.ts';
import {inRevealOrder} from '../../../core/game/tally.ts';
import {zip} from '../../../core/lists.ts';
import {sum} from '../../../core/numbers.ts';
import {cut, fit} from './columns.ts';
import {scrollTop} from './layout.ts';
import {useSay} from './say.ts';
import {Selectable, Tint} from './Tint.tsx';
import {toneOfLength} from './theme.ts';

/** The rows of a column that hold no word: a name and a rule above them, and a rule with the sum below. */
export const COLUMN_CHROME_ROWS = 3;

const COLUMN_GAP = 2;
const MIN_COLUMN_WIDTH = 9;
const MAX_COLUMN_WIDTH = 24;

type WordProps = {entry: TalliedWord; cancelled: boolean; unscored?: boolean; selected: boolean; width: number};

function RevealedWord({entry, cancelled, unscored, selected, width}: WordProps) {
	const mark = unscored ? '' : !entry.shared ? String(entry.worth) : cancelled ? '✗' : `= ${entry.worth}`;
	const word = cut(useSay().spelled(entry.word), width - mark.length - 1);
	return (
		<Selectable selected={selected} tone={entry.shared ? 'muted' : toneOfLength(entry.word)}>
			<Text strikethrough={cancelled && entry.shared}>{word}</Text>
			{mark.padStart(width - word.length)}
		</Selectable>
	);
}

type PlayerColumn = {name: string; tally: Tally};

/** `unscored` lists, as a puzzle's are, show no points and count their words. */
type Layout = {cancelled: boolean; unscored?: boolean; rows: number; width: number};

/** `before` and `after` count the columns that lie out of sight on that side. */
type ColumnProps = PlayerColumn & Layout & {selected?: number; before: number; after: number};

function Column({name, tally, cancelled, unscored, selected, rows, width, before, after}: ColumnProps) {
	const words = inRevealOrder(tally);
	const top = scrollTop(selected ?? 0, words.length, rows);
	const [above, below] = [top > 0 ? `↑${top} ` : '', words.length > top + rows ? `↓${words.length - top - rows} ` : ''];
	const total = unscored ? ` ${words.length}` : ` ${cancelled ? '+' : ''}${tally.score}`;
	// A name keeps its room before the counts do.
	const counted = [before > 0 ? `‹${before} ` : '', after > 0 ? ` +${after}›` : ''];
	const [left = '', right = ''] =
		counted.join('').length + 4 <= width ? counted : [before > 0 ? '‹ ' : '', after > 0 ? ' ›' : ''];
	return (
		<Box flexDirection="column" width={width} flexShrink={0}>
			<Tint tone={selected === undefined ? undefined : 'accent'} bold>
				{left + fit(name, width - left.length - right.length) + right}
			</Tint>
			<Tint tone="line">{above.padEnd(width, '─')}</Tint>
			<Box flexDirection="column" height={rows}>
				{words.slice(top, top + rows).map((entry, row) => (
					<RevealedWord key={row} {...{entry, cancelled, unscored}} selected={top + row === selected} width={width} />
				))}
			</Box>
			<Text wrap="truncate">
				<Tint tone="line">{below.padEnd(width - total.length, '─')}</Tint>
				<Text bold>{total}</Text>
			</Text>
		</Box>
	);
}

type Props = Layout & {columns: readonly PlayerColumn[]; column: number; selected: number};

/** Everyone's words side by side, or as many lists as fit around the selected one. */
export function WordColumns({columns, column, selected, width, ...rest}: Props) {
	const needed = columns.map(({tally}) =>
		Math.max(
			MIN_COLUMN_WIDTH,
			...tally.words.map(({word, worth, shared}) => `${word} ${shared && !rest.cancelled ? '= ' : ''}${worth}`.length),
		),
	);
	const span = (first: number, end: number) => sum(needed.slice(first, end)) + COLUMN_GAP * (end - first - 1);
	let [first, end] = [0, 1];
	// Pages of whole lists, so that moving within one page shifts nothing.
	while (end < columns.length && (end <= column || span(first, end + 1) <= width)) {
		if (span(first, end + 1) > width) first = end;
		end++;
	}
	const spare = Math.floor((width - span(first, end)) / (end - first));
	return (
		<Box columnGap={COLUMN_GAP}>
			{zip(columns.slice(first, end), needed.slice(first, end)).map(([{name, tally}, least], offset) => (
				<Column
					key={first + offset}
					{...{name, tally, ...rest}}
					before={offset === 0 ? first : 0}
					after={first + offset === end - 1 ? columns.length - end : 0}
					selected={first + offset === column ? selected : undefined}
					width={Math.min(least + spare, Math.max(MAX_COLUMN_WIDTH, least))}
				/>
			))}
		</Box>
	);
}
