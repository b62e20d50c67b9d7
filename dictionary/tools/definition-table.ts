import type {Definition} from '../../source/core/words/dictionary.ts';

/**
 * The sorted lines that source/storage/packs/definitions.ts searches. Each gloss is stored once for its lemma:
 *
 *     rate <tab> noun <tab> gloss    a word that is its own lemma
 *     rate:verb <tab> verb <tab> gloss    a reading that only other words use
 *     rated <tab> rate:verb    a word that points at either kind of line
 */
export function tabulate(definitions: ReadonlyMap<string, Definition>): string[] {
	const rows = new Map<string, string>();
	for (const [word, {lemma, partOfSpeech, gloss}] of definitions) {
		const own = definitions.get(lemma);
		const key = own?.lemma === lemma && own.partOfSpeech === partOfSpeech ? lemma : `${lemma}:${partOfSpeech}`;
		const row = `${partOfSpeech}\t${gloss}`;
		if ((rows.get(key) ?? row) !== row)
			throw new Error(`"${word}" gives the ${partOfSpeech} "${lemma}" a second gloss.`);
		rows.set(key, row);
		if (word !== key) rows.set(word, key);
	}
	// A tab sorts before every character of a key, so the lines end up in the order of their keys.
	return [...rows].map(([key, row]) => `${key}\t${row}`).sort();
}
