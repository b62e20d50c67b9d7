import {Box} from 'ink';
import {nameFault} from '../../../core/game/players.ts';
import {isPuzzle, LIMITS} from '../../../core/game/rules.ts';
import {isOwnRoom, leaderOf, type RoomView} from '../../../protocol/room.ts';
import {say} from '../../messages/temporary.ts';
import type {WindowSize} from '../../terminal/device.ts';
import {joinCommand} from '../../text/room.ts';
import {type Bindings, on} from '../bindings.ts';
import {languagesOnOffer, startingSeconds} from '../menu/setup-rows.ts';
import {leaving} from '../play/pause.tsx';
import {type OwnEvent, own, type ScreenKind, type ScreenProps} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import {roomIn, type UiState} from '../state.ts';
import {andThen, remember, send, show} from '../transitions.ts';
import {BigText, bigTextRows, headlineIn} from '../widgets/BigText.tsx';
import {cut, fit, spread} from '../widgets/columns.ts';
import {FormRows, formFocus, formKeys, placeOn} from '../widgets/form.tsx';
import {bodyRows, scrollTop, widthWithin} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {Gap, Paragraph, Selectable, Tint} from '../widgets/Tint.tsx';
import type {Extent} from '../widgets/tray/geometry.ts';
import {InviteLines, inviteLines} from './lobby-invite.tsx';
import {botLevelsIn, type LobbyChange, type PlayerRow, playerRows, settingRows, withBots} from './lobby-rows.ts';

type Own = OwnEvent<'start'> | OwnEvent<'copy', {text: string}> | OwnEvent<'set', LobbyChange>;

/** From this size the rules and the players stand side by side. */
const SIDE_BY_SIDE: WindowSize = {columns: 78, rows: 21};
const RULES_WIDTH = 42;
/** Every setting, and the two borders. */
const PANEL_ROWS = 14;
const MAX_INVITE_ROWS = 6;

const setting = (change: LobbyChange): Own => ({...own('set'), ...change});

function formOf(screen: Screen<'lobby'>, ui: UiState) {
	const room = roomIn(ui);
	const [settings, players] = [settingRows(room, screen.seconds, languagesOnOffer(ui)), playerRows(room)];
	const rows: PlayerRow[] = [...settings, ...players];
	// The list shrinks when somebody leaves.
	return {
		room,
		settings,
		players,
		rows,
		place: {field: screen.field, selected: Math.min(screen.selected, rows.length - 1)},
	};
}

/** A guest starts on their name, and the leader on the row after it, where letters are shortcuts. */
export function lobbyScreen(room: RoomView): Screen {
	const seconds = startingSeconds(room.rules);
	return {name: 'lobby', seconds, ...placeOn(settingRows(room, seconds), room.controls ? 1 : 0)};
}

function leaderKeys(room: RoomView, {member, bot, text}: PlayerRow): Bindings<Own> {
	const levels = botLevelsIn(room);
	const hasSpace =
		!isPuzzle(room.rules) &&
		levels.length < LIMITS.roomBots.max &&
		room.members.length + levels.length < LIMITS.roomPlayers.max;
	const removal: LobbyChange | undefined =
		member !== undefined
			? {command: {type: 'remove', member}}
			: bot === undefined
				? undefined
				: withBots(levels.toSpliced(bot, 1));
	return [
		on('enter', 'start', own('start')),
		removal && on(['x', 'delete'], 'remove', setting(removal)),
		!text && hasSpace && on('o', removal ? undefined : 'opponent', setting(withBots([...levels, 'medium']))),
	];
}

/** Once SSH is open, its key copies the command. */
function sshKey(room: RoomView) {
	if (room.ssh) return on('s', 'copy ssh', {...own('copy'), text: room.ssh.command});
	return isOwnRoom(room) && on('s', 'ssh guests', setting({command: {type: 'open-ssh'}}));
}

function waitingHandicap({controls}: RoomView): string | undefined {
	const [first] = controls?.unclaimed ?? [];
	return first && `A handicap waits for ${cut(first.name, 12)}, and nobody has that name.`;
}

function Players({players, selected, width, height}: {players: PlayerRow[]; selected: number} & Extent) {
	const fits = players.length <= height - 2;
	const rows = height - (fits ? 2 : 3);
	const top = scrollTop(Math.max(0, selected), players.length, rows);
	return (
		<Panel title={`Players: ${players.length}`} width={width} height={height}>
			{players.slice(top, top + rows).map(({label, shown, step}, row) => {
				const active = top + row === selected;
				return (
					<Selectable key={row} selected={active}>
						{spread(`${active ? '›' : ' '} ${label}`, active && step ? `‹ ${shown} ›` : shown, inside(width))}
					</Selectable>
				);
			})}
			{!fits && (
				<Tint tone="muted">{fit(`${top + 1} to ${top + rows} of ${players.length}`, inside(width), 'right')}</Tint>
			)}
		</Panel>
	);
}

