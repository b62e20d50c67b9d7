import {Text} from 'ink';
import type {Board} from '../../../core/board/board.ts';
import type {TileUse} from '../../../core/coach/neglect.ts';
import {paceOf} from '../../../core/coach/pace.ts';
import type {Review} from '../../../core/coach/review.ts';
import {lullLine, neglectLine, partName} from '../../text/coach-text.ts';
import {formatSeconds} from '../../text/phrases.ts';
import {Bar} from '../widgets/Bar.tsx';
import {cut} from '../widgets/columns.ts';
import {Tint} from '../widgets/Tint.tsx';
import type {Tone} from '../widgets/theme.ts';

type Props = {board: Board; review: Review; neglected: readonly TileUse[]; width: number; rows: number};

/** When the words came, and then the tiles that were neglected. What does not fit is left out from the end. */
export function PaceChart({board, review, neglected, width, rows}: Props) {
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
			? [note(`Words in each ${formatSeconds(pace.secondsEach)}`), ...bars, note(lullLine(pace)), ' ']
			: [note('These words have no times.'), ' ']),
		note(neglected.length > 0 ? 'Neglected tiles, and words found' : 'No tile was neglected.'),
		...neglected.map(tile => note(neglectLine(board, tile), 'warm')),
	];
	return lines.slice(0, rows).map((line, row) => (
		<Text key={row} wrap="truncate">
			{line}
		</Text>
	));
}
