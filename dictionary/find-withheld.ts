// Lists the words that may need withholding and have not been judged yet, each with its clue.
// Usage: tsx dictionary/find-withheld.ts [WORDNET_FOLDER]

import {readLines} from './data-files.ts';
import {runBuild} from './run-build.ts';
import {candidatesBySense, candidatesBySpelling} from './withheld-candidates.ts';
import {readWordNet, WORDNET_FOLDER} from './wordnet.ts';

runBuild(() => {
	const {senses} = readWordNet(process.argv[2] ?? WORDNET_FOLDER);
	const words = new Set(readLines('words.txt'));
	const withheld = new Set(readLines('withheld.txt'));
	const cleared = new Set(readLines('edits/cleared.txt'));
	const candidates = [...candidatesBySpelling(words, withheld), ...candidatesBySense(words, withheld, senses)];
	const clues = new Map(candidates.filter(({word}) => !cleared.has(word)).map(({word, clue}) => [word, clue]));
	const lines = [...clues].map(([word, clue]) => `${word}\t${clue}`).sort();
	return [...lines, `${lines.length} to judge: add each to withheld.txt or edits/cleared.txt`].join('\n');
});
