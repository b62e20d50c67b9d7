import {joinCommand, waitingLine} from '../../text/room.ts';
import {isGuest, roomIn, type UiState} from '../state.ts';
import {cut, fitting} from '../widgets/columns.ts';
import {Tint} from '../widgets/Tint.tsx';

export function InviteLine({ui}: {ui: UiState}) {
	const {invite, pageUrl: url, locked} = roomIn(ui);
	if (locked) return <Tint tone="muted">{cut(ui.say.lobbyScreen.locked(), ui.window.columns)}</Tint>;
	const [{roomLine}, command] = [ui.say, joinCommand(invite)];
	const withPage = url === undefined ? [] : [roomLine.withPage({command, url})];
	const text = fitting(ui.window.columns, ...withPage, roomLine.invite({command}), command);
	return <Tint tone="muted">{cut(text, ui.window.columns)}</Tint>;
}

/** After a round, a guest is told why nothing is happening, and the leader has the invite for latecomers. */
export function RoomLine({ui}: {ui: UiState}) {
	const {say, room, closed, play, window} = ui;
	if (!room) return null;
	if (!isGuest(ui)) return <InviteLine ui={ui} />;

	const text = closed ? say.roomNews.closed[closed]() : waitingLine(say, room.view, play?.view);
	return <Tint tone="warm">{cut(text, window.columns)}</Tint>;
}
