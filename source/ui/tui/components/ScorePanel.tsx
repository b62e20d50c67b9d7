import {Text} from 'ink';
import {LONG_WORD} from '../../../core/coach/review.ts';
import {type ScoredWord, totalPoints} from '../../../core/game/tally.ts';
import type {View} from '../../../core/game/view.ts';
import {sum} from '../../../core/numbers.ts';
import {plural, points, upper} from '../../text/phrases.ts';
import {lengthLabel} from '../../text/review-text.ts';
import {spread} from '../columns.ts';
import {inside, Panel} from './Panel.tsx';
import {Gap, Tint} from './Tint.tsx';

type Props = {title: string; words: readonly ScoredWord[]; left?: View['left']; width: number; height: number};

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

/** The total and the words found, the newest first. */
export function ScorePanel({title, words, left, width, height}: Props) {
	const room = inside(width);
	const counts = left && height >= 6 ? countRows(left, room) : [];
	const free = height - 3 - counts.length;
	const spaced = free >= 6;
	const rows = free - (spaced ? 1 : 0);
	const overflows = words.length > rows && rows > 1;
	const shown = words.toReversed().slice(0, overflows ? rows - 1 : rows);
	return (
		<Panel title={title} width={width} height={height}>
			<Text bold>{spread(points(totalPoints(words)), plural(words.length, 'word'), room)}</Text>
			{counts.length > 0 && <Tint tone="muted">{counts.join('\n')}</Tint>}
			{spaced && <Gap />}
			{shown.length > 0 && (
				<Text>{shown.map(({word, points}) => spread(upper(word), String(points), room)).join('\n')}</Text>
			)}
			{overflows && <Tint tone="muted">and {words.length - shown.length} more</Tint>}
		</Panel>
	);
}
