import {isDecided} from '../../core/game/progress.ts';
import {resultOf} from '../../core/profile/game-result.ts';
import type {Reply} from '../../protocol/messages.ts';
import {isOwnRoom, type RoomView} from '../../protocol/room-view.ts';
import type {LiveGame} from '../live-game.ts';
import type {MemberPort} from './audience.ts';

const lastTold = new WeakMap<MemberPort, {room: string; result?: string}>();

/** Tells one member how things stand, leaving out what their line has already carried. */
export function tell(port: MemberPort, room: RoomView, game: LiveGame | undefined, reply?: Reply): void {
	const [told, spelled] = [lastTold.get(port), JSON.stringify(room)];
	const decided = game && isDecided(game.state) ? game.state.id : undefined;
	lastTold.set(port, {room: spelled, result: decided});
	if (!game) {
		port.send({type: 'lobby', room, reply});
		return;
	}
	const seat = room.members.find(({id}) => id === room.you)!.seat!;
	// The host's own result goes by way of the save. A guest's comes first, since they may leave on seeing the end.
	if (decided && told?.result !== decided && !isOwnRoom(room)) {
		const result = resultOf(game.state, seat, game.words.lexicon);
		if (result.rounds.length > 0) port.send({type: 'result', result, earlier: 'possible'});
	}
	port.send({type: 'update', ...game.updateFor(seat, [seat]), room: told?.room === spelled ? undefined : room, reply});
}
