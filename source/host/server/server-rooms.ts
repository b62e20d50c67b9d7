import {fail, type Result, succeed} from '../../core/result.ts';
import type {Closing} from '../../protocol/messages.ts';
import {type RoomPlan, roomRules} from '../../protocol/room.ts';
import type {Environment} from '../environment.ts';
import {Autosave} from '../game-keeper.ts';
import type {Guest} from '../network.ts';
import {newRoom, type RoomAccess} from '../room/record.ts';
import {Room, type RoomParts} from '../room/room.ts';
import type {RoomLocation, RoomWords} from '../room/state.ts';
import type {ServerSave, ServerSaves} from '../store.ts';

/** How long a guest's word may wait to be saved. They send again what a save lacks. */
const SAVE_MS = 1000;

type ServedRoomParts = Omit<RoomParts, 'onChange'> & {
	saves: ServerSaves;
	/** Called once everybody has chosen to leave. */
	onDeserted(): void;
};

/** One room on a server, kept saved. */
class ServedRoom {
	readonly room: Room;
	readonly #id: string;
	readonly #parts: ServedRoomParts;
	readonly #autosave: Autosave<ServerSave>;
	#cancelTimer: (() => void) | undefined;
	#changedAt: number;
	#closed = false;

	constructor({id, room, game, running}: ServerSave, parts: ServedRoomParts) {
		this.#id = id;
		this.#parts = parts;
		this.#autosave = new Autosave(parts.saves);
		this.#changedAt = parts.environment.now();
		this.room = new Room(room, game, {...parts, onChange: urgent => this.#changed(urgent)});
		if (running) this.room.goOn();
	}

	/** The milliseconds since anything happened in it. */
	get age(): number {
		return this.#parts.environment.now() - this.#changedAt;
	}

	save(): Promise<boolean> {
		const {record, game, stage} = this.room;
		this.#cancelTimer?.();
		this.#cancelTimer = undefined;
		const running = stage === 'playing' || stage === 'countdown';
		return this.#autosave.put({id: this.#id, room: record, game: game?.stopped ?? null, running});
	}

	/** Saves it to be woken later. Any guests are told nothing, and will come back by themselves. */
	suspend(): Promise<boolean> {
		this.#closed = true;
		const saved = this.save();
		this.room.close();
		return saved;
	}

	end(reason: Closing): Promise<unknown> {
		this.#closed = true;
		this.#cancelTimer?.();
		this.room.close(reason);
		return this.#autosave.remove(this.#id);
	}

	#changed(urgent: boolean): void {
		if (this.#closed) return;
		const {environment, onDeserted} = this.#parts;
		this.#changedAt = environment.now();
		if (this.room.record.members.every(({left}) => left)) onDeserted();
		else if (urgent) void this.save();
		else this.#cancelTimer ??= environment.after(SAVE_MS, () => this.save());
	}
}

const HOUR_MS = 3_600_000;

// docs/server.md states each of these.
export const SERVER_LIMITS = {
	/** With nobody connected. */
	abandonedMs: HOUR_MS,
	/** With people connected who do nothing. */
	idleMs: 12 * HOUR_MS,
	sweepMs: 60_000,
} as const;

type ServerParts = {
	saves: ServerSaves;
	environment: Environment;
	words: RoomWords;
	/** Whether it has the words of a language, by its id. */
	speaks(language: string): boolean;
	maxRooms: number;
	secretText(): string;
	/** A room's public id. It follows from the secret, and does not give that away. */
	idOf(secret: string): string;
	locationOf(access: RoomAccess): RoomLocation;
	log(line: string): void;
};

/** All the rooms on a server. A saved one is read only when somebody asks for it. It knows nothing of sockets. */
export class ServerRooms {
	readonly #parts: ServerParts;
	readonly #live = new Map<string, ServedRoom>();
	/** Those that are only on the disk. */
	#asleep = new Set<string>();
	/** Of those, the ones that everybody chose to leave, the earliest first. They give way to new rooms. */
	readonly #deserted = new Set<string>();
	/** Work on the disk, which a second request for the same room must wait for. */
	readonly #busy = new Map<string, Promise<unknown>>();
	#cancelSweep = () => {};
	#stopped = false;

	constructor(parts: ServerParts) {
		this.#parts = parts;
	}

	get census(): {rooms: number; players: number} {
		const players = [...this.#live.values()].reduce((sum, {room}) => sum + room.attendance, 0);
		return {rooms: this.#live.size + this.#asleep.size, players};
	}

	/** Counts the saved rooms. Nobody has yet had the chance to come back, so none counts as abandoned. */
	start(): Promise<void> {
		return this.#sweep(SERVER_LIMITS.idleMs);
	}

	async find(secret: string): Promise<Room | undefined> {
		const id = this.#parts.idOf(secret);
		if (!this.#live.has(id)) await this.#inTurn(id, () => this.#wake(id));
		const room = this.#live.get(id)?.room;
		return room?.record.door.secret === secret ? room : undefined;
	}

	/** Opens a new room, which is on the disk before its leader hears of it. */
	async open(
		access: RoomAccess,
		plan: RoomPlan,
		{name, token}: Guest,
	): Promise<Result<Room, 'no-space' | 'no-language'>> {
		const {language} = roomRules(plan);
		if (!this.#parts.speaks(language.id)) return fail('no-language');
		const {idOf, environment, maxRooms, log} = this.#parts;
		const id = idOf(access.secret);
		const existing = await this.find(access.secret);
		if (existing) return succeed(existing);
		// A sweep may count a room that is just being removed, so one is not always enough.
		for (const deserted of this.#deserted) {
			if (this.census.rooms < maxRooms) break;
			void this.#end(deserted, 'gave way to a new room');
		}
		if (this.#stopped || this.#live.has(id) || this.census.rooms >= maxRooms) return fail('no-space');
		const room = newRoom(plan, environment.today(), access, name, token);
		const served = this.#serve({id, room, game: null, running: false});
		log(`room ${id} opened`);
		await served.save();
		return succeed(served.room);
	}

	/** Saves and closes every room, and says whether all were saved. */
	async stop(): Promise<boolean> {
		this.#stopped = true;
		this.#cancelSweep();
		const saving = [...this.#live.values()].map(served => served.suspend());
		this.#live.clear();
		await Promise.all(this.#busy.values());
		return (await Promise.all(saving)).every(Boolean);
	}

	#inTurn(id: string, work: () => Promise<unknown>): Promise<unknown> {
		const done: Promise<unknown> = (this.#busy.get(id)?.then(work) ?? work()).finally(
			() => this.#busy.get(id) === done && this.#busy.delete(id),
		);
		this.#busy.set(id, done);
		return done;
	}

	async #wake(id: string): Promise<void> {
		const save = this.#live.has(id) ? undefined : await this.#parts.saves.read(id);
		const language = save?.game?.setup.rules.language;
		if (!save || this.#stopped || (language && !this.#parts.speaks(language.id))) return;
		this.#serve(save);
		this.#parts.log(`room ${id} restored`);
	}

	#serve(save: ServerSave): ServedRoom {
		const {id, room} = save;
		const served: ServedRoom = new ServedRoom(save, {
			...this.#parts,
			location: this.#parts.locationOf(room.door),
			report: event => this.#parts.log(`room ${id} ${event}`),
			onDeserted: () => this.#putAway(id, served),
		});
		this.#asleep.delete(id);
		this.#deserted.delete(id);
		this.#live.set(id, served);
		return served;
	}

	/** Moves a deserted room to the disk. Its invite still works, for whoever comes late or comes back. */
	#putAway(id: string, served: ServedRoom): void {
		const saving = served.suspend();
		this.#live.delete(id);
		this.#asleep.add(id);
		this.#deserted.add(id);
		this.#parts.log(`room ${id} is empty`);
		void this.#inTurn(id, () => saving);
	}

	#end(id: string, event: string): Promise<unknown> {
		const ending = this.#live.get(id)?.end('expired');
		for (const rooms of [this.#live, this.#asleep, this.#deserted]) rooms.delete(id);
		this.#parts.log(`room ${id} ${event}`);
		return this.#inTurn(id, () => ending ?? this.#parts.saves.remove(id));
	}

	async #sweep(abandonedMs: number): Promise<void> {
		const {saves, environment} = this.#parts;
		const saved = await saves.list();
		if (this.#stopped) return;
		const asleep = saved.filter(({id}) => !this.#live.has(id) && !this.#busy.has(id));
		this.#asleep = new Set(asleep.filter(({age}) => age < abandonedMs).map(({id}) => id));
		const expired = [
			...asleep.filter(({id}) => !this.#asleep.has(id)).map(({id}) => id),
			...[...this.#live]
				.filter(([, {room, age}]) => age >= (room.attendance > 0 ? SERVER_LIMITS.idleMs : abandonedMs))
				.map(([id]) => id),
		];
		this.#cancelSweep = environment.after(SERVER_LIMITS.sweepMs, () => this.#sweep(SERVER_LIMITS.abandonedMs));
		await Promise.all(expired.map(id => this.#end(id, 'expired')));
	}
}
