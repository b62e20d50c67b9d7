import {PlayerError} from '../faults.ts';
import {foldIn, type Language, strayIn} from '../words/language.ts';
import {isSpelling, MAX_WORD_LENGTH} from '../words/letters.ts';
import {RAREST_LEVEL} from '../words/lexicon.ts';
import {deriveAlphabet, deriveValues, hasQu, letterShares} from './alphabet.ts';
import type {PackParts} from './compile.ts';

export const FEWEST_WORDS = 100;
const SHORTEST_WORD = 3;
/** A list cannot say how well known its words are, so all its common ones have this level. */
const COMMON = {level: 35, withheld: false};
const RARE = {level: RAREST_LEVEL, withheld: false};
/** The most words whose accents are kept. More would swell the pack, for words that are not everyday ones. */
const MAX_SPELLINGS = 100_000;

const asWritten = (entry: string) => entry.normalize('NFC').toLowerCase();

/** A language from a player's list. `everyday` has the entries that are known to be common; without it, all are. */
export function ownLanguage(
	name: string,
	entries: readonly string[],
	everyday: readonly string[] = entries,
): PackParts {
	const alphabet = deriveAlphabet(entries.map(asWritten).filter(isSpelling));
	const draft: Language = {id: name.toLowerCase(), name, ...alphabet, values: [], qu: false};
	const isPlayable = (word: string) =>
		word.length >= SHORTEST_WORD && word.length <= MAX_WORD_LENGTH && !strayIn(draft, word);
	const playable = (some: readonly string[]) => new Set(some.map(entry => foldIn(draft, entry)).filter(isPlayable));
	const words = playable(entries);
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
	};
}
