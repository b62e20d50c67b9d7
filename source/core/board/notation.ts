// Reads and writes boards as text: our own `ABCD/EFGH/…`, and the grids, lists and JSON that other programs write.

import {type NonEmpty, zip} from '../lists.ts';
import {best, range} from '../numbers.ts';
import {fail, type Result, succeed} from '../result.ts';
import {ENGLISH, foldIn, isEnglish, type Language, lowerIn, strayIn, upperIn} from '../words/language.ts';
import {BLANK, type Board, MAX_SIDE, MIN_SIDE, type Shape, type Tile} from './board.ts';

/** Reads a size line such as `4 4`, `4x4` or `4`, which boards from programming courses begin with. */
export function statedShape(line: string): Shape | undefined {
	const [, rows, columns = rows] = /^\s*(\d{1,6})(?:[\sx×,]+(\d{1,6}))?[\s,]*$/i.exec(line) ?? [];
	return rows === undefined ? undefined : {rows: Number(rows), columns: Number(columns)};
}

/** Tells JSON from a board that starts with a tile such as `[TH]`, whose brackets hold only letters. */
export const beginsJson = (text: string) => /^\s*(\{|\[\s*(["'[]|$))/.test(text);

const isTileValue = (value: unknown) => value === null || typeof value === 'string';

/** Gives a space in a row its meaning as a blank, if the rows are as long with their spaces and are not spaced-out tiles. */
function withBlanks(rows: readonly string[]): readonly string[] {
	const isEven = rows.every(row => [...row].length === [...(rows[0] ?? '')].length && isSide([...row].length));
	const isSpacedOut = rows.every(row => /^\S( \S){2,}$/.test(row)) && rows.length < (rows[0]?.length ?? 0);
	return isEven && !isSpacedOut ? rows.map(row => row.replaceAll(' ', BLANK)) : rows;
}

/** Turns JSON into rows of text: an array of strings or of arrays of letters, or an object with that as its `board`. */
function rowsInJson(text: string): readonly string[] | undefined {
	const tileText = (tile: string | null) => tile?.trim() || BLANK;
	try {
		// Python prints with single quotes.
		const value = JSON.parse(text.includes('"') ? text : text.replaceAll("'", '"'));
		const rows: unknown = value.board ?? value;
		if (typeof rows === 'string') return withBlanks(rows.split(/[\n/]/));
		if (!Array.isArray(rows) || !rows.flat().every(isTileValue)) return undefined;
		const isOfTexts = rows.every(row => typeof row === 'string');
		return (isOfTexts ? withBlanks(rows) : rows).map(row => [row].flat().map(tileText).join(' '));
	} catch {
		return undefined;
	}
}

/** What a Q without brackets stands for. */
export type BareQ = 'q' | 'qu';

export type NotationFault =
	| {code: 'empty'}
	| {code: 'too-long'}
	| {code: 'character'; row: number; text: string; language?: string}
	| {code: 'brackets'; row: number}
	| {code: 'uneven'; row: number; tiles: number; expected: number}
	| {code: 'not-square'; tiles: number}
	| {code: 'shape'; rows: number; columns: number}
	| {code: 'json'}
	/** The size line disagrees with the rows after it. */
	| {code: 'size'; stated: Shape; found: Shape};

export const MAX_NOTATION_LENGTH = 1000;

/** A JSON object may hold more than its board, such as its words. */
export const longestNotation = (start: string) => MAX_NOTATION_LENGTH * (/^\s*\{/.test(start) ? 100 : 1);

// In order of precedence: the first that splits the text separates rows, and the others separate tiles.
const SEPARATORS = [/[\r\n]+/, /\//, /[,;|]/, /\s+/];
const GAPS = /[\s/,;|]+/;
// Any non-ASCII character passes as a letter here, and `findStray` checks it. `\p{L}` would slow every start.
export const TILE = /\[[a-z\xa1-\uffff]{1,2}\]|[a-z\xa1-\uffff#]/g;
const TILE_OR_QU = /\[[a-z\xa1-\uffff]{1,2}\]|qu|[a-z\xa1-\uffff#]/g;
const ONE_TILE = /^(\[[a-z\xa1-\uffff]{1,2}\]|[a-z\xa1-\uffff]{1,2}|#)$/;

const isSide = (length: number) => length >= MIN_SIDE && length <= MAX_SIDE;
const pieces = (text: string, separator: RegExp) => text.split(separator).filter(piece => /[^\s/,;|]/.test(piece));

/** The ways to cut a run of text into tiles, the likeliest first. */
function readings(text: string): NonEmpty<string[]> {
	const words = pieces(text, GAPS);
	const spaced = words.length > 1 && words.every(word => ONE_TILE.test(word));
	if (spaced && words.length >= MIN_SIDE) return [words];
	const cut = (pattern: RegExp) => words.flatMap(word => word.match(pattern) ?? []);
	return [cut(TILE), cut(TILE_OR_QU)];
}

function splitRows(text: string): string[] {
	const rows = SEPARATORS.map(separator => pieces(text, separator)).find(split => split.length > 1) ?? [text];
	return rows.every(row => ONE_TILE.test(row.trim())) ? [rows.join(' ')] : rows;
}

/** The first character that is neither a letter of the language nor part of the notation. */
function findStray(rows: string[], language: Language): NotationFault | undefined {
	for (const [index, row] of rows.entries()) {
		const foreign = strayIn(language, row.replace(/[\s/,;|#[\]]/g, ''));
		const [stray = foreign] = pieces(row.replace(TILE, ''), GAPS).join('');
		if (stray === '[' || stray === ']') return {code: 'brackets', row: index + 1};
		if (stray)
			return {code: 'character', row: index + 1, text: stray, ...(!isEnglish(language) && {language: language.name})};
	}
	return undefined;
}

function readSquare(text: string): Result<Board, NotationFault> {
	const options = readings(text);
	const tiles = options.find(({length}) => Number.isInteger(Math.sqrt(length)) && isSide(Math.sqrt(length)));
	if (!tiles) return fail({code: 'not-square', tiles: options[0].length});
	return succeed({rows: Math.sqrt(tiles.length), columns: Math.sqrt(tiles.length), tiles});
}

function readRows(rows: string[]): Result<Board, NotationFault> {
	const options = rows.map(readings);
	const readAs = (columns: number, row: NonEmpty<string[]>) => row.find(({length}) => length === columns);
	const fitting = (columns: number) => options.filter(row => readAs(columns, row)).length;
	const widths = options.flatMap(row => row.map(({length}) => length));
	// The width that most rows can have. Among equals, a legal one.
	const columns = best(widths, width => 2 * fitting(width) + Number(isSide(width)))!;
	const tiles: Tile[] = [];
	for (const [index, row] of options.entries()) {
		const reading = readAs(columns, row);
		if (!reading) return fail({code: 'uneven', row: index + 1, tiles: row[0].length, expected: columns});
		tiles.push(...reading);
	}
	const fault = shapeFault({rows: rows.length, columns});
	return fault ? fail(fault) : succeed({rows: rows.length, columns, tiles});
}

const normalise = (text: string, language: Language) =>
	foldIn(language, text)
		.replace(/["'“”‘’]/g, '')
		.replace(/[._]/g, BLANK);

/** Cuts text into as many rows as columns, if it can be. */
function inSquare(text: string): string {
	const side = Math.sqrt(text.length);
	if (!Number.isInteger(side)) return text;
	return range(side)
		.map(row => text.slice(side * row, side * (row + 1)))
		.join('/');
}

/** Tells and reads boards in the form that `deal` prints, fast enough for a long stream. */
export function plainFormIn(language: Language, bareQ: BareQ) {
	const letters = [...language.letters, BLANK];
	const capitals = letters.map(letter => upperIn(language, letter));
	// By character code. An array is quicker to look in than a map.
	const tileOf: Tile[] = [];
	for (const [capital, letter] of zip(capitals, letters))
		tileOf[capital.charCodeAt(0)] = letter === 'q' ? bareQ : letter;
	const tile = `(?:[${capitals.join('')}]|\\[(?![Q#])[${capitals.join('')}][${language.letters}]\\])`;
	const form = new RegExp(`^(?:${[3, 4, 5, 6].map(side => `${tile}{${side}}(?:/${tile}{${side}}){2,5}`).join('|')})$`);
	return {
		/** The line as it would be printed, if it is in that form but for its case, or a square without its slashes. */
		printed(line: string): string | undefined {
			if (form.test(line)) return line;
			const upper = upperIn(language, line);
			const rows = /[/[]/.test(upper) ? upper : inSquare(upper);
			return upper.length === line.length && form.test(rows) ? rows : undefined;
		},
		read(printed: string): Board {
			const tiles: Tile[] = [];
			let rows = 1;
			for (let index = 0; index < printed.length; index++) {
				const single = tileOf[printed.charCodeAt(index)];
				if (single) tiles.push(single);
				else if (printed[index] === '/') rows++;
				else {
					tiles.push(lowerIn(language, printed.slice(index + 1, index + 3)));
					index += 3;
				}
			}
			return {rows, columns: tiles.length / rows, tiles};
		},
	};
}

function readText(written: string, language: Language): Result<Board, NotationFault> {
	const text = normalise(written, language);
	if (pieces(text, GAPS).length === 0) return fail({code: 'empty'});
	const rows = splitRows(text);
	const stray = findStray(rows, language);
	if (stray) return fail(stray);
	return rows.length === 1 ? readSquare(rows.join('')) : readRows(rows);
}

/** The fault for a shape with a side that is too short or too long. */
export const shapeFault = ({rows, columns}: Shape): NotationFault | undefined =>
	isSide(rows) && isSide(columns) ? undefined : {code: 'shape', rows, columns};

function readSized(stated: Shape, rest: string, language: Language): Result<Board, NotationFault> {
	const board = readText(rest, language);
	if (!board.ok) return board;
	const {rows, columns} = board.value;
	// A size line may give the width first.
	const fits = rows * columns === stated.rows * stated.columns && [rows, columns].includes(stated.rows);
	return fits ? board : fail({code: 'size', stated, found: {rows, columns}});
}

function readAnyForm(written: string, language: Language): Result<Board, NotationFault> {
	const [first = '', ...rest] = written.trim().split(/[\r\n]+/);
	const stated = statedShape(first);
	// A stated size that is over the limit is reported as that, before any row is read.
	const fault =
		(stated && shapeFault(stated)) ?? (written.length > longestNotation(written) && {code: 'too-long' as const});
	if (fault) return fail(fault);
	if (stated) return readSized(stated, rest.join('\n'), language);
	if (!beginsJson(written)) return readText(written, language);
	const rows = rowsInJson(written);
	return rows ? readText(rows.join('\n'), language) : fail({code: 'json'});
}

export function parseBoard(written: string, bareQ: BareQ, language = ENGLISH): Result<Board, NotationFault> {
	const board = readAnyForm(written, language);
	if (!board.ok) return board;
	const tiles = board.value.tiles.map(tile => (tile === 'q' ? bareQ : tile.length > 2 ? tile.slice(1, -1) : tile));
	return succeed({...board.value, tiles});
}

/** Whether a line is too short to be a board, and so can only be one row of a grid. */
export const isSingleRow = (line: string, language = ENGLISH) =>
	!/\/\s*\S/.test(line) && readings(normalise(line, language))[0].length < MIN_SIDE * MIN_SIDE;

/** A tile as printed on a die: `A`, `Qu`. */
export const tileFace = (tile: Tile, casing: Pick<Language, 'capitals'> = ENGLISH) =>
	upperIn(casing, tile.charAt(0)) + tile.slice(1);

export function formatBoard({columns, tiles}: Board, bareQ: BareQ, language = ENGLISH): string {
	let text = '';
	for (const [cell, tile] of tiles.entries()) {
		if (cell > 0 && cell % columns === 0) text += '/';
		text += tile === bareQ ? 'q' : tile.length === 1 && tile !== 'q' ? tile : `[${tile}]`;
	}
	return upperIn(language, text).replace(/[^[]{2}]/g, pair => tileFace(lowerIn(language, pair), language));
}
