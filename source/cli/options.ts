import {InvalidArgumentError, Option} from 'commander';
import {MAX_SIDE, MIN_SIDE, type Shape, SIZES, type Size} from '../core/board/board.ts';
import {DICE_SETS} from '../core/board/deal.ts';
import {shapeFault, statedShape} from '../core/board/notation.ts';
import {HABIT_KINDS} from '../core/coach/habits.ts';
import {BOT_LEVELS, type BotLevel, type Handicap, nameFault, parseHandicap} from '../core/game/players.ts';
import {
	CLOCK_NAMES,
	type ClockName,
	LIMITS,
	RULE_SET_NAMES,
	SHARED_RULES,
	type SharedRule,
} from '../core/game/rules.ts';
import {isDate} from '../core/records/calendar.ts';
import {THEME_NAMES, type ThemeName} from '../core/records/settings.ts';
import {DENSITIES, type Density} from '../core/solver/fair-boards.ts';
import {SCORINGS, type Scoring} from '../core/solver/scoring.ts';
import {lineUpFaultText} from '../ui/text/faults.ts';
import {say} from './locale.ts';
import {UsageError} from './process/exit.ts';

/** Every flag of every command, parsed. */
export type Flags = {
	size?: Size;
	time?: number | 'off';
	clock?: ClockName;
	minLength?: number;
	seed?: string;
	board?: string[];
	dice?: (typeof DICE_SETS)[number];
	density?: Density;
	dictionary?: string;
	skipCapitalised?: boolean;
	language?: string;
	plain?: boolean;
	ascii?: boolean;
	theme?: ThemeName;
	players?: string[];
	bots?: BotLevel[];
	handicap?: Handicap[];
	ownDice?: boolean;
	target?: number;
	shared?: SharedRule;
	name?: string;
	port?: number;
	listen?: string;
	ssh?: boolean;
	sshPort?: number;
	server?: string;
	public?: boolean;
	maxRooms?: number;
	date?: string;
	puzzle?: boolean;
	habit?: string;
	mode?: string;
	scoring?: Scoring;
	json?: boolean;
	summary?: boolean;
	count?: number;
	words?: string[];
	wordsFile?: string;
	html?: string;
	title?: string;
	force?: boolean;
	best?: boolean;
	shape?: Shape;
	seconds?: number;
};

const MAX_DEALS = 10_000_000;
const PORTS = {min: 0, max: 65_535};
export const DEFAULT_MAX_ROOMS = 500;
export const SEARCH_SECONDS = 60;

