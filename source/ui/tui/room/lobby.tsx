import {Box} from 'ink';
import {nameFault} from '../../../core/game/players.ts';
import {isPuzzle, LIMITS} from '../../../core/game/rules.ts';
import {clamp} from '../../../core/numbers.ts';
import {isOwnRoom, leaderOf, nameIn, playerCount, type RoomView} from '../../../protocol/room.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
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
import {cut, fit, spread, widthOf} from '../widgets/columns.ts';
import {FormRows, formFocus, formKeys} from '../widgets/form.tsx';
import {bodyRows, scrollTop, widthWithin} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {useSay} from '../widgets/say.ts';
import {Gap, Paragraph, Selectable, Tint} from '../widgets/Tint.tsx';
import {useTheme} from '../widgets/theme.ts';
import type {Extent} from '../widgets/tray/geometry.ts';
import {InviteLines, inviteKey, inviteLines} from './invite.tsx';
import {botLevelsIn, type LobbyChange, type PlayerRow, playerRows, settingRows, withBots} from './lobby-rows.ts';
import {manageKey} from './manage.tsx';
import {QrCode, qrCodeWithin} from './QrCode.tsx';
import {runningTableKey} from './running-table.tsx';

type Own = OwnEvent<'start'> | OwnEvent<'copy', {text: string}> | OwnEvent<'set', LobbyChange>;

/** From this width the rules and the players stand side by side, and else from this height one over the other. */
const [SIDE_BY_SIDE, STACKED] = [78, 11];
/** From this height the invite has a panel. */
const ROOMY_ROWS = 21;
/** The width of the rules' panel, less that of its labels. */
const RULES_WIDTH_BESIDE_LABELS = 29;
/** Enough for every setting and the two borders. */
const PANEL_ROWS = 14;
const MAX_INVITE_ROWS = 8;
const REMARK_ROWS = 2;
/** What the lists need beside a QR code. */
const NARROWEST_LISTS = 42;
const WIDEST = 110;

const setting = (change: LobbyChange): Own => ({...own('set'), ...change});

