// Packs the word lists into the files that the program loads. Part of `npm run build`.

import {copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {fileURLToPath} from 'node:url';
import {gunzipSync} from 'node:zlib';
import {FROZEN_LISTS} from '../../source/core/game/dealing.ts';
import {writeAutomaton} from '../../source/core/words/automaton.ts';
import {COMMON_LEVEL, codesFor} from '../../source/core/words/lexicon.ts';
import {packEncoded, packWords} from '../../source/core/words/pack.ts';
import {packBytes, readPackHeader, shippedPack} from '../../source/storage/packs/language-pack.ts';
import {
	dealingPath,
	LANGUAGES_FOLDER,
	meaningsPath,
	packPath,
	spellingsPath,
} from '../../source/storage/packs/languages.ts';
import {PACKED_FILES} from '../../source/storage/packs/word-data.ts';
import {locate, readLevels, readLines} from './data-files.ts';

const packed = (name: string) => new URL(`../../dist/${name}`, import.meta.url);

const levelOf = readLevels();
const words = [...levelOf.keys()];
const withheld = new Set(readLines('withheld.txt'));
writeFileSync(
	packed(PACKED_FILES.lexicon),
	packWords(words, word => ({level: levelOf.get(word)!, withheld: withheld.has(word)})),
);

const readFrozen = (name: string) =>
	gunzipSync(readFileSync(locate(name)))
		.toString()
		.trim()
		.split('\n');
const asCommon = () => ({level: COMMON_LEVEL, withheld: false});

for (const list of FROZEN_LISTS)
	writeFileSync(packed(PACKED_FILES[list]), packWords(readFrozen(`${list}-words.txt.gz`), asCommon));

// Unpacked, or the first review would wait for that.
writeFileSync(packed(PACKED_FILES.definitions), gunzipSync(readFileSync(locate('definitions.tsv.gz'))));

for (const name of [PACKED_FILES.name, PACKED_FILES.abbreviation, PACKED_FILES.retired])
	copyFileSync(locate(name), packed(name));

const dist = fileURLToPath(packed(''));
mkdirSync(packed(LANGUAGES_FOLDER), {recursive: true});
for (const {name: id} of readdirSync(locate('languages'), {withFileTypes: true}).filter(entry => entry.isDirectory())) {
	writeFileSync(packPath(dist, id), shippedPack(readFileSync(locate(`languages/${id}/words.pack`))));
	const spellings = locate(`languages/${id}/spellings.bin`);
	if (existsSync(spellings)) copyFileSync(spellings, spellingsPath(dist, id));
	copyFileSync(locate(`languages/${id}/meanings.tsv.gz`), meaningsPath(dist, id));
	const {language, order, kit} = readPackHeader(packPath(dist, id));
	const frozen = readFrozen(`languages/${id}/dealing-words.txt.gz`);
	const automaton = writeAutomaton(packEncoded(frozen, codesFor(order), asCommon));
	const header = {language, aliases: [], wordCount: frozen.length, order, kit};
	writeFileSync(dealingPath(dist, id), shippedPack(packBytes({header, spellings: '', automaton})));
}
