import {Box} from 'ink';
import type {RoomView} from '../../../protocol/room.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {joinCommand} from '../../text/room.ts';
import {fitting, wrapped} from '../widgets/columns.ts';
import {Tint} from '../widgets/Tint.tsx';

export type InviteLine = {text: string; isCommand: boolean};

function whereToRun({lobbyScreen, menu}: Catalogue, {controls, onServer, invite}: RoomView): string {
	if (!controls) return lobbyScreen.whereToRun.guest();
	const isLocal = controls.invites.find(({text}) => text === invite)?.address.startsWith('127.');
	return lobbyScreen.whereToRun[onServer ? 'server' : isLocal ? 'machine' : 'network']({menuEntry: menu.join.label()});
}

/** Lets a word that is longer than a line wrap, since a URL is of no use cut short. */
const withBreaks = (text: string, width: number) => text.replace(new RegExp(`\\S{${width}}(?=\\S)`, 'g'), '$& ');

/** The ways into a room, in no more than `rows`. What is least needed is left out first. */
export function inviteLines(say: Catalogue, room: RoomView, width: number, rows: number): InviteLine[] {
	const {ssh, invite} = room;
	const lines = (text: string | undefined, isCommand: boolean) =>
		(text ? wrapped(withBreaks(text, width), width, 3) : []).map(text => ({text, isCommand}));
	const [join, where, overSsh, hostKey] = [
		lines(joinCommand(invite), true),
		lines(whereToRun(say, room), false),
		lines(ssh && fitting(width, say.roomNews.ssh(ssh), ssh.command), true),
		lines(ssh && say.roomNews.hostKey(ssh), false),
	];
	const longer = [
		[...join, ...where, ...overSsh, ...hostKey],
		[...join, ...overSsh, ...hostKey],
	];
	return longer.find(({length}) => length <= rows) ?? [...join, ...overSsh].slice(0, rows);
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
