import type {Kit} from './language.ts';
import {ALPHABET, isLetters, letterIndex} from './letters.ts';

/** How well known a word is, by the levels of the SCOWL word lists: the lower, the better known. */
export const LEVELS: readonly number[] = [10, 20, 35, 40, 50, 55, 60, 70, 80];
/** The level of a word that the player has added. */
export const OWN_LEVEL = 99;
const PACKED_LEVELS = [...LEVELS, OWN_LEVEL];
export const RAREST_LEVEL = 80;
export const COMMON_LEVEL = 40;

export const NON_WORDS = ['name', 'abbreviation'] as const;
export type NonWord = (typeof NON_WORDS)[number];

/** What is known of a word. A `withheld` word is offensive: it scores, but the game never offers it. */
export type Entry = {level: number; withheld: boolean};
export const RARE: Entry = {level: RAREST_LEVEL, withheld: false};

/**
 * A trie in one array, so that it loads with one read. A node is two integers: its flags, then where its first
 * child is. A node's children lie side by side in alphabetical order, and the root is at 0.
 *
 * Its symbols are a to z. Another alphabet is written in those by `codes`, with two symbols for its later letters.
 */
export type Lexicon = {
	readonly nodes: Int32Array;
	/** Whether this is the player's own list. */
	readonly custom: boolean;
	readonly codes?: ReadonlyMap<string, string>;
	/** Whether words that end alike share their nodes, so that a node no longer stands for one word. */
	readonly shared?: boolean;
	readonly kit?: Kit;
	/** A word with its accents, if it has any. A language that the player added has those of its common words only. */
	readonly spellingOf?: (word: string) => string | undefined;
	/** Why some text that is not in it does not count, where that is known. */
	readonly whyNot?: (text: string) => NonWord | undefined;
	/** Whether some text that is not in it was a word in an earlier release. */
	readonly isRetired?: (text: string) => boolean;
};

export const NODE_SIZE = 2;

// The flags: bits 0-25 are the letters that can follow, 26-29 the level, 30 withheld, 31 "a word ends here".
const LEVEL_SHIFT = 26;
const WITHHELD = 1 << 30;
const WORD = 1 << 31;

/** In an alphabet of over 26 letters, Y and Z each begin a pair of symbols, which makes room for 76 letters. */
const SINGLE_SYMBOLS = ALPHABET.length - 2;

export function codesFor(letters: string): Map<string, string> {
	const singles = letters.length <= ALPHABET.length ? ALPHABET.length : SINGLE_SYMBOLS;
	const pair = (index: number) =>
		ALPHABET.charAt(SINGLE_SYMBOLS + Math.floor(index / ALPHABET.length)) + ALPHABET.charAt(index % ALPHABET.length);
	const codeAt = (index: number) => (index < singles ? ALPHABET.charAt(index) : pair(index - singles));
	return new Map([...letters].map((letter, index) => [letter, codeAt(index)]));
}

/** Writes text in the trie's symbols. A character outside the alphabet becomes `?`, which matches nothing. */
export function encode({codes}: Pick<Lexicon, 'codes'>, text: string): string {
	if (!codes) return text;
	const symbols: string[] = [];
	for (const letter of text) symbols.push(codes.get(letter) ?? '?');
	return symbols.join('');
}

export const endsWord = (flags: number) => flags < 0;

export const entryFlags = ({level, withheld}: Entry) =>
	WORD | (withheld ? WITHHELD : 0) | (PACKED_LEVELS.indexOf(level) << LEVEL_SHIFT);

export const entryOf = (flags: number): Entry => ({
	level: PACKED_LEVELS[(flags >> LEVEL_SHIFT) & 15]!,
	withheld: (flags & WITHHELD) !== 0,
});

/** The entry of the word that ends at a node. */
export const entryAt = ({nodes}: Lexicon, node: number) => entryOf(nodes[node]!);

/** A withheld word is never common: nobody is judged on a word that the game will not show. */
export const isCommon = ({level, withheld}: Entry) => level <= COMMON_LEVEL && !withheld;

// The number of set bits in each 13-bit number. JavaScript has no popcount, and two look-ups beat the bit tricks.
const ONES = new Uint8Array(1 << 13);
// Each power of two repeats all before it with one more bit. Four entries go at a time, since every launch waits for it.
const FOURS = new Int32Array(ONES.buffer);
ONES.set([0, 1, 1, 2]);
for (let top = 1; top < FOURS.length; top *= 2)
	for (let index = 0; index < top; index++) FOURS[top + index] = FOURS[index]! + 0x01010101;

/** The child for a letter that is known to follow. */
export function childFor(nodes: Int32Array, node: number, letterBit: number): number {
	const earlier = nodes[node]! & (letterBit - 1);
	return nodes[node + 1]! + NODE_SIZE * (ONES[earlier & 8191]! + ONES[earlier >> 13]!);
}

