import {COMMON_LEVEL} from '../../source/core/words/lexicon.ts';
import {regularStems, type Stem} from './inflections.ts';
import type {WordNet} from './wordnet.ts';

/** Above this, SCOWL's inflections of common words are mostly odd spellings (HEROS) and plurals of mass nouns (TOFUS). */
const HIGHEST_ORDINARY_LEVEL = 55;

/** The ordinary plurals and verb forms of common words that are not common themselves. */
export function rareFormsOfCommonWords(levelOf: ReadonlyMap<string, number>, {senses}: WordNet): string[] {
	const isCommonLemma = ({lemma, wordClass}: Stem) =>
		// Most words that look like comparatives are nouns: STONER, TENNER.
		wordClass !== 'adjective' &&
		(levelOf.get(lemma) ?? Number.POSITIVE_INFINITY) <= COMMON_LEVEL &&
		senses.get(lemma)?.some(sense => sense.wordClass === wordClass);
	return [...levelOf]
		.filter(
			([word, level]) =>
				level > COMMON_LEVEL && level <= HIGHEST_ORDINARY_LEVEL && regularStems(word).some(isCommonLemma),
		)
		.map(([word]) => word);
}
