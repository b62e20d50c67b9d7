import {Box} from 'ink';
import {nameFault} from '../../../core/game/players.ts';
import {isPuzzle, LIMITS} from '../../../core/game/rules.ts';
import {isOwnRoom, leaderOf, type RoomView} from '../../../protocol/room.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import type {WindowSize} from '../../terminal/device.ts';
import {joinCommand} from '../../text/room.ts';
import {type Bindings, on} from '../bindings.ts';
import {fieldWith} from '../field.ts';
import {languagesOnOffer, startingSeconds} from '../menu/setup-rows.ts';
import {leaving} from '../play/pause.tsx';
import {type OwnEvent, own, type ScreenKind, type ScreenProps} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import {roomIn, type UiState} from '../state.ts';
import {andThen, remember, send, show} from '../transitions.ts';
import {BigText, bigTextRows, headlineIn} from '../widgets/BigText.tsx';
import {cut, fit, fitting, spread, widthOf, wrapped} from '../widgets/columns.ts';
import {FormRows, formFocus, formKeys} from '../widgets/form.tsx';
import {bodyRows, scrollTop, widthWithin} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {useSay} from '../widgets/say.ts';
import {Gap, Paragraph, Selectable, Tint} from '../widgets/Tint.tsx';
import type {Extent} from '../widgets/tray/geometry.ts';
import {
	botLevelsIn,
	type LobbyChange,
	nameIn,
	type PlayerRow,
	playerRows,
	settingRows,
	withBots,
} from './lobby-rows.ts';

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

type Own = OwnEvent<'start'> | OwnEvent<'copy', {text: string}> | OwnEvent<'set', LobbyChange>;

/** From this size the rules and the players stand side by side. */
const SIDE_BY_SIDE: WindowSize = {columns: 78, rows: 21};
/** The width of the rules' panel, less that of its labels. */
const RULES_WIDTH_BESIDE_LABELS = 29;
/** Enough for every setting and the two borders. */
const PANEL_ROWS = 14;
const MAX_INVITE_ROWS = 6;

const setting = (change: LobbyChange): Own => ({...own('set'), ...change});

function formOf(screen: Screen<'lobby'>, ui: UiState) {
	const room = roomIn(ui);
	const settings = settingRows(ui.say, room, screen.seconds, languagesOnOffer(ui));
	const players = playerRows(ui.say, room);
	const rows: PlayerRow[] = [...settings, ...players];
	// The list shrinks when somebody leaves.
	const selected = Math.min(screen.selected, rows.length - 1);
	return {room, settings, players, rows, row: rows[selected]!, place: {field: screen.field, selected}};
}

/** A guest starts on their name, and the leader on the row after it, where letters are shortcuts. */
export function lobbyScreen(room: RoomView): Screen {
	const place = room.controls ? {selected: 1, field: fieldWith('')} : {selected: 0, field: fieldWith(nameIn(room))};
	return {name: 'lobby', seconds: startingSeconds(room.rules), ...place};
}

function leaderKeys({keys, lobbyScreen}: Catalogue, room: RoomView, {removal, text}: PlayerRow): Bindings<Own> {
	const levels = botLevelsIn(room);
	const hasSpace =
		!isPuzzle(room.rules) &&
		levels.length < LIMITS.roomBots.max &&
		room.members.length + levels.length < LIMITS.roomPlayers.max;
	const addition = withBots([...levels, 'medium']);
	return [
		on('enter', keys.start(), own('start')),
		removal && on(['x', 'delete'], keys.remove(), setting(removal)),
		!text && hasSpace && on('a', lobbyScreen.opponentKey(), setting(addition)),
	];
}

/** The key that opens the room to SSH guests, and after that copies their command. */
function sshKey({lobbyScreen}: Catalogue, room: RoomView) {
	if (room.ssh) return on('g', lobbyScreen.copySshKey(), {...own('copy'), text: room.ssh.command});
	return isOwnRoom(room) && on('g', lobbyScreen.openSshKey(), setting({command: {type: 'open-ssh'}}));
}

/** Warns the leader of a handicap that names nobody in the room. */
function unclaimedHandicap({lobbyScreen}: Catalogue, {controls}: RoomView): string | undefined {
	const [first] = controls?.unclaimed ?? [];
	return first && lobbyScreen.unclaimedHandicap({name: cut(first.name, 12)});
}

function Players({players, selected, width, height}: {players: PlayerRow[]; selected: number} & Extent) {
	const {playersTitle, playersShown} = useSay().lobbyScreen;
	const count = players.length;
	const fits = count <= height - 2;
	const rows = height - (fits ? 2 : 3);
	const top = scrollTop(Math.max(0, selected), count, rows);
	return (
		<Panel title={playersTitle({count})} width={width} height={height}>
			{players.slice(top, top + rows).map(({label, shown, step}, row) => {
				const active = top + row === selected;
				return (
					<Selectable key={row} selected={active}>
						{spread(`${active ? '›' : ' '} ${label}`, active && step ? `‹ ${shown} ›` : shown, inside(width))}
					</Selectable>
				);
			})}
			{!fits && (
				<Tint tone="muted">{fit(playersShown({from: top + 1, to: top + rows, count}), inside(width), 'right')}</Tint>
			)}
		</Panel>
	);
}

