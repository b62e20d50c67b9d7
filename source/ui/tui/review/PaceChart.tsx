import {Text} from 'ink';
import type {ReactNode} from 'react';
import {neglectedTiles, paceOf} from '../../../core/coach/pace.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {lullLine, neglectLine, partName} from '../../text/coach.ts';
import {formatSeconds} from '../../text/format.ts';
import type {ReviewPage} from '../screen-data.ts';
import {Bar} from '../widgets/Bar.tsx';
import {cut, wrapped} from '../widgets/columns.ts';
import {useSay} from '../widgets/say.ts';
import {Tint} from '../widgets/Tint.tsx';
import type {Tone} from '../widgets/theme.ts';

const MAX_NOTE_ROWS = 3;

/** When the words came, and then the tiles that were neglected. */
function linesOf(say: Catalogue, {board, review}: ReviewPage, width: number): ReactNode[] {
	const {pace: text} = say.reviewScreen;
	const pace = paceOf(review);
	const neglected = neglectedTiles(board, review);
	const note = (sentence: string, tone: Tone = 'muted') =>
		wrapped(sentence, width, MAX_NOTE_ROWS).map((line, row) => (
			<Tint key={row} tone={tone}>
				{line}
			</Tint>
		));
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
	return [
		...(pace && bars
			? [...note(text.title({time: formatSeconds(pace.secondsEach)})), ...bars, ...note(lullLine(say, pace))]
			: note(text.untimed())),
		' ',
		...note(neglected.length > 0 ? text.neglected() : text.noneNeglected()),
		...neglected.flatMap(tile => note(neglectLine(say, board, tile), 'warm')),
	];
}

type Room = {width: number; rows: number};

/** How many lines the chart can be scrolled by. */
export const paceOverflow = (say: Catalogue, sheet: ReviewPage, {width, rows}: Room) =>
	Math.max(0, linesOf(say, sheet, width).length - rows);

/** The review's tab for the pace of a round, from the line `top`. Its last row says when more lies below. */
export function PaceChart({sheet, top, width, rows}: Room & {sheet: ReviewPage; top: number}) {
	const say = useSay();
	const all = linesOf(say, sheet, width);
	const rest = all.slice(Math.min(top, Math.max(0, all.length - rows)));
	const more = <Tint tone="muted">{cut(`↓ ${say.count.more({count: rest.length - rows + 1})}`, width)}</Tint>;
	return (rest.length > rows ? [...rest.slice(0, rows - 1), more] : rest).map((line, row) => (
		<Text key={row} wrap="truncate">
			{line}
		</Text>
	));
}
