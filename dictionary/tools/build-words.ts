// Makes the English list: words.txt, levels.txt, names.txt and abbreviations.txt. docs/dictionary.md has the recipe.

import {readFileSync} from 'node:fs';
import {ENGLISH} from '../../source/core/words/language.ts';
import {COMMON_LEVEL, LEVELS, RAREST_LEVEL} from '../../source/core/words/lexicon.ts';
import {rareFormsOfCommonWords} from './common-inflections.ts';
import {joinLines, readLines, writeData} from './data-files.ts';
import {readFrequencies} from './frequencies.ts';
import {npmFile} from './packages.ts';
import {listRefusals} from './refusals.ts';
import {readRemovals} from './removals.ts';
import {PLAYABLE_WORD, playableWords, readScowl} from './scowl.ts';
import type {WordNet} from './wordnet.ts';

/** Boards show short words most, and that is where SCOWL keeps its junk. */
const LONGEST_SHORT_WORD = 5;
/** Up to this level, SCOWL alone is enough for a short word. */
const HIGHEST_TRUSTED_LEVEL = 50;
/** A word that is met less often than this, as a Zipf frequency, is common only if an edit says so. */
const LEAST_COMMON_FREQUENCY = 2;
const DEMOTED_LEVEL = 50;

function readLevelledWords(file: string): [word: string, level: number][] {
	return readLines(file).map(line => {
		const [word = '', level] = line.split(/\s+/);
		if (!PLAYABLE_WORD.test(word) || !LEVELS.includes(Number(level))) {
			throw new Error(`${file}: "${line}" is not a lower-case word and one of the levels ${LEVELS.join(' ')}.`);
		}
		return [word, Number(level)];
	});
}

/** SCOWL's words and those of two lists for word games, without the short ones that nothing trusted vouches for. */
function withGameLists(scowl: ReadonlyMap<string, number>): Map<string, number> {
	const listed = new Set<string>([
		...readFileSync(npmFile('word-list@4.1.0', 'words.txt'), 'utf8').split('\n'),
		...JSON.parse(readFileSync(npmFile('an-array-of-english-words@2.0.0', 'index.json'), 'utf8')),
	]);
	const isTrusted = ([word, level]: [string, number]) =>
		word.length > LONGEST_SHORT_WORD || level <= HIGHEST_TRUSTED_LEVEL || listed.has(word);
	return new Map([
		...[...listed].filter(word => PLAYABLE_WORD.test(word)).map(word => [word, RAREST_LEVEL] as const),
		...[...scowl].filter(isTrusted),
	]);
}

export function buildWords(wordNet: WordNet): string {
	const scowl = readScowl();
	const levelOf = withGameLists(playableWords(scowl));
	const [added, relevelled] = [readLevelledWords('edits/add.txt'), readLevelledWords('edits/relevel.txt')];
	for (const [word, level] of added) levelOf.set(word, level);
	for (const [word, level] of relevelled) {
		if (!levelOf.has(word)) throw new Error(`edits/relevel.txt: "${word}" is not in the list.`);
		levelOf.set(word, level);
	}
	const removals = readRemovals();
	for (const word of removals.keys()) levelOf.delete(word);

	const edited = new Set([...added, ...relevelled].map(([word]) => word));
	for (const word of rareFormsOfCommonWords(levelOf, wordNet)) if (!edited.has(word)) levelOf.set(word, COMMON_LEVEL);
	const frequencies = readFrequencies(ENGLISH.id);
	for (const [word, level] of levelOf) {
		const isSeldomMet = (frequencies.get(word) ?? 0) < LEAST_COMMON_FREQUENCY;
		if (level <= COMMON_LEVEL && isSeldomMet && !edited.has(word)) levelOf.set(word, DEMOTED_LEVEL);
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
}
