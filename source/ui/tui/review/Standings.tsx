import {Box, Text} from 'ink';
import type {View} from '../../../core/game/view.ts';
import {say} from '../../messages/temporary.ts';
import {playerLabel} from '../../text/game.ts';
import {Bar} from '../widgets/Bar.tsx';
import {fit, widthOf} from '../widgets/columns.ts';
import {scrollTop} from '../widgets/layout.ts';
import {Tint} from '../widgets/Tint.tsx';

/** The seats from first to last. */
export const seatsByTotal = ({players}: View) =>
	[...players.keys()].sort((a, b) => players[b]!.total - players[a]!.total);

export const placeOf = ({players}: View, seat: number) =>
	1 + players.filter(({total}) => total > players[seat]!.total).length;

type Props = {
	view: View;
	width: number /** With too few for everyone, those around a seat are shown. */;
	rows?: number;
	around?: number /** Whether to leave that seat unmarked. */;
	plain?: boolean;
};

/** A bar for each player toward the target, the leader first, with the last round's gain set apart. */
export function Standings({view, width, rows = Infinity, around = view.seat, plain}: Props) {
	const {players, scores, rules, winner} = view;
	const target = rules.goal.kind === 'target' ? rules.goal.points : 0;
	const seats = seatsByTotal(view);
	const top = scrollTop(seats.indexOf(around), seats.length, Math.min(rows, seats.length));
	const label = (seat: number) =>
		(rows < seats.length ? `${String(placeOf(view, seat)).padStart(2)} ` : '') + playerLabel(say, players[seat]!);
	const nameWidth = Math.min(Math.floor(width * 0.36), Math.max(...seats.map(seat => widthOf(label(seat)))));
	const totalWidth = String(players[seats[0]!]!.total).length;
	const suffix = ` / ${target}`;
	return (
		<Box flexDirection="column" width={width}>
			{seats.slice(top, top + rows).map(seat => {
				const {total, kind} = players[seat]!;
				return (
					<Text key={seat} wrap="truncate">
						<Tint
							tone={seat === (plain ? view.seat : around) && rows < seats.length ? 'accent' : undefined}
							bold={kind === 'person'}
						>
							{fit(label(seat), nameWidth)}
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
						<Tint tone="accent">{seat === winner ? ' ★' : '  '}</Tint>
					</Text>
				);
			})}
		</Box>
	);
}
