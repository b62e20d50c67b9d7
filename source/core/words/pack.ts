import {letterIndex} from './letters.ts';
import {type Entry, encode, entryFlags, type Lexicon, NODE_SIZE} from './lexicon.ts';

/** A prefix of this many words is busy. Searches mostly visit those, so they lie together, for the CPU cache. */
const BUSY_PREFIX_WORDS = 8;
/** A list that may have more is laid out without that step, whose queue would double the memory that packing takes. */
const MOST_BUSY_PREFIXES = 40_000;

/** Builds a lexicon's nodes in linear time from words of a-z, in any order and with any repeats. */
export function packWords(words: readonly string[], entryFor: (word: string) => Entry): Int32Array {
	let nodes = new Int32Array(1024);
	let end = NODE_SIZE;
	const busy = words.length > BUSY_PREFIX_WORDS * MOST_BUSY_PREFIXES ? Infinity : BUSY_PREFIX_WORDS;
	const waiting: Parameters<typeof fill>[] = [[0, words, 0]];

	function reserve(count: number): number {
		const start = end;
		end += count * NODE_SIZE;
		if (end > nodes.length) {
			const larger = new Int32Array(nodes.length * 2);
			larger.set(nodes);
			nodes = larger;
		}
		return start;
	}

	/** Fills the node for a group of words that share their first `depth` letters. */
	function fill(node: number, group: readonly string[], depth: number): void {
		const byLetter: string[][] = [];
		let flags = 0;
		for (const word of group) {
			if (word.length === depth) {
				flags |= entryFlags(entryFor(word));
				continue;
			}
			const letter = letterIndex(word, depth);
			flags |= 1 << letter;
			byLetter[letter] ??= [];
			byLetter[letter].push(word);
		}
		const children = byLetter.filter(Boolean);
		const first = reserve(children.length);
		nodes[node] = flags;
		nodes[node + 1] = first;
		for (const [index, child] of children.entries()) {
			if (child.length >= busy) waiting.push([first + index * NODE_SIZE, child, depth + 1]);
			else fill(first + index * NODE_SIZE, child, depth + 1);
		}
	}

	while (waiting.length > 0) {
		const level = waiting.splice(0).reverse();
		for (let next = level.pop(); next; next = level.pop()) fill(...next);
	}
	return nodes.slice(0, end);
}

/** `packWords` for words of any alphabet. `codes` is undefined for English. */
export function packEncoded(
	words: readonly string[],
	codes: Lexicon['codes'],
	entryFor: (word: string) => Entry,
): Int32Array {
	if (!codes) return packWords(words, entryFor);
	const letterOf = new Map([...codes].map(([letter, code]) => [code, letter]));
	const symbols = new RegExp([...letterOf.keys()].join('|'), 'g');
	return packWords(
		words.map(word => encode({codes}, word)),
		coded => entryFor(coded.replace(symbols, code => letterOf.get(code)!)),
	);
}
