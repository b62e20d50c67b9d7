// Lists the headwords that a spelling may be a form of.

import {readFileSync} from 'node:fs';
import {cached} from '../../../source/core/cache.ts';
import {npmFile} from '../packages.ts';
import {dutchVerbForms} from './dutch.ts';
import {type Headword, headword, type PartOfSpeech, partsOf, SOURCES} from './recipes.ts';
import {stemmer} from './stems.ts';

type Table = string | boolean | null | Table[] | {[key: string]: Table};

/** The whole words in a table of inflections. A verb with its prefix apart is two words. */
function formsIn(table: Table, key = ''): string[] {
	if (table === null || typeof table === 'boolean' || key === 'G') return [];
	if (typeof table === 'string') return [table.toLowerCase()];
	if (Array.isArray(table) && key !== 'PA2') return [[...table].reverse().join('')];
	return Object.entries(table).flatMap(([name, inner]) => formsIn(inner, name));
}

function* germanForms(): Generator<[string, Headword]> {
	const parts = {words: 'noun', verbs: 'verb', adjectives: 'adjective'} as const;
	for (const [name, part] of Object.entries(parts)) {
		const text = readFileSync(npmFile(`german-${name}-dict@3.4.0`, `dist/${name}.json`), 'utf8');
		for (const [lemma, table] of Object.entries<Table>(JSON.parse(text))) {
			// The tables lack the short imperative: GEH.
			const short = part === 'verb' ? [lemma.replace(/e?n$/, '')] : [];
			for (const form of new Set([...formsIn(table), ...short])) yield [form, headword(lemma, part)];
		}
	}
}

function* dutchForms(known: Iterable<Headword>): Generator<[string, Headword]> {
	for (const key of known) {
		const [lemma, part] = partsOf(key);
		if (part === 'verb') for (const form of dutchVerbForms(lemma)) yield [form, key];
	}
}

const DECLINED: PartOfSpeech[] = ['noun', 'adjective', 'other'];

/** A Hunspell stem has no part of speech, but the ending often tells. */
function partsFor(id: string, form: string, stem: string): PartOfSpeech[] {
	if (id === 'nl') return /(?:s|en|je)$/.test(form) ? ['noun', 'adjective'] : ['adjective'];
	if (id === 'sv' && stem.endsWith('a')) return /(?:an|or|orna)s?$/.test(form) ? ['noun'] : ['verb', 'adjective'];
	if (['es', 'pt', 'fr'].includes(id) && /re?$/.test(stem))
		return /^e?s$/.test(form.slice(stem.length)) && form.startsWith(stem) ? DECLINED : ['verb', 'adjective'];
	return [...DECLINED, 'verb'];
}

/** Russian texts often write Ё as Е. */
const withYo = (spelling: string) => [
	spelling,
	...[...spelling.matchAll(/е/g)].map(({index}) => `${spelling.slice(0, index)}ё${spelling.slice(index + 1)}`),
];

export function lemmatiser(id: string, known: ReadonlySet<Headword>): (spelling: string) => Headword[] {
	const listed = new Map<string, Headword[]>();
	for (const [form, key] of id === 'de' ? germanForms() : id === 'nl' ? dutchForms(known) : [])
		if (known.has(key)) cached(listed, form, () => []).push(key);
	const {hunspell} = SOURCES[id]!;
	const stemsOf = hunspell ? stemmer(hunspell) : () => [];
	const headwordsOf = (spelling: string) =>
		[
			...[...DECLINED, 'verb' as const, 'adverb' as const].map(part => headword(spelling, part)),
			...(listed.get(spelling) ?? []),
			...stemsOf(spelling).flatMap(stem => partsFor(id, spelling, stem).map(part => headword(stem, part))),
		].filter(key => known.has(key));
	return spelling => withYo(spelling).flatMap(headwordsOf);
}
