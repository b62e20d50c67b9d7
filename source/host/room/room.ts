import type {Outcome} from '../../core/game/actions.ts';
import type {WordData} from '../../core/game/dealing.ts';
import {refuseAsLate} from '../../core/game/judge.ts';
import {sameName} from '../../core/game/players.ts';
import {isDecided} from '../../core/game/progress.ts';
import type {Rules} from '../../core/game/rules.ts';
import type {GameState} from '../../core/game/state.ts';
import {fail, type Result, succeed} from '../../core/result.ts';
import type {Environment} from '../environment.ts';
import {dealGame, type LiveGame} from '../live-game.ts';
import type {Closing} from '../messages.ts';
import {type Command, type LeaderCommand, type Reply, replyTo} from '../messages.ts';
import {Audience, type MemberPort, SLOW_NEWS_MS} from './audience.ts';
import {type Venue, viewOfRoom} from './describe.ts';
import {
	leaderIn,
	type Member,
	type RoomRecord,
	reconfigured,
	roomRules,
	withBarred,
	withLeader,
	withMember,
	withoutMembers,
} from './record.ts';
import {RoomMatch} from './room-match.ts';
import type {Stage} from './room-view.ts';
import {memberOf, renamed, seated, unseated, withNewcomer, withoutAbsentees} from './roster.ts';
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

/** Throws a `PlayerError` for a language that is not to be had. */
export type RoomWords = (rules: Rules) => WordData;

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

/** The authority over a room: who is in it, and what each may do and know. It knows nothing of sockets or files. */
export class Room {
	readonly #parts: RoomParts;
	readonly #audience: Audience;
	/** For a member who asks again because the answer was lost. */
	readonly #outcomes = new Map<number, Map<number, Outcome | undefined>>();
	#record: RoomRecord;
	#match: RoomMatch | undefined;
	#moment = '';
	#cancelSuccession = () => {};

	constructor(record: RoomRecord, game: GameState | null, parts: RoomParts) {
		this.#parts = parts;
		this.#record = record;
		this.#audience = new Audience(parts.environment, (id, port) => this.#tell(id, port));
		if (game) this.#play(game).openRestoredRound();
	}

	get record(): RoomRecord {
		return this.#record;
	}

	get game(): LiveGame | undefined {
		return this.#match?.game;
	}

	get stage(): Stage {
		return this.#match?.stage ?? 'lobby';
	}

	/** How many people are connected. */
	get attendance(): number {
		return this.#audience.size;
	}

	knows(token: string): boolean {
		return this.#record.members.some(member => member.token === token);
	}

	/** The name of a member who has a seat but is not in it, if it reads like this one. */
	absenteeCalled(wanted: string): string | undefined {
		const isAbsent = ({id, seat}: Member) => seat !== null && !this.#audience.portOf(id);
		return this.#record.members.find(member => isAbsent(member) && sameName(member.name, wanted.trim()))?.name;
	}

