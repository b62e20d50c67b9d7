import {expect, it} from 'vitest';
import {findPath} from '../../../source/core/board/trace.ts';
import {EMPTY_PRACTICE_LOG, noteGame, notesOf, practiceBoard} from '../../../source/core/coach/practice.ts';
import {rulesFor} from '../../../source/core/game/rules.ts';
import {range} from '../../../source/core/numbers.ts';
import {gameOn} from '../../support/game.ts';
import {builtIn, RICH} from '../../support/words.ts';

const note = (log, id, text, words = [], setup = {}) =>
	noteGame(log, id, [
		notesOf(
			gameOn('classic', text, {setup})
				.turn(...words)
				.review(),
		),
	]);
const misses = log => Object.fromEntries(log.words.map(({word, misses}) => [word, misses]));
const build = (log, seed = 'seed', choices = {}) =>
	practiceBoard(log, rulesFor('classic', choices), seed, builtIn.lexicon);

it('counts missed common words once a round, and retires found ones', () => {
	const first = note(EMPTY_PRACTICE_LOG, 'a', 'CATS', ['tax']);
	expect(misses(first)).toEqual({cat: 1, cats: 1});
	expect(note(first, 'a', 'CATS')).toBe(first);
	expect(misses(note(first, 'b', 'CATS', ['cat']))).toEqual({cats: 2, tax: 1});
});

it('notes a match once, however many rounds it had', () => {
	const rounds = Array(60).fill({found: [], missed: ['cat'], targets: []});
	const log = noteGame(EMPTY_PRACTICE_LOG, 'long', rounds);
	expect(misses(noteGame(log, 'long', rounds))).toEqual({cat: 60});
});

it('never notes a withheld word', () => {
	expect(Object.keys(misses(note(EMPTY_PRACTICE_LOG, 'a', 'SHIT')))).toEqual(['hit']);
});

it('builds boards that really hold several missed words', () => {
	const log = note(EMPTY_PRACTICE_LOG, 'a', RICH);
	for (const seed of range(20)) {
		const {board, targets} = build(log, String(seed), {size: 4 + (seed % 3)});
		expect(targets.length).toBeGreaterThanOrEqual(3);
		expect(targets.filter(word => !findPath(board, word) || !misses(log)[word])).toEqual([]);
	}
});

it('rests a missed target, and brings it back later', () => {
	let log = note(EMPTY_PRACTICE_LOG, 'a', 'CATS', [], {kind: {name: 'practice', targets: ['cats']}});
	expect(build(log).targets.toSorted()).toEqual(['cat', 'tax']);
	log = note(note(log, 'b', 'XXXX'), 'c', 'XXXX');
	expect(build(log).targets).toContain('cats');
});

it('builds nothing without a missed word that the rules allow', () => {
	expect(build(EMPTY_PRACTICE_LOG)).toBeUndefined();
	expect(build(note(EMPTY_PRACTICE_LOG, 'a', 'CATS'), 'seed', {minLength: 5})).toBeUndefined();
});
