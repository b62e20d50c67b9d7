// Practice, par and the level, in the built program.

import {expect, it} from 'vitest';
import {range} from '../../source/core/numbers.ts';
import {homeFrom} from '../support/homes.ts';
import {json, run} from '../support/program.ts';
import {scratchFile, scratchFolder} from '../support/scratch.ts';
import {RICH} from '../support/words.ts';

const listIn = (home, ...flags) => run(['practice', 'list', ...flags], {home}).stdout;

it('adds rare words, refuses by name those that the language lacks, and drills them', () => {
	const home = scratchFolder();
	expect(run(['practice', 'add', 'Quern', 'zzyq', 'aloe'], {home})).toMatchObject({
		status: 1,
		stdout: expect.stringContaining('QUERN, ALOE'),
		stderr: expect.stringMatching(/: ZZYQ\n$/),
	});
	expect(listIn(home)).toMatch(/^QUERN: missed 0 times, due [\d-]{10} \(today\)\nALOE: /);
	const {stdout} = run(['practice'], {home, input: 'quern\n!\nq\nABC\n'});
	expect(stdout).toMatch(
		/Targets: ____ _____\n.*Targets: ____ QUERN\nHint: ____ \(4 letters\), noun: .*Enter your initials/s,
	);
	expect(stdout).toMatch(
		/The targets that you missed:\nALOE \(noun\).*\n {2}A .*row \d.*\nNothing is due. The next word comes back tomorrow/,
	);
	expect(listIn(home)).toMatch(/^ALOE: missed 1 time, due [\d-]{10}\nQUERN: missed 0 times, due [\d-]{10}\n$/);
	expect(run(['practice'], {home, input: 'q\n'}).stdout).toMatch(/^Nothing is due.*\nHere is a normal game/);
});

it("ends a drill at its last target, and takes none of a script's later words for initials", () => {
	const home = scratchFolder();
	const list = ['--words', 'gato', '--words-file', scratchFile('1. la niña\n')];
	expect(run(['practice', ...list, '--language', 'es'], {home}).lines.at(-2)).toBe(
		'To play them: boggle practice --language es',
	);
	expect([listIn(home), listIn(home, '--language', 'es')]).toEqual([
		expect.stringMatching(/^No words/),
		expect.stringMatching(/^GATO.*\nNIÑA/),
	]);
	run(['practice', '--language', 'es'], {home, input: 'gato\nniña\nsol\nq\nANA\n'});
	expect(json(['scores'], {home})[0].entries).toMatchObject([{initials: 'ANA', score: 2}]);
});

it('passes over a word that spells a withheld one, either way round, in a family game only', () => {
	const {home} = run(['practice', 'add', 'grape', 'parcel', 'aloe']);
	expect(listIn(home, '--family')).toMatch(/^ALOE: .*\n$/);
	run(['practice', 'remove', 'aloe'], {home});
	expect(run(['practice', '--family'], {home, input: 'q\n'})).toMatchObject({status: 0, stderr: ''});
	expect(listIn(home)).toMatch(/^GRAPE: /m);
});

it("migrates an earlier release's words with their misses, and its rounds get pars", () => {
	expect(listIn(homeFrom(1))).toMatch(/^APT: missed 2 times, due /m);
	expect(json(['history'], {home: homeFrom('2-puzzle')}).map(({par}) => par)).toEqual([expect.any(Number), null]);
});

it('shows a round against its par, and a level after five boards', () => {
	const home = scratchFolder();
	const play = board => run(['classic', '--board', board], {home, input: 'late\nplate\nq\n'}).stdout;
	const boards = [...'ABCDE'].map(letter => RICH.slice(0, -1) + letter);
	const [, by, par] = /^(\d+) short of par \((\d+)\)\.$/m.exec(play(boards[0]));
	expect([Number(par) - Number(by), json(['history'], {home})[0].par]).toEqual([3, Number(par)]);
	expect(run(['history', '1'], {home}).stdout).toContain(`${by} short of par (${par}).`);
	for (const index of range(4)) play(boards[index]);
	expect(json(['stats'], {home}).level).toBeNull();
	play(boards[4]);
	expect(json(['stats'], {home}).level).toBeGreaterThan(0);
	expect(run(['stats'], {home}).stdout).toMatch(/^Level: \d+, on the way to easy$/m);
});
