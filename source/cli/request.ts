import {resolve} from 'node:path';
import type {Board} from '../core/board/board.ts';
import {parseBoard} from '../core/board/notation.ts';
import {checkLineUp, minLengthAskedFor, type PlayerSpec, seatPlayers, unclaimed, YOU} from '../core/game/players.ts';
import {
	isMatch,
	RULE_SETS,
	type RuleChoices,
	type RuleSetName,
	rulesFor,
	secondsOf,
	usesDice,
} from '../core/game/rules.ts';
import {DEFAULT_SETTINGS} from '../core/records/settings.ts';
import {bareQFor, type Scoring} from '../core/solver/scoring.ts';
import {type Language, unlessEnglish} from '../core/words/language.ts';
import type {GameRequest} from '../host/setups.ts';
import {boardFaultText, lineUpFaultText, unknownNameText} from '../ui/text/faults.ts';
import {shortened} from '../ui/text/format.ts';
import type {GameFlags} from './language.ts';
import {say} from './locale.ts';
import type {Flags} from './options.ts';
import {UsageError, warn} from './process/exit.ts';

export function readBoard(text: string, scoring: Scoring, language: Language): Board {
	const board = parseBoard(text, bareQFor(scoring, language), language);
	if (!board.ok) throw new UsageError(boardFaultText(say, board.fault));
	return board.value;
}

/** Absolute, so that a saved game finds it from any folder. */
export const dictionaryOf = ({dictionary}: Pick<Flags, 'dictionary'>) =>
	dictionary === undefined ? undefined : resolve(dictionary);

/** Only the choices that were given. */
export function choicesOf(flags: GameFlags): RuleChoices {
	const {size, time, clock, minLength, dice, density, target, shared, ownDice, language, skipCapitalised} = flags;
	const choices = {
		size,
		seconds: time === 'off' ? null : time,
		clock,
		minLength,
		tiles: dice,
		density,
		target,
		shared,
		ownDice,
		puzzle: flags.puzzle,
		skipCapitalised,
		...unlessEnglish(language),
	};
	return Object.fromEntries(Object.entries(choices).filter(([, value]) => value !== undefined));
}

/** With neither flag, you meet a medium opponent. */
function seatsOf({players, bots}: GameFlags): PlayerSpec[] {
	if (!players && !bots) return DEFAULT_SETTINGS.seats;
	return [...(players ?? [YOU.name]).map(name => ({name})), ...(bots ?? []).map(level => ({level}))];
}

/** For an error about the players, whose list PowerShell may have joined into one name. */
function quotingAdvice({players = []}: GameFlags): string {
	const joined = players.find(name => /\S\s+\S/.test(name));
	if (!joined) return '';
	const list = shortened(joined.trim().split(/\s+/).join(), 60);
	return ` If those are several names, put the list in quotes, as in --players "${list}", or repeat the flag.`;
}

function withHandicaps(seats: readonly PlayerSpec[], flags: GameFlags): PlayerSpec[] {
	const {handicap = []} = flags;
	const players = seatPlayers(seats);
	const [stray] = unclaimed(handicap, players);
	if (stray) throw new UsageError(unknownNameText(say, stray.name, players) + quotingAdvice(flags));
	return seats.map((seat, index) => ({...seat, minLength: minLengthAskedFor(handicap, players[index]!.name)}));
}

function conflictIn(flags: GameFlags, {rules, boards = []}: GameRequest): string | undefined {
	const [first] = boards;
	if (!usesDice(rules) && (flags.dice || (flags.density ?? 'any') !== 'any')) {
		return `--${flags.dice ? 'dice' : 'density'} is for games with dice, and Freeplay has random letters. Try classic --time off.`;
	}
	const dealing = (['board', 'dice', 'density'] as const).find(flag => flags[flag] !== undefined);
	if (flags.ownDice && dealing) return `With --own-dice no board is dealt, so leave out --${dealing}.`;
	const short = flags.handicap?.find(({minLength}) => minLength < rules.minLength);
	if (short)
		return `A handicap asks for longer words, and everyone's have ${rules.minLength} letters. For ${short.name} to have shorter ones, lower --min-length and handicap the others.`;
	if (flags.clock && flags.time !== undefined && secondsOf(rules) === null)
		return `--time ${flags.time} does not go with --clock ${flags.clock}.`;
	if (flags.dice === 'modern' && rules.language)
		return `The modern dice are English ones. ${rules.language.name} has one set for each size.`;
	if (flags.dice === 'modern' && rules.size !== 4) return 'The modern dice are for the 4x4 board only.';
	if (boards.length > 1 && !isMatch(rules)) return 'Only a match takes more than one --board.';
	if (first && flags.size && (first.rows !== flags.size || first.columns !== flags.size)) {
		return `--size ${flags.size} does not fit the ${first.rows}x${first.columns} board that was given.`;
	}
	return undefined;
}

/** The game that some flags ask for, whoever plays it. */
export function unseatedRequestOf(name: RuleSetName, flags: GameFlags): GameRequest {
	const boards = (flags.board ?? []).map(text => readBoard(text, RULE_SETS[name].scoring, flags.language));
	const request = {
		rules: rulesFor(name, choicesOf(flags), boards[0]),
		boards,
		seed: flags.seed,
		dictionary: dictionaryOf(flags),
	};
	const problem = conflictIn(flags, request);
	if (problem) throw new UsageError(problem);
	return request;
}

export function requestOf(name: RuleSetName, flags: GameFlags): GameRequest {
	const request = unseatedRequestOf(name, flags);
	if (!isMatch(request.rules)) return request;
	const seats = seatsOf(flags);
	const fault = checkLineUp(seats);
	if (fault) throw new UsageError(lineUpFaultText(say, fault) + quotingAdvice(flags));
	const seated = {...request, seats: withHandicaps(seats, flags)};
	// With opponents to make up the numbers, a joined list would pass for one person. PowerShell sets this variable.
	if (process.env.PSModulePath && flags.players?.length === 1 && quotingAdvice(flags))
		warn(`"${flags.players[0]}" is one player.${quotingAdvice(flags)}`);
	return seated;
}
