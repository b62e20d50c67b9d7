import type {Fault} from '../../core/faults.ts';
import {fail, type Result, succeed} from '../../core/result.ts';
import {roomIdOf} from '../../protocol/invite.ts';
import type {Closing} from '../../protocol/messages.ts';
import {KEPT_DAYS, type RoomPlan, roomRules} from '../../protocol/room.ts';
import {Autosave} from '../autosave.ts';
import type {Environment} from '../environment.ts';
import type {Guest} from '../network.ts';
import type {Dealer} from '../room/deal.ts';
import {newRoom, type RoomAccess, type RoomRecord, rested, rulesIn} from '../room/record.ts';
import {Room, type RoomParts} from '../room/room.ts';
import type {RoomLocation, RoomWords} from '../room/state.ts';
import type {IsRude, ServerSave, ServerSaves} from '../store.ts';

/** How long a guest's word may wait to be saved. They send again what a save lacks. */
const SAVE_MS = 3000;

const isDeserted = ({members}: RoomRecord) => members.every(({left}) => left);

type ServedRoomParts = Omit<RoomParts, 'onChange'> & {
	saves: ServerSaves;
	/** Called once everybody has chosen to leave. */
	onDeserted(): void;
	/** Hears, at each change, whether the room is a kept one. */
	onKept(isKept: boolean): void;
	/** Called after each save that fails. */
	onSaveFailed(): void;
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

	/** True from a save that fails until one that works. */
	get unsaved(): boolean {
		return this.#parts.location.unsaved === true;
	}

	/** The room as it would be saved now. */
	get snapshot(): ServerSave {
		const {record, game, stage} = this.room;
		const running = stage === 'playing' || stage === 'countdown';
		return {id: this.#id, room: record, game: game?.stopped ?? null, running};
	}

	async save(): Promise<boolean> {
		this.#cancelTimer?.();
		this.#cancelTimer = undefined;
		const saved = await this.#autosave.put(this.snapshot);
		if (this.#closed) return saved;
		if (this.unsaved === saved) {
			this.#parts.location.unsaved = !saved;
			this.room.moved();
		}
		if (!saved) this.#parts.onSaveFailed();
		return saved;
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

	#changed(urgent: boolean): Promise<unknown> | undefined {
		if (this.#closed) return undefined;
		const {environment, onDeserted} = this.#parts;
		this.#changedAt = environment.now();
		this.#parts.onKept(this.room.record.keep === true);
		if (isDeserted(this.room.record)) onDeserted();
		else if (urgent) return this.save();
		else this.#cancelTimer ??= environment.after(SAVE_MS, () => this.save());
		return undefined;
	}
}

const HOUR_MS = 3_600_000;

// docs/server.md states each of these.
export const SERVER_LIMITS = {
	/** With nobody connected. */
	abandonedMs: HOUR_MS,
	/** With people connected who do nothing. */
	idleMs: 12 * HOUR_MS,
	/** For a kept room, in place of those two. */
	keptMs: KEPT_DAYS * 24 * HOUR_MS,
	/** The share of a server's rooms that may be kept ones. */
	keptShare: 0.2,
	sweepMs: 60_000,
	/** Between tries at what could not be saved. */
	retryMs: 3000,
} as const;

type ServerParts = {
	saves: ServerSaves;
	environment: Environment;
	words: RoomWords;
	isRude: IsRude;
	dealer?: Dealer;
	/** Whether it has the words of a language, by its id. */
	speaks(language: string): boolean;
	maxRooms: number;
	secretText(): string;
	locationOf(access: RoomAccess): RoomLocation;
	log(line: string): void;
	droppedLogLines(): number;
	/** Why a save failed, in words that anybody may read. */
	describeCause(fault: Fault): string;
};

/** What a server says of itself at `/health`. The optional keys are there only in trouble, and `status` replaces `ok`. */
type Health = {status?: 'unsaved'; cause?: string; rooms: number; players: number; droppedLogLines?: number};

/** All the rooms on a server. A saved one is read only when it is needed. It knows nothing of sockets. */
export class ServerRooms {
	readonly #parts: ServerParts;
	readonly #live = new Map<string, ServedRoom>();
	/** Those that are put away, with nobody in them. */
	#asleep = new Set<string>();
	/** Of those, the ones that everybody chose to leave, the earliest first. They give way to new rooms. */
	readonly #deserted = new Set<string>();
	/** Those that were saved before the start and not read since, the earliest first. Any of them may be deserted. */
	#unread = new Set<string>();
	/** Deserted rooms that the disk has refused so far, and when each was left. */
	readonly #unsaved = new Map<string, {save: ServerSave; leftAt: number}>();
	/** Those that last from week to week, and of them the ones that have lain unused for long enough to start afresh. */
	readonly #kept = new Set<string>();
	readonly #rested = new Set<string>();
	/** Those that have ended, until their files are gone. */
	readonly #ending = new Set<string>();
	/** Work on the disk, which a second request for the same room must wait for. */
	readonly #busy = new Map<string, Promise<unknown>>();
	#cancelSweep = () => {};
	/** Set while failed writes are being tried again. */
	#cancelRetry: (() => void) | undefined;
	#probeFailed = false;
	#stopped = false;

	constructor(parts: ServerParts) {
		this.#parts = parts;
	}

	get health(): Health {
		const {saves, describeCause} = this.#parts;
		const players = [...this.#live.values()].reduce((sum, {room}) => sum + room.connectedCount, 0);
		const droppedLogLines = this.#parts.droppedLogLines();
		const fault = this.#isAllSaved ? undefined : saves.lastFault;
		return {
			...(fault && {status: 'unsaved', cause: describeCause(fault)}),
			rooms: this.#count,
			players,
			...(droppedLogLines > 0 && {droppedLogLines}),
		};
	}

	get #count(): number {
		return this.#live.size + this.#asleep.size;
	}

	get #isFull(): boolean {
		return this.#count >= this.#parts.maxRooms;
	}

	get #mayKeep(): boolean {
		return this.#kept.size < Math.ceil(SERVER_LIMITS.keptShare * this.#parts.maxRooms);
	}

	get #isAllSaved(): boolean {
		return !this.#probeFailed && this.#unsaved.size === 0 && ![...this.#live.values()].some(({unsaved}) => unsaved);
	}

	/** Counts the saved rooms. Nobody has yet had the chance to come back, so none counts as abandoned. */
	async start(): Promise<void> {
		await this.#sweep(SERVER_LIMITS.idleMs);
		this.#unread = new Set(this.#asleep);
	}

	async find(secret: string): Promise<Room | undefined> {
		const id = roomIdOf(secret);
		if (!this.#live.has(id)) await this.#inTurn(id, () => this.#wake(id));
		const room = this.#live.get(id)?.room;
		return room?.record.door.secret === secret ? room : undefined;
	}

	/** Opens a new room, and tries to save it before its leader hears of it. */
	async open(
		access: RoomAccess,
		plan: RoomPlan,
		{name, token}: Guest,
	): Promise<Result<Room, 'no-space' | 'no-language' | 'no-kept-space' | 'rude-name'>> {
		const rules = roomRules(plan);
		if (!this.#parts.speaks(rules.language.id)) return fail('no-language');
		if (rules.family && this.#parts.isRude(name, this.#parts.words(rules))) return fail('rude-name');
		const {environment, log} = this.#parts;
		const id = roomIdOf(access.secret);
		const existing = await this.find(access.secret);
		if (existing) return succeed(existing);
		for (const unread of this.#unread) {
			if (!this.#isFull) break;
			await this.#inTurn(unread, () => this.#giveWayIfDeserted(unread));
		}
		// A sweep may count a room that is just being removed, so one is not always enough.
		for (const deserted of this.#deserted) {
			if (!this.#isFull) break;
			this.#giveWay(deserted);
		}
		if (this.#stopped || this.#live.has(id) || this.#isFull) return fail('no-space');
		if (plan.keep && !this.#mayKeep) return fail('no-kept-space');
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
		this.#cancelRetry?.();
		const saving = [...this.#live.values()].map(served => served.suspend());
		this.#live.clear();
		await Promise.all(this.#busy.values());
		await Promise.all([...this.#unsaved.keys()].map(id => this.#saveAgain(id)));
		return (await Promise.all(saving)).every(Boolean) && this.#unsaved.size === 0;
	}

	#inTurn(id: string, work: () => Promise<unknown>): Promise<unknown> {
		const done: Promise<unknown> = (this.#busy.get(id)?.then(work) ?? work()).finally(
			() => this.#busy.get(id) === done && this.#busy.delete(id),
		);
		this.#busy.set(id, done);
		return done;
	}

	async #wake(id: string): Promise<void> {
		if (this.#live.has(id)) return;
		const unsaved = this.#unsaved.get(id);
		const save = unsaved?.save ?? (await this.#parts.saves.read(id));
		if (!save || this.#stopped || this.#ending.has(id)) return;
		if (!this.#parts.speaks(rulesIn(save.room, save.game).language.id)) return;
		const served = this.#serve(
			this.#rested.delete(id) ? {id, room: rested(save.room, save.game), game: null, running: false} : save,
		);
		this.#parts.log(`room ${id} restored`);
		if (!unsaved) return;
		await served.save();
		this.#unsaved.delete(id);
	}

	#serve(save: ServerSave): ServedRoom {
		const {id, room} = save;
		const served: ServedRoom = new ServedRoom(save, {
			...this.#parts,
			location: this.#parts.locationOf(room.door),
			report: event => this.#parts.log(`room ${id} ${event}`),
			onDeserted: () => this.#putAway(id, served),
			onSaveFailed: () => this.#retrySoon(),
			onKept: isKept => this.#kept[isKept ? 'add' : 'delete'](id),
			mayKeep: () => this.#mayKeep,
			onEnd: () => this.#end(id, 'was closed', 'host-left'),
		});
		if (room.keep) this.#kept.add(id);
		for (const rooms of [this.#asleep, this.#deserted, this.#unread]) rooms.delete(id);
		this.#live.set(id, served);
		return served;
	}

	/** Moves a deserted room to the disk. Its invite still works, for whoever comes late or comes back. */
	#putAway(id: string, served: ServedRoom): void {
		const unsaved = {save: served.snapshot, leftAt: this.#parts.environment.now()};
		const saving = served.suspend();
		this.#live.delete(id);
		this.#asleep.add(id);
		if (!this.#kept.has(id)) this.#deserted.add(id);
		this.#parts.log(`room ${id} is empty`);
		void this.#inTurn(id, async () => {
			if ((await saving) || this.#ending.has(id)) return;
			this.#unsaved.set(id, unsaved);
			this.#retrySoon();
		});
	}

	#giveWay(id: string): void {
		void this.#end(id, 'gave way to a new room');
	}

	async #giveWayIfDeserted(id: string): Promise<void> {
		const save = this.#unread.has(id) ? await this.#parts.saves.read(id) : undefined;
		if (this.#unread.delete(id) && save && isDeserted(save.room) && !save.room.keep && !this.#stopped)
			this.#giveWay(id);
	}

	#end(id: string, event: string, reason: Closing = 'expired'): Promise<unknown> {
		const ending = this.#live.get(id)?.end(reason);
		for (const rooms of [
			this.#live,
			this.#asleep,
			this.#deserted,
			this.#unread,
			this.#unsaved,
			this.#kept,
			this.#rested,
		])
			rooms.delete(id);
		this.#ending.add(id);
		this.#parts.log(`room ${id} ${event}`);
		return this.#inTurn(id, async () => {
			await (ending ?? this.#parts.saves.remove(id));
			this.#ending.delete(id);
		});
	}

	#saveAgain(id: string): Promise<unknown> {
		return this.#inTurn(id, async () => {
			const unsaved = this.#unsaved.get(id);
			if (unsaved && (await this.#parts.saves.put(unsaved.save))) this.#unsaved.delete(id);
		});
	}

	/** Finds out whether the disk takes writes, for a server where nothing else is being saved. */
	async #probe(): Promise<void> {
		this.#probeFailed = !(await this.#parts.saves.probe());
		if (this.#probeFailed) this.#retrySoon();
	}

	#retrySoon(): void {
		if (!this.#stopped) this.#cancelRetry ??= this.#parts.environment.after(SERVER_LIMITS.retryMs, () => this.#retry());
	}

	/** Tries every failed write again, one at a time so that play is not held up. */
	async #retry(): Promise<void> {
		for (const served of this.#live.values()) if (served.unsaved) await served.save();
		for (const id of this.#unsaved.keys()) await this.#saveAgain(id);
		if (this.#stopped) return;
		await this.#probe();
		this.#cancelRetry = undefined;
		if (this.#isAllSaved) this.#parts.log('saving works again, and every room is saved');
		else this.#retrySoon();
	}

	/** Counts the rooms on the disk afresh, ends those that have expired, and probes the disk. */
	async #sweep(abandonedMs: number): Promise<void> {
		const {saves, environment} = this.#parts;
		const files = await saves.list();
		if (this.#stopped) return;
		const ages = new Map(files.map(({id, age}) => [id, age]));
		for (const [id, {leftAt}] of this.#unsaved) ages.set(id, environment.now() - leftAt);
		const isAtRest = (id: string) => !this.#live.has(id) && (this.#unsaved.has(id) || !this.#busy.has(id));
		const asleep = [...ages].filter(([id]) => isAtRest(id)).sort(([, a], [, b]) => b - a);
		this.#asleep = new Set([...asleep.map(([id]) => id), ...[...this.#asleep].filter(id => this.#busy.has(id))]);
		for (const {id, kept} of files) if (kept && isAtRest(id)) this.#kept.add(id);
		const unused = [
			...asleep.filter(([, age]) => age >= abandonedMs),
			...[...this.#live].flatMap(([id, {room, age}]) =>
				age >= (room.connectedCount > 0 ? SERVER_LIMITS.idleMs : abandonedMs) ? [[id, age] as const] : [],
			),
		];
		const expired = unused.filter(([id, age]) => !this.#kept.has(id) || age >= SERVER_LIMITS.keptMs);
		for (const [id] of unused.filter(([id]) => this.#kept.has(id))) {
			const served = this.#live.get(id);
			served?.room.close('expired');
			if (served) this.#putAway(id, served);
			this.#rested.add(id);
		}
		this.#cancelSweep = environment.after(SERVER_LIMITS.sweepMs, () => this.#sweep(SERVER_LIMITS.abandonedMs));
		await Promise.all([...expired.map(([id]) => this.#end(id, 'expired')), this.#probe()]);
	}
}
