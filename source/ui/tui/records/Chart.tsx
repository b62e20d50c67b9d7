import {Box, Text} from 'ink';
import {clamp, range} from '../../../core/numbers.ts';
import {percent} from '../../text/phrases.ts';
import {Tint} from '../widgets/Tint.tsx';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const AXIS_WIDTH = 6;

const stepFor = (count: number, width: number) => clamp(Math.floor((width - AXIS_WIDTH) / count), 1, 4);

/** How much of a width the axis and the columns take. */
export const chartWidth = (count: number, width: number) => Math.min(width, AXIS_WIDTH + count * stepFor(count, width));

/** Shares as columns, under an axis that ends at the next tenth above the highest. */
export function Chart({shares: all, width, height}: {shares: readonly number[]; width: number; height: number}) {
	const shares = all.slice(AXIS_WIDTH - width);
	const top = Math.max(0.1, Math.ceil(Math.max(...shares) * 10) / 10);
	const step = stepFor(shares.length, width);
	const column = (share: number, row: number) => {
		const eighths = Math.max(1, Math.round((share / top) * height * 8)) - (height - 1 - row) * 8;
		return EIGHTHS[clamp(eighths, 0, 8)]!.repeat(Math.max(1, step - 1)).padEnd(step);
	};
	return (
		<Box flexDirection="column">
			{range(height).map(row => (
				<Text key={row}>
					<Tint tone="muted">{`${(row === 0 ? percent(top) : row === height - 1 ? '0%' : '').padStart(4)} │`}</Tint>
					<Tint tone="cool">{shares.map(share => column(share, row)).join('')}</Tint>
				</Text>
			))}
		</Box>
	);
}
