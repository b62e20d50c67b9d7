import {Box, Text} from 'ink';
import type {TalliedWord, Tally} from '../../../core/game/tally.ts';
import {range, sum} from '../../../core/numbers.ts';
import {bestFirst} from '../../../core/solver/solve.ts';
import {upper} from '../../text/phrases.ts';
import {cut, fit, spread} from '../columns.ts';
import {Gap, Tint} from './Tint.tsx';

type Props = {
	names: readonly string[];
	tallies: readonly Tally[];
	/** Whether shared words are struck out, or only marked. */
	cancelled: boolean;
	top: number;
	rows: number;
	width: number;
};

/** Beside the words: a name and a rule above them, a rule and a sum below. */
export const COLUMN_CHROME_ROWS = 4;

const MIN_COLUMN_WIDTH = 8;
const MAX_COLUMN_WIDTH = 24;

/** As even as can be, but a list of short words lends room to one whose longest would be cut. */
function columnWidths(tallies: readonly Tally[], room: number): number[] {
	const widths = tallies.map(({words}) =>
		Math.max(MIN_COLUMN_WIDTH, ...words.map(({word, worth}) => `${word} ${worth}`.length)),
	);
	while (sum(widths) > room) widths[widths.indexOf(Math.max(...widths))]!--;
	while (sum(widths) < room) widths[widths.indexOf(Math.min(...widths))]!++;
	return widths;
}

export const inRevealOrder = ({words}: Tally) =>
	words.toSorted((a, b) => Number(a.shared) - Number(b.shared) || bestFirst(a, b));

export function RevealedWord({entry, cancelled, width}: {entry: TalliedWord; cancelled: boolean; width: number}) {
	if (!entry.shared) return <Tint tone="good">{spread(upper(entry.word), String(entry.worth), width)}</Tint>;
	const mark = cancelled ? '✗' : `= ${entry.worth}`;
	const word = cut(upper(entry.word), width - mark.length - 1);
	return (
		<Tint tone="muted">
			<Text strikethrough={cancelled}>{word}</Text>
			{mark.padStart(width - word.length)}
		</Tint>
	);
}

function Column({
	name,
	tally,
	cancelled,
	top,
	rows,
	width,
}: Omit<Props, 'names' | 'tallies'> & {name: string; tally: Tally}) {
	const words = inRevealOrder(tally);
	const rule = (hidden: number, arrow: string) => (hidden > 0 ? ` ${arrow}${hidden}` : '').padStart(width, '─');
	return (
		<Box flexDirection="column" width={width}>
			<Text bold>{fit(name, width)}</Text>
			<Tint tone="line">{rule(Math.min(top, words.length), '↑')}</Tint>
			{range(rows).map(row => {
				const entry = words[top + row];
				return entry ? <RevealedWord key={row} entry={entry} cancelled={cancelled} width={width} /> : <Gap key={row} />;
			})}
			<Tint tone="line">{rule(words.length - top - rows, '↓')}</Tint>
			<Text bold>{fit(`${cancelled ? '+' : ''}${tally.score}`, width, 'right')}</Text>
		</Box>
	);
}

/** Everyone's words side by side: those that only they found first, then the shared ones. */
export function WordColumns({names, tallies, width, ...rest}: Props) {
	const gap = names.length * 15 <= width ? 3 : 2;
	const widths = columnWidths(tallies, Math.min(MAX_COLUMN_WIDTH * names.length, width - gap * (names.length - 1)));
	return (
		<Box columnGap={gap}>
			{names.map((name, seat) => (
				<Column key={seat} name={name} tally={tallies[seat]!} width={widths[seat]!} {...rest} />
			))}
		</Box>
	);
}