function wholeNumber({min, max}: {min: number; max: number}, orElse = '') {
	return (text: string) => {
		if (/^\d+$/.test(text.trim()) && Number(text) >= min && Number(text) <= max) return Number(text);
		throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}${orElse}.`);
	};
}

function oneOf<Item extends string | number>(items: readonly Item[]) {
	return (text: string) => {
		const item = items.find(item => String(item) === text.trim().toLowerCase());
		if (item === undefined) throw new InvalidArgumentError(`Choose from ${items.join(', ')}.`);
		return item;
	};
}

/** A list with commas, which may also be given in several flags. */
const listOf =
	<Item>(parse: (text: string) => Item, separator = /,/) =>
	(text: string, earlier: Item[] = []) => [...earlier, ...text.split(separator).map(parse)];

// PowerShell hands on `a,b` as `a b`, so a space parts a list too wherever it cannot be inside an item.
const BETWEEN_WORDS = /,|(?<=\w)\s+(?=\w)/;
const BETWEEN_HANDICAPS = /,|(?<==\d+)\s+(?=[^=,]+=)/;

function date(text: string): string {
	if (!isDate(text)) throw new InvalidArgumentError('Give a real date as YYYY-MM-DD.');
	return text;
}

function name(text: string): string {
	const fault = nameFault(text);
	if (fault) throw new InvalidArgumentError(lineUpFaultText(say, fault));
	return text;
}

function handicap(text: string): Handicap {
	const parsed = parseHandicap(text);
	if (!parsed) throw new InvalidArgumentError(say.playerFaults.handicap(LIMITS.minLength));
	return parsed;
}

const HABIT_NAMES = HABIT_KINDS.map(({id}) => id.replace('-', ''));
const MODES = [...RULE_SET_NAMES, 'daily', 'challenge', 'practice', 'made'];

/** Without its dash, since a command line would take `-ed` for a flag. */
const habit = (text: string) => HABIT_KINDS[HABIT_NAMES.indexOf(oneOf(HABIT_NAMES)(text.replace('-', '')))]!.id;

function shape(text: string): Shape {
	const stated = statedShape(text);
	if (!stated || shapeFault(stated))
		throw new InvalidArgumentError(`Give rows and columns from ${MIN_SIDE} to ${MAX_SIDE}, as in 3x4.`);
	return stated;
}

function address(text: string): string {
	if (!/^[\w.:%-]{1,200}$/.test(text))
		throw new InvalidArgumentError("Give one of this machine's addresses, such as 127.0.0.1.");
	return text;
}

/** In seconds, or as the clock shows it. */
function time(text: string): number | 'off' {
	if (text.toLowerCase() === 'off') return 'off';
	const [, minutes, seconds] = /^(\d+):([0-5]\d)$/.exec(text.trim()) ?? [];
	const total = minutes ? String(60 * Number(minutes) + Number(seconds)) : text;
	return wholeNumber(LIMITS.seconds, ', or off. Minutes are written as in 2:30')(total);
}

const FLAGS: Record<keyof Flags, [usage: string, help: string, parse?: (text: string, earlier: never) => unknown]> = {
	size: ['--size <4|5|6>', 'tiles on each side', oneOf(SIZES)],
	time: ['--time <seconds|off>', 'the clock, such as 90 or 1:30', time],
	clock: ['--clock <name>', `what words do to it: ${CLOCK_NAMES.join(', ')}`, oneOf(CLOCK_NAMES)],
	minLength: ['--min-length <n>', 'the fewest letters in a word', wholeNumber(LIMITS.minLength)],
	seed: ['--seed <text>', 'the same seed always gives the same boards'],
	board: [
		'--board <board>',
		'play this board, such as OTHU/JXPN/WAWY/EUYT',
		(text, earlier: string[] = []) => [...earlier, text],
	],
	dice: ['--dice <name>', `which 4x4 dice: ${DICE_SETS.join(', ')}`, oneOf(DICE_SETS)],
	density: ['--density <name>', `how many common words a board has: ${DENSITIES.join(', ')}`, oneOf(DENSITIES)],
	dictionary: ['--dictionary <file>', 'your own word list: plain, gzipped, a table or Hunspell'],
	skipCapitalised: ['--skip-capitalised', "leave out a list's capitalised entries, which may be names"],
	language: ['--language <name>', 'the language of the words, such as es or Spanish; see boggle languages'],
	plain: ['--plain', 'play line by line, with no escape codes'],
	ascii: ['--ascii', 'draw with ASCII characters only'],
	theme: ['--theme <name>', `colours for this run: ${THEME_NAMES.join(', ')}`, oneOf(THEME_NAMES)],
	players: ['--players <names>', 'the people, such as "Ann,Bob"; it can be repeated', listOf(name => name)],
	bots: ['--bots <levels>', `the opponents: ${BOT_LEVELS.join(', ')}`, listOf(oneOf(BOT_LEVELS), BETWEEN_WORDS)],
	handicap: [
		'--handicap <name=n>',
		'a longer shortest word for one player, such as Ann=5',
		listOf(handicap, BETWEEN_HANDICAPS),
	],
	ownDice: ['--own-dice', 'shake your own dice; the game is only the timer and the referee'],
	target: ['--target <points>', 'the total that wins (50)', wholeNumber(LIMITS.target)],
	shared: [
		'--shared <cancel|keep|double>',
		'shared words cancel, score, or score while the rest count twice',
		oneOf(SHARED_RULES),
	],
	name: ['--name <name>', 'what the others see you as; it is remembered', name],
	port: ['--port <n>', 'the port to listen on; 0 picks a free one', wholeNumber(PORTS)],
	listen: ['--listen <address>', 'listen on this address alone, and put it in the invite', address],
	ssh: ['--ssh', 'also let in guests who have nothing but ssh'],
	sshPort: ['--ssh-port <n>', 'the port for --ssh; 0 picks a free one', wholeNumber(PORTS)],
	server: ['--server <url>', 'open the room on a server, such as wss://boggle.example; it is remembered for the menu'],
	public: ['--public', 'let anyone open rooms, with no BOGGLE_SERVER_KEY'],
	maxRooms: ['--max-rooms <n>', `the most rooms at once (${DEFAULT_MAX_ROOMS})`, wholeNumber({min: 1, max: 100_000})],
	date: ['--date <yyyy-mm-dd>', "another day's board, which does not count for the streak", date],
	puzzle: ['--puzzle', 'solve one puzzle together, in place of a match'],
	habit: ['--habit <name>', `a habit to work on: ${HABIT_NAMES.join(', ')}`, habit],
	mode: ['--mode <name>', `only these games: ${MODES.join(', ')}`, oneOf(MODES)],
	scoring: ['--scoring <length|letters>', 'points by length (the default) or by letter values', oneOf(SCORINGS)],
	json: ['--json', 'print JSON'],
	summary: ['--summary', 'print only BOARD SCORE COUNT'],
	count: [
		'--count <n>',
		'how many boards to deal, or different sets of boards to make',
		wholeNumber({min: 1, max: MAX_DEALS}),
	],
	words: [
		'--words <words>',
		'the words to hide, such as planet,orbit,comet',
		(text, earlier: string[] = []) => [...earlier, text],
	],
	wordsFile: ['--words-file <file>', 'a list of the words to hide'],
	html: ['--html <file>', 'also write a page to print: a sheet for each board, then the answers'],
	title: ['--title <text>', 'the heading of each sheet'],
	force: ['--force', 'let --html replace a file'],
	best: ['--best', 'search for the board that scores most'],
	shape: ['--shape <shape>', 'the rows and columns for --best, such as 3x4', shape],
	seconds: ['--seconds <n>', `how long --best searches (${SEARCH_SECONDS})`, wholeNumber(LIMITS.seconds)],
};

export function optionFor(flag: keyof Flags): Option {
	const [usage, help, parse] = FLAGS[flag];
	const option = new Option(usage, help);
	return parse ? option.argParser(parse as (text: string, earlier: unknown) => unknown) : option;
}

/** Refuses `--html --force`, where commander would take the second flag for the first one's value. */
export function refuseFlagsAsValues(words: readonly string[]): void {
	const takingValues = Object.values(FLAGS).flatMap(([usage]) => /^\S+(?= <)/.exec(usage) ?? []);
	for (const [index, word] of words.entries()) {
		if (word === '--') return;
		const next = words[index + 1] ?? '';
		if (takingValues.includes(word) && /^(-[hV]|--[a-z][a-z-]*(=.*)?)$/s.test(next))
			throw new UsageError(`${word} needs a value, and ${next} is a flag. If it is the value, write ${word}=${next}.`);
	}
}

/** Refuses the first of some flags that was given. */
export function refuseFlags(
	flags: Partial<Record<keyof Flags, unknown>>,
	refused: readonly (keyof Flags)[],
	why: string,
): void {
	const given = refused.find(flag => flags[flag] !== undefined);
	if (given) throw new UsageError(`${optionFor(given).long} ${why}.`);
}
