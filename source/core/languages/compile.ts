import {PlayerError} from '../faults.ts';
import {readAutomaton, writeAutomaton} from '../words/automaton.ts';
import {foldIn, type Kit, type Language, lowerIn, strayIn} from '../words/language.ts';
import {isSpelling, MAX_WORD_LENGTH, SHORTEST_WORD} from '../words/letters.ts';
import {COMMON_LEVEL, codesFor, type Entry, RARE} from '../words/lexicon.ts';
import {packEncoded} from '../words/pack.ts';
import {conventionsOf, deriveAlphabet, deriveValues, hasQu, letterShares} from './alphabet.ts';
import {deriveKit} from './kit.ts';

/** What a pack says of itself. `order` has the letters as the automaton codes them. */
export type PackHeader = {language: Language; aliases: string[]; wordCount: number; order: string; kit: Kit};

/** A compiled language. `spellings` has a line `word spelling` for each common word with accents. */
export type Pack = {header: PackHeader; spellings: string; automaton: Uint8Array};

type PackParts = {
	language: Language;
	aliases?: string[];
	/** Folded, and each once. */
	words: readonly string[];
	entryFor(word: string): Entry;
	spellings: ReadonlyMap<string, string>;
	/** Given once boards have been dealt with it, since seeds depend on it. */
	kit?: Kit;
};

type CompileStep = 'words' | 'endings' | 'dice';

/** Makes a language's pack. The same parts always give the same bytes. */
export function compilePack(
	{language, aliases = [], words, entryFor, ...parts}: PackParts,
	onStep = (_step: CompileStep) => {},
): Pack {
	onStep('words');
	const order = [...new Set([...letterShares(words).keys(), ...language.letters])].join('');
	const codes = codesFor(order);
	const trie = packEncoded(words, codes, entryFor);
	onStep('endings');
	const automaton = writeAutomaton(trie);
	onStep('dice');
	const common = () => words.filter(word => entryFor(word).level <= COMMON_LEVEL);
	const kit =
		parts.kit ?? deriveKit(language, common(), {nodes: readAutomaton(automaton), codes, shared: true, custom: false});
	const spellings = [...parts.spellings].filter(([word, spelling]) => word !== spelling).map(pair => pair.join(' '));
	return {
		header: {language, aliases, wordCount: words.length, order, kit},
		spellings: spellings.sort().join('\n'),
		automaton,
	};
}

export const FEWEST_WORDS = 100;

/** A list cannot say how well known its words are, so all its common ones have this level. */
const COMMON = {level: 35, withheld: false};
/** The most words whose accents are kept. More would swell the pack, for words that are not everyday ones. */
const MAX_SPELLINGS = 100_000;

export const SKIP_REASONS = ['phrase', 'not-letters', 'length', 'rare-letter'] as const;

/** How many of a list's entries could not be played for one reason, and the first of them. */
export type Skipped = Partial<Record<(typeof SKIP_REASONS)[number], {count: number; example: string}>>;

function whyUnplayable(language: Language, word: string): keyof Skipped | undefined {
	if (strayIn(language, word)) return /\s/.test(word) ? 'phrase' : isSpelling(word) ? 'rare-letter' : 'not-letters';
	return word.length < SHORTEST_WORD || word.length > MAX_WORD_LENGTH ? 'length' : undefined;
}

/** A language from a player's list. `everyday` has the entries that are known to be common; without it, all are. */
export function ownLanguage(
	name: string,
	entries: readonly string[],
	everyday: readonly string[] = entries,
): PackParts & {skipped: Skipped} {
	const conventions = conventionsOf(entries);
	const asWritten = (entry: string) => lowerIn(conventions, entry);
	const alphabet = deriveAlphabet(entries.map(asWritten).filter(isSpelling), conventions);
	const draft: Language = {id: name.toLowerCase(), name, ...alphabet, values: [], qu: false};
	function playable(some: readonly string[], skipped: Skipped = {}): Set<string> {
		const words = new Set<string>();
		for (const entry of some) {
			const word = foldIn(draft, entry);
			const why = whyUnplayable(draft, word);
			if (why) skipped[why] = {example: entry, ...skipped[why], count: (skipped[why]?.count ?? 0) + 1};
			else words.add(word);
		}
		return words;
	}
	const skipped: Skipped = {};
	const words = playable(entries, skipped);
	if (words.size < FEWEST_WORDS)
		throw new PlayerError({code: 'too-few-words', count: words.size, fewest: FEWEST_WORDS});
	const known = everyday === entries ? words : playable(everyday);
	const common = known.size >= FEWEST_WORDS ? known : words;

	const spellings = new Map<string, string>();
	if (everyday.length <= MAX_SPELLINGS)
		for (const entry of everyday.toReversed())
			if (common.has(foldIn(draft, entry))) spellings.set(foldIn(draft, entry), asWritten(entry));
	return {
		language: {...draft, values: deriveValues(draft.letters, letterShares(common)), qu: hasQu([...common])},
		words: [...words],
		entryFor: word => (common.has(word) ? COMMON : RARE),
		spellings,
		skipped,
	};
}
