import {leaderOf} from '../../../host/room/room-view.ts';
import {CLOSING_TEXT} from '../../text/room-text.ts';
import {cut} from '../columns.ts';
import type {UiState} from '../state.ts';
import {Tint} from './Tint.tsx';

/** Tells a guest why nothing is happening after a round. */
export function WaitingForLeader({ui}: {ui: UiState}) {
	const {room, play, window} = ui;
	if (!room || room.view.controls) return null;
	const next = play?.view.phase === 'finished' ? 'a rematch' : 'the next round';
	const text = room.closed ? CLOSING_TEXT[room.closed] : `Waiting for ${leaderOf(room.view).name} to start ${next}.`;
	return <Tint tone="warm">{cut(text, window.columns)}</Tint>;
}
