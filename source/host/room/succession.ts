import {leaderIn, type Member, type RoomRecord} from './record.ts';

/** A leader whose line has dropped keeps the lead for this long. */
export const LEAD_KEPT_MS = 5000;

/**
 * Who takes over a room on a server, and when: whoever has been in it longest of those who are here. Undefined while
 * the leader is here, or nobody is.
 */
export function successionIn(
	record: RoomRecord,
	awaySince: (id: number) => number | undefined,
): {heir: Member; at: number} | undefined {
	const leader = leaderIn(record);
	const since = awaySince(leader.id);
	if (since === undefined) return undefined;
	const [heir] = record.members.filter(({id}) => awaySince(id) === undefined).sort((a, b) => a.id - b.id);
	return heir && {heir, at: leader.left ? -Infinity : since + LEAD_KEPT_MS};
}
