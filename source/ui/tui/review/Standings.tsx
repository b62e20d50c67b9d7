import {Box, Text} from 'ink';
import {byTotal, contestants, fullTotal, placeOf, type View, winnersIn} from '../../../core/game/view.ts';
import {playerLabel} from '../../text/game.ts';
import {Bar} from '../widgets/Bar.tsx';
import {fit, widthOf} from '../widgets/columns.ts';
import {scrollTop} from '../widgets/layout.ts';
import {useSay} from '../widgets/say.ts';
import {Tint} from '../widgets/Tint.tsx';

/** With too few `rows` for everyone, the list scrolls to the seat `around` and marks it, or if `plain` the viewer's. */
type Props = {view: View; width: number; rows?: number; around?: number; plain?: boolean};

/** A bar for each player toward the target, the leader first, with the last round's gain set apart. */
export function Standings({view, width, rows = Infinity, around = view.seat, plain}: Props) {
	const say = useSay();
	const {scores, rules} = view;
	const target = fullTotal(view);
	const winners = winnersIn(view).map(({seat}) => seat);
	const {length: count} = contestants(view);
	const scrolls = rows < count;
	const players = byTotal(view).map(player => ({
		...player,
		label:
			(scrolls ? `${String(placeOf(view, player)).padStart(String(count).length)}/${count} ` : '') +
			playerLabel(say, player),
	}));
	const middle = players.findIndex(({seat}) => seat === around);
	const top = scrollTop(middle, players.length, Math.min(rows, players.length));
	const nameWidth = Math.min(Math.floor(width * 0.36), Math.max(...players.map(({label}) => widthOf(label))));
	const totalWidth = String(Math.max(...players.map(({total}) => total))).length;
	const marked = plain ? view.seat : around;
	const suffix = rules.goal.kind === 'target' ? ` / ${target}` : '';
	return (
		<Box flexDirection="column" width={width}>
			{players.slice(top, top + rows).map(({seat, label, total, kind}) => (
				<Text key={seat} wrap="truncate">
					<Tint tone={scrolls && seat === marked ? 'accent' : undefined} bold={kind === 'person'}>
						{fit(label, nameWidth)}
					</Tint>
					{'  '}
					<Bar
						share={total / target}
						earlier={(total - (scores.at(-1)?.[seat] ?? 0)) / target}
						width={width - nameWidth - totalWidth - suffix.length - 6}
						tone="cool"
					/>
					<Text bold>{`  ${String(total).padStart(totalWidth)}`}</Text>
					<Tint tone="muted">{suffix}</Tint>
					<Tint tone="accent">{winners.includes(seat) ? ' ★' : '  '}</Tint>
				</Text>
			))}
		</Box>
	);
}
