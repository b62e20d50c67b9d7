import {rmSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, it} from 'vitest';
import {homeFrom} from '../support/homes.ts';
import {simulatedHistory} from '../support/learners.ts';
import {json, run} from '../support/program.ts';
import {scratchFile, scratchFolder} from '../support/scratch.ts';
import {RICH, SAMPLE} from '../support/words.ts';

const foundIn = ({words}, wanted = 'found') =>
	words
		.filter(({status}) => status === wanted)
		.map(({word}) => word)
		.sort();

it('lists the latest first, older games without a review, and reopens the review that a game ended with', () => {
	const home = homeFrom(1);
	const played = run(['freeplay', '--board', SAMPLE], {home, input: 'way jaw\nq\n'});
	expect(json(['history'], {home}).map(({number, hasReview}) => [number, hasReview])).toEqual([
		[1, true],
		[2, false],
		[3, false],
		[4, false],
	]);
	expect(run(['history'], {home}).stdout).toMatch(/\(no review\)\n +1 +\S+ +Freeplay +22 points +2 of \d+ +JAW\n/);
	const review = /^22 points of .*?Best misses:\n.*?\n/ms.exec(played.stdout)[0];
	expect(run(['history', '1'], {home}).stdout).toContain(review);
	expect(run(['history', '2'], {home})).toMatchObject({status: 1, stderr: expect.stringContaining('has no review')});
	expect(run(['history', '5'], {home})).toMatchObject({status: 2, stderr: expect.stringContaining('to 4')});
});

it('keeps each round of a match, with a handicap, in any language', () => {
	const args = ['--players', 'Ann,Bob', '--handicap', 'Ann=4', '--target', '2', '--language', 'es'];
	const {home} = run(['match', '--board', 'AÑOS/XXXX/XXXX/XXXX', '--board', 'CASA/XXXX/XXXX/XXXX', ...args], {
		input: 'años\nq\nq\ncasa\nq\nq\n',
	});
	const {rounds} = json(['history', '1'], {home});
	expect(rounds.map(round => foundIn(round))).toEqual([['años'], ['casa']]);
	expect(rounds[0].words.filter(({word}) => word.length < 4)).toEqual([]);
});

it('reviews a game by its own word list, and says when that is gone', () => {
	const list = scratchFile('othu\nthu\n');
	const {home} = run(['classic', '--board', SAMPLE, '--dictionary', list], {input: 'thu\nq\n'});
	expect(foundIn(json(['history', '1'], {home}).rounds[0], 'missed')).toEqual(['othu']);
	rmSync(list);
	expect(run(['history', '1'], {home})).toMatchObject({status: 1, stderr: expect.stringContaining(list)});
});

it('keeps a game of 300 words in under 2 KB', () => {
	const words = json(['solve', RICH])
		.words.slice(0, 300)
		.map(({word}) => word);
	const {home} = run(['classic', '--board', RICH], {input: words.join('\n')});
	expect(foundIn(json(['history', '1'], {home}).rounds[0])).toEqual(words);
	expect(statSync(join(home, 'history.json')).size).toBeLessThan(2000);
});

it('names a habit, practises it, and narrows the statistics to a mode', () => {
	const home = scratchFolder();
	writeFileSync(join(home, 'history.json'), JSON.stringify({version: 2, data: simulatedHistory('-ed', 'a')}));
	expect(run(['stats'], {home}).stdout).toMatch(
		/You had the stem but missed -ED \d+ times in \d+.*practice --habit ed\n/s,
	);
	expect(json(['stats', '--mode', 'rush'], {home})).toMatchObject({games: 12, modes: [{mode: 'rush'}]});
	expect(run(['practice', '--habit', 'ed'], {home, input: 'q\n'}).stdout).toMatch(
		/Practice on -ED.*Targets that will return: (\w+ED(, |\n))+Best/s,
	);
	expect(run(['practice', '--habit', 'nails']).stderr).toContain('Choose from s, ed');
});

it("reads a habit as one of the game's language, and lists those", () => {
	const practise = (habit, language) =>
		run(['practice', '--habit', habit, '--language', language, '--seed', 'a'], {input: 'q\n'});
	expect(practise('de', 'en').stdout).toContain('Practice on DE-');
	expect(practise('de', 'nl').stdout).toContain('Practice on -DE');
	expect(practise('ed', 'de')).toMatchObject({
		status: 2,
		stderr: expect.stringContaining("'ed' is invalid. Choose from e, en, er, es, s, t, st, te, anagrams, corners."),
	});
});

it('lists and removes practice words', () => {
	const {home} = run(['classic', '--board', 'CATS/XXXX/XXXX/XXXX'], {input: 'q\n'});
	expect(run(['practice', 'remove', 'cat', 'dog'], {home})).toMatchObject({
		status: 1,
		stderr: expect.stringContaining('DOG'),
	});
	expect(run(['practice', 'remove', 'Cat'], {home}).stdout).toBe('Removed CAT.\n');
	expect(run(['practice', 'list'], {home}).stdout.match(/^.*(?=, due)/gm)).toEqual([
		'CATS: missed 1 time',
		'TAX: missed 1 time',
		'ACT: missed 0 times',
		'TAXES: missed 0 times',
	]);
});