/** `childFor` for the fast solver: V8 compiles the tables that a closure holds as constants. */
export function childFinder(nodes: Int32Array): (node: number, letterBit: number) => number {
	const [ones, size] = [ONES, NODE_SIZE];
	return (node, letterBit) => {
		const earlier = nodes[node]! & (letterBit - 1);
		return nodes[node + 1]! + size * (ones[earlier & 8191]! + ones[earlier >> 13]!);
	};
}

export const childCount = (flags: number) => ONES[flags & 8191]! + ONES[(flags >> 13) & 8191]!;

/** The node reached by some letters, or -1. */
export function descend(nodes: Int32Array, from: number, letters: string): number {
	let node = from;
	for (let position = 0; position < letters.length; position++) {
		const letter = letterIndex(letters, position);
		if (letter < 0 || letter > 25 || !(nodes[node]! & (1 << letter))) return -1;
		node = childFor(nodes, node, 1 << letter);
	}
	return node;
}

export function lookUp(lexicon: Lexicon, word: string): Entry | undefined {
	const {nodes} = lexicon;
	const node = descend(nodes, 0, encode(lexicon, word));
	return node >= 0 && endsWord(nodes[node]!) ? entryAt(lexicon, node) : undefined;
}

/** Every word with just these letters, itself among them if it is one. */
export function anagramsOf(lexicon: Lexicon, word: string): string[] {
	function extend(node: number, start: string, rest: string): string[] {
		if (node < 0) return [];
		if (rest === '') return endsWord(lexicon.nodes[node]!) ? [start] : [];
		return [...new Set(rest)].flatMap(letter =>
			extend(descend(lexicon.nodes, node, encode(lexicon, letter)), start + letter, rest.replace(letter, '')),
		);
	}
	return extend(0, '', word);
}

const LETTER_BITS = (1 << LEVEL_SHIFT) - 1;

/** Copies a lexicon whose nodes are not shared, taking which words are common from another with the same codes. */
export function withCommonWordsOf(lexicon: Lexicon, other: Lexicon): Lexicon {
	const nodes = lexicon.nodes.slice();
	function visit(node: number, twin: number): void {
		const flags = nodes[node]!;
		if (endsWord(flags)) {
			const isCommonThere = twin >= 0 && endsWord(other.nodes[twin]!) && isCommon(entryAt(other, twin));
			const entry = isCommonThere ? {level: COMMON_LEVEL, withheld: false} : {...entryOf(flags), level: RAREST_LEVEL};
			nodes[node] = (flags & LETTER_BITS) | entryFlags(entry);
		}
		for (let letters = flags & LETTER_BITS; letters > 0; letters &= letters - 1) {
			const letterBit = letters & -letters;
			const hasTwin = twin >= 0 && other.nodes[twin]! & letterBit;
			visit(childFor(nodes, node, letterBit), hasTwin ? childFor(other.nodes, twin, letterBit) : -1);
		}
	}
	visit(0, 0);
	return {...lexicon, nodes};
}

/**
 * A copy of a lexicon with a player's folded words, but for any with a letter that it lacks. A node on a word's path
 * gets its children laid out afresh, at the end, if it gains one or if other words may share them.
 */
export function withWords(lexicon: Lexicon, words: readonly string[]): Lexicon {
	let nodes = lexicon.nodes;
	let end = nodes.length;
	const sharedEnd = lexicon.shared ? end : 0;

	function makeRoom(): void {
		const larger = new Int32Array(end + Math.max(1 << 16, end >> 3));
		larger.set(nodes);
		nodes = larger;
	}

	function layOutWith(node: number, letterBit: number): void {
		const [first, added] = [nodes[node + 1]!, nodes[node]! & letterBit ? 0 : NODE_SIZE];
		if (added === 0 && first >= sharedEnd) return;
		const [gap, last] = [childFor(nodes, node, letterBit), childFor(nodes, node, LETTER_BITS + 1)];
		if (end + last - first + added > nodes.length) makeRoom();
		nodes.copyWithin(end, first, gap).copyWithin(end + gap - first + added, gap, last);
		nodes[node]! |= letterBit;
		nodes[node + 1] = end;
		end += last - first + added;
	}

	makeRoom();
	for (const word of words.map(each => encode(lexicon, each)).filter(isLetters)) {
		let node = 0;
		for (let position = 0; position < word.length; position++) {
			const letterBit = 1 << letterIndex(word, position);
			layOutWith(node, letterBit);
			node = childFor(nodes, node, letterBit);
		}
		if (!endsWord(nodes[node]!)) nodes[node]! |= entryFlags({level: OWN_LEVEL, withheld: false});
	}
	return {...lexicon, nodes: nodes.subarray(0, end)};
}

/** The parts of a lexicon that can cross to another thread. */
export const portable = ({nodes, custom, codes, shared, kit}: Lexicon): Lexicon => ({
	nodes,
	custom,
	codes,
	shared,
	kit,
});

export const isWithheld = (lexicon: Lexicon, word: string) => lookUp(lexicon, word)?.withheld === true;

export const isCommonWord = (lexicon: Lexicon, word: string) => isCommon(lookUp(lexicon, word) ?? RARE);