function Lobby({screen, ui}: ScreenProps<'lobby'>) {
	const {room, settings, players, rows, row, place} = formOf(screen, ui);
	const {say, window} = ui;
	const phrases = say.lobbyScreen;
	const labelWidth = Math.max(...settings.map(({label}) => widthOf(label)));
	const rulesWidth = labelWidth + RULES_WIDTH_BESIDE_LABELS;
	const remark = screen.remark ?? (place.selected === 1 ? unclaimedHandicap(say, room) : undefined);
	const isRoomy = window.columns >= SIDE_BY_SIDE.columns && window.rows >= SIDE_BY_SIDE.rows;
	const width = Math.max(Math.min(window.columns, 78), widthWithin(window, 110));
	const code = headlineIn(window, room.invite);
	// In a large window the invite can be read from across the room.
	const scale = window.rows >= 36 && /^[\w-]+$/.test(room.invite) ? Math.min(1, code.scale) : 0;
	const lines = isRoomy
		? inviteLines(say, room, inside(width), MAX_INVITE_ROWS)
		: inviteLines(say, room, width, Math.max(room.ssh || room.onServer ? 4 : 1, bodyRows(window) - PANEL_ROWS - 2));
	const inviteRows = lines.length + (isRoomy ? 2 + (scale > 0 ? bigTextRows(scale) + 1 : 0) : 0);
	const height = Math.min(
		bodyRows(window) - inviteRows - 2,
		Math.max(PANEL_ROWS, (isRoomy ? players : rows).length + 2),
	);
	const form = {place, labelWidth, height: height - 2};
	return (
		<>
			{scale > 0 && (
				<>
					<BigText text={room.invite} tone="accent" scale={scale} />
					<Gap />
				</>
			)}
			{isRoomy ? (
				<>
					<Panel title={phrases.inviteTitle()} width={width} tone="cool">
						<InviteLines lines={lines} />
					</Panel>
					<Box>
						<Panel
							title={phrases[room.controls ? 'rulesTitle' : 'guestRulesTitle']()}
							width={rulesWidth}
							height={height}
						>
							<FormRows {...form} rows={settings} width={inside(rulesWidth)} />
						</Panel>
						<Players
							players={players}
							selected={place.selected - settings.length}
							width={width - rulesWidth}
							height={height}
						/>
					</Box>
				</>
			) : (
				<>
					<InviteLines lines={lines} />
					<Panel
						title={phrases.playersTitle({count: players.length})}
						note={phrases.listOrder()}
						width={width}
						height={height}
						tone="cool"
					>
						<FormRows {...form} rows={rows} width={inside(width)} />
					</Panel>
				</>
			)}
			<Box height={2} width={inside(width)} flexDirection="column">
				<Paragraph text={remark ?? row.about} width={inside(width)} rows={2} tone={remark ? 'warm' : 'muted'} />
			</Box>
		</>
	);
}

export const lobbyKind: ScreenKind<'lobby', Own> = {
	heading(_, ui) {
		const room = roomIn(ui);
		const {heading, headingShort} = ui.say.lobbyScreen[room.controls ? 'leader' : 'guest'];
		return [heading(leaderOf(room)), headingShort()];
	},

	keys(screen, ui) {
		const {room, rows, row, place} = formOf(screen, ui);
		return [
			...formKeys(ui.say, rows, place, setting, {remark: undefined}),
			...(room.controls ? leaderKeys(ui.say, room, row) : []),
			!row.text && on('c', ui.say.keys.copy(), {...own('copy'), text: joinCommand(room.invite)}),
			!row.text && sshKey(ui.say, room),
			on('escape', ui.say.keys.leave(), leaving(ui)),
		];
	},

	focus(screen, ui) {
		const {rows, place} = formOf(screen, ui);
		return formFocus(rows, place, (field, {command}) => {
			const shown = show(ui, {...screen, field});
			if (field.text === screen.field.text || nameFault(field.text)) return shown;
			const remembered = andThen(shown, ui => remember(ui, {name: field.text.trim()}));
			return andThen(remembered, ui => send(ui, command));
		});
	},

	update(screen, ui, event) {
		const room = roomIn(ui);
		if (event.name === 'set')
			return send(show(ui, {...screen, seconds: event.seconds ?? screen.seconds, remark: undefined})[0], event.command);
		if (event.name === 'copy') {
			const [copied] = show(ui, {...screen, remark: `✓ ${ui.say.lobbyScreen.copied()}`});
			return [copied, [{type: 'copy', text: event.text}]];
		}
		const isAlone = room.members.length + room.bots.length === 1;
		const unclaimed = unclaimedHandicap(ui.say, room);
		// A start that looks like a mistake takes a second Enter.
		const warning = isAlone
			? ui.say.lobbyScreen.alone({isPuzzle: isPuzzle(room.rules)})
			: unclaimed && `${unclaimed} ${ui.say.lobbyScreen.startAnyway()}`;
		return warning && screen.remark !== warning ? show(ui, {...screen, remark: warning}) : send(ui, {type: 'start'});
	},

	Body: Lobby,
};
