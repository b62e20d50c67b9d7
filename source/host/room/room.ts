import type {Outcome} from '../../core/game/actions.ts';
import {sameName} from '../../core/game/players.ts';
import type {GameState} from '../../core/game/state.ts';
import {fail, type Result, succeed} from '../../core/result.ts';
import type {Closing} from '../../protocol/messages.ts';
import {type Command, type Reply, replyTo} from '../../protocol/messages.ts';
import type {Stage} from '../../protocol/room-view.ts';
import type {Environment} from '../environment.ts';
import type {LiveGame} from '../live-game.ts';
import {Audience, type MemberPort, SLOW_NEWS_MS} from './audience.ts';
import {type Venue, viewOfRoom} from './describe.ts';
import {Gathering, type RoomWords} from './gathering.ts';
import {type Member, type RoomRecord, withLeader, withMember} from './record.ts';
import {memberOf} from './roster.ts';
import {successionIn} from './succession.ts';
import {tell} from './teller.ts';

/** After a restart a guest over SSH must come back by hand, so a round waits this much longer for anyone. */
export const RESTART_MS = 30_000;
/** More than a guest has on their way at once. */
const OUTCOMES_KEPT = 64;

export type Knock = {name: string; token: string; run: string};

/** One stay of one member, from being let in until their line closes. */
export type Visit = {
	/** The number of their last message that was carried out. */
	received: number;
	begin(port: MemberPort): void;
	/** `left` says that it was by choice. */
	end(left: boolean): void;
};

export type RoomParts = {
	environment: Environment;
	words: RoomWords;
	venue: Venue;
	/** Text that nobody can predict, for a seed or an id. */
	secretText(): string;
	/** Hears of every change. `urgent` is set for one that no guest could send again. */
	onChange(urgent: boolean): void;
	/** Hears of each event, in words that hold no secret and nothing that a player typed. */
	report?(event: string): void;
};

/** The authority over a room: it lets people in, answers each message once, and tells all. It knows no sockets or files. */
export class Room {
	readonly #parts: RoomParts;
	readonly #audience: Audience;
	/** For a member who asks again because the answer was lost. */
	readonly #outcomes = new Map<number, Map<number, Outcome | undefined>>();
	readonly #gathering: Gathering;
	#moment = '';
	#cancelSuccession = () => {};

