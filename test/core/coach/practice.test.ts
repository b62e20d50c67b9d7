import {describe, expect, it} from 'vitest';
import {spell} from '../../../source/core/board/board.ts';
import {shake} from '../../../source/core/board/deal.ts';
import {findPath} from '../../../source/core/board/trace.ts';
import {agendaOf, dueWords, familyOf, frequencyIn, NEW_PER_DAY, withIntake} from '../../../source/core/coach/intake.ts';
import {EMPTY_PRACTICE_LOG, noteGame, withAdded, withNotes} from '../../../source/core/coach/practice.ts';
import {practiceBoard} from '../../../source/core/coach/practice-board.ts';
import {notesOf} from '../../../source/core/coach/round-notes.ts';
import {reviewed} from '../../../source/core/coach/schedule.ts';
import {newGame, reduce} from '../../../source/core/game/reducer.ts';
import {rulesFor} from '../../../source/core/game/rules.ts';
import {viewFor} from '../../../source/core/game/view.ts';
import {range} from '../../../source/core/numbers.ts';
import {seededRandom} from '../../../source/core/random.ts';
import {addDays, daysBetween} from '../../../source/core/records/calendar.ts';
import {ENGLISH} from '../../../source/core/words/language.ts';
import {casualSetup, practiceSetup} from '../../../source/host/setups.ts';
import {board, builtIn, languageOf, RICH, wordData} from '../../support/words.ts';

const {lexicon} = builtIn;
const TODAY = '2027-03-01';
const rules = rulesFor('classic', {seconds: null});
const termsOn = (today = TODAY) => ({today, lexicon, rules});

/** A game after some moves, each a word or `?` for a hint, at so many seconds. With targets it is a drill. */
function played(text, moves, targets?) {
	const setup = targets ? practiceSetup({rules}, {board: board(text), targets}) : casualSetup({rules}, 'seed');
	const intents = [
		[{type: 'resume'}, 0],
		...moves.map(([word, at = 0]) => [word === '?' ? {type: 'hint'} : {type: 'guess', word}, at]),
	];
	return intents.reduce(
		(state, [intent, at]) => reduce(state, {seat: 0, intent, now: 1000 * at}, lexicon).state,
		newGame('id', TODAY, setup, board(text)),
	);
}

const note = (log, id, state, today = TODAY) => noteGame(log, id, [notesOf(state, 0, lexicon)], today);
const misses = log => Object.fromEntries(log.words.map(({word, misses}) => [word, misses]));
const dues = log => Object.fromEntries(log.words.map(({word, card}) => [word, card?.due]));
const waiting = counts => ({
	...EMPTY_PRACTICE_LOG,
	words: Object.entries(counts).map(([word, misses]) => ({word, misses})),
});

describe('the log', () => {
	it('counts missed common words once a round, and halves the count of one that is found', () => {
		const first = note(EMPTY_PRACTICE_LOG, 'a', played('CATS', [['tax']]));
		expect(misses(first)).toEqual({cat: 1, cats: 1});
		expect(note(first, 'a', played('CATS', []))).toBe(first);
		expect(misses(note(waiting({cat: 1, cats: 5}), 'b', played('CATS', [['cat'], ['cats']])))).toEqual({
			cats: 2,
			tax: 1,
		});
	});

	it('notes a match once, however many rounds it had', () => {
		const rounds = Array(60).fill({found: [], missed: ['cat']});
		const log = noteGame(EMPTY_PRACTICE_LOG, 'long', rounds, TODAY);
		expect(misses(noteGame(log, 'long', rounds, TODAY))).toEqual({cat: 60});
	});

	it('never notes a withheld word', () => {
		expect(misses(note(EMPTY_PRACTICE_LOG, 'a', played('SHIT', [])))).toEqual({hit: 1});
	});

	it('takes a due word in any game as a review, and holds no miss there against it', () => {
		const log = note(withAdded(EMPTY_PRACTICE_LOG, ['cat', 'cats'], TODAY), 'a', played('CATS', [['cat']]));
		expect(dues(log)).toEqual({cat: '2027-03-03', cats: TODAY, tax: undefined});
		expect(dues(note(log, 'b', played('CATS', [['cat']]), '2027-03-02')).cat).toBe('2027-03-03');
	});

	it('spreads a long list over days, and brings a scheduled word forward', () => {
		const log = withAdded(
			withAdded(EMPTY_PRACTICE_LOG, ['w0'], '2027-04-01'),
			range(42).map(n => `w${n}`),
			TODAY,
		);
		expect(dues(log)).toMatchObject({w0: TODAY, w19: TODAY, w20: '2027-03-02', w41: '2027-03-03'});
	});
});

