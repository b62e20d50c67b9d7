import {type Board, MIN_SIDE, neighboursAt, type Path, sizeOf, spell} from '../board/board.ts';
import {findPath} from '../board/trace.ts';
import {type TimedWord, UNNAMED_SENDER} from '../game/players.ts';
import {
	bonusesOf,
	brokenLimit,
	type ClockName,
	clockNameOf,
	clockOf,
	LIMITS,
	RULE_SETS,
	RUSH_CLOCKS,
	type Rules,
	secondsOf,
	withSeconds,
} from '../game/rules.ts';
import {wordsOf} from '../game/tally.ts';
import type {View} from '../game/view.ts';
import {range} from '../numbers.ts';
import {DEFAULT_INITIALS, MAX_INITIALS, parseInitials} from '../records/top-ten.ts';
import {fail, type Result, succeed} from '../result.ts';
import {ENGLISH, isEnglish, isLanguageId, type Language, MAX_LETTERS, strayIn} from '../words/language.ts';
import {isSpelling} from '../words/letters.ts';
import {type BitReader, BitWriter} from './bits.ts';
import {type CodeFault, openCode, sealCode, startOfCode, versionOf} from './code-envelope.ts';

/** A round to send to a friend. `planted` has the words that a board was made for, which score even if unlisted. */
export type Challenge = {
	rules: Rules;
	board: Board;
	initials: string;
	guesses: readonly TimedWord[];
	planted?: readonly string[];
};

/** Whether a challenge is only a board from the maker, with no recorded round to play against. */
export const isBoardAlone = ({planted, guesses, initials}: Challenge) =>
	planted !== undefined && guesses.length === 0 && initials === DEFAULT_INITIALS;

/** The name of a challenge's sender. The default initials are YOU, which would be wrong on the receiver's screen. */
export const senderOf = ({initials}: Pick<Challenge, 'initials'>) =>
	initials === DEFAULT_INITIALS ? UNNAMED_SENDER : initials;

// These lists are part of the format. Changing one takes a new version.
const RULE_NAMES = ['classic', 'freeplay', 'rush'] as const;
const CLOCKS = [undefined, 'penalty', 'refill', 'freeze', 'strikes', 'budget'] as const;
const SCORINGS = ['length', 'letters'] as const;
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const OTHER_TILES = ['#', 'qu', 'pair'];
const SIDE_BITS = 2;
const MAX_CODE_POINT = 0x10ffff;

function writeRules(out: BitWriter, rules: Rules): void {
	out.oneOf<string>(rules.name, RULE_NAMES);
	out.oneOf(rules.scoring, SCORINGS);
	const bonuses = bonusesOf(rules);
	for (const value of [rules.minLength, secondsOf(rules) ?? 0, bonuses.length, ...bonuses]) out.number(value);
}

function readRules(input: BitReader, board: Board, language: Language, clock?: ClockName): Rules | undefined {
	const base = RULE_SETS[input.oneOf(RULE_NAMES)];
	const scoring = input.oneOf(SCORINGS);
	const [minLength, seconds, bonuses] = [input.number(), input.number(), input.number()];
	if (bonuses > LIMITS.bonuses.max) return undefined;
	const bonusSeconds = range(bonuses).map(() => input.number());
	const rules = {
		...base,
		language,
		size: sizeOf(board),
		scoring,
		minLength,
		clock: clock ? withSeconds(RUSH_CLOCKS[clock], seconds) : clockOf(seconds || null, bonusSeconds),
	};
	return brokenLimit(rules) ? undefined : rules;
}

function writeBoard(out: BitWriter, {rows, columns, tiles}: Board, letters: readonly string[]): void {
	const kinds = [...letters, ...OTHER_TILES];
	out.fixed(rows - MIN_SIDE, SIDE_BITS);
	out.fixed(columns - MIN_SIDE, SIDE_BITS);
	for (const tile of tiles) {
		const known = kinds.includes(tile);
		out.oneOf(known ? tile : 'pair', kinds);
		if (!known) for (const letter of tile) out.oneOf(letter, letters);
	}
}

const readShape = (input: BitReader) => ({
	rows: input.fixed(SIDE_BITS) + MIN_SIDE,
	columns: input.fixed(SIDE_BITS) + MIN_SIDE,
});

function readBoard(input: BitReader, letters: readonly string[]): Board {
	const {rows, columns} = readShape(input);
	const tiles = range(rows * columns).map(() => {
		const kind = input.oneOf([...letters, ...OTHER_TILES]);
		return kind === 'pair' ? input.oneOf(letters) + input.oneOf(letters) : kind;
	});
	return {rows, columns, tiles};
}

/** Writes each character XORed with the one before, which within one alphabet gives a small number. */
function writeText(out: BitWriter, text: string): void {
	out.number(text.length);
	for (let index = 0; index < text.length; index++)
		out.number(text.charCodeAt(index) ^ (text.charCodeAt(index - 1) || 96));
}

function readText(input: BitReader): string {
	let text = '';
	for (let left = Math.min(input.number(), 2 * MAX_LETTERS); left > 0; left--)
		text += String.fromCharCode(input.number() ^ (text.charCodeAt(text.length - 1) || 96));
	return text;
}

