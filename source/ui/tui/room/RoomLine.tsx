import {leaderOf} from '../../../protocol/room.ts';
import {say} from '../../messages/temporary.ts';
import {joinCommand} from '../../text/room.ts';
import {isGuest, roomIn, type UiState} from '../state.ts';
import {cut, fitting} from '../widgets/columns.ts';
import {Tint} from '../widgets/Tint.tsx';

export const InviteLine = ({ui}: {ui: UiState}) => (
	<Tint tone="muted">
		{cut(
			fitting(
				ui.window.columns,
				`To join, or to come back: ${joinCommand(roomIn(ui).invite)}`,
				joinCommand(roomIn(ui).invite),
			),
			ui.window.columns,
		)}
	</Tint>
);

/** After a round, a guest is told why nothing is happening, and the leader has the invite for latecomers. */
export function RoomLine({ui}: {ui: UiState}) {
	const {room, closed, play, window} = ui;
	if (!room) return null;
	if (!isGuest(ui)) return <InviteLine ui={ui} />;
	const next = play?.view.puzzle ? 'another puzzle' : play?.view.phase === 'finished' ? 'a rematch' : 'the next round';
	const text = closed ? say.roomNews.closed[closed]() : `Waiting for ${leaderOf(room.view).name} to start ${next}.`;
	return <Tint tone="warm">{cut(text, window.columns)}</Tint>;
}