describe('a drill', () => {
	const TARGETS = ['plate', 'sing', 'late', 'pert'];

	it('grades quick, slow, hinted and missed targets, and takes in none of its other words', () => {
		const state = played(
			RICH,
			[
				['late', 5],
				['sing', 40],
				['?', 41],
				['rat', 42],
				['plate', 43],
			],
			TARGETS,
		);
		const {drilled} = notesOf(state, 0, lexicon);
		expect(Object.fromEntries(drilled.map(({word, grade}) => [word, grade]))).toEqual({
			late: 'quick',
			sing: 'slow',
			plate: 'hinted',
			pert: 'missed',
		});
		const log = note(withAdded(EMPTY_PRACTICE_LOG, TARGETS, TODAY), 'a', state);
		expect(dues(log)).toEqual({pert: '2027-03-02', plate: '2027-03-02', sing: '2027-03-03', late: '2027-03-09'});
		expect(misses(log)).toEqual({pert: 1, plate: 0, sing: 0, late: 0});
	});

	it('shows blanks, hints a meaning before any letter, and ends with its last target', () => {
		const view = moves => viewFor(played(RICH, moves, ['plate', 'sing']), 0, 0, builtIn);
		expect(view([['sing']]).blanks).toEqual([{length: 4, word: 'sing', by: 0}, {length: 5}]);
		expect(view([['sing'], ['?']]).hint).toMatchObject({shown: '', length: 5, clue: {partOfSpeech: 'noun'}});
		expect(view([['sing'], ['?'], ['?']]).hint.shown).toBe('p');
		expect(view([['sing'], ['plate']]).ending).toBe('solved');
	});

	it('brings a word back at growing intervals, and retires it only when it is well known', () => {
		function intervals(grade) {
			const days = [];
			for (let card = {since: TODAY, due: TODAY}; card && days.length < 12; ) {
				const {due} = card;
				card = reviewed(card, grade, due);
				if (card) days.push(daysBetween(due, card.due));
			}
			return days;
		}
		expect([intervals('quick'), intervals('slow')]).toEqual([
			[8, 66],
			[2, 11, 46],
		]);
		expect([intervals('hinted').length, intervals('missed')]).toEqual([12, Array(12).fill(1)]);
	});

	it('lays the first word always, and none along its last path', () => {
		const due = ['quixotic', 'rates', 'lion', 'stone', 'dare', 'tin'].map(word => ({word, misses: 1}));
		for (const seed of range(20)) {
			const sized = rulesFor('classic', {size: 4 + (seed % 3)});
			const first = practiceBoard(due, sized, `${seed}`, builtIn);
			expect([first.targets[0], first.targets.length >= 3]).toEqual(['quixotic', true]);
			expect(first.targets.filter(word => !findPath(first.board, word))).toEqual([]);
			const seen = due.map(entry => ({...entry, card: {path: findPath(first.board, entry.word)}}));
			const next = practiceBoard(seen, sized, `${seed}`, builtIn);
			expect(
				seen.filter(({word, card}) => next.targets.includes(word) && spell(next.board, card.path ?? []) === word),
			).toEqual([]);
		}
		expect(practiceBoard([], rules, 'seed', builtIn)).toBeUndefined();
	});
});

describe('what enters', () => {
	it('knows about how often boards hold a word', () => {
		const random = seededRandom('frequency', 'test');
		const boards = range(3000).map(() => shake('classic', 4, random));
		for (const word of ['tea', 'oil', 'jab', 'late', 'sent']) {
			const ratio = frequencyIn(lexicon, ENGLISH)(word) / (boards.filter(each => findPath(each, word)).length / 3000);
			expect(Math.abs(Math.log2(ratio)), word).toBeLessThan(1);
		}
	});

	it('brings anagrams and the plural, in any language', () => {
		expect(familyOf('lion', lexicon, ENGLISH)).toEqual(['lion', 'loin', 'lions']);
		expect(familyOf('city', lexicon, ENGLISH)).toEqual(['city', 'cities']);
		const language = languageOf('es');
		expect(familyOf('luz', wordData.words({language}).lexicon, language)).toEqual(['luz', 'luces']);
	});

	it('is what would pay most, a few words a day', () => {
		const log = note(waiting({jinx: 3, lion: 400}), 'a', played(RICH, []));
		const today = withIntake(log, termsOn());
		const due = dueWords(today, termsOn()).map(({word}) => word);
		expect([due.length, due.slice(0, 3), due.includes('jinx')]).toEqual([
			NEW_PER_DAY,
			['lion', 'loin', 'lions'],
			false,
		]);
		expect(withIntake(today, termsOn())).toBe(today);
		expect(agendaOf(log, termsOn())).toMatchObject({due: NEW_PER_DAY, next: '2027-03-02', hasWaiting: true});
		expect(dueWords(withIntake(today, termsOn(), true), termsOn())).toHaveLength(2 * NEW_PER_DAY);
	});

	it('stops while the player is behind', () => {
		const start = note(EMPTY_PRACTICE_LOG, 'a', played(RICH, []));
		const log = range(30).reduce((log, day) => withIntake(log, termsOn(addDays(TODAY, day))), start);
		expect(dueWords(log, termsOn('2027-04-01'))).toHaveLength(20);
	});

	it('leaves out the words that the rules do not allow', () => {
		const log = withNotes(EMPTY_PRACTICE_LOG, {found: [], missed: ['cat', 'internationalization']}, TODAY);
		expect(agendaOf(log, {...termsOn(), rules: {...rules, minLength: 5}}).words).toEqual([]);
	});
});
