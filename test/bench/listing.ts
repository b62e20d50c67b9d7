// Prints how many boards a second a checkout's own solver lists, with its own dictionary. It is a process of its own,
// since what else a process has solved changes how the solver is compiled.

import {existsSync, readFileSync} from 'node:fs';
import {resolve} from 'node:path';
import {pathToFileURL} from 'node:url';
import {shake} from '../../source/core/board/deal.ts';
import {range} from '../../source/core/numbers.ts';
import {seededRandom} from '../../source/core/random.ts';
import {median, timed} from './measure.ts';

const inCheckout = name => resolve(process.argv[2], name);
const [path] = ['source/core/solver/solve.ts', 'source/core/solve.ts'].map(inCheckout).filter(existsSync);
const {solve} = await import(pathToFileURL(path).href);
const lexicon = {nodes: new Int32Array(new Uint8Array(readFileSync(inCheckout('dist/lexicon.bin'))).buffer)};
const random = seededRandom('bench', 'listing');
const boards = range(5000).map(() => shake('classic', 4, random));

function solveAll() {
	for (const board of boards) solve(board, lexicon, {minLength: 3, scoring: 'length'});
}

console.log((1000 * boards.length) / median(range(5).map(() => timed(solveAll))));
