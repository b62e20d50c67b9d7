// Turns a command's flags into the request for a game, and refuses flags that conflict.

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
import {zip} from '../core/lists.ts';
import {DEFAULT_SETTINGS} from '../core/records/settings.ts';
import {bareQFor, type Scoring} from '../core/solver/scoring.ts';
import {isEnglish, type Language, unlessEnglish} from '../core/words/language.ts';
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

/** The path of `--dictionary`, made absolute so that a saved game finds it from any folder. */
export const dictionaryOf = ({dictionary}: Pick<Flags, 'dictionary'>) =>
	dictionary === undefined ? undefined : resolve(dictionary);

/** The rule choices that the flags make, with no key for a flag that was not given. */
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
		rounds: flags.rounds,
		family: flags.family,
		shared,
		ownDice,
		puzzle: flags.puzzle,
		skipCapitalised,
		language: unlessEnglish(language),
	};
	return Object.fromEntries(Object.entries(choices).filter(([, value]) => value !== undefined));
}

/** The players of a match. With neither `--players` nor `--bots`, you meet a medium opponent. */
function seatsOf({players, bots}: GameFlags): PlayerSpec[] {
	if (!players && !bots) return DEFAULT_SETTINGS.seats;
	return [...(players ?? [YOU.name]).map(name => ({name})), ...(bots ?? []).map(level => ({level}))];
}

/** Advice to append to an error about the players, if PowerShell may have joined their list into one name. */
function quotingAdvice({players = []}: GameFlags): string {
	const joined = players.find(name => /\S\s+\S/.test(name));
	if (!joined) return '';
	const list = shortened(joined.trim().split(/\s+/).join(), 60);
	return ` ${say.flagAdvice.quoteNames({list})}`;
}

function withHandicaps(seats: readonly PlayerSpec[], flags: GameFlags): PlayerSpec[] {
	const {handicap = []} = flags;
	const players = seatPlayers(seats);
	const [stray] = unclaimed(handicap, players);
	if (stray) throw new UsageError(unknownNameText(say, stray.name, players) + quotingAdvice(flags));
	return zip(seats, players).map(([seat, {name}]) => ({...seat, minLength: minLengthAskedFor(handicap, name)}));
}

function conflictIn(flags: GameFlags, {rules, boards = []}: GameRequest): string | undefined {
	const {flagConflicts: conflicts} = say;
	const {dice, density = 'any', clock, time, size} = flags;
	const [first] = boards;
	if (flags.rounds !== undefined && flags.target !== undefined) return conflicts.withRounds({flag: '--target'});
	if (!usesDice(rules) && (dice || density !== 'any'))
		return conflicts.needsDice({flag: dice ? '--dice' : '--density'});
	const dealing = (['board', 'dice', 'density'] as const).find(flag => flags[flag] !== undefined);
	if (flags.ownDice && dealing) return conflicts.ownDice({flag: `--${dealing}`});
	const short = flags.handicap?.find(({minLength}) => minLength < rules.minLength);
	if (short) return conflicts.shortHandicap({name: short.name, minLength: rules.minLength});
	if (clock && time !== undefined && secondsOf(rules) === null) return conflicts.timeAndClock({time, clock});
	if (dice === 'modern' && !isEnglish(rules.language))
		return conflicts.modernDiceLanguage({language: rules.language.name});
	if (dice === 'modern' && rules.size !== 4) return conflicts.modernDiceSize();
	if (boards.length > 1 && !isMatch(rules)) return conflicts.severalBoards();
	if (first && size && (first.rows !== size || first.columns !== size)) return conflicts.sizeAndBoard({...first, size});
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
	const [first, ...others] = flags.players ?? [];
	if (process.env.PSModulePath && first && others.length === 0 && quotingAdvice(flags))
		warn(say.flagAdvice.onePlayer({name: first}) + quotingAdvice(flags));
	return seated;
}
