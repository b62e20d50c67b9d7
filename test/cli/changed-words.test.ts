// What was played under an earlier word list stays as it was played.

import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, it} from 'vitest';
import {solve} from '../../source/core/solver/solve.ts';
import {withCommonWordsOf} from '../../source/core/words/lexicon.ts';
import {homeFrom, savesIn} from '../support/homes.ts';
import {json, run} from '../support/program.ts';
import {scratchFile} from '../support/scratch.ts';
import {board, lexiconOf} from '../support/words.ts';

const commonIn = ({rounds: [{words}]}) => words.filter(({common}) => common);
const countOf = ({stdout}) => Number(/ of (\d+) words found/.exec(stdout)[1]);

describe('a puzzle keeps the words that it began with', () => {
	it('when an earlier release saved it', () => {
		const puzzle = ['puzzle', '--date', '2027-01-31', '--language', 'es'];
		expect(run(puzzle, {home: homeFrom('2-earlier-words')}).stdout).toContain('1 of 33 words found');
		expect(countOf(run(puzzle))).not.toBe(33);
	});

	it('when an earlier release solved it', () => {
		const review = commonIn(json(['history', '2'], {home: homeFrom('2-puzzle')}));
		expect(review.map(({status}) => status)).toEqual(Array(45).fill('found'));
		expect(countOf(run(['puzzle', '--date', '2026-12-25']))).not.toBe(45);
	});

	it('whatever the list has become since it was dealt', () => {
		const {home} = run(['puzzle', '--board', 'CATS/TRXX/XXXX/XXXX']);
		const path = join(home, 'saves', savesIn(home)[0]);
		const file = JSON.parse(readFileSync(path, 'utf8'));
		expect(file.data.save.game.answers).toContain('cats');
		file.data.save.game.answers = ['cart', 'tats'];
		writeFileSync(path, JSON.stringify(file));

		const {stdout} = run(['resume'], {home, input: 'cats\ncart\n?\ntats\n'});
		expect(stdout).toMatch(/1 of 2 words found.*Rare words: CATS.*Solved in/s);
		expect(commonIn(json(['history', '1'], {home})).map(({word}) => word)).toEqual(['cart', 'tats']);
	});
});

describe("a review has the player's own words that applied to its game", () => {
	const wordsOf = (home, number) => json(['history', number], {home}).rounds[0].words.map(({word}) => word);

	it('and none that were added since, or that a puzzle of the day never took', () => {
		const {home} = run(['classic', '--board', 'EEOE/NGFT/NATM/IEZO'], {input: 'q\n'});
		run(['words', 'add', 'zatm'], {home});
		run(['puzzle', '--date', '2027-01-31'], {home, input: '/giveup\n'});
		expect(json(['solve', 'EEOE/NGFT/NATM/IEZO'], {home}).words.map(({word}) => word)).toContain('zatm');
		for (const number of ['1', '2']) expect(wordsOf(home, number)).not.toContain('zatm');
	});

	it('even once they are removed', () => {
		const {home} = run(['words', 'add', 'zatm']);
		run(['classic', '--board', 'EEOE/NGFT/NATM/IEZO'], {home, input: 'q\n'});
		run(['words', 'remove', 'zatm'], {home});
		expect(wordsOf(home, '1')).toContain('zatm');
	});
});

describe('a word that has left the list', () => {
	it('still counts in the history', () => {
		const {score, rounds} = json(['history', '1'], {home: homeFrom('2-earlier-words')});
		expect([score, rounds[0].score]).toEqual([2, 2]);
	});

	it("still counts in its player's code, and for nobody else", () => {
		const {stdout} = run(['challenge', 'BGL1IuO5RUyhOpfKhOC1QH7Y2O0JE8UsWDPP4'], {input: 'egre\nq\n'});
		expect(stdout).toMatch(/EGRE.* not .*You: 0, OLD: 2/s);
	});
});

describe('a seed keeps its board', () => {
	it('in the maker', () => {
		expect(json(['make', '--words', 'planet,orbit', '--seed', 'pin']).board).toBe('STOB/PLIR/RANP/TEMS');
	});

	it("with a list of one's own", () => {
		const words = readFileSync('dictionary/data/words.txt', 'utf8').split('\n');
		const list = scratchFile(words.filter(({length}) => length <= 8).join('\n'));
		expect(run(['deal', '--seed', 'x', '--density', 'high', '--count', '3', '--dictionary', list]).stdout).toBe(
			'NPJI/UYEG/UARS/TNPN\nOISN/ETAT/PRGP/UAJE\nPFLR/SIOH/ANET/EAUR\n',
		);
	});

	it('since the frozen words stand in for the common ones', () => {
		const lexicon = withCommonWordsOf(lexiconOf('cat', 'cats', 'act'), lexiconOf('cats', 'cast', 'dog'));
		const words = solve(board('CATS'), lexicon, {minLength: 3, scoring: 'length'});
		expect(words.map(({word, common}) => [word, common])).toEqual([
			['cat', false],
			['cats', true],
		]);
	});
});
