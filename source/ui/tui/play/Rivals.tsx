import {Text} from 'ink';
import {isMatch} from '../../../core/game/rules.ts';
import type {View} from '../../../core/game/view.ts';
import {best} from '../../../core/numbers.ts';
import type {MemberView} from '../../../protocol/room-view.ts';
import {ordinal, plural, points} from '../../text/phrases.ts';
import {cut, spread} from '../widgets/columns.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {Tint} from '../widgets/Tint.tsx';

const MAX_RIVAL_ROWS = 5;

export const rivalRows = ({players}: View) => Math.min(MAX_RIVAL_ROWS, players.length - 1);

/** A recording or an opponent is replayed as the clock runs, so its count is only "so far". */
function progressOf(view: View, seat: number, members: readonly MemberView[]): string {
	const {kind, status, wordCount, points: scored} = view.players[seat]!;
	if (kind === 'recording') return `${points(scored!)} so far`;
	if (status === 'done') return `✓ ${plural(wordCount, 'word')}`;
	if (members.some(member => member.seat === seat && member.presence !== 'here')) return 'away';
	if (status === 'absent') return 'watching';
	return kind === 'person' && view.rules.turns !== 'together' ? 'plays later' : `${wordCount} so far`;
}

function rivalLine(view: View, seat: number, members: readonly MemberView[], width: number): string {
	const {name, total} = view.players[seat]!;
	return spread(name, progressOf(view, seat, members) + (isMatch(view.rules) ? String(total).padStart(5) : ''), width);
}

/** The busiest rival, for a window with room for one line. */
export function leadingRivalLine({players, seat}: View, width: number): string | undefined {
	const rival = best(
		players.filter((_, index) => index !== seat),
		({wordCount}) => wordCount,
	);
	if (!rival) return undefined;
	const count = rival.kind === 'recording' ? points(rival.points!) : plural(rival.wordCount, 'word');
	return spread(rival.name, width >= 20 ? `${count} so far` : String(rival.points ?? rival.wordCount), width);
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
		<Panel
			title={isMatch(rules) ? 'Rivals' : 'Racing'}
			note={isMatch(rules) ? 'words, total' : undefined}
			width={width}
		>
			<Text>{shown.map(rival => rivalLine(view, rival, members, inside(width))).join('\n')}</Text>
			{isCrowd && (
				<Tint tone="muted">{cut(`You: ${ordinal(place)} of ${players.length} by words`, inside(width))}</Tint>
			)}
		</Panel>
	);
}
