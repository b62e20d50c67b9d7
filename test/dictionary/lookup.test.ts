import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {afterEach, beforeEach, expect, it} from 'vitest';
import {joinLines} from '../../dictionary/tools/data-files.ts';
import {tabulate} from '../../dictionary/tools/definition-table.ts';
import {openDefinitions} from '../../source/storage/packs/definitions.ts';

const rate = {lemma: 'rate', partOfSpeech: 'noun', gloss: 'a speed'};
const toRate = {lemma: 'rate', partOfSpeech: 'verb', gloss: 'judge'};
const sample = new Map([
	['ant', {lemma: 'ant', partOfSpeech: 'noun', gloss: 'an insect'}],
	['does', {lemma: 'do', partOfSpeech: 'verb', gloss: 'carry out'}],
	['rat', {lemma: 'rat', partOfSpeech: 'noun', gloss: 'a rodent'}],
	['rate', rate],
	['rated', toRate],
	['rates', rate],
	['rating', toRate],
	['zoo', {lemma: 'zoo', partOfSpeech: 'noun', gloss: 'an animal park'}],
]);

let folder: string;
let path: string;
const writeSample = () => writeFileSync(path, joinLines(tabulate(sample)));

beforeEach(() => {
	folder = mkdtempSync(join(tmpdir(), 'definitions-'));
	path = join(folder, 'definitions.tsv');
});
afterEach(() => rmSync(folder, {recursive: true}));

it('finds every word of a table, the first and last included', () => {
	writeSample();
	const define = openDefinitions(path);
	for (const [word, definition] of sample) expect(define(word)).toEqual(definition);
});

it.each(['', 'aaa', 'ra', 'ratel', 'zzz', 'do', 'rate:verb', 'RAT'])('has nothing for "%s"', word => {
	writeSample();
	expect(openDefinitions(path)(word)).toBeUndefined();
});

it('stores a gloss once however many words share it', () => {
	expect(tabulate(sample).filter(line => line.endsWith('judge'))).toHaveLength(1);
});

it('reads the file at the first lookup, and only then', () => {
	const define = openDefinitions(path);
	writeSample();
	expect(define('rate')).toEqual(rate);
	rmSync(path);
	expect(define('rated')).toEqual(toRate);
});

it('throws at the first lookup if the file is missing', () => {
	const define = openDefinitions(path);
	expect(() => define('rat')).toThrow(/ENOENT/);
});