function formOf(screen: Screen<'lobby'>, ui: UiState) {
	const room = roomIn(ui);
	const settings = settingRows(ui.say, room, screen.seconds, languagesOnOffer(ui), !ui.sshSeat);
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

function Players({
	players,
	playing,
	selected,
	width,
	height,
}: {players: PlayerRow[]; playing: number; selected: number} & Extent) {
	const {playersTitle, playersShown} = useSay().lobbyScreen;
	const count = players.length;
	const fits = count <= height - 2;
	const rows = height - (fits ? 2 : 3);
	const top = scrollTop(Math.max(0, selected), count, rows);
	return (
		<Panel title={playersTitle({count: playing})} width={width} height={height}>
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

type ListsProps = ScreenProps<'lobby'> & Extent;

/** The rules and the players: side by side, one over the other, or where there is no room for that in one list. */
function Lists({screen, ui, width, height}: ListsProps) {
	const {room, settings, players, rows, place} = formOf(screen, ui);
	const phrases = ui.say.lobbyScreen;
	const labelWidth = Math.max(...settings.map(({label}) => widthOf(label)));
	const playing = playerCount(room);
	const isWide = width >= SIDE_BY_SIDE;
	if (!isWide && height < STACKED) {
		const shown = Math.min(height, rows.length + 2);
		return (
			<Panel
				title={phrases.playersTitle({count: playing})}
				note={phrases.listOrder()}
				width={width}
				height={shown}
				tone="cool"
			>
				<FormRows rows={rows} place={place} labelWidth={labelWidth} width={inside(width)} height={shown - 2} />
			</Panel>
		);
	}
	const rulesWidth = isWide ? labelWidth + RULES_WIDTH_BESIDE_LABELS : width;
	const playersHeight = isWide
		? Math.min(height, Math.max(PANEL_ROWS, players.length + 2))
		: clamp(players.length + 2, 4, Math.max(height >> 1, height - PANEL_ROWS));
	const rulesHeight = isWide ? playersHeight : Math.min(height - playersHeight, settings.length + 2);
	const hidden = settings.length - (rulesHeight - 2);
	return (
		<Box flexDirection={isWide ? 'row' : 'column'}>
			<Panel
				title={phrases[room.controls ? 'rulesTitle' : 'guestRulesTitle']()}
				note={hidden > 0 ? `↑↓ ${ui.say.count.more({count: hidden})}` : undefined}
				width={rulesWidth}
				height={rulesHeight}
			>
				<FormRows
					rows={settings}
					place={place}
					labelWidth={labelWidth}
					width={inside(rulesWidth)}
					height={rulesHeight - 2}
				/>
			</Panel>
			<Players
				players={players}
				playing={playing}
				selected={place.selected - settings.length}
				width={isWide ? width - rulesWidth : width}
				height={playersHeight}
			/>
		</Box>
	);
}

function Lobby(props: ScreenProps<'lobby'>) {
	const {screen, ui} = props;
	const {room, row, place} = formOf(screen, ui);
	const {say, window} = ui;
	const remark = screen.remark ?? (place.selected === 1 ? unclaimedHandicap(say, room) : undefined);
	const whole = Math.max(Math.min(window.columns, SIDE_BY_SIDE), widthWithin(window, Infinity));
	// In a large window the invite can be read from across the room.
	const scale =
		window.rows >= 36 && !room.locked && /^[\w-]+$/.test(room.invite)
			? Math.min(1, headlineIn(window, room.invite).scale)
			: 0;
	const height = bodyRows(window) - REMARK_ROWS - (scale > 0 ? bigTextRows(scale) + 1 : 0);
	const forCode = Math.max(whole - SIDE_BY_SIDE, Math.min(whole - NARROWEST_LISTS, 36)) - 1;
	const fitted = qrCodeWithin(room.pageUrl, useTheme(), {width: forCode, height: height - 1});
	// The code gives way where SSH's lines beside it would push the players out of sight.
	const linesBeside = fitted ? inviteLines(say, room, inside(whole - fitted.width - 1), MAX_INVITE_ROWS).length : 0;
	const code = room.ssh && height - linesBeside - 2 < STACKED ? undefined : fitted;
	const beside = code ? code.width + 1 : 0;
	const width = Math.min(whole - beside, WIDEST);
	const isRoomy = window.columns >= SIDE_BY_SIDE && window.rows >= ROOMY_ROWS;
	const lines = isRoomy
		? inviteLines(say, room, inside(width), code ? Math.min(MAX_INVITE_ROWS, height - 2 - STACKED) : MAX_INVITE_ROWS)
		: inviteLines(
				say,
				room,
				width,
				Math.max(room.ssh || room.onServer ? 4 : room.pageUrl ? 2 : 1, height - PANEL_ROWS),
			);
	return (
		<>
			{scale > 0 && (
				<>
					<BigText text={room.invite} tone="accent" scale={scale} />
					<Gap />
				</>
			)}
			<Box columnGap={1}>
				{code && (
					<Box flexDirection="column" alignItems="center">
						<QrCode code={code} />
						<Tint tone="muted">{cut(say.inviteScreen.scan(), code.width)}</Tint>
					</Box>
				)}
				<Box flexDirection="column" width={width}>
					{isRoomy ? (
						<Panel title={say.lobbyScreen.inviteTitle()} width={width} tone="cool">
							<InviteLines lines={lines} />
						</Panel>
					) : (
						<InviteLines lines={lines} />
					)}
					<Lists {...props} width={width} height={height - lines.length - (isRoomy ? 2 : 0)} />
				</Box>
			</Box>
			<Box height={REMARK_ROWS} width={inside(width + beside)} flexDirection="column">
				<Paragraph
					text={remark ?? row.about}
					width={inside(width + beside)}
					rows={REMARK_ROWS}
					tone={remark ? 'warm' : 'muted'}
				/>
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
			!row.text && inviteKey(ui),
			!row.text && manageKey(ui),
			!row.text && runningTableKey(ui),
			!row.text && !room.locked && on('c', ui.say.keys.copy(), {...own('copy'), text: joinCommand(room.invite)}),
			!row.text && !room.locked && sshKey(ui.say, room),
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
		const isAlone = !room.presented && room.members.length + room.bots.length === 1;
		const unclaimed = unclaimedHandicap(ui.say, room);
		// A start that looks like a mistake takes a second Enter.
		const warning = isAlone
			? ui.say.lobbyScreen.alone({isPuzzle: isPuzzle(room.rules)})
			: unclaimed && `${unclaimed} ${ui.say.lobbyScreen.startAnyway()}`;
		return warning && screen.remark !== warning ? show(ui, {...screen, remark: warning}) : send(ui, {type: 'start'});
	},

	Body: Lobby,
};
