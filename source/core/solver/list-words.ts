import {type Board, neighboursOf} from '../board/board.ts';
import {ALPHABET, isLetters, letterIndex} from '../words/letters.ts';
import {childFor, encode, endsWord, type Lexicon} from '../words/lexicon.ts';

// Goes through the trie in its own order, carrying along every path that spells the letters so far. So each word comes
// once, and in order, with nothing to look up or sort afterwards.

/** Gets a word's flags and its first path, which is the caller's to keep. */
type OnWord = (flags: number, path: number[]) => void;

const MAX_PATHS = 1 << 14;
const MAX_STEPS = 2_000_000;
/** A set of cells is two integers, of this many cells each. */
const HALF = 18;
/** Where the empty path stands. It touches every cell. */
const NOWHERE = 2 * HALF;

// The board: by cell, and by the symbol that a tile begins with.
const symbolsOf = Array<string>(NOWHERE + 1).fill('');
const symbolsNear = new Int32Array(NOWHERE + 1);
const lowNear = new Int32Array(NOWHERE + 1);
const highNear = new Int32Array(NOWHERE + 1);
const lowCellsOf = new Int32Array(ALPHABET.length);
const highCellsOf = new Int32Array(ALPHABET.length);

// A stack of paths: the last cell, how many of its tile's symbols are still to come, the path before, and the cells used.
const lastCell = new Int32Array(MAX_PATHS).fill(NOWHERE, 0, 1);
const toCome = new Int32Array(MAX_PATHS);
const before = new Int32Array(MAX_PATHS);
const lowUsed = new Int32Array(MAX_PATHS);
const highUsed = new Int32Array(MAX_PATHS);

function load(board: Board, lexicon: Lexicon): void {
	const neighbours = neighboursOf(board);
	for (const table of [symbolsNear, lowNear, highNear, lowCellsOf, highCellsOf]) table.fill(0);
	for (let cell = 0; cell < board.tiles.length; cell++) {
		const symbols = encode(lexicon, board.tiles[cell]!);
		if (!isLetters(symbols)) continue;
		const [first, low, high] = [
			letterIndex(symbols),
			cell < HALF ? 1 << cell : 0,
			cell < HALF ? 0 : 1 << (cell - HALF),
		];
		symbolsOf[cell] = symbols;
		lowCellsOf[first]! |= low;
		highCellsOf[first]! |= high;
		for (let index = -1; index < neighbours[cell]!.length; index++) {
			const other = index < 0 ? NOWHERE : neighbours[cell]![index]!;
			symbolsNear[other]! |= 1 << first;
			lowNear[other]! |= low;
			highNear[other]! |= high;
		}
	}
}

function symbolsAfter(path: number): number {
	const cell = lastCell[path]!;
	return toCome[path] === 0
		? symbolsNear[cell]!
		: 1 << letterIndex(symbolsOf[cell]!, symbolsOf[cell]!.length - toCome[path]!);
}

function put(path: number, cell: number, left: number, earlier: number): void {
	lastCell[path] = cell;
	toCome[path] = left;
	before[path] = earlier;
	lowUsed[path] = lowUsed[earlier]! | (cell < HALF ? 1 << cell : 0);
	highUsed[path] = highUsed[earlier]! | (cell < HALF ? 0 : 1 << (cell - HALF));
}

/** Puts the paths that go on by one symbol after those that they come from, and gives their end. */
function extend(from: number, to: number, symbol: number): number {
	let end = to;
	for (let path = from; path < to && end < MAX_PATHS - NOWHERE; path++) {
		const cell = lastCell[path]!;
		if (toCome[path] !== 0) {
			if (symbolsAfter(path) === 1 << symbol) put(end++, cell, toCome[path]! - 1, before[path]!);
			continue;
		}
		for (let low = lowCellsOf[symbol]! & lowNear[cell]! & ~lowUsed[path]!; low !== 0; low &= low - 1) {
			const next = 31 - Math.clz32(low & -low);
			put(end++, next, symbolsOf[next]!.length - 1, path);
		}
		for (let high = highCellsOf[symbol]! & highNear[cell]! & ~highUsed[path]!; high !== 0; high &= high - 1) {
			const next = HALF + 31 - Math.clz32(high & -high);
			put(end++, next, symbolsOf[next]!.length - 1, path);
		}
	}
	return end;
}

function cellsOf(path: number): number[] {
	let length = 0;
	for (let step = path; step !== 0; step = before[step]!) length++;
	const cells = new Array<number>(length);
	for (let step = path; step !== 0; step = before[step]!) cells[--length] = lastCell[step]!;
	return cells;
}

/** Reports each word on the board once. False if a board of equal letters had too many paths to finish. */
export function listWords(board: Board, lexicon: Lexicon, onWord: OnWord): boolean {
	const {nodes} = lexicon;
	let steps = 0;

	function visit(node: number, from: number, to: number): void {
		const flags = nodes[node]!;
		let symbols = 0;
		let whole = -1;
		for (let path = to - 1; path >= from; path--) {
			symbols |= symbolsAfter(path);
			if (toCome[path] === 0) whole = path;
		}
		if (endsWord(flags) && whole > 0) onWord(flags, cellsOf(whole));
		steps += to < MAX_PATHS - NOWHERE ? to - from : MAX_STEPS;
		for (symbols &= flags; symbols !== 0 && steps < MAX_STEPS; symbols &= symbols - 1) {
			const bit = symbols & -symbols;
			const end = extend(from, to, 31 - Math.clz32(bit));
			if (end > to) visit(childFor(nodes, node, bit), to, end);
		}
	}

	load(board, lexicon);
	visit(0, 0, 1);
	return steps < MAX_STEPS;
}
