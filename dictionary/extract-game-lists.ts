// Rewrites sources/ from the whole lists. Usage: tsx dictionary/extract-game-lists.ts ENABLE YAWL WORDNIK [SCOWL_FOLDER]

import {readFileSync} from 'node:fs';
import {joinLines, writeData} from './data-files.ts';
import {extractFile, GAME_LISTS, isShort} from './game-lists.ts';
import {runBuild} from './run-build.ts';
import {PLAYABLE_WORD, playableWords, readScowl, SCOWL_FOLDER} from './scowl.ts';

runBuild(() => {
	const paths = process.argv.slice(2);
	if (paths.length < GAME_LISTS.length) throw new Error(`Give the files of these lists: ${GAME_LISTS.join(', ')}.`);
	const scowl = playableWords(readScowl(paths[GAME_LISTS.length] ?? SCOWL_FOLDER));
	return GAME_LISTS.map((list, index) => {
		const words = readFileSync(paths[index]!, 'utf8')
			.split(/\r?\n/)
			.filter(word => PLAYABLE_WORD.test(word))
			// Wordnik also vouches for SCOWL's short words, so all of its own are kept.
			.filter(word => (isShort(word) ? list === 'wordnik' : !scowl.has(word)));
		writeData(extractFile(list), joinLines([...new Set(words)].sort()));
		return `${words.length} words from ${list}`;
	}).join(', ');
});
