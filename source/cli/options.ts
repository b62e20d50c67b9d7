// Every flag of every command: how its value is read, and how help shows it.

import {Option} from 'commander';
import {MAX_SIDE, MIN_SIDE, type Shape, SIZES} from '../core/board/board.ts';
import {DICE_SETS} from '../core/board/deal.ts';
import {shapeFault, statedShape} from '../core/board/notation.ts';
import {habitKindsIn, habitName} from '../core/coach/habits.ts';
import {BOT_LEVELS, nameFault, parseHandicap} from '../core/game/players.ts';
import {CLOCK_NAMES, LIMITS, RULE_SET_NAMES, SHARED_RULES} from '../core/game/rules.ts';
import {isWithin} from '../core/numbers.ts';
import {isDate} from '../core/records/calendar.ts';
import {THEME_NAMES} from '../core/records/settings.ts';
import {DENSITIES} from '../core/solver/fair-boards.ts';
import {SCORINGS} from '../core/solver/scoring.ts';
import {ENGLISH, type Language} from '../core/words/language.ts';
import {INTERFACES} from '../ui/messages/interfaces.ts';
import {SHEET_LISTS} from '../ui/print/sheet-options.ts';
import {lineUpFaultText} from '../ui/text/faults.ts';
import {interfaceNamed, say} from './locale.ts';
import {UsageError} from './process/exit.ts';

const {flagAdvice: advice, flagHelp: help, usagePlaceholders: value} = say;

const MAX_DEALS = 10_000_000;
const PORTS = {min: 0, max: 65_535};
export const DEFAULT_MAX_ROOMS = 500;
export const SEARCH_SECONDS = 60;

const choices = (items: readonly (string | number)[]) => ({choices: items.join(', ')});
const asTyped = (text: string) => text;
const repeatable = (text: string, earlier: string[] = []) => [...earlier, text];

/** Throws a usage error from within an expression. */
export function refuse(remedy: string): never {
	throw new UsageError(remedy);
}

function wholeNumber(range: {min: number; max: number}, refusal = advice.wholeNumber) {
	return (text: string) => {
		if (/^\d+$/.test(text.trim()) && isWithin(Number(text), range)) return Number(text);
		return refuse(refusal(range));
	};
}

function oneOf<Item extends string | number>(items: readonly Item[], nameOf: (item: Item) => string = String) {
	return (text: string) =>
		items.find(item => nameOf(item) === text.trim().toLowerCase()) ?? refuse(advice.oneOf(choices(items.map(nameOf))));
}

/** A list with commas, which may also be given in several flags. */
const commaList =
	<Item>(parse: (text: string) => Item, separator = /,/) =>
	(text: string, earlier: Item[] = []) => [...earlier, ...text.split(separator).map(parse)];

// PowerShell passes `a,b` as `a b`, so a space also separates items wherever it cannot be inside one.
const BETWEEN_WORDS = /,|(?<=\w)\s+(?=\w)/;
const BETWEEN_HANDICAPS = /,|(?<==\d+)\s+(?=[^=,]+=)/;

const date = (text: string) => (isDate(text) ? text : refuse(advice.date()));
const address = (text: string) => (/^[\w.:%-]{1,200}$/.test(text) ? text : refuse(advice.address()));
const handicap = (text: string) => parseHandicap(text) ?? refuse(say.playerFaults.handicap(LIMITS.minLength));

function name(text: string): string {
	const fault = nameFault(text);
	return fault ? refuse(lineUpFaultText(say, fault)) : text;
}