function Lobby({screen, ui}: ScreenProps<'lobby'>) {
	const {room, settings, players, rows, place} = formOf(screen, ui);
	const {window} = ui;
	const remark = screen.remark ?? (place.selected === 1 ? waitingHandicap(room) : undefined);
	const isRoomy = window.columns >= SIDE_BY_SIDE.columns && window.rows >= SIDE_BY_SIDE.rows;
	const width = Math.max(Math.min(window.columns, 78), widthWithin(window, 110));
	const code = headlineIn(window, room.invite);
	// In a large window the invite can be read from across the room.
	const scale = window.rows >= 36 && /^[\w-]+$/.test(room.invite) ? Math.min(1, code.scale) : 0;
	const lines = isRoomy
		? inviteLines(room, inside(width), MAX_INVITE_ROWS)
		: inviteLines(room, width, Math.max(room.ssh || room.onServer ? 4 : 1, bodyRows(window) - PANEL_ROWS - 2));
	const inviteRows = lines.length + (isRoomy ? 2 + (scale > 0 ? bigTextRows(scale) + 1 : 0) : 0);
	const height = Math.min(
		bodyRows(window) - inviteRows - 2,
		Math.max(PANEL_ROWS, (isRoomy ? players : rows).length + 2),
	);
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
					<Panel title="Invite" width={width} tone="cool">
						<InviteLines lines={lines} />
					</Panel>
					<Box>
						<Panel title={room.controls ? 'Rules' : 'You, and the rules'} width={RULES_WIDTH} height={height}>
							<FormRows rows={settings} place={place} width={inside(RULES_WIDTH)} height={height - 2} labelWidth={13} />
						</Panel>
						<Players
							players={players}
							selected={place.selected - settings.length}
							width={width - RULES_WIDTH}
							height={height}
						/>
					</Box>
				</>
			) : (
				<>
					<InviteLines lines={lines} />
					<Panel
						title={`Players: ${players.length}`}
						note="rules, then players"
						width={width}
						height={height}
						tone="cool"
					>
						<FormRows rows={rows} place={place} width={inside(width)} height={height - 2} labelWidth={13} />
					</Panel>
				</>
			)}
			<Box height={2} width={inside(width)} flexDirection="column">
				<Paragraph
					text={remark ?? rows[place.selected]!.about}
					width={inside(width)}
					rows={2}
					tone={remark ? 'warm' : 'muted'}
				/>
			</Box>
		</>
	);
}

const ALONE = 'Nobody else is here yet. Press Enter again to start alone';

export const lobbyKind: ScreenKind<'lobby', Own> = {
	heading(_, ui) {
		const room = roomIn(ui);
		const [wide, narrow] = room.controls
			? ['Your room is open. Press Enter when everyone is in.', 'Enter starts, when everyone is in.']
			: [`You are in. Waiting for ${leaderOf(room).name} to start.`, 'You are in. Wait for the start.'];
		return [wide, narrow];
	},

	keys(screen, ui) {
		const {room, rows, place} = formOf(screen, ui);
		const row = rows[place.selected]!;
		return [
			...formKeys(say, rows, place, setting, {remark: undefined}),
			...(room.controls ? leaderKeys(room, row) : []),
			!row.text && on('c', 'copy', {...own('copy'), text: joinCommand(room.invite)}),
			!row.text && sshKey(room),
			on('escape', 'leave', leaving(ui)),
		];
	},

	focus(screen, ui) {
		const {rows, place} = formOf(screen, ui);
		return formFocus(rows, place, (field, {command}) => {
			const shown = show(ui, {...screen, field});
			if (field.text === screen.field.text || nameFault(field.text)) return shown;
			return andThen(
				andThen(shown, ui => remember(ui, {name: field.text.trim()})),
				ui => send(ui, command),
			);
		});
	},

	update(screen, ui, event) {
		const room = roomIn(ui);
		if (event.name === 'set')
			return send(show(ui, {...screen, seconds: event.seconds ?? screen.seconds, remark: undefined})[0], event.command);
		if (event.name === 'copy') {
			const [copied] = show(ui, {...screen, remark: '✓ The invite is copied, if your terminal lets programs do that.'});
			return [copied, [{type: 'copy', text: event.text}]];
		}
		const isAlone = room.members.length + room.bots.length === 1;
		const waiting = waitingHandicap(room);
		const doubt = isAlone
			? `${ALONE}${isPuzzle(room.rules) ? '' : ', or o for an opponent'}.`
			: waiting && `${waiting} Enter again starts.`;
		return doubt && screen.remark !== doubt ? show(ui, {...screen, remark: doubt}) : send(ui, {type: 'start'});
	},

	Body: Lobby,
};
