// Every phrase that a player can read. `en.json` has them as ICU messages, and `npm run messages` compiles it.
// SSH guests share a process, so a catalogue is never a global: each viewer's is passed along as `say`.
import {cached} from '../../core/cache.ts';
import {type Language, upperIn} from '../../core/words/language.ts';
import english from './compiled/en.js';

type Casing = Pick<Language, 'capitals'>;

/** A function for each phrase, as in `say.count.points({count: 3})`. `upper` writes a game's word in capitals. */
export type Catalogue = typeof english & Casing & {upper(word: string): string};

const cased = (phrases: typeof english, {capitals}: Casing): Catalogue =>
	Object.assign(Object.create(phrases), {capitals, upper: (word: string) => upperIn({capitals}, word)});

export const catalogueOf = (phrases: typeof english) => cased(phrases, {});

export const ENGLISH_CATALOGUE = catalogueOf(english);

const recased = new WeakMap<Catalogue, Catalogue>();

/** A catalogue for showing the words of some language, which may have capitals of its own. */
export function withCapitalsOf(say: Catalogue, {capitals}: Casing = {}): Catalogue {
	const suits = (catalogue: Catalogue) => JSON.stringify(catalogue.capitals) === JSON.stringify(capitals);
	if (say.capitals === capitals || suits(say)) return say;
	const phrases = Object.getPrototypeOf(say);
	return cached(recased, phrases, () => cased(phrases, {capitals}), suits);
}
