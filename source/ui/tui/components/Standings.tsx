import {Box, Text} from 'ink';
import type {View} from '../../../core/game/view.ts';
import {playerLabel} from '../../text/game-text.ts';
import {fit, widthOf} from '../columns.ts';
import {Bar} from './Bar.tsx';
import {Tint} from './Tint.tsx';

const MAX_NAME_WIDTH = 24;

/** A bar for each player toward the target, the leader first, with the last round's gain set apart. */
export function Standings({view: {players, scores, rules, winner}, width}: {view: View; width: number}) {
	const target = rules.goal.kind === 'target' ? rules.goal.points : 0;
	const nameWidth = Math.min(MAX_NAME_WIDTH, Math.max(...players.map(player => widthOf(playerLabel(player)))));
	const ranked = [...players.entries()].sort(([, a], [, b]) => b.total - a.total);
	const totalWidth = String(ranked[0]![1].total).length;
	const suffix = ` / ${target}`;
	return (
		<Box flexDirection="column">
			{ranked.map(([seat, player]) => (
				<Text key={seat}>
					<Text bold={player.kind === 'person'}>{fit(playerLabel(player), nameWidth)}</Text>
					{'  '}
					<Bar
						share={player.total / target}
						earlier={(player.total - (scores.at(-1)?.[seat] ?? 0)) / target}
						width={width - nameWidth - totalWidth - suffix.length - 6}
						tone="accent"
					/>
					<Text bold>{`  ${String(player.total).padStart(totalWidth)}`}</Text>
					<Tint tone="muted">{suffix}</Tint>
					<Tint tone="warm">{seat === winner ? ' ★' : '  '}</Tint>
				</Text>
			))}
		</Box>
	);
}
