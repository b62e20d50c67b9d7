import {isDecided} from '../../core/game/progress.ts';
import {Autosave} from '../autosave.ts';
import type {Port} from '../connection.ts';
import {GameKeeper} from '../game-keeper.ts';
import type {Host, HostParts} from '../local-host.ts';
import type {HostMessage} from '../messages.ts';
import type {Door} from '../network.ts';
import type {RoomSave} from '../store.ts';
import {Room} from './room.ts';

/** A guest's word need not reach the disk at once, since they send again what a save lacks. */
const SAVE_MS = 250;

export type RoomHostParts = HostParts & {door: Door; secretText(): string};

/** Runs a room in this process, for a leader at the other end of `port`, and keeps it saved. */
export function hostRoom(
	save: RoomSave,
	port: Port,
	{saves, environment, words, door, secretText}: RoomHostParts,
): Host {
	const autosave = new Autosave(saves);
	/** A decided game gets a save of its own until it is recorded, so that a rematch cannot replace it. */
	const keepers = new Map<string, GameKeeper>();
	let cancelTimer: (() => void) | undefined;

	function write(open: boolean): Promise<boolean> {
		cancelTimer?.();
		cancelTimer = undefined;
		return autosave.put({id: save.id, room: room.record, game: room.game?.stopped ?? null}, open);
	}

	function onChange(urgent: boolean): void {
		if (urgent) void write(true);
		else cancelTimer ??= environment.after(SAVE_MS, () => write(true));
		const {game} = room;
		if (!game || !isDecided(game.state) || keepers.has(game.state.id)) return;
		const keeper = new GameKeeper(saves, game, port, 'possible');
		keepers.set(game.state.id, keeper);
		keeper.keep();
	}

	const room = new Room(save.room, save.game, {environment, words, invites: door.invites, secretText, onChange});

	// Nobody would send the leader's words again, so the leader hears of one only once it is saved.
	let telling: Promise<unknown> = Promise.resolve();
	function send(message: HostMessage): void {
		const accepted = message.type === 'update' && message.reply?.outcome?.kind === 'accepted';
		telling = Promise.all([telling, accepted && autosave.settled]).then(() => port.send(message));
	}
	const visit = room.admit({...save.room.members[0]!, run: secretText()});
	if (visit.ok) visit.value.begin({send, subscribe: port.subscribe});
	door.serve(room);

	return {
		saved: () => write(true),
		async close(expectedBack) {
			// Words that are already on their way still count.
			await undefined;
			room.close(expectedBack);
			const unfinished = room.game ? !isDecided(room.game.state) : expectedBack;
			const kept = await Promise.all([
				write(false),
				...[...keepers.values()].map(keeper => keeper.close()),
				door.close(),
			]);
			if (unfinished) return kept[0];
			await autosave.remove(save.id);
			return false;
		},
	};
}