	constructor(record: RoomRecord, game: GameState | null, parts: RoomParts) {
		this.#parts = parts;
		this.#audience = new Audience(parts.environment, (id, port) => this.#tell(id, port));
		this.#gathering = new Gathering(record, {
			...parts,
			awaySince: id => this.#audience.awaySince(id),
			sendAway: id => this.#sendAway(id),
			onChange: () => this.#changed({}),
		});
		if (game) this.#gathering.restore(game);
	}

	get record(): RoomRecord {
		return this.#gathering.record;
	}

	get game(): LiveGame | undefined {
		return this.#gathering.match?.game;
	}

	get stage(): Stage {
		return this.#gathering.match?.stage ?? 'lobby';
	}

	/** How many people are connected. */
	get attendance(): number {
		return this.#audience.size;
	}

	knows(token: string): boolean {
		return this.record.members.some(member => member.token === token);
	}

	/** The name of a member who has a seat but is not in it, if it reads like this one. */
	absenteeCalled(wanted: string): string | undefined {
		const isAbsent = ({id, seat}: Member) => seat !== null && !this.#audience.portOf(id);
		return this.record.members.find(member => isAbsent(member) && sameName(member.name, wanted.trim()))?.name;
	}

	/** Lets somebody in, or back in. The caller has checked their invite. */
	admit({name, token, run}: Knock): Result<Visit, 'full' | 'removed'> {
		if (this.record.barred.includes(token)) return fail('removed');
		if (!this.knows(token) && !this.#gathering.add(name, token)) return fail('full');
		const {id, ...before} = this.record.members.find(member => member.token === token)!;
		const received = before.run === run ? before.received : 0;
		if (before.run !== run) this.#outcomes.delete(id);
		for (const earlier of this.#outcomes.keys()) if (!memberOf(this.record, earlier)) this.#outcomes.delete(earlier);
		this.#note(id, {run, received, left: false});

		let line: MemberPort | undefined;
		const isCurrent = () => line !== undefined && this.#audience.portOf(id) === line;
		return succeed({
			received,
			begin: (port: MemberPort) => {
				this.#audience.portOf(id)?.send({type: 'closed', reason: 'replaced'});
				line = port;
				this.#audience.connect(id, port);
				this.#parts.report?.(`player ${id} came in`);
				port.subscribe(message => isCurrent() && message.type !== 'recorded' && this.#answer(id, port, message));
				this.#tell(id, port);
				this.#changed({urgent: true, told: id});
			},
			end: (left: boolean) => {
				if (!isCurrent()) return;
				this.#audience.disconnect(id);
				this.#parts.report?.(`player ${id} ${left ? 'left' : 'lost the connection'}`);
				this.#note(id, {left});
				this.#changed({});
			},
		});
	}

	/** Goes on with a round that was stopped only by being saved. */
	goOn(): void {
		if (this.stage === 'paused') this.#gathering.match!.countDown();
	}

	/** Stops every clock. With a reason, the room is not expected back, and its guests are told. */
	close(reason?: Closing): void {
		this.#gathering.match?.stop();
		this.#cancelSuccession();
		for (const port of this.#audience.close()) if (reason) port.send({type: 'closed', reason});
	}

	#note(id: number, changes: Partial<Member>): void {
		this.#gathering.record = withMember(this.record, id, changes);
	}

	#sendAway(id: number): void {
		this.#parts.report?.(`player ${id} was removed`);
		this.#audience.portOf(id)?.send({type: 'closed', reason: 'removed'});
		this.#audience.disconnect(id);
	}

	#answer(id: number, port: MemberPort, {number, ...command}: Command & {number: number}): void {
		const outcomes = this.#outcomes.get(id) ?? new Map<number, Outcome | undefined>();
		const member = memberOf(this.record, id)!;
		if (number <= member.received) {
			this.#tell(id, port, {number, outcome: outcomes.get(number)});
			return;
		}
		const [record, state] = [this.record, this.game?.state];
		const reply = replyTo(number, () => this.#gathering.obey(member, command));
		const changed = record !== this.record || state !== this.game?.state;
		this.#note(id, {received: number});
		this.#outcomes.set(id, outcomes.set(number, reply.outcome));
		if (outcomes.size > OUTCOMES_KEPT) outcomes.delete(outcomes.keys().next().value!);
		// The verdict comes first, so that it is never shown after the round that it belongs to.
		if (changed && !port.resends) this.#parts.onChange(true);
		this.#tell(id, port, reply);
		if (changed || this.#gathering.leads(id)) this.#changed({told: id});
	}

	/** Says whether the lead has passed. */
	#passLead(): boolean {
		const {environment, venue, report} = this.#parts;
		this.#cancelSuccession();
		const next = venue.onServer ? successionIn(this.record, id => this.#audience.awaySince(id)) : undefined;
		if (!next) return false;
		const wait = next.at - environment.now();
		if (wait > 0) this.#cancelSuccession = environment.after(wait, () => this.#changed({}));
		else {
			this.#gathering.record = withLeader(this.record, next.heir);
			report?.(`player ${next.heir.id} leads`);
		}
		return wait <= 0;
	}

	#changed({urgent = false, told}: {urgent?: boolean; told?: number}): void {
		const hasNewLeader = this.#passLead();
		this.#gathering.dropLeavers();
		this.#gathering.match?.stopWaiting(seat => {
			const member = this.record.members.find(member => member.seat === seat);
			// With nobody here, nobody is held up.
			if (this.attendance === 0) return undefined;
			if (!member || member.left) return -Infinity;
			const since = this.#audience.awaySince(member.id);
			return this.#audience.isAwaited(member.id) ? since! + RESTART_MS : since;
		});
		const {game, stage} = this;
		const moment = [stage, game?.state.id, game?.state.rounds.length].join();
		const movedOn = moment !== this.#moment;
		this.#moment = moment;
		if (movedOn) this.#parts.report?.(game ? `round ${game.state.rounds.length}: ${stage}` : 'in the lobby');
		this.#parts.onChange(urgent || movedOn);
		if (movedOn || hasNewLeader) this.#audience.tellNow();
		else this.#audience.tellSoon(told, this.#parts.venue.onServer && stage === 'playing' ? SLOW_NEWS_MS : undefined);
	}

	#tell(id: number, port: MemberPort, reply?: Reply): void {
		const isHere = (other: number) => this.#audience.awaySince(other) === undefined;
		tell(port, viewOfRoom(this.record, id, this.#gathering.match, this.#parts.venue, isHere), this.game, reply);
	}
}
