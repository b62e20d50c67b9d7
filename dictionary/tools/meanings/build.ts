// Makes a language's `meanings.tsv.gz`, after its pack. docs/dictionary.md has the recipe.

import {fileURLToPath} from 'node:url';
import {gzipSync} from 'node:zlib';
import {cached} from '../../../source/core/cache.ts';
import {foldIn} from '../../../source/core/words/language.ts';
import {isCommon, isWithheld, lookUp} from '../../../source/core/words/lexicon.ts';
import {readPack, readPackHeader} from '../../../source/storage/packs/language-pack.ts';
import {joinLines, locate, readLines, writeData} from '../data-files.ts';
import {mentions} from '../embarrassment.ts';
import {readFrequencies} from '../frequencies.ts';
import {chooseEnglish, chooseNative} from './choose.ts';
import {gatherEvidence} from './evidence.ts';
import {lemmatiser} from './lemmas.ts';
import {type Headword, partsOf, SOURCES} from './recipes.ts';
import {readSynsets, type Synset} from './wordnets.ts';
import {readWritten} from './written.ts';

/** A rare word has a line only if it is this short, and its sense has these votes. */
const RARE = {longest: 6, leastSupport: 1.5};
/** The support of a written gloss. */
const CERTAIN = 4;
/** How many steps of Zipf frequency a lemma needs, to take a spelling from its own headword, or its singular's. */
const OWN_SPELLING = 0.6;
/** And what each letter that it shares with the start of the spelling is worth: SALAS is from SALA, not SAL. */
const SHARED_LETTER = 0.4;
/** And being the part of speech that `glosses.txt` gives the lemma. */
const WRITTEN_LEMMA = 0.4;

let allSynsets: Map<string, Synset> | undefined;

export function buildMeanings(id: string): string {
	allSynsets ??= readSynsets();
	const synsets = allSynsets;
	const pack = fileURLToPath(locate(`languages/${id}/words.pack`));
	const [lexicon, {language}] = [readPack(pack), readPackHeader(pack)];
	const [evidence, written, frequencies] = [gatherEvidence(SOURCES[id]!), readWritten(id), readFrequencies(id)];
	const withheldInEnglish = new Set(readLines('withheld.txt'));
	const isCleanEnglish = (text: string) => !mentions(text, withheldInEnglish);
	const isClean = (text: string) => !text.split(/\P{L}+/u).some(word => isWithheld(lexicon, foldIn(language, word)));

	function define(key: Headword) {
		const [facts, gloss] = [evidence.get(key), written.english.get(key)];
		const found = facts && !gloss ? chooseEnglish(facts, synsets, isCleanEnglish) : undefined;
		const {english, support} = found ?? {english: gloss ?? '', support: CERTAIN};
		const native = written.native.get(key) ?? (facts ? chooseNative(facts, english, synsets, isClean) : '');
		// A word does not define itself.
		return {english, native: native.toLowerCase() === partsOf(key)[0] ? '' : native, support};
	}
	const meanings = new Map<Headword, ReturnType<typeof define>>();
	const meaningOf = (key: Headword) => cached(meanings, key, () => define(key));
	const known = new Set([...evidence.keys(), ...written.english.keys()]);
	const candidatesFor = lemmatiser(id, known);

	function likelihood(key: Headword, spelling: string): number {
		const [[lemma], {english, support}] = [partsOf(key), meaningOf(key)];
		const frequency = frequencies.get(lemma.replaceAll('ß', 'ss')) ?? 0;
		const shared = [...`${lemma} `].findIndex((letter, place) => letter !== spelling[place]);
		const preference = [lemma, `${lemma}s`].includes(spelling)
			? OWN_SPELLING
			: written.headwords.get(lemma) === key
				? WRITTEN_LEMMA
				: 0;
		return frequency + SHARED_LETTER * shared + preference + (english ? Math.log(support) : -2);
	}
	function headwordOf(spelling: string): Headword | undefined {
		const claimed = written.headwords.get(spelling) ?? written.headwords.get(spelling.replaceAll('ё', 'е'));
		if (claimed) return claimed;
		const candidates = candidatesFor(spelling).filter(key => meaningOf(key).english || meaningOf(key).native);
		// The wordnets list some plurals and feminines as lemmas (HÄUSER), which the dictionaries do not.
		const isInDictionary = (key: Headword) => written.english.has(key) || Boolean(evidence.get(key)?.translated.size);
		const isOnlyAForm = (key: Headword) =>
			partsOf(key)[0] === spelling &&
			!isInDictionary(key) &&
			candidates.some(
				other => partsOf(other)[1] === partsOf(key)[1] && isInDictionary(other) && meaningOf(other).english,
			);
		return candidates
			.filter(key => !isOnlyAForm(key))
			.sort((a, b) => likelihood(b, spelling) - likelihood(a, spelling))[0];
	}

	const lines = new Map<string, string>();
	const spellings = [...frequencies.keys(), ...written.headwords.keys(), ...[...known].map(key => partsOf(key)[0])];
	for (const seen of spellings) {
		const word = foldIn(language, seen);
		const entry = lines.has(word) ? undefined : lookUp(lexicon, word);
		if (!entry || entry.withheld || (!isCommon(entry) && word.length > RARE.longest)) continue;
		const key = headwordOf(isCommon(entry) ? (lexicon.spellingOf?.(word) ?? word) : seen);
		if (!key) continue;
		const [[lemma, part], {english, native, support}] = [partsOf(key), meaningOf(key)];
		const isShown = (english || native) && isClean(`${lemma} ${native}`) && isCleanEnglish(english);
		if (isShown && (isCommon(entry) || support >= RARE.leastSupport))
			lines.set(word, [word, lemma, part, english, native].join('\t'));
	}
	const sorted = [...lines.values()].map(line => Buffer.from(line)).sort(Buffer.compare);
	writeData(`languages/${id}/meanings.tsv.gz`, gzipSync(joinLines(sorted.map(String)), {level: 9}));
	return `${lines.size} meanings`;
}
