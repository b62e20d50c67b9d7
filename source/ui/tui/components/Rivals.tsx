import {Text} from 'ink';
import {isMatch} from '../../../core/game/rules.ts';
import type {View} from '../../../core/game/view.ts';
import type {MemberView} from '../../../host/room/room-view.ts';
import {ordinal, plural, points} from '../../text/phrases.ts';
import {cut, spread} from '../columns.ts';
import {inside, Panel} from './Panel.tsx';
import {Tint} from './Tint.tsx';

const MAX_RIVAL_ROWS = 5;

export const rivalRows = ({players}: View) => Math.min(MAX_RIVAL_ROWS, players.length - 1);

function rivalLine(view: View, seat: number, members: readonly MemberView[], width: number): string {
	const {name, kind, status, wordCount, total, ...rival} = view.players[seat]!;
	if (kind === 'recording') return spread(name, `${points(rival.points!)}, ${plural(wordCount, 'word')}`, width);
	const isAway = members.some(member => member.seat === seat && member.presence !== 'here');
	const isDone = status === 'done' && view.rules.turns === 'together';
	const progress =
		isAway && status !== 'done'
			? 'away'
			: status === 'absent'
				? 'watching'
				: `${isDone ? '✓ ' : ''}${plural(wordCount, 'word')}`;
	return spread(name, progress + (isMatch(view.rules) ? String(total).padStart(5) : ''), width);
}

type Props = {view: View; members?: readonly MemberView[]; width: number};

/** How far everyone else has come. Of a crowd it shows the busiest, and the player's own place. */
export function Rivals({view, members = [], width}: Props) {
	const {players, seat, rules} = view;
	const rivals = [...players.keys()].filter(other => other !== seat);
	const isCrowd = rivals.length > MAX_RIVAL_ROWS;
	const shown = isCrowd
		? rivals.sort((a, b) => players[b]!.wordCount - players[a]!.wordCount).slice(0, MAX_RIVAL_ROWS - 1)
		: rivals;
	const place = 1 + players.filter(({wordCount}) => wordCount > players[seat]!.wordCount).length;
	return (
		<Panel title={isMatch(rules) ? 'Rivals, and their totals' : 'Racing'} width={width}>
			<Text>{shown.map(rival => rivalLine(view, rival, members, inside(width))).join('\n')}</Text>
			{isCrowd && (
				<Tint tone="muted">{cut(`You: ${ordinal(place)} of ${players.length} by words`, inside(width))}</Tint>
			)}
		</Panel>
	);
}
