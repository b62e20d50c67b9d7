import type {WordClass} from './wordnet.ts';

export type Stem = {lemma: string; wordClass: WordClass};

/** The lemmas of which a word could be a regular inflection, likeliest spelling first. They need not exist. */
export function regularStems(word: string): Stem[] {
	const as = (wordClass: WordClass, lemmas: string[]): Stem[] => lemmas.map(lemma => ({lemma, wordClass}));
	return [
		...as('noun', [...stemsBeforeS(word), ...replaceEnding(word, /men$/, 'man')]),
		...as('verb', [...stemsBeforeS(word), ...stemsBefore('ed', word), ...stemsBefore('ing', word)]),
		...as('adjective', [...stemsBefore('er', word), ...stemsBefore('est', word)]),
	];
}

export function replaceEnding(word: string, ending: RegExp, replacement: string): string[] {
	return ending.test(word) ? [word.replace(ending, replacement)] : [];
}

function stemsBeforeS(word: string): string[] {
	return [
		...replaceEnding(word, /(?<=..[^s])s$/, ''),
		...replaceEnding(word, /(?<=.[sxzo]|[cs]h)es$/, ''),
		...replaceEnding(word, /(?<=.[^aeiou])ies$/, 'y'),
	];
}

/** Undoes the spelling changes that a suffix beginning with a vowel causes. */
export function stemsBefore(suffix: string, word: string): string[] {
	if (!word.endsWith(suffix)) return [];
	const stem = word.slice(0, -suffix.length);
	// SING, BED and SEED have no stem.
	if (stem.length < 2 || (stem.length === 2 && !/[aeiouy]/.test(stem))) return [];
	// One short syllable would have doubled its consonant: RATED is from RATE, as RAT gives RATTED.
	const wouldHaveDoubled = /^(?:[^aeiou]*|s?qu)[aeiou][^aeiouwxy]$/.test(stem);
	if (wouldHaveDoubled) return [`${stem}e`];
	// SINGING is from SING and SWINGING from SWING, though SINGE and SWINGE exist.
	const keepsItsE = suffix === 'ing' && /(?:ing|[eo])$/.test(stem);
	return [
		...(suffix === 'ing' ? replaceEnding(stem, /(?<=^.)y$/, 'ie') : replaceEnding(stem, /i$/, 'y')),
		...(keepsItsE ? [stem, `${stem}e`] : [`${stem}e`, stem]),
		...replaceEnding(stem, /([^aeiou])\1$/, '$1'),
	];
}
