// The plain solver: a depth-first search that gives every path of a word, and copes with any number. `sweep.ts` has the fast one.

import {type Board, neighboursOf, type Path, spell} from '../board/board.ts';
import {findPath} from '../board/trace.ts';
import {ALPHABET, letterIndex} from '../words/letters.ts';
import {childFor, descend, encode, endsWord, type Lexicon} from '../words/lexicon.ts';

/** Gets a word's trie node and a path for it. The path is reused, so copy it to keep it. */
type OnWord = (node: number, path: Path) => void;

// When to give up on `walkBoard`. It is far more than the richest real board takes.
const MAX_STEPS = 2_000_000;

/** Follows every path that begins a word. False if there were too many to finish. */
function walkBoard(board: Board, lexicon: Lexicon, minLength: number, onWord: OnWord): boolean {
	const {nodes} = lexicon;
	const symbols = lexicon.codes ? board.tiles.map(tile => encode(lexicon, tile)) : board.tiles;
	const neighbours = neighboursOf(board);
	// A cell's first symbol as a bit, or 0 for a blank and while the cell is in use.
	const offered = Int32Array.from(symbols, tile => (ALPHABET.includes(tile[0]!) ? 1 << letterIndex(tile) : 0));
	const path: number[] = [];
	let steps = 0;

	function visit(cells: Path, parent: number, length: number): void {
		const wanted = nodes[parent]!;
		// An index, since the daily is dealt before V8 has optimised away an iterator.
		for (let index = 0; index < cells.length; index++) {
			const cell = cells[index]!;
			const letterBit = offered[cell]!;
			if (!(wanted & letterBit)) continue;
			const tile = board.tiles[cell]!;
			const spelled = symbols[cell]!;
			const node = spelled.length === 1 ? childFor(nodes, parent, letterBit) : descend(nodes, parent, spelled);
			if (node < 0 || ++steps > MAX_STEPS) continue;
			offered[cell] = 0;
			path.push(cell);
			if (endsWord(nodes[node]!) && length + tile.length >= minLength) onWord(node, path);
			visit(neighbours[cell]!, node, length + tile.length);
			path.pop();
			offered[cell] = letterBit;
		}
	}

	visit([...board.tiles.keys()], 0, 0);
	return steps <= MAX_STEPS;
}

/** The fallback, which traces each prefix in the lexicon once. It is slower, but equal letters cannot blow it up. */
function walkLexicon(board: Board, lexicon: Lexicon, minLength: number, onWord: OnWord): void {
	const {nodes, codes} = lexicon;
	function visit(node: number, prefix: string): void {
		if (node < 0 || !findPath(board, prefix, {unfinished: true})) return;
		const path = endsWord(nodes[node]!) && prefix.length >= minLength && findPath(board, prefix);
		if (path) onWord(node, path);
		for (const letter of codes?.keys() ?? ALPHABET)
			visit(descend(nodes, node, encode(lexicon, letter)), prefix + letter);
	}
	visit(0, '');
}

/** Reports every word on the board, once for each path that spells it. */
export function walkWords(board: Board, lexicon: Lexicon, minLength: number, onWord: OnWord): void {
	if (!walkBoard(board, lexicon, minLength, onWord)) walkLexicon(board, lexicon, minLength, onWord);
}

/** A key for removing repeats from `walkWords`: a word's node, or its text in a lexicon whose nodes are shared. */
export const identityOf = ({shared}: Lexicon, board: Board, node: number, path: Path) =>
	shared ? spell(board, path) : node;
