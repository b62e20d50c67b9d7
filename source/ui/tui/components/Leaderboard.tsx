import type {View} from '../../../core/game/view.ts';
import {ordinal} from '../../text/phrases.ts';
import {spread} from '../columns.ts';
import {scrollTop} from '../layout.ts';
import {inside, Panel} from './Panel.tsx';
import {Tint} from './Tint.tsx';

/** The seats from first to last. */
export const seatsByTotal = ({players}: View) =>
	[...players.keys()].sort((a, b) => players[b]!.total - players[a]!.total);

export const placeOf = ({players}: View, seat: number) =>
	1 + players.filter(({total}) => total > players[seat]!.total).length;

type Props = {view: View; selected: number; width: number; height: number};

/** The standings of more players than have room for a bar each. `selected` is a place, counted from 0. */
export function Leaderboard({view, selected, width, height}: Props) {
	const seats = seatsByTotal(view);
	const top = scrollTop(selected, seats.length, height - 2);
	return (
		<Panel title={`You are ${ordinal(placeOf(view, view.seat))} of ${seats.length}`} width={width} height={height}>
			{seats.slice(top, top + height - 2).map((seat, row) => {
				const {name, total} = view.players[seat]!;
				const active = top + row === selected;
				const who = `${active ? '›' : ' '}${String(placeOf(view, seat)).padStart(2)} ${name}${seat === view.winner ? ' ★' : ''}`;
				const score = `+${view.tallies![seat]!.score} ${String(total).padStart(4)}`;
				return (
					<Tint
						key={seat}
						tone={active || seat === view.seat ? 'accent' : undefined}
						bold={seat === view.seat}
						inverse={active}
					>
						{spread(who, score, inside(width))}
					</Tint>
				);
			})}
		</Panel>
	);
}
