import type {Closing} from '../../protocol/messages.ts';
import {Autosave} from '../autosave.ts';
import {Room, type RoomParts} from '../room/room.ts';
import type {ServerSave, ServerSaves} from '../store.ts';

/** A guest's word need not reach the disk at once, since they send again what a save lacks. */
const SAVE_MS = 1000;

export type ServedRoomParts = Omit<RoomParts, 'onChange'> & {
	saves: ServerSaves;
	/** Called once everybody has chosen to leave. */
	onDeserted(): void;
};

/** One room on a server, kept saved. */
export class ServedRoom {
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
