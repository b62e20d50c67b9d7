import {type Fault, faultOf} from '../../core/faults.ts';
import {isDecided} from '../../core/game/progress.ts';
import type {HostEnd} from '../../protocol/connection.ts';
import type {HostMessage} from '../../protocol/messages.ts';
import {Autosave} from '../autosave.ts';
import {GameKeeper} from '../game-keeper.ts';
import type {Host, HostParts} from '../local-host.ts';
import type {Network, RoomListener, SshListener} from '../network.ts';
import type {IsRude, RoomSave} from '../store.ts';
import {leaderIn} from './record.ts';
import {Room} from './room.ts';
import {type RoomLocation, type RoomWords, resultKeyOf} from './state.ts';

/** How long a guest's word may wait to be saved. They send again what a save lacks. */
const SAVE_MS = 250;

type RoomHostParts = Omit<HostParts, 'words'> & {
	words: RoomWords;
	isRude: IsRude;
	listener: RoomListener;
	network: Pick<Network, 'secretText' | 'listenSsh' | 'dealer'>;
};

type RoomHost = Host & {
	/** Lets guests in over SSH too. Rejects with a `PlayerError` if it cannot listen. */
	openSsh(port?: number): Promise<void>;
	/** Lets the leader and the guests in. */
	open(): void;
};

/** Runs a room in this process, for a leader at the far side of `end`, and keeps it saved. */
export function hostRoom(
	save: RoomSave,
	end: HostEnd,
	{saves, environment, words, isRude, listener, network}: RoomHostParts,
): RoomHost {
	const {secretText, dealer} = network;
	const autosave = new Autosave(saves);
	/** A decided game gets a save of its own until it is recorded, so that a rematch cannot replace it. */
	const keepers: GameKeeper[] = [];
	let lastResult: string | undefined;
	const location: RoomLocation = {onServer: false, invites: listener.invites};
	let {listening} = save;
	let ssh: Promise<SshListener> | undefined;
	let cancelTimer: (() => void) | undefined;

	function write(open: boolean): Promise<boolean> {
		cancelTimer?.();
		cancelTimer = undefined;
		return autosave.put({id: save.id, room: room.record, game: room.game?.stopped ?? null, listening}, open);
	}

	function onChange(urgent: boolean): Promise<unknown> | undefined {
		if (!urgent) cancelTimer ??= environment.after(SAVE_MS, () => write(true));
		const saving = urgent ? write(true) : undefined;
		const {game} = room;
		if (game && isDecided(game.state) && resultKeyOf(game.state) !== lastResult) {
			lastResult = resultKeyOf(game.state);
			const keeper = new GameKeeper(saves, game, end, 'possible');
			keepers.push(keeper);
			keeper.keep();
		}
		return saving;
	}

	const room = new Room(save.room, save.game, {environment, words, isRude, location, secretText, onChange, dealer});

	async function openSsh(sshPort?: number): Promise<void> {
		const find = async (secret: string) => (secret === save.room.door.secret ? room : undefined);
		ssh ??= network.listenSsh({listen: listening.listen, port: sshPort}, {find, guessable: true});
		try {
			location.ssh = await ssh;
			listening = {...listening, sshPort: location.ssh.port};
		} catch (error) {
			ssh = undefined;
			throw error;
		}
	}

	// Holds each accepted word's reply until it is saved. Unlike a guest, the leader would not resend it after a crash.
	let telling: Promise<unknown> = Promise.resolve();
	const faults = new Map<number | undefined, Fault>();
	function send(message: HostMessage): void {
		const reply = 'reply' in message ? message.reply : undefined;
		const fault = faults.get(reply?.number);
		const told = reply && fault ? {...message, reply: {...reply, fault}} : message;
		const accepted = reply?.outcome?.kind === 'accepted';
		telling = Promise.all([telling, accepted && autosave.settled]).then(() => end.send(told));
	}

	/** The room knows nothing of sockets, so it hears of `open-ssh` once that is done, and has only to tell everyone. */
	const subscribe: HostEnd['subscribe'] = listener =>
		end.subscribe(message =>
			message.type === 'open-ssh'
				? openSsh()
						.catch(error => faults.set(message.number, faultOf(error)))
						.then(() => listener(message))
				: listener(message),
		);

	return {
		openSsh,
		open() {
			const line = room.admit({...leaderIn(save.room), run: secretText()});
			if (line.ok) line.value.begin({send, subscribe});
			listener.serve(room);
		},
		saved: () => write(true),
		async close(expectedBack) {
			// Words that are already on their way still count.
			await undefined;
			room.close(expectedBack ? undefined : 'host-left');
			const unfinished = room.game ? !isDecided(room.game.state) : expectedBack;
			const kept = await Promise.all([
				write(false),
				...keepers.map(keeper => keeper.close()),
				listener.close(),
				ssh?.then(
					opened => opened.close(),
					() => {},
				),
			]);
			if (unfinished) return kept[0];
			await autosave.remove(save.id);
			return false;
		},
	};
}
