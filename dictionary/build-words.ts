// Rebuilds words.txt, levels.txt, names.txt and abbreviations.txt.
// Usage: tsx dictionary/build-words.ts [SCOWL_FOLDER [WORDNET_FOLDER]]

import {COMMON_LEVEL, LEVELS, RAREST_LEVEL} from '../source/core/words/lexicon.ts';
import {rareFormsOfCommonWords} from './common-inflections.ts';
import {joinLines, readLines, writeData} from './data-files.ts';
import {withGameLists} from './game-lists.ts';
import {listRefusals} from './refusals.ts';
import {readRemovals} from './removals.ts';
import {runBuild} from './run-build.ts';
import {PLAYABLE_WORD, playableWords, readScowl, SCOWL_FOLDER} from './scowl.ts';
import {readWordNet, WORDNET_FOLDER} from './wordnet.ts';

function readLevelledWords(file: string): [word: string, level: number][] {
	return readLines(file).map(line => {
		const [word = '', level] = line.split(/\s+/);
		if (!PLAYABLE_WORD.test(word) || !LEVELS.includes(Number(level))) {
			throw new Error(`${file}: "${line}" is not a lower-case word and one of the levels ${LEVELS.join(' ')}.`);
		}
		return [word, Number(level)];
	});
}

runBuild(() => {
	const scowl = readScowl(process.argv[2] ?? SCOWL_FOLDER);
	const levelOf = withGameLists(playableWords(scowl), RAREST_LEVEL);
	for (const [word, level] of readLevelledWords('edits/add.txt')) levelOf.set(word, level);
	const relevelled = new Map(readLevelledWords('edits/relevel.txt'));
	for (const [word, level] of relevelled) {
		if (!levelOf.has(word)) throw new Error(`edits/relevel.txt: "${word}" is not in the list.`);
		levelOf.set(word, level);
	}
	const removals = readRemovals();
	for (const word of removals.keys()) levelOf.delete(word);
	for (const word of rareFormsOfCommonWords(levelOf, readWordNet(process.argv[3] ?? WORDNET_FOLDER))) {
		if (!relevelled.has(word)) levelOf.set(word, COMMON_LEVEL);
	}

	const words = [...levelOf.keys()].sort();
	const levels = words.map(word => levelOf.get(word)!);
	writeData('words.txt', joinLines(words));
	writeData('levels.txt', joinLines(levels));
	const {names, abbreviations} = listRefusals(scowl, removals, word => levelOf.has(word));
	writeData('names.txt', joinLines(names));
	writeData('abbreviations.txt', joinLines(abbreviations));
	const common = levels.filter(level => level <= COMMON_LEVEL).length;
	return `${words.length} words, ${common} at a common level; ${names.length} names, ${abbreviations.length} abbreviations`;
});
