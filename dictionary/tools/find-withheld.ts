// Lists the words that may need withholding and have not been judged yet, each with its clue.

import {readLines} from './data-files.ts';
import {candidatesBySense, candidatesBySpelling} from './withheld-candidates.ts';
import {readWordNet} from './wordnet.ts';

const {senses} = readWordNet();
const words = new Set(readLines('words.txt'));
const withheld = new Set(readLines('withheld.txt'));
const cleared = new Set(readLines('edits/cleared.txt'));
const candidates = [...candidatesBySpelling(words, withheld), ...candidatesBySense(words, withheld, senses)];
const clues = new Map(candidates.filter(({word}) => !cleared.has(word)).map(({word, clue}) => [word, clue]));
const lines = [...clues].map(([word, clue]) => `${word}\t${clue}`).sort();
console.log([...lines, `${lines.length} to judge: add each to withheld.txt or edits/cleared.txt`].join('\n'));
