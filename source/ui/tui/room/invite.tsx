// The ways into a room, as lines of text, and the screen that gives the whole window to its QR code.
import {Box} from 'ink';
import {isPresenting, playerCount, type RoomView} from '../../../protocol/room.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {joinCommand} from '../../text/room.ts';
import {BACK, on, opening} from '../bindings.ts';
import type {ScreenKind} from '../screen.ts';
import {roomIn, type UiState} from '../state.ts';
import {fitting, wrapped} from '../widgets/columns.ts';
import {Tint} from '../widgets/Tint.tsx';
import {useTheme} from '../widgets/theme.ts';
import {QrCode, qrCodeWithin} from './QrCode.tsx';

export type InviteLine = {text: string; isCommand: boolean};

function whereToRun({lobbyScreen, menu}: Catalogue, {controls, onServer, invite}: RoomView): string {
	if (!controls) return lobbyScreen.whereToRun.guest();
	const isLocal = controls.invites.find(({text}) => text === invite)?.address.startsWith('127.');
	return lobbyScreen.whereToRun[onServer ? 'server' : isLocal ? 'machine' : 'network']({menuEntry: menu.join.label()});
}

/** Lets a URL that is longer than a line wrap, since it is of no use cut short. A slash is the best place to break it. */
const withBreaks = (text: string, width: number) =>
	text.replace(new RegExp(`(?=\\S{${width + 1}})(\\S{0,${width - 1}}/|\\S{${width}})`, 'g'), '$& ');

const linesOf = (text: string | undefined, width: number, isCommand: boolean) =>
	(text ? wrapped(withBreaks(text, width), width, 3) : []).map(text => ({text, isCommand}));

/** The ways into a room, in no more than `rows`. What is least needed is left out first. */
export function inviteLines(say: Catalogue, room: RoomView, width: number, rows: number): InviteLine[] {
	const {ssh, invite, pageUrl: url} = room;
	if (room.locked) return linesOf(say.lobbyScreen.locked(), width, false).slice(0, rows);
	const [join, where, page, overSsh, hostKey] = [
		linesOf(joinCommand(invite), width, true),
		linesOf(whereToRun(say, room), width, false),
		linesOf(url && fitting(width, say.roomNews.page({url}), url), width, true),
		linesOf(ssh && fitting(width, say.roomNews.ssh(ssh), ssh.command), width, true),
		linesOf(ssh && say.roomNews.hostKey(ssh), width, false),
	];
	const longer = [
		[...join, ...where, ...page, ...overSsh, ...hostKey],
		[...join, ...page, ...overSsh, ...hostKey],
		[...join, ...page, ...overSsh],
		...(room.presented && page.length > 0 ? [page] : []),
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

/** The key that shows the QR code, in a room that has a page. */
export const inviteKey = ({room, say}: UiState) =>
	room && isPresenting(room.view) && room.view.stage === 'lobby'
		? on('i', say.inviteScreen.key(), opening({name: 'welcome'}))
		: room?.view.pageUrl !== undefined && on('i', say.inviteScreen.key(), opening({name: 'invite'}));

export const inviteKind: ScreenKind<'invite'> = {
	header: () => 'one-row',
	heading: () => '',
	keys: (_, {say}) => [on(['escape', 'enter', 'i'], say.keys.back(), BACK)],
	Body({ui}) {
		const {columns, rows} = ui.window;
		const {pageUrl = ''} = roomIn(ui);
		const caption = ui.say.inviteScreen.caption({url: pageUrl, count: playerCount(roomIn(ui))});
		const url = linesOf(fitting(columns, caption, pageUrl), columns, true);
		const code = qrCodeWithin(pageUrl, useTheme(), {width: columns, height: rows - 2 - url.length});
		return (
			<>
				{code ? <QrCode code={code} /> : <InviteLines lines={linesOf(ui.say.inviteScreen.noCode(), columns, false)} />}
				<InviteLines lines={url} />
			</>
		);
	},
};
