import {BLANK, type Board, neighboursOf, type Path} from '../board/board.ts';
import {cached} from '../cache.ts';
import {sum} from '../numbers.ts';
import {letterIndex} from '../words/letters.ts';
import {childFinder, type Lexicon} from '../words/lexicon.ts';
import {letterPoints, type Scoring} from './scoring.ts';

/** The fast solver. `find` numbers a board's words from 0, and the rest describe them until the next `find`. */
type Sweeper = {
	/** How many words there are, or -1 for a board or a language that only `walkWords` can search. */
	find(board: Board, rules: {minLength: number; scoring: Scoring}, keepsPaths: boolean): number;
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
	// A set of cells is the bits of one integer.
	const MAX_CELLS = 30;

	// A path's size packs its letter count and, from this bit up, its letter points, so that one sum adds a tile.
	const VALUE_SHIFT = 8;
	const LENGTH_BITS = (1 << VALUE_SHIFT) - 1;

	// A path's link packs its last cell and, from this bit up, the queue entry of the path that it extends.
	const ENTRY_SHIFT = 5;
	const CELL_BITS = (1 << ENTRY_SHIFT) - 1;

	const QUEUE_SIZE = 1 << 17;
	const {nodes} = lexicon;
	const childOf = childFinder(nodes);

	// The board, by cell.
	const firstLetter = new Int32Array(MAX_CELLS);
	const secondLetter = new Int32Array(MAX_CELLS);
	const tileSize = new Int32Array(MAX_CELLS);
	const touching = new Int32Array(MAX_CELLS);
	let touchingFor: unknown;

	// The cells that start with any of a set of letters, in four tables of seven letters each.
	const cellsByLetters = new Int32Array(4 * 128);
	const cellsByLetter = new Int32Array(4 * 7);

	// The paths still to extend: where each is in the trie, the cells it has used, those it can go to, its size and link.
	const queuedNode = new Int32Array(QUEUE_SIZE);
	const queuedUsed = new Int32Array(QUEUE_SIZE);
	const queuedNext = new Int32Array(QUEUE_SIZE);
	const queuedSize = new Int32Array(QUEUE_SIZE);
	const queuedLink = new Int32Array(QUEUE_SIZE);

	// The paths that spell a word, repeats included.
	const wordNode = new Int32Array(QUEUE_SIZE);
	const wordSize = new Int32Array(QUEUE_SIZE);
	const wordLink = new Int32Array(QUEUE_SIZE);

	// A bit for each place in the trie, set while its word is counted.
	const counted = new Int32Array((nodes.length >> 5) + 1);

	function loadBoard(board: Board, byLength: boolean): void {
		const neighbours = neighboursOf(board);
		if (touchingFor !== neighbours) touching.set(neighbours.map(cells => sum(cells.map(cell => 1 << cell))));
		touchingFor = neighbours;

		cellsByLetter.fill(0);
		for (let cell = 0; cell < board.tiles.length; cell++) {
			const tile = board.tiles[cell]!;
			if (tile === BLANK) continue;
			cellsByLetter[letterIndex(tile)]! |= 1 << cell;
			firstLetter[cell] = 1 << letterIndex(tile);
			secondLetter[cell] = tile.length > 1 ? 1 << letterIndex(tile, 1) : 0;
			tileSize[cell] = tile.length + (byLength ? 0 : letterPoints(tile) << VALUE_SHIFT);
		}
		for (let letter = 0; letter < 26; letter++) {
			const table = Math.floor(letter / 7) * 128;
			const bit = 1 << (letter % 7);
			const cells = cellsByLetter[letter]!;
			for (let set = table; set < table + bit; set++) cellsByLetters[set + bit] = cellsByLetters[set]! | cells;
		}
	}

	const cellsThatFollow = (flags: number) =>
		cellsByLetters[flags & 127]! |
		cellsByLetters[128 + ((flags >> 7) & 127)]! |
		cellsByLetters[256 + ((flags >> 14) & 127)]! |
		cellsByLetters[384 + ((flags >> 21) & 31)]!;

	/**
	 * Finds the paths that spell words and says how many there are, or -1 if they overflow the queue.
	 * A recursive search spends its time on branches that the processor cannot predict. This one goes breadth first,
	 * in one loop, always writes the next entry, and keeps it by adding 0 or 1 to the count. `| 0` spares the sums
	 * their overflow checks.
	 */
	function sweep(keepsPaths: boolean): number {
		let words = 0;
		let head = 0;
		let tail = 1;
		let cells = cellsThatFollow(nodes[0]!);
		while (cells && head < tail) {
			if ((tail | words) >= QUEUE_SIZE - 1) return -1;
			const cellBit = cells & -cells;
			const cell = 31 - Math.clz32(cellBit);
			const used = queuedUsed[head]!;
			const size = (queuedSize[head]! + tileSize[cell]!) | 0;
			let node = childOf(queuedNode[head]!, firstLetter[cell]!);
			let flags = nodes[node]!;
			const second = secondLetter[cell]!;
			if (second) {
				node = childOf(node, second);
				flags = flags & second ? nodes[node]! : 0;
			}
			const next = cellsThatFollow(flags) & touching[cell]! & ~used;

			wordNode[words] = node;
			wordSize[words] = size;
			if (keepsPaths) wordLink[words] = queuedLink[tail] = (head << ENTRY_SHIFT) | cell;
			words = (words + (flags >>> 31)) | 0;

			queuedNode[tail] = node;
			queuedUsed[tail] = used | cellBit;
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

	return {
		find(board, {minLength, scoring}, keepsPaths) {
			if (board.tiles.length > MAX_CELLS || lexicon.codes) return -1;
			loadBoard(board, scoring === 'length');
			const paths = sweep(keepsPaths);
			return paths < 0 ? -1 : keepDistinct(paths, minLength);
		},
		flagsOf: word => nodes[wordNode[word]!]!,
		lengthOf: word => wordSize[word]! & LENGTH_BITS,
		lettersValueOf: word => wordSize[word]! >> VALUE_SHIFT,
		pathOf(word) {
			let length = 1;
			for (let link = wordLink[word]!; link > CELL_BITS; link = queuedLink[link >> ENTRY_SHIFT]!) length++;
			const path = new Array<number>(length);
			for (let link = wordLink[word]!; length > 0; link = queuedLink[link >> ENTRY_SHIFT]!)
				path[--length] = link & CELL_BITS;
			return path;
		},
	};
}

const sweepers = new WeakMap<Lexicon['nodes'], Sweeper>();

export const sweeperFor = (lexicon: Lexicon) => cached(sweepers, lexicon.nodes, () => createSweeper(lexicon));
