import {Box} from 'ink';
import type {RoomView} from '../../../protocol/room.ts';
import {say} from '../../messages/temporary.ts';
import {joinCommand} from '../../text/room.ts';
import {fitting, wrapped} from '../widgets/columns.ts';
import {Tint} from '../widgets/Tint.tsx';

export type InviteLine = {text: string; isCommand: boolean};

function whereToRun({controls, onServer, invite}: RoomView): string {
	if (!controls) return 'Others can join with that too.';
	const isLocal = controls.invites.find(({text}) => text === invite)?.address.startsWith('127.');
	const where = onServer
		? 'Wherever they are, friends'
		: isLocal
			? 'In another window on this machine,'
			: 'On the same network,';
	return `${where} run that, or choose Join a room.`;
}

/** A URL may be longer than a line, and is of no use cut short. */
const withBreaks = (text: string, width: number) => text.replace(new RegExp(`\\S{${width}}(?=\\S)`, 'g'), '$& ');

/** The ways into a room, in no more than `rows`. What is least needed is left out first. */
export function inviteLines(room: RoomView, width: number, rows: number): InviteLine[] {
	const {ssh, invite} = room;
	const lines = (text: string | undefined, isCommand: boolean) =>
		(text ? wrapped(withBreaks(text, width), width, 3) : []).map(text => ({text, isCommand}));
	const [join, where, overSsh, hostKey] = [
		lines(joinCommand(invite), true),
		lines(whereToRun(room), false),
		lines(ssh && fitting(width, say.roomNews.ssh(ssh), ssh.command), true),
		lines(ssh && say.roomNews.hostKey(ssh), false),
	];
	const choices = [
		[join, where, overSsh, hostKey],
		[join, overSsh, hostKey],
		[join, overSsh],
	].map(parts => parts.flat());
	return choices.find(({length}) => length <= rows) ?? choices.at(-1)!.slice(0, rows);
}

export const InviteLines = ({lines}: {lines: InviteLine[]}) => (
	<Box flexDirection="column" alignItems="center">
		{lines.map(({text, isCommand}, row) => (
			<Tint key={row} tone={isCommand ? 'accent' : 'muted'} bold={isCommand}>
				{text}
			</Tint>
		))}
	</Box>
);
