import type {Outcome} from '../../core/game/actions.ts';
import type {WordData} from '../../core/game/dealing.ts';
import {refuseAsLate} from '../../core/game/judge.ts';
import {isDecided} from '../../core/game/progress.ts';
import type {Rules} from '../../core/game/rules.ts';
import type {GameState} from '../../core/game/state.ts';
import type {Command, LeaderCommand} from '../../protocol/messages.ts';
import {roomRules} from '../../protocol/room-plan.ts';
import type {Environment} from '../environment.ts';
import {dealGame} from '../live-game.ts';
import {
	leaderIn,
	type Member,
	type RoomRecord,
	reconfigured,
	withBarred,
	withMember,
	withoutMembers,
} from './record.ts';
import {RoomMatch} from './room-match.ts';
import {memberOf, renamed, seated, unseated, withNewcomer, withoutAbsentees} from './roster.ts';

/** Throws a `PlayerError` for a language that is not to be had. */
export type RoomWords = (rules: Rules) => WordData;

type GatheringParts = {
	environment: Environment;
	words: RoomWords;
	secretText(): string;
	/** Undefined for a member who is here. */
	awaySince(id: number): number | undefined;
	sendAway(id: number): void;
	/** Hears of what changes with nobody's command, such as a buzzer. */
	onChange(): void;
};

/** A room's members and their match, and what each command does to them. Their lines are the room's concern. */
export class Gathering {
	record: RoomRecord;
	readonly #parts: GatheringParts;
	#match: RoomMatch | undefined;

	constructor(record: RoomRecord, parts: GatheringParts) {
		this.record = record;
		this.#parts = parts;
	}

	get match(): RoomMatch | undefined {
		return this.#match;
	}

	restore(game: GameState): void {
		this.#play(game).openRestoredRound();
	}

	/** False if the room is full. */
	add(name: string, token: string): boolean {
		if (!this.#match) this.#dropAbsentees();
		const added = withNewcomer(this.record, {name, token}, this.#match?.game.state);
		if (!added) return false;
		this.#match?.game.happen({type: 'join', player: added.player});
		this.record = added.record;
		return true;
	}

	/** During a match they keep their seats. */
	dropLeavers(): void {
		if (!this.#match) this.record = withoutMembers(this.record, ({left}) => left);
	}

	#dropAbsentees(): void {
		this.record = withoutAbsentees(this.record, this.#parts.environment.now(), this.#parts.awaySince);
	}

	leads(id: number): boolean {
		return leaderIn(this.record).id === id;
	}

	obey(member: Member, command: Command): Outcome | undefined {
		const match = this.#match;
		if (command.type === 'act') {
			const {intent, seat} = command;
			if (!match || seat !== member.seat) return undefined;
			if (!match.game.isCurrent(command))
				return intent.type === 'guess' ? refuseAsLate(intent.word, match.game.state.setup.rules) : undefined;
			if (intent.type !== 'pause' && intent.type !== 'resume') return match.game.act(seat, intent);
			if (this.leads(member.id)) match.switchClocks(intent.type);
		} else if (command.type === 'rename') {
			if (!match) this.record = renamed(this.record, member.id, command.name);
		} else if (this.leads(member.id)) this.#lead(command);
		return undefined;
	}

	#lead(command: LeaderCommand): void {
		const match = this.#match;
		const isFree = !match || isDecided(match.game.state);
		const record = this.record;
		if (command.type === 'next-round')
			match?.nextRound(record.members.flatMap(({left, seat}) => (left ? [seat!] : [])));
		else if (command.type === 'end-round') match?.endRound();
		else if (command.type === 'remove') this.#remove(command.member);
		else if (command.type === 'handicap' && !match)
			this.record = withMember(record, command.member, {minLength: command.minLength});
		else if (command.type === 'start' && isFree) this.#start();
		else if (command.type === 'to-lobby' && isFree) this.#toLobby();
		else if (command.type === 'configure' && !match) {
			const configured = reconfigured(record, command);
			// This throws for a language that is not to be had.
			this.#parts.words(roomRules(configured));
			this.record = configured;
		}
	}

	#remove(id: number): void {
		const member = memberOf(this.record, id);
		if (!member || this.leads(id)) return;
		this.#parts.sendAway(id);
		this.record = withBarred(this.record, member);
		this.dropLeavers();
	}

	#toLobby(): void {
		this.#match?.stop();
		this.#match = undefined;
		this.#dropAbsentees();
		this.record = unseated(this.record);
	}

	#start(): void {
		const {environment, words, secretText} = this.#parts;
		this.#toLobby();
		const {record, setup} = seated(this.record, secretText());
		this.#play(dealGame(secretText(), environment.today(), setup, words(setup.rules))).countDown();
		this.record = record;
	}

	#play(game: GameState): RoomMatch {
		this.#match = new RoomMatch(
			game,
			this.#parts.words(game.setup.rules),
			this.#parts.environment,
			this.#parts.onChange,
		);
		return this.#match;
	}
}
