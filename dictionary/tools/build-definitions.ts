// Makes definitions.tsv.gz, for the words of words.txt.

import {gzipSync} from 'node:zlib';
import type {Definition} from '../../source/core/words/dictionary.ts';
import {COMMON_LEVEL} from '../../source/core/words/lexicon.ts';
import {joinLines, readLevels, readLines, writeData} from './data-files.ts';
import {Definer} from './definer.ts';
import {tabulate} from './definition-table.ts';
import {readOverrides} from './overrides.ts';
import type {WordNet} from './wordnet.ts';

const GZIP_SYSTEM_BYTE = 9;
const UNKNOWN_SYSTEM = 255;

export function buildDefinitions(wordNet: WordNet): string {
	const levelOf = readLevels();
	const words = [...levelOf.keys()];
	const definer = new Definer(wordNet, readOverrides(), levelOf, new Set(readLines('withheld.txt')));
	const definitions = new Map<string, Definition>();
	for (const word of words) {
		const definition = definer.define(word);
		if (definition) definitions.set(word, definition);
	}

	const packed = gzipSync(joinLines(tabulate(definitions)), {level: 9});
	// The header would otherwise record which operating system ran the build.
	packed[GZIP_SYSTEM_BYTE] = UNKNOWN_SYSTEM;
	writeData('definitions.tsv.gz', packed);

	const common = words.filter(word => levelOf.get(word)! <= COMMON_LEVEL);
	const commonDefined = common.filter(word => definitions.has(word)).length;
	return `${definitions.size} defined, ${commonDefined} of them at a common level`;
}
