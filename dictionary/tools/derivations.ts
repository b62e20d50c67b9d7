import {replaceEnding, stemsBefore} from './inflections.ts';
import type {WordClass} from './wordnet.ts';

/** A word made from a base word, with a gloss that only says how. */
type Derivation = {base: string; baseClass: WordClass; wordClass: WordClass; gloss: string};

const restoreY = (bases: string[]): string[] => bases.map(base => base.replace(/i$/, 'y'));

/** A last resort for words that WordNet lacks: tried any sooner, it would misread CORNER and REPAIR. */
export function derivations(word: string): Derivation[] {
	const found: Derivation[] = [];
	const add = (bases: string[], baseClass: WordClass, wordClass: WordClass, describe: (base: string) => string) => {
		for (const base of bases) {
			if (base.length >= 4) found.push({base, baseClass, wordClass, gloss: describe(base)});
		}
	};
	const adverbBases = [
		...restoreY(replaceEnding(word, /ly$/, '')),
		...replaceEnding(word, /bly$/, 'ble'),
		...replaceEnding(word, /ically$/, 'ic'),
	];
	add(adverbBases, 'adjective', 'adverb', base => `in a way that is ${base}`);
	const qualityBases = [...restoreY(replaceEnding(word, /ness$/, '')), ...replaceEnding(word, /bility$/, 'ble')];
	add(qualityBases, 'adjective', 'noun', base => `the quality of being ${base}`);
	add(restoreY(replaceEnding(word, /less$/, '')), 'noun', 'adjective', base => `having no ${base}`);
	add(
		replaceEnding(word, /like$/, ''),
		'noun',
		'adjective',
		base => `${/^[aeiou]/.test(base) ? 'like an' : 'like a'} ${base}`,
	);
	add(replaceEnding(word, /^non/, ''), 'adjective', 'adjective', base => `not ${base}`);
	add(replaceEnding(word, /^un(?!der)/, ''), 'adjective', 'adjective', base => `not ${base}`);
	add(replaceEnding(word, /^re/, ''), 'verb', 'verb', base => `${base} again`);
	add(stemsBefore('able', word), 'verb', 'adjective', base => `that one can ${base}`);
	add(stemsBefore('er', word), 'verb', 'noun', base => `a person or thing that can ${base}`);
	return found;
}
