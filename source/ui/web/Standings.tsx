import {byTotal, fullTotal, placeOf, playerIn, type View} from '../../core/game/view.ts';
import {playerLabel} from '../text/game.ts';
import {finders} from '../text/puzzle.ts';
import {classes, useSay} from './controls.tsx';

/** A bar for each player, the leader first: toward a match's target with the last round's gain, or of a puzzle's words. */
export function Standings({view}: {view: View}) {
	const say = useSay();
	const {puzzle, scores} = view;
	const rows = puzzle
		? finders(view).map(({name, count}) => ({name, label: name, total: count, gain: 0, place: undefined}))
		: byTotal(view).map(player => ({
				...player,
				label: playerLabel(say, player),
				gain: scores.at(-1)?.[player.seat] ?? 0,
				place: placeOf(view, player),
			}));
	const full = Math.max(1, puzzle?.slots.length ?? fullTotal(view), ...rows.map(({total}) => total));
	const width = (points: number) => ({width: `${(100 * points) / full}%`});
	return (
		<ol className="standings">
			{rows.map(({name, label, total, gain, place}) => (
				<li key={name} className={classes(name === playerIn(view).name && 'you')}>
					<span className="place">{place}</span>
					<bdi>{label}</bdi>
					<small className="good">{gain > 0 && `+${gain}`}</small>
					<b>{total}</b>
					<span className="track">
						<i style={width(total - gain)} />
						<i className="gain" style={width(gain)} />
					</span>
				</li>
			))}
		</ol>
	);
}
