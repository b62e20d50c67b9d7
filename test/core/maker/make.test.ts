import {expect, it} from 'vitest';
import {findPath} from '../../../source/core/board/trace.ts';
import {decodeChallenge} from '../../../source/core/challenge/challenge-code.ts';
import {rulesFor} from '../../../source/core/game/rules.ts';
import {betterBoards} from '../../../source/core/maker/best-board.ts';
import {checkedWords, givenWords} from '../../../source/core/maker/given-words.ts';
import {codeOfMade, makeBoards} from '../../../source/core/maker/make.ts';
import {solve} from '../../../source/core/solver/solve.ts';
import {ENGLISH_CATALOGUE as say} from '../../../source/ui/messages/catalogue.ts';
import {listFaultText} from '../../../source/ui/text/maker.ts';
import {wordsIn} from '../../support/game.ts';
import {builtIn, languageOf, lexiconOf, SPELLING_WORDS, wordData} from '../../support/words.ts';

const make = (words, choices = {}, seed = 'a', wordsToUse = builtIn) =>
	makeBoards(givenWords(words, rulesFor('classic', choices).language), rulesFor('classic', choices), seed, wordsToUse, {
		sets: 10,
	});
const wordsOn = ({board}, lexicon = builtIn.lexicon) => solve(board, lexicon, {minLength: 3, scoring: 'length'});

it.each([
	[4, 6],
	[5, 4],
	[6, 3],
])('puts twenty words on boards of size %i, each once, on no more than %i', (size, most) => {
	const boards = make(SPELLING_WORDS, {size});
	expect(boards.flatMap(({planted}) => wordsIn(planted)).sort()).toEqual(SPELLING_WORDS.toSorted());
	expect(boards.length).toBeLessThanOrEqual(most);
	const counts = boards.map(({planted}) => planted.length);
	expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(2);
	for (const made of boards) {
		expect(wordsIn(made.planted).filter(word => !findPath(made.board, word))).toEqual([]);
		expect([made.board.tiles.includes('#'), made.withheld, wordsOn(made).filter(({withheld}) => withheld)]).toEqual([
			false,
			[],
			[],
		]);
		expect(decodeChallenge(codeOfMade(made)).value).toMatchObject({board: made.board, planted: wordsIn(made.planted)});
	}
});

it('shares tiles, so that more letters fit than there are tiles', () => {
	for (const seed of 'abcde') expect(make(['planet', 'orbit', 'comet', 'moon'], {}, seed)).toHaveLength(1);
});

it('fills the rest richly, and keeps off the rude words that its letters invite', () => {
	for (const seed of 'abcdefgh') {
		const [made] = make(['spare', 'this'], {}, seed);
		expect(wordsOn(made).filter(({common}) => common).length).toBeGreaterThan(100);
		expect(wordsOn(made).filter(({withheld}) => withheld)).toEqual([]);
	}
});

it('keeps English rude words off the boards of another language', () => {
	const language = languageOf('es');
	const boards = [...'abcdef'].flatMap(seed =>
		make(['casa', 'perro', 'gato'], {language}, seed, wordData.words({language})),
	);
	expect(boards.flatMap(made => wordsOn(made).filter(({withheld}) => withheld))).toEqual([]);
});

it('owns up to a rude word that a given word spells', () => {
	expect(make(['grape'])[0].withheld).toEqual(['rape']);
});

it.each([['abcdefghijklmnop'], ['aaaaaaaaaaaaaaaa'], ['quizqatariraq'], ['al']])('fits %s', word => {
	const [{board, rules}] = make([word]);
	expect([findPath(board, word) !== undefined, rules.minLength <= word.length]).toEqual([true, true]);
});

it('gives the same boards for a seed, and works in another alphabet', () => {
	const language = languageOf('ru');
	const made = () => make(['школа', 'привет'], {language}, 'a', wordData.words({language}));
	expect(made()).toEqual(made());
	expect(made()[0].board.tiles.join('')).toMatch(/^[а-я]{16}$/);
});

it.each([
	[['Zoë', ' zoe', ''], ['zoe']],
	[
		['don\x1bt', 'ok', 'a', 'x'.repeat(17), 'x'.repeat(37)],
		/"don\?t" has "\?".*"a" has only one letter.*17 tiles.*size 5 would.*no size holds it/,
	],
	[[' '], /at least one word/],
	[Array.from({length: 501}, (_, index) => `w${index}`), /501 words, and the limit is 500/],
])('reads the words %#', (entries, expected) => {
	const read = checkedWords(entries, {size: 4, language: languageOf('en')});
	expect(read.ok ? wordsIn(read.value) : listFaultText(say, read.fault)).toEqual(
		Array.isArray(expected) ? expected : expect.stringMatching(expected),
	);
});

it('searches its way to a board with every word of a small list, and reports true scores on the way', () => {
	const lexicon = lexiconOf('planet', 'plant', 'lane', 'tale', 'orbit');
	const rules = rulesFor('classic');
	for (const {board, score, count} of betterBoards({shape: {rows: 3, columns: 4}, rules, seed: 'a'}, lexicon)) {
		const words = solve(board, lexicon, rules);
		expect([score, count]).toEqual([words.reduce((total, {points}) => total + points, 0), words.length]);
		if (count === 5) return;
	}
});
