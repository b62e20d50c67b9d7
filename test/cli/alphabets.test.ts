// Alphabets with rules of their own, from `languages add` to a game.

import {expect, it} from 'vitest';
import {json, run} from '../support/program.ts';
import {scratchFile} from '../support/scratch.ts';
import {launch} from '../support/terminal.ts';

/** Adds a language of some words, and enough made-up ones from its letters. */
function adding(letters, words) {
	const fillers = [...letters].flatMap(a => [...letters].flatMap(b => [a + b + a + b + a, b + a + a + b + b + a]));
	const {home, stdout, stderr} = run(['languages', 'add', 'Own', scratchFile([...words, ...fillers].join('\n'))]);
	const play = (board, input) =>
		run(['classic', '--language', 'own', '--board', board, '--time', 'off'], {home, input}).stdout;
	return {home, stdout, stderr, play};
}

it('tells the two Is of Turkish apart, in both cases', () => {
	const {home, stdout, play} = adding('ıiklrsaem', ['kır', 'kir', 'İrmik', 'ILIK']);
	expect(stdout).toContain('AEİKLMRSI');
	expect(play('KIR/AİR/AAA', 'KIR\nkir\nKİR\n')).toMatch(/K I R\nA İ R.*KIR scored.*KİR scored.*KİR: you already/s);
	const solved = json(['solve', 'KIR/SLM/EAS', '--language', 'own'], {home});
	expect([solved.board, solved.words.map(({word}) => word).filter(word => word.startsWith('k'))]).toEqual([
		'KIR/SLM/EAS',
		['kır'],
	]);
	const dealt = run(['deal', '--language', 'own', '--count', '5', '--seed', 'a'], {home}).stdout;
	expect([dealt.includes('I'), dealt.includes('İ')]).toEqual([true, true]);
});

it('keeps the Turkish capitals in a saved game, on the full screen and in `words`', async () => {
	const {home} = adding('ıiklrsaem', ['kır', 'kir']);
	const first = launch(['classic', '--language', 'own', '--board', 'KIR/AİR/AAA', '--time', 'off'], {home});
	await first.see('submit');
	await first.press('kir\r', 'KİR scored');
	await first.press('\x03', () => first.ended);
	expect(run(['resume'], {home, input: 'KIR\n'}).stdout).toMatch(/A İ R.*KIR scored/s);
	expect(run(['words', 'add', 'sirk', '--language', 'own'], {home}).stdout).toContain('SİRK');
});

it("takes Hebrew's final forms for the same tiles", () => {
	const {stdout, play} = adding('שלומכנאב', ['שלום', 'מלך']);
	expect(stdout).not.toMatch(/[םך]/);
	expect(play('שלו/כממ/אאא', 'שלום\nמלכ\n').match(/scored/g)).toHaveLength(2);
});

it("ignores Persian's non-joiner, and takes an Arabic keyboard's letters", () => {
	const {stderr, play} = adding('گپمیروکدا', ['می\u200cرو', 'کدی']);
	expect(stderr).not.toContain('Skipped');
	expect(play('میر/دکو/ااا', 'مي\u200cرو\nكدي\n').match(/scored/g)).toHaveLength(2);
});

it('says how many entries it skipped and why, and warns when that is many', () => {
	const {stderr} = adding('abcdefgh', ['a bad', 'ab', ...Array.from({length: 20}, (_, index) => `cab${index}`)]);
	expect(stderr).toMatch(
		/Skipped 22 of 150 entries: 1 of several words.*20 with a digit.*1 too short.*\n.*15% of the list/,
	);
});
