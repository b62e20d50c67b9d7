import {leaderOf} from '../../../protocol/room.ts';
import {joinCommand} from '../../text/room.ts';
import {isGuest, roomIn, type UiState} from '../state.ts';
import {cut, fitting} from '../widgets/columns.ts';
import {Tint} from '../widgets/Tint.tsx';

export function InviteLine({ui}: {ui: UiState}) {
	const command = joinCommand(roomIn(ui).invite);
	const text = fitting(ui.window.columns, ui.say.roomLine.invite({command}), command);
	return <Tint tone="muted">{cut(text, ui.window.columns)}</Tint>;
}

/** After a round, a guest is told why nothing is happening, and the leader has the invite for latecomers. */
export function RoomLine({ui}: {ui: UiState}) {
	const {say, room, closed, play, window} = ui;
	if (!room) return null;
	if (!isGuest(ui)) return <InviteLine ui={ui} />;
	const next = play?.view.puzzle ? 'puzzle' : play?.view.phase === 'finished' ? 'rematch' : 'nextRound';
	const text = closed ? say.roomNews.closed[closed]() : say.roomNews.waitingFor[next](leaderOf(room.view));
	return <Tint tone="warm">{cut(text, window.columns)}</Tint>;
}
