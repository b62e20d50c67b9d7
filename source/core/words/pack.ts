import {letterIndex} from './letters.ts';
import {type Entry, entryFlags, NODE_SIZE} from './lexicon.ts';

/** Builds a lexicon's nodes in linear time from words of a-z, in any order and with any repeats. */
export function packWords(words: readonly string[], entryFor: (word: string) => Entry): Int32Array {
	let nodes = new Int32Array(1024);
	let end = NODE_SIZE;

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
		for (const [index, child] of children.entries()) fill(first + index * NODE_SIZE, child, depth + 1);
	}

	fill(0, words, 0);
	return nodes.slice(0, end);
}
