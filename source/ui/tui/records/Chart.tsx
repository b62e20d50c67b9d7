import {Box, Text} from 'ink';
import {clamp} from '../../../core/numbers.ts';
import {fit, spread, widthOf} from '../widgets/columns.ts';
import {useSay} from '../widgets/say.ts';
import {Tint} from '../widgets/Tint.tsx';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const DATES_WIDTH = 22;

/** `shares` run from 0 to 1, oldest first. `axis` has a label for each row, from the top, and `days` go under the ends. */
type Props = {shares: readonly number[]; axis: readonly string[]; days: readonly [string, string]; width: number};

/** Columns over time. It is one row higher than its axis. */
export function Chart({shares: all, axis, days, width}: Props) {
	const {date} = useSay().count;
	const labelWidth = Math.max(4, ...axis.map(label => widthOf(label)));
	const room = width - labelWidth - 2;
	const shares = all.slice(-room);
	const step = clamp(Math.floor(room / shares.length), 1, 4);
	function column(share: number, row: number): string {
		const eighths = Math.max(1, Math.round(share * axis.length * 8)) - (axis.length - 1 - row) * 8;
		return EIGHTHS.charAt(clamp(eighths, 0, 8))
			.repeat(Math.max(1, step - 1))
			.padEnd(step);
	}
	return (
		<Box flexDirection="column">
			{axis.map((label, row) => (
				<Text key={row}>
					<Tint tone="muted">{`${fit(label, labelWidth, 'right')} │`}</Tint>
					<Tint tone="cool">{shares.map(share => column(share, row)).join('')}</Tint>
				</Text>
			))}
			<Tint tone="muted">
				{' '.repeat(labelWidth + 2) +
					spread(
						date({date: days[0]}),
						date({date: days[1]}),
						Math.min(room, Math.max(DATES_WIDTH, shares.length * step)),
					)}
			</Tint>
		</Box>
	);
}
