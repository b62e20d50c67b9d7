import {cached} from '../../core/cache.ts';
import type {WordData} from '../../core/game/dealing.ts';
import {sameName} from '../../core/game/players.ts';
import {withClocksStopped} from '../../core/game/reducer.ts';
import type {Rules} from '../../core/game/rules.ts';
import type {GameState} from '../../core/game/state.ts';
import {fail, type Result, succeed} from '../../core/result.ts';
import type {HostEnd} from '../../protocol/connection.ts';
import type {Closing} from '../../protocol/messages.ts';
import type {Stage} from '../../protocol/room.ts';
import type {Environment} from '../environment.ts';
import type {GameInPlay} from '../live-game.ts';
import type {RoomClock} from '../room-clock.ts';
import {carryOutDeal, type Dealer} from './deal.ts';
import type {Member, RoomRecord} from './record.ts';
import {openedRoom, reduceRoom} from './reducer.ts';
import {
	type AdmissionFault,
	type Credentials,
	isHere,
	membersHere,
	type RoomContext,
	type RoomEffect,
	type RoomEvent,
	type RoomState,
	type RoomTimer,
	stageOf,
} from './state.ts';

type MemberEnd = HostEnd & {
	/** Whether the line is backed up. Then news that the next will replace is left out. */
	congested?(): boolean;
	/** Whether its far end outlives this process, and sends again what a save lacks. */
	resends?: boolean;
};

/** One connection of one member, from being let in until it closes. */
export type MemberLine = {
	/** The number of their last message that was carried out. */
	received: number;
	begin(end: MemberEnd): void;
	/** The line has closed. `left` says that it was by choice. */
	end(left: boolean): void;
};

export type RoomParts = Omit<RoomContext, 'today'> & {
	environment: Environment;
	/** Hears of every change. `urgent` is set for one that no guest could send again, and then it may give the saving. */
	onChange(urgent: boolean): Promise<unknown> | undefined;
	/** By default, a round is dealt on this thread. */
	dealer?: Dealer;
	report?(line: string): void;
	/** Called when its opener closes it for good. */
	onEnd?(): void;
};

type Sending = Extract<RoomEffect, {type: 'send'}> & {end: MemberEnd};

/** The longest that a reveal waits to be saved. A disk that hangs must not end play. */
const SAVING_MS = 2000;

/** The shell around `reduceRoom`: it holds the members' lines and the timers, and carries out the effects. */
export class Room {
	readonly #parts: RoomParts;
	readonly #context: RoomContext;
	readonly #ends = new Map<number, MemberEnd>();
	readonly #timers = new Map<RoomTimer, () => void>();
	readonly #clock: RoomClock;
	/** The messages that have not gone yet, in their order. */
	readonly #outbox: Sending[] = [];
	/** How many things the outbox is waiting for: a save, or its turn on the thread. */
	#holds = 0;
	#state: RoomState;
	#closed = false;

	constructor(record: RoomRecord, game: GameState | null, parts: RoomParts) {
		const {location, secretText, environment, isRude, mayKeep} = parts;
		// The reducer asks for the words at every message, and a game's rules are always the same object.
		const known = new WeakMap<Rules, WordData>();
		const words = (rules: Rules) => cached(known, rules, () => parts.words(rules));
		this.#parts = parts;
		this.#clock = environment.roomClock();
		this.#context = {words, isRude, mayKeep, location, secretText, today: environment.today};
		this.#state = openedRoom(record, game, this.#clock.now(), this.#context);
	}

	get record(): RoomRecord {
		return this.#state.record;
	}

	get game(): GameInPlay | undefined {
		const {game} = this.#state;
		if (!game) return undefined;
		const clock = this.#clock;
		return {
			state: game,
			words: this.#context.words(game.setup.rules),
			get stopped() {
				return withClocksStopped(game, clock.now());
			},
		};
	}

