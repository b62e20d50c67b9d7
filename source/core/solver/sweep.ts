import {type Board, MAX_SIDE, neighboursOf, type Path, spell, type Tile} from '../board/board.ts';
import {cached} from '../cache.ts';
import {sum} from '../numbers.ts';
import {ALPHABET} from '../words/letters.ts';
import {childFinder, encode, type Lexicon} from '../words/lexicon.ts';
import {letterPoints, type WordRules} from './scoring.ts';

/** The fast solver. `find` numbers a board's words from 0, and the rest describe them until the next `find`. */
type Sweeper = {
	/** How many words there are, or -1 for a board with so many paths that only `walkWords` can search it. */
	find(board: Board, rules: WordRules, keepsPaths: boolean): number;
	flagsOf(word: number): number;
	lengthOf(word: number): number;
	/** The word's points when scoring is by letter values. */
	lettersValueOf(word: number): number;
	/** Valid only after a `find` with `keepsPaths`. */
	pathOf(word: number): Path;
};

/**
 * Makes the fast solver for a lexicon. Its arrays and numbers are in the closure, where V8 compiles them as constants.
 * That holds only while a thread has made just one sweeper: with two, each is about a third slower.
 */
function createSweeper(lexicon: Lexicon): Sweeper {
	const MAX_CELLS = MAX_SIDE ** 2;
	// A set of cells is the bits of one integer, which has room for 30. So a 6×6 board is two bands of five rows, and each
	// cell takes its neighbours from the band that has them all. The second band's bits begin at the second row.
	const BAND_CELLS = 30;
	const SECOND_BAND = MAX_SIDE;

	// A set of symbols is looked up by halves, so there are two tables for each band.
	const HALF = 13;
	const HALF_BITS = (1 << HALF) - 1;
	const SYMBOL_BITS = (1 << (2 * HALF)) - 1;

	// A path's size packs its letter count and, from this bit up, its letter points, so that one sum adds a tile.
	const VALUE_SHIFT = 8;
	const LENGTH_BITS = (1 << VALUE_SHIFT) - 1;

	// A path's link packs its last cell and, from this bit up, the queue entry of the path that it extends.
	const ENTRY_SHIFT = 6;
	const CELL_BITS = (1 << ENTRY_SHIFT) - 1;

	const QUEUE_SIZE = 1 << 17;
	const EMPTY_PATHS = 2;
	// A link below this is of a path's first cell.
	const FIRST_LINKS = EMPTY_PATHS << ENTRY_SHIFT;
	// A word's key is its letters as the digits of a number, which is exact for so many letters.
	const KEY_BASE = (lexicon.codes?.size ?? ALPHABET.length) + 1;
	const KEY_LETTERS = Math.floor(53 / Math.log2(KEY_BASE));
	const {nodes, shared = false} = lexicon;
	const childOf = childFinder(nodes);

	// The board, by cell. A tile's later symbols have five bits each, counted from 1.
	const firstSymbol = new Int32Array(MAX_CELLS);
	const laterSymbols = new Int32Array(MAX_CELLS);
	const tileSize = new Int32Array(MAX_CELLS);
	const tileKey = new Float64Array(MAX_CELLS);
	const keyShift = new Float64Array(MAX_CELLS);
	const bandOf = new Int32Array(MAX_CELLS);
	const touching = new Int32Array(MAX_CELLS);
	// A cell's bit in each band, or 0 where it is not in that band.
	const cellBits = new Int32Array(2 * MAX_CELLS);
	let touchingFor: unknown;
	// The cells that start with any of a set of symbols. Only the sets of the board's own symbols are filled in.
	const cellsBySymbols = new Int32Array(4 << HALF);
	const cellsBySymbol = new Int32Array(2 * 26);
	// The paths still to extend: where each is in the trie, the cells it has used in both bands, those it can go to and
	// the cell at which their bits begin, its size and its link.
	const queuedNode = new Int32Array(QUEUE_SIZE);
	const queuedUsed = new Int32Array(QUEUE_SIZE);
	const queuedUsedBelow = new Int32Array(QUEUE_SIZE);
	const queuedNext = new Int32Array(QUEUE_SIZE);
	const queuedBase = new Int32Array(QUEUE_SIZE);
	const queuedSize = new Int32Array(QUEUE_SIZE);
	const queuedLink = new Int32Array(QUEUE_SIZE);
	// The paths that spell a word, repeats included.
	const wordNode = new Int32Array(QUEUE_SIZE);
	const wordSize = new Int32Array(QUEUE_SIZE);
	const wordLink = new Int32Array(QUEUE_SIZE);

	// A bit for each place in the trie, set while its word is counted.
	const counted = new Int32Array((nodes.length >> 5) + 1);
	// Where words share nodes: each path's key, each word's, and a hash table of those that are counted.
	const queuedKey = new Float64Array(shared ? QUEUE_SIZE : 0);
	const wordKey = new Float64Array(shared ? QUEUE_SIZE : 0);
	const keys = new Float64Array(shared ? 4 * QUEUE_SIZE : 0);

	const tiles = new Map<Tile, {first: number; later: number; key: number}>();

	function learn(tile: Tile) {
		const [first = -1, ...later] = [...encode(lexicon, tile)].map(symbol => ALPHABET.indexOf(symbol));
		const letters = [...(lexicon.codes?.keys() ?? ALPHABET)];
		return cached(tiles, tile, () => ({
			first: later.includes(-1) ? -1 : first,
			later: later.reduceRight((packed, symbol) => 32 * packed + symbol + 1, 0),
			key: [...tile].reduce((key, letter) => KEY_BASE * key + letters.indexOf(letter) + 1, 0),
		}));
	}

	function loadShape(neighbours: readonly Path[]): void {
		const {length} = neighbours;
		for (let cell = 0; cell < length; cell++) {
			bandOf[cell] = length > BAND_CELLS && cell >= length / 2 ? 1 : 0;
			touching[cell] = sum(neighbours[cell]!.map(other => 1 << (other - SECOND_BAND * bandOf[cell]!)));
			cellBits[2 * cell] = cell < BAND_CELLS ? 1 << cell : 0;
			cellBits[2 * cell + 1] = length > BAND_CELLS && cell >= SECOND_BAND ? 1 << (cell - SECOND_BAND) : 0;
		}
		touchingFor = neighbours;
	}

	/** Gives the set of symbols that the board's tiles start with. */
	function loadBoard(board: Board, {scoring, language}: WordRules): number {
		const neighbours = neighboursOf(board);
		if (touchingFor !== neighbours) loadShape(neighbours);
		cellsBySymbol.fill(0);
		let symbols = 0;
		for (let cell = 0; cell < board.tiles.length; cell++) {
			const tile = board.tiles[cell]!;
			const {first, later, key} = tiles.get(tile) ?? learn(tile);
			if (first < 0) continue;
			symbols |= 1 << first;
			cellsBySymbol[first]! |= cellBits[2 * cell]!;
			cellsBySymbol[26 + first]! |= cellBits[2 * cell + 1]!;
			firstSymbol[cell] = 1 << first;
			laterSymbols[cell] = later;
			tileKey[cell] = key;
			keyShift[cell] = key < KEY_BASE ? KEY_BASE : KEY_BASE * KEY_BASE;
			tileSize[cell] = tile.length + (scoring === 'length' ? 0 : letterPoints(tile, language) << VALUE_SHIFT);
		}
		for (let table = 0; table < (board.tiles.length > BAND_CELLS ? 4 : 2); table++)
			fillTable(table, table & 1 ? symbols >> HALF : symbols & HALF_BITS);
		return symbols;
	}

	/** Fills a table for every set of some symbols, each from the set without its first. */
	function fillTable(table: number, symbols: number): void {
		const start = table << HALF;
		for (let set = symbols & -symbols; set !== 0; set = (set - symbols) & symbols)
			cellsBySymbols[start | set] =
				cellsBySymbols[start | (set & (set - 1))]! | cellsBySymbol[HALF * table + 31 - Math.clz32(set & -set)]!;
	}

	const cellsThatFollow = (symbols: number, band: number) =>
		cellsBySymbols[(band << (HALF + 1)) | (symbols & HALF_BITS)]! |
		cellsBySymbols[(band << (HALF + 1)) | (1 << HALF) | (symbols >> HALF)]!;

	/** The node that a symbol, counted from 1, leads to. It is 0 once no word goes on. */
	function after(node: number, symbol: number): number {
		if (symbol === 0 || node === 0) return node;
		const bit = 1 << (symbol - 1);
		return nodes[node]! & bit ? childOf(node, bit) : 0;
	}

	/**
	 * Finds the paths that spell words and says how many there are, or -1 if they overflow the queue.
	 * A recursive search spends its time on branches that the processor cannot predict. This one goes breadth first,
	 * in one loop, always writes the next entry, and keeps it by adding 0 or 1 to the count. `| 0` spares the sums
	 * their overflow checks, and `=== true` a test for every kind of value.
	 */
	function sweep(cellCount: number, boardSymbols: number, keepsPaths: boolean): number {
		const symbols = boardSymbols & SYMBOL_BITS;
		let words = 0;
		// The queue begins with an empty path for each band. The second has only the cells that the first lacks.
		const isWide = cellCount > BAND_CELLS;
		const beyond = isWide ? cellsThatFollow(nodes[0]! & symbols, 1) & (-1 << (BAND_CELLS - SECOND_BAND)) : 0;
		queuedNext[0] = cellsThatFollow(nodes[0]! & symbols, 0);
		queuedNext[1] = beyond || queuedNext[0];
		queuedBase[1] = beyond ? SECOND_BAND : 0;
		let tail = EMPTY_PATHS;
		let head = beyond && queuedNext[0] ? 0 : 1;
		let cells = queuedNext[head]!;
		if (!cells) return 0;
		while (head < tail) {
			if ((tail | words) >= QUEUE_SIZE - 1) return -1;
			const cellBit = cells & -cells;
			let cell = 31 - Math.clz32(cellBit);
			if (isWide) cell = (cell + queuedBase[head]!) | 0;
			const size = (queuedSize[head]! + tileSize[cell]!) | 0;
			let node = childOf(queuedNode[head]!, firstSymbol[cell]!);
			let flags = nodes[node]!;
			const later = laterSymbols[cell]!;
			if (later) {
				const bit = 1 << ((later & 31) - 1);
				node = childOf(node, bit);
				flags = flags & bit ? nodes[node]! : 0;
				// Only another alphabet has a third and fourth symbol. A loop here would stop V8 from tuning the outer one.
				if (later > 31 && flags) {
					node = after(after(node, (later >> 5) & 31), later >> 10);
					flags = node ? nodes[node]! : 0;
				}
			}
			let next: number;
			if (isWide) {
				const band = bandOf[cell]!;
				const above = queuedUsed[head]!;
				const below = queuedUsedBelow[head]!;
				const used = (above & (band - 1)) | (below & (0 - band));
				next = cellsThatFollow(flags & symbols, band) & touching[cell]! & ~used;
				queuedUsed[tail] = above | cellBits[2 * cell]!;
				queuedUsedBelow[tail] = below | cellBits[2 * cell + 1]!;
				queuedBase[tail] = band * SECOND_BAND;
			} else {
				const used = queuedUsed[head]!;
				next = cellsThatFollow(flags & symbols, 0) & touching[cell]! & ~used;
				queuedUsed[tail] = used | cellBit;
			}
			wordNode[words] = node;
			wordSize[words] = size;
			if (keepsPaths === true) wordLink[words] = queuedLink[tail] = (head << ENTRY_SHIFT) | cell;
			if (shared) wordKey[words] = queuedKey[tail] = queuedKey[head]! * keyShift[cell]! + tileKey[cell]!;
			words = (words + (flags >>> 31)) | 0;

			queuedNode[tail] = node;
			queuedNext[tail] = next;
			queuedSize[tail] = size;
			tail = (tail + ((0 - next) >>> 31)) | 0;

			// All ones once this path has no cell left to try, which moves on to the next path.
			cells ^= cellBit;
			const exhausted = (cells - 1) >> 31;
			head = (head - exhausted) | 0;
			cells |= queuedNext[head]! & exhausted;
		}
		return words;
	}

	/** Leaves each word once, by its first path, and only those that are long enough. Says how many they are. */
	function keepDistinct(paths: number, minLength: number): number {
		let words = 0;
		for (let index = 0; index < paths; index++) {
			const node = wordNode[index]!;
			const size = wordSize[index]!;
			const isNew = (~counted[node >> 5]! >> node) & 1 & ((minLength - 1 - (size & LENGTH_BITS)) >>> 31);
			counted[node >> 5]! |= isNew << node;
			wordNode[words] = node;
			wordSize[words] = size;
			wordLink[words] = wordLink[index]!;
			words += isNew;
		}
		for (let index = 0; index < words; index++) counted[wordNode[index]! >> 5] = 0;
		return words;
	}

	function pathOf(word: number): Path {
		let length = 1;
		for (let link = wordLink[word]!; link >= FIRST_LINKS; link = queuedLink[link >> ENTRY_SHIFT]!) length++;
		const path = new Array<number>(length);
		for (let link = wordLink[word]!; length > 0; link = queuedLink[link >> ENTRY_SHIFT]!)
			path[--length] = link & CELL_BITS;
		return path;
	}

	/** Gives a number to each word that is too long for an exact key. It needs the links. */
	function keyLongWords(board: Board, paths: number): void {
		const longWords = new Map<string, number>();
		for (let index = 0; index < paths; index++)
			if ((wordSize[index]! & LENGTH_BITS) > KEY_LETTERS)
				wordKey[index] = cached(longWords, spell(board, pathOf(index)), () => -1 - longWords.size);
	}

	/** `keepDistinct` where words that end alike share a node, so that they must be told apart by their keys. */
	function keepDistinctByKey(paths: number, minLength: number): number {
		const mask = (4 << (32 - Math.clz32(paths))) - 1;
		keys.fill(0, 0, mask + 1);
		let words = 0;
		for (let index = 0; index < paths; index++) {
			const key = wordKey[index]!;
			const size = wordSize[index]!;
			let place = (Math.imul(key, 0x9e3779b1) >>> 13) & mask;
			// A product tests for a free place and for this key without a branch that could be mispredicted.
			while (keys[place]! * (keys[place]! - key) !== 0) place = (place + 1) & mask;
			const isNew = Number(keys[place] === 0) & ((minLength - 1 - (size & LENGTH_BITS)) >>> 31);
			keys[place] = key;
			wordNode[words] = wordNode[index]!;
			wordSize[words] = size;
			wordLink[words] = wordLink[index]!;
			words += isNew;
		}
		return words;
	}

	function hasLongWord(paths: number): boolean {
		let excess = 0;
		for (let index = 0; index < paths; index++) excess |= KEY_LETTERS - (wordSize[index]! & LENGTH_BITS);
		return excess < 0;
	}

	return {
		find(board, rules, keepsPaths) {
			const symbols = loadBoard(board, rules);
			const paths = sweep(board.tiles.length, symbols, keepsPaths);
			if (paths < 0) return -1;
			if (!shared) return keepDistinct(paths, rules.minLength);
			if (hasLongWord(paths)) keyLongWords(board, keepsPaths ? paths : sweep(board.tiles.length, symbols, true));
			return keepDistinctByKey(paths, rules.minLength);
		},
		flagsOf: word => nodes[wordNode[word]!]!,
		lengthOf: word => wordSize[word]! & LENGTH_BITS,
		lettersValueOf: word => wordSize[word]! >> VALUE_SHIFT,
		pathOf,
	};
}

const sweepers = new WeakMap<Lexicon['nodes'], Sweeper>();

export const sweeperFor = (lexicon: Lexicon) => cached(sweepers, lexicon.nodes, () => createSweeper(lexicon));