function writeInitials(out: BitWriter, initials: string): void {
	out.choice([...initials].length - 1, MAX_INITIALS);
	for (const character of initials) out.number(character.codePointAt(0)! ^ 64);
}

function readInitials(input: BitReader): string | undefined {
	const points = range(input.choice(MAX_INITIALS) + 1).map(() => input.number() ^ 64);
	return points.every(point => point >= 0 && point <= MAX_CODE_POINT)
		? parseInitials(String.fromCodePoint(...points))
		: undefined;
}

// A word is stored as its path, which is short, gives nothing away, and needs no dictionary. This ends a path.
const STOP = -1;

function stepsAfter(board: Board, path: Path): Path {
	const last = path.at(-1);
	if (last === undefined) return range(board.tiles.length);
	return [STOP, ...neighboursAt(board, last).filter(cell => !path.includes(cell))];
}

function writeGuesses(out: BitWriter, board: Board, guesses: readonly TimedWord[]): void {
	out.number(guesses.length);
	let second = 0;
	for (const {word, at} of guesses) {
		// Rounding down keeps a last-moment word inside the deadline.
		out.number(Math.floor(at / 1000) - second);
		second = Math.floor(at / 1000);
		const path = findPath(board, word)!;
		for (const [step, cell] of [...path, STOP].entries()) out.oneOf(cell, stepsAfter(board, path.slice(0, step)));
	}
}

function readGuesses(input: BitReader, board: Board): TimedWord[] {
	const guesses: TimedWord[] = [];
	let second = 0;
	for (let count = input.number(); count > 0 && !input.overrun; count--) {
		second += input.number();
		const path: number[] = [];
		const next = () => input.oneOf(stepsAfter(board, path));
		for (let cell = next(); cell !== STOP; cell = next()) path.push(cell);
		guesses.push({word: spell(board, path), at: second * 1000});
	}
	return guesses;
}

export function encodeChallenge({rules, board, initials, guesses, planted = []}: Challenge): string {
	const out = new BitWriter();
	// Version 2 lists the board's letters, since two players' packs for one language may have different alphabets.
	// A countdown with no penalty is written out in full, so it needs no name here.
	const clock = rules.clock.kind === 'countdown' && !rules.clock.penalty ? undefined : clockNameOf(rules);
	const version = !isEnglish(rules.language) || clock || planted.length > 0 ? 2 : 1;
	const letters = version > 1 ? [...new Set(board.tiles.join(''))].filter(isSpelling).sort() : LETTERS;
	if (version > 1) {
		for (const text of [rules.language.id, letters.join('')]) writeText(out, text);
		out.oneOf<ClockName | undefined>(clock, CLOCKS);
	}
	writeBoard(out, board, letters);
	writeRules(out, rules);
	writeInitials(out, initials);
	writeGuesses(out, board, guesses);
	const untimed = (word: string) => ({word, at: 0});
	if (version > 1) writeGuesses(out, board, planted.map(untimed));
	return sealCode(out.bits, version);
}

/** The size of a code's board. It is quicker than decoding, and needs no language. */
export function sizeInCode(code: string): number | undefined {
	// Version 1 begins with the board's shape, and version 2 with texts of any length.
	const input = startOfCode(code, versionOf(code) === 1 ? 2 : Infinity);
	if (!input) return undefined;
	if (versionOf(code) === 1) return sizeOf(readShape(input));
	const [_, letters] = [readText(input), readText(input), input.oneOf(CLOCKS)];
	return letters === '' ? undefined : sizeOf(readShape(input));
}

/** The id of a code's language, without decoding the rest. */
export function languageInCode(code: string): string {
	const input = versionOf(code) > 1 && startOfCode(code, Infinity);
	return input ? readText(input) : ENGLISH.id;
}

/** Why a code cannot be read. `missing` is the id of a language that this player lacks, or has with other letters. */
export type ChallengeFault = CodeFault | {missing: string};

/** Reads a pasted code. It holds no score to forge: its words are only guesses, which the reducer judges again. */
export function decodeChallenge(
	pasted: string,
	languages: readonly Language[] = [],
): Result<Challenge, ChallengeFault> {
	const opened = openCode(pasted);
	if (!opened.ok) return opened;
	const {version, input} = opened.value;
	const [id, letters] = version === 1 ? [ENGLISH.id, LETTERS.join('')] : [readText(input), readText(input)];
	if (!isLanguageId(id) || letters === '') return fail('damaged');
	const language = [ENGLISH, ...languages].find(each => each.id === id);
	if (!language || strayIn(language, letters)) return fail({missing: id});
	const clock = version === 1 ? undefined : input.oneOf(CLOCKS);
	const board = readBoard(input, [...letters]);
	const rules = readRules(input, board, language, clock);
	const initials = readInitials(input);
	if (!rules || !initials) return fail('damaged');
	const guesses = readGuesses(input, board);
	const planted = version === 1 ? [] : wordsOf(readGuesses(input, board));
	if (input.overrun || !planted.every(isSpelling)) return fail('damaged');
	return succeed({rules, board, initials, guesses, ...(planted.length > 0 && {planted})});
}

/** The code for a seat's own finished round. */
export const challengeCodeOf = ({rules, board, words, planted}: View, initials: string) =>
	encodeChallenge({rules, board: board!, initials, guesses: words, planted});
