import {readLines} from '../data-files.ts';
import {type Headword, headword, type PartOfSpeech} from './recipes.ts';

const LINE = /^(\p{L}+) (noun|verb|adjective|adverb|other)(?: ([^=|]+?))?(?: \| ([^=]+?))?(?: = (.+))?$/u;

/**
 * Reads `glosses.txt`, whose lines are `LEMMA PART_OF_SPEECH [ENGLISH] [| DEFINITION] [= FORM...]`. A definition of `-`
 * is none. The forms belong to that lemma, and so does its own spelling unless another line claims it.
 */
export function readWritten(id: string) {
	const [english, native] = [new Map<Headword, string>(), new Map<Headword, string>()];
	const [own, claimed] = [new Map<string, Headword>(), new Map<string, Headword>()];
	for (const line of readLines(`languages/${id}/glosses.txt`)) {
		const [, lemma, part, gloss, definition, forms] = LINE.exec(line) ?? [];
		if (!lemma) throw new Error(`${id}/glosses.txt: cannot read "${line}".`);
		const key = headword(lemma, part as PartOfSpeech);
		if (gloss) english.set(key, gloss);
		if (definition) native.set(key, definition === '-' ? '' : definition);
		if (!own.has(lemma)) own.set(lemma, key);
		for (const form of forms?.split(' ') ?? []) claimed.set(form, key);
	}
	return {english, native, headwords: new Map([...own, ...claimed])};
}