/** Reads the address of a room's page, which is given its closing slash. */
function webUrl(text: string): string {
	const url = URL.canParse(text) ? new URL(text).href.replace(/\/*$/, '/') : '';
	return /^https?:\/\/[\w:/.[\]-]{1,150}$/.test(url) ? url : refuse(advice.webUrl());
}

const interfaceName = (text: string) =>
	interfaceNamed(text) ??
	refuse(advice.oneOf(choices(Object.entries(INTERFACES).map(([tag, name]) => `${tag} (${name})`))));

const MODES = [...RULE_SET_NAMES, 'daily', 'challenge', 'practice', 'made'];
const habitIdsIn = (language: Language) => habitKindsIn({language}).map(({id}) => id);

function shape(text: string): Shape {
	const stated = statedShape(text);
	return stated && !shapeFault(stated) ? stated : refuse(advice.shape({min: MIN_SIDE, max: MAX_SIDE}));
}

/** Reads a time given in seconds, or as the clock shows it. */
function time(text: string): number | 'off' {
	if (text.toLowerCase() === 'off') return 'off';
	const [, minutes, seconds] = /^(\d+):([0-5]\d)$/.exec(text.trim()) ?? [];
	const total = minutes ? String(60 * Number(minutes) + Number(seconds)) : text;
	return wholeNumber(LIMITS.seconds, advice.time)(total);
}

/** A parser refuses a value by throwing a `UsageError` that says what to give instead. */
type ValueFlagSpec = [placeholder: string, help: string, parse: (text: string, earlier: never) => unknown];

const VALUE_FLAGS = {
	size: [SIZES.join('|'), help.size(), oneOf(SIZES)],
	time: [`${value.seconds()}|off`, help.time(), time],
	clock: [value.name(), help.clock(choices(CLOCK_NAMES)), oneOf(CLOCK_NAMES)],
	minLength: [value.n(), help.minLength(), wholeNumber(LIMITS.minLength)],
	seed: [value.text(), help.seed(), asTyped],
	board: [value.board(), help.board(), repeatable],
	dice: [value.name(), help.dice(choices(DICE_SETS)), oneOf(DICE_SETS)],
	density: [value.name(), help.density(choices(DENSITIES)), oneOf(DENSITIES)],
	dictionary: [value.file(), help.dictionary(), asTyped],
	language: [value.name(), help.language(), asTyped],
	interface: [value.name(), help.interface(choices(Object.keys(INTERFACES))), interfaceName],
	theme: [value.name(), help.theme(choices(THEME_NAMES)), oneOf(THEME_NAMES)],
	players: [value.names(), help.players(), commaList(asTyped)],
	bots: [value.levels(), help.bots(choices(BOT_LEVELS)), commaList(oneOf(BOT_LEVELS), BETWEEN_WORDS)],
	handicap: [`${value.name()}=${value.n()}`, help.handicap(), commaList(handicap, BETWEEN_HANDICAPS)],
	target: [value.points(), help.target(), wholeNumber(LIMITS.target)],
	rounds: [value.n(), help.rounds(), wholeNumber(LIMITS.rounds)],
	shared: [SHARED_RULES.join('|'), help.shared(), oneOf(SHARED_RULES)],
	name: [value.name(), help.name(), name],
	port: [value.n(), help.port(), wholeNumber(PORTS)],
	listen: [value.address(), help.listen(), address],
	sshPort: [value.n(), help.sshPort(), wholeNumber(PORTS)],
	server: [value.url(), help.server(), asTyped],
	webUrl: [value.url(), help.webUrl(), webUrl],
	maxRooms: [value.n(), help.maxRooms({usual: DEFAULT_MAX_ROOMS}), wholeNumber({min: 1, max: 100_000})],
	date: [value.date(), help.date(), date],
	habit: [value.name(), help.habit(choices(habitIdsIn(ENGLISH).map(habitName))), asTyped],
	mode: [value.name(), help.mode(choices(MODES)), oneOf(MODES)],
	scoring: [SCORINGS.join('|'), help.scoring(), oneOf(SCORINGS)],
	count: [value.n(), help.count(), wholeNumber({min: 1, max: MAX_DEALS})],
	words: [value.words(), help.words(), repeatable],
	wordsFile: [value.file(), help.wordsFile(), asTyped],
	column: [
		`${value.n()}|all`,
		help.column(),
		(text: string) => (text.toLowerCase() === 'all' ? 'all' : wholeNumber({min: 1, max: 99}, advice.column)(text)),
	],
	list: [SHEET_LISTS.join('|'), help.list(), oneOf(SHEET_LISTS)],
	html: [value.file(), help.html(), asTyped],
	title: [value.text(), help.title(), asTyped],
	shape: [value.shape(), help.shape(), shape],
	seconds: [value.n(), help.seconds({usual: SEARCH_SECONDS}), wholeNumber(LIMITS.seconds)],
} satisfies Record<string, ValueFlagSpec>;

type ValueFlag = keyof typeof VALUE_FLAGS;

/** A flag's name, as its key in `flagHelp`. One not in `VALUE_FLAGS` takes no value. Commander reports `noWeb` as `web`. */
export type Flag = Exclude<keyof typeof help, 'help' | 'version'>;

/** The flags that were given, parsed. */
export type Flags = {[Name in Flag]?: Name extends ValueFlag ? ReturnType<(typeof VALUE_FLAGS)[Name][2]> : boolean};

const takesValue = (flag: Flag): flag is ValueFlag => flag in VALUE_FLAGS;

/** A flag as it is typed: `--min-length` for `minLength`. */
export const longName = (flag: string) => `--${flag.replace(/[A-Z]/g, '-$&').toLowerCase()}`;

const usageOf = (flag: ValueFlag) => `${longName(flag)} <${VALUE_FLAGS[flag][0]}>`;

/** Runs a parser, and names the flag and its value in any refusal. */
function parseValue<Value>(flag: ValueFlag, text: string, parse: () => Value): Value {
	try {
		return parse();
	} catch (error) {
		if (!(error instanceof UsageError)) throw error;
		throw new UsageError(say.usageErrors.badValue({flag: usageOf(flag), value: text, advice: error.message}));
	}
}

export function optionFor(flag: Flag): Option {
	if (!takesValue(flag)) return new Option(longName(flag), help[flag]());
	const [, description, parse]: ValueFlagSpec = VALUE_FLAGS[flag];
	return new Option(usageOf(flag), description).argParser<unknown>((text, earlier) =>
		parseValue(flag, text, () => parse(text, earlier as never)),
	);
}

/** The id of the habit that `--habit` names. It depends on the language: DE begins English words, and ends Dutch ones. */
export const parseHabit = (text: string, language: Language) =>
	parseValue('habit', text, () => oneOf(habitIdsIn(language), habitName)(habitName(text)));

/** Refuses `--html --force`, where commander would take the second flag for the first one's value. */
export function refuseFlagsAsValues(words: readonly string[]): void {
	const takingValues = Object.keys(VALUE_FLAGS).map(longName);
	for (const [index, word] of words.entries()) {
		if (word === '--') return;
		const next = words[index + 1] ?? '';
		if (takingValues.includes(word) && /^(-[hV]|--[a-z][a-z-]*(=.*)?)$/s.test(next))
			throw new UsageError(say.usageErrors.flagAsValue({flag: word, next}));
	}
}

/** Throws a usage error that names the first of the `refused` flags that was given, if any was. */
export function refuseFlags(
	flags: Partial<Record<Flag, unknown>>,
	refused: readonly Flag[],
	why: (values: {flag: string}) => string,
): void {
	const given = refused.find(flag => flags[flag] !== undefined);
	if (given) throw new UsageError(why({flag: longName(given)}));
}