	get stage(): Stage {
		return stageOf(this.#state);
	}

	/** How many people are connected. */
	get connectedCount(): number {
		return membersHere(this.#state).length;
	}

	/** Whether a token is a member's, or that of somebody who was removed or whom the lock lets back. */
	knows(token: string): boolean {
		const {barred, lockedTo = [], members} = this.record;
		return [...barred, ...lockedTo].includes(token) || members.some(member => member.token === token);
	}

	/** The name of a member who has a seat but is not in it, if it reads like this one. */
	absenteeCalled(wanted: string): string | undefined {
		const isAbsent = ({id, seat}: Member) => seat !== null && !isHere(this.#state, id);
		return this.record.members.find(member => isAbsent(member) && sameName(member.name, wanted.trim()))?.name;
	}

	/** Lets somebody in, or back in. The caller has checked their invite. */
	admit({name, token, run, onPage, takesAnyName}: Credentials): Result<MemberLine, AdmissionFault> {
		const effects = this.#dispatch({type: 'admit', name, token, run, onPage, takesAnyName});
		const admitted = effects.find(effect => effect.type === 'admitted');
		if (!admitted) return fail(effects.find(effect => effect.type === 'refused')?.fault ?? 'full');
		const {member, received} = admitted;
		let line: MemberEnd | undefined;
		const isCurrent = () => line !== undefined && this.#ends.get(member) === line;
		return succeed({
			received,
			begin: end => {
				this.#ends.get(member)?.send({type: 'closed', reason: 'replaced'});
				line = end;
				this.#ends.set(member, end);
				end.subscribe(command => {
					if (isCurrent() && command.type !== 'recorded') this.#dispatch({type: 'command', member, command});
				});
				this.#dispatch({type: 'connect', member, resends: end.resends ?? false});
			},
			end: left => {
				if (!isCurrent()) return;
				this.#ends.delete(member);
				this.#dispatch({type: 'disconnect', member, left});
			},
		});
	}

	/** Goes on with a round that was stopped only by being saved. */
	goOn(): void {
		this.#dispatch({type: 'go-on'});
	}

	/** Tells the members of a change to the room's location. */
	moved(): void {
		this.#dispatch({type: 'moved'});
	}

	/** Stops every clock. With a reason, the room is not expected back, and its guests are told. */
	close(reason?: Closing): void {
		this.#dispatch({type: 'close', reason});
		for (const sending of this.#outbox.splice(0)) this.#send(sending);
		this.#ends.clear();
		this.#closed = true;
	}

	#dispatch(event: RoomEvent): RoomEffect[] {
		const before = this.#state;
		const [state, effects] = reduceRoom(before, event, this.#clock.now(), this.#context);
		this.#state = state;
		// A round's end is saved before it is told, or a restart could open the round again to those who have seen its words.
		if (stageOf(state) === 'scored' && stageOf(before) !== 'scored') this.#holdUntil(this.#parts.onChange(true));
		for (const effect of effects) this.#perform(effect);
		return effects;
	}

	#perform(effect: RoomEffect): void {
		if (effect.type === 'send') {
			const end = this.#ends.get(effect.member);
			if (end) this.#outbox.push({...effect, end});
			this.#flush();
		} else if (effect.type === 'timer') this.#setTimer(effect.name, effect.delay);
		else if (effect.type === 'save') this.#parts.onChange(effect.urgent);
		else if (effect.type === 'log') this.#parts.report?.(effect.line);
		else if (effect.type === 'end') this.#parts.onEnd?.();
		else if (effect.type === 'deal') {
			const {dealer = (deal, words, done) => done(carryOutDeal(deal, words))} = this.#parts;
			dealer(effect.deal, this.#context.words(effect.deal.setup.rules), dealt =>
				this.#dispatch({type: 'dealt', dealt}),
			);
		}
	}

	#holdUntil(saving: Promise<unknown> | undefined): void {
		if (!saving) return;
		this.#holds++;
		const patience = new Promise<void>(resolve => void saving.finally(this.#clock.after(SAVING_MS, resolve)));
		void Promise.race([saving, patience]).then(() => {
			this.#holds--;
			this.#flush();
		});
	}

	/** Sends what may go now. Each heavy message waits its turn among all the rooms' work, and those behind it wait too. */
	#flush(): void {
		while (this.#holds === 0) {
			const [next] = this.#outbox;
			if (!next) return;
			if (!next.heavy) {
				this.#outbox.shift();
				this.#send(next);
				continue;
			}
			this.#holds++;
			this.#clock.soon(() => {
				this.#holds--;
				next.heavy = false;
				this.#flush();
			});
		}
	}

	#send({member, end, message: make}: Sending): void {
		const message = this.#ends.get(member) === end ? make() : undefined;
		if (message) end.send(message);
		if (message?.type === 'closed') this.#ends.delete(member);
	}

	#setTimer(name: RoomTimer, delay: number | undefined): void {
		this.#timers.get(name)?.();
		this.#timers.delete(name);
		// Hearing of a change may have closed the room, with effects still to come.
		if (delay === undefined || this.#closed) return;
		const congested = () => [...this.#ends].flatMap(([member, end]) => (end.congested?.() ? [member] : []));
		const fire = () => this.#dispatch({type: 'timer', name, congested: congested()});
		this.#timers.set(name, this.#clock.after(delay, fire));
	}
}