	/** Lets somebody in, or back in. The caller has checked their invite. */
	admit({name, token, run}: Knock): Result<Visit, 'full' | 'removed'> {
		if (this.#record.barred.includes(token)) return fail('removed');
		if (!this.knows(token) && !this.#add(name, token)) return fail('full');
		const {id, ...before} = this.#record.members.find(member => member.token === token)!;
		const received = before.run === run ? before.received : 0;
		if (before.run !== run) this.#outcomes.delete(id);
		this.#record = withMember(this.#record, id, {run, received, left: false});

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
				this.#record = withMember(this.#record, id, {left});
				this.#changed({});
			},
		});
	}

	/** Goes on with a round that was stopped only by being saved. */
	goOn(): void {
		if (this.stage === 'paused') this.#match!.countDown();
	}

	/** Stops every clock. With a reason, the room is not expected back, and its guests are told. */
	close(reason?: Closing): void {
		this.#match?.stop();
		this.#cancelSuccession();
		for (const port of this.#audience.close()) if (reason) port.send({type: 'closed', reason});
	}

	#add(name: string, token: string): boolean {
		if (!this.#match) this.#dropAbsentees();
		const added = withNewcomer(this.#record, {name, token}, this.game?.state);
		if (!added) return false;
		this.game?.happen({type: 'join', player: added.player});
		this.#record = added.record;
		return true;
	}

	/** During a match they keep their seats. */
	#dropLeavers(): void {
		if (!this.#match) this.#record = withoutMembers(this.#record, ({left}) => left);
	}

	#dropAbsentees(): void {
		this.#record = withoutAbsentees(this.#record, this.#parts.environment.now(), id => this.#audience.awaySince(id));
		for (const id of this.#outcomes.keys()) if (!memberOf(this.#record, id)) this.#outcomes.delete(id);
	}

	#leads(id: number): boolean {
		return leaderIn(this.#record).id === id;
	}

	#answer(id: number, port: MemberPort, {number, ...command}: Command & {number: number}): void {
		const outcomes = this.#outcomes.get(id) ?? new Map<number, Outcome | undefined>();
		const member = memberOf(this.#record, id)!;
		if (number <= member.received) {
			this.#tell(id, port, {number, outcome: outcomes.get(number)});
			return;
		}
		const [record, state] = [this.#record, this.game?.state];
		const reply = replyTo(number, () => this.#obey(member, command));
		const changed = record !== this.#record || state !== this.game?.state;
		this.#record = withMember(this.#record, id, {received: number});
		this.#outcomes.set(id, outcomes.set(number, reply.outcome));
		if (outcomes.size > OUTCOMES_KEPT) outcomes.delete(outcomes.keys().next().value!);
		// The verdict comes first, so that it is never shown after the round that it belongs to.
		if (changed && !port.resends) this.#parts.onChange(true);
		this.#tell(id, port, reply);
		if (changed || this.#leads(id)) this.#changed({told: id});
	}

	#obey(member: Member, command: Command): Outcome | undefined {
		const match = this.#match;
		if (command.type === 'act') {
			const {intent, seat} = command;
			if (!match || seat !== member.seat) return undefined;
			if (!match.game.isCurrent(command))
				return intent.type === 'guess' ? refuseAsLate(intent.word, match.game.state.setup.rules) : undefined;
			if (intent.type !== 'pause' && intent.type !== 'resume') return match.game.act(seat, intent);
			if (this.#leads(member.id)) match.switchClocks(intent.type);
		} else if (command.type === 'rename') {
			if (!match) this.#record = renamed(this.#record, member.id, command.name);
		} else if (this.#leads(member.id)) this.#lead(command);
		return undefined;
	}

	#lead(command: LeaderCommand): void {
		const match = this.#match;
		const isFree = !match || isDecided(match.game.state);
		const record = this.#record;
		if (command.type === 'next-round')
			match?.nextRound(record.members.flatMap(({left, seat}) => (left ? [seat!] : [])));
		else if (command.type === 'end-round') match?.endRound();
		else if (command.type === 'remove') this.#remove(command.member);
		else if (command.type === 'handicap' && !match)
			this.#record = withMember(record, command.member, {minLength: command.minLength});
		else if (command.type === 'start' && isFree) this.#start();
		else if (command.type === 'to-lobby' && isFree) this.#toLobby();
		else if (command.type === 'configure' && !match) {
			const configured = reconfigured(record, command);
			// This throws for a language that is not to be had.
			this.#parts.words(roomRules(configured));
			this.#record = configured;
		}
	}

	#remove(id: number): void {
		const member = memberOf(this.#record, id);
		if (!member || this.#leads(id)) return;
		this.#parts.report?.(`player ${id} was removed`);
		this.#audience.portOf(id)?.send({type: 'closed', reason: 'removed'});
		this.#audience.disconnect(id);
		this.#record = withBarred(this.#record, member);
		this.#dropLeavers();
	}

	#toLobby(): void {
		this.#match?.stop();
		this.#match = undefined;
		this.#dropAbsentees();
		this.#record = unseated(this.#record);
	}

	#start(): void {
		const {environment, words, secretText} = this.#parts;
		this.#toLobby();
		const {record, setup} = seated(this.#record, secretText());
		this.#play(dealGame(secretText(), environment.today(), setup, words(setup.rules))).countDown();
		this.#record = record;
	}

	#play(game: GameState): RoomMatch {
		this.#match = new RoomMatch(game, this.#parts.words(game.setup.rules), this.#parts.environment, () =>
			this.#changed({}),
		);
		return this.#match;
	}

	/** Says whether the lead has passed. */
	#passLead(): boolean {
		const {environment, venue, report} = this.#parts;
		this.#cancelSuccession();
		const next = venue.onServer ? successionIn(this.#record, id => this.#audience.awaySince(id)) : undefined;
		if (!next) return false;
		const wait = next.at - environment.now();
		if (wait > 0) this.#cancelSuccession = environment.after(wait, () => this.#changed({}));
		else {
			this.#record = withLeader(this.#record, next.heir);
			report?.(`player ${next.heir.id} leads`);
		}
		return wait <= 0;
	}

	#changed({urgent = false, told}: {urgent?: boolean; told?: number}): void {
		const hasNewLeader = this.#passLead();
		this.#dropLeavers();
		this.#match?.stopWaiting(seat => {
			const member = this.#record.members.find(member => member.seat === seat);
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
		tell(port, viewOfRoom(this.#record, id, this.#match, this.#parts.venue, isHere), this.game, reply);
	}
}
