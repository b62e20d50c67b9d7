import fc from 'fast-check';
import {describe, expect, it} from 'vitest';
import {PHASES} from '../../../source/core/game/progress.ts';
import {TURN_RULES} from '../../../source/core/game/rules.ts';
import {gameOn, people, playing, wordsIn} from '../../support/game.ts';
import {board, lexiconOf, RICH} from '../../support/words.ts';

const table = (turns, options = {}) => gameOn('match', RICH, {seats: people('Ann', 'Bob'), turns, ...options});
const phases = game => game.state.setup.players.map((_, seat) => game.viewFor(seat).phase);

describe('in turn', () => {
	it('lets only the seat whose turn it is act', () => {
		const game = table('in-order');
		const before = game.state;
		for (const type of ['resume', 'end', 'hint', 'guess']) game.send(type, {seat: 1, word: 'rat'});
		expect(game.state).toBe(before);
		game.send('resume', {seat: 0});
		game.guess('rat', 1);
		expect([phases(game), game.viewFor(1).words]).toEqual([['playing', 'waiting'], []]);
	});

	it('gives each seat its own clock, hints and ending', () => {
		const game = table('in-order');
		for (const type of ['resume', 'hint', 'hint']) game.send(type);
		game.now = 40_000;
		game.send('end');
		game.send('resume');
		expect(game.view).toMatchObject({seat: 1, remaining: 180_000, hinted: false, hint: undefined});
		expect(game.send('hint').kind).toBe('hint-warning');
		game.now = 999_000;
		game.send('tick');
		expect(game.state.rounds[0].turns).toMatchObject([
			{ending: 'choice', elapsed: 40_000},
			{ending: 'buzzer', elapsed: 180_000},
		]);
	});
});

describe('at once', () => {
	it('starts and pauses every clock together, and ends when all are done', () => {
		const game = table('together');
		game.send('resume', {seat: 1});
		game.now = 10_000;
		game.guess('rat', 0);
		game.guess('rats', 1);
		game.send('end', {seat: 0});
		expect(game.viewFor(0)).toMatchObject({
			phase: 'done',
			remaining: 170_000,
			running: true,
			players: [{wordCount: 1}, {wordCount: 1}],
		});
		expect(game.guess('set', 0).refusal.code).toBe('late');
		game.send('pause', {seat: 0});
		expect([phases(game), game.viewFor(0).board]).toEqual([['done', 'paused'], undefined]);
		game.send('end', {seat: 1});
		expect([phases(game), game.view.scores]).toEqual([['reveal', 'reveal'], [[1, 1]]]);
	});

	it('takes a word that a pause or the bell overtook, for half a second', () => {
		const game = table('together');
		game.send('resume');
		game.send('pause');
		expect(game.guess('rat', 1).kind).toBe('accepted');
		game.send('resume');
		game.now = 180_499;
		expect([game.guess('set', 1).kind, game.viewFor(1).remaining, game.view.tallies]).toEqual([
			'accepted',
			0,
			undefined,
		]);
		game.now = 180_500;
		expect([game.guess('sin', 1).refusal.code, phases(game)]).toEqual(['late', ['reveal', 'reveal']]);
	});

	it('gives each seat its own bonus time and overtime in a single round', () => {
		const game = playing('rush', RICH, {seats: people('Ann', 'Bob'), turns: 'together'});
		game.guess('painters', 1);
		game.now = 31_000;
		game.send('overtime', {seat: 0});
		expect([game.guess('rat', 0), game.guess('rat', 1)]).toMatchObject([
			{overtime: true},
			{overtime: false, bonusSeconds: 3},
		]);
		expect([phases(game), game.viewFor(1).remaining]).toEqual([['overtime', 'playing'], 18_000]);
	});

	it('lets a late arrival watch, and play from the next round, which an absent seat does not hold up', () => {
		const game = table('together');
		game.send('resume');
		game.happen({type: 'join', player: {kind: 'person', name: 'Cy'}});
		expect([game.guess('rat', 2), phases(game)]).toEqual([undefined, ['playing', 'playing', 'watching']]);
		game.turn().turn().nextRound(RICH, [1]);
		expect(phases(game)).toEqual(['handover', 'watching', 'handover']);
		expect(game.turn().turn('rat').view.scores).toEqual([
			[0, 0, 0],
			[0, 0, 1],
		]);
	});
});

describe('no view holds what its seat may not know', () => {
	// Long words, so that none is by chance a key or a part of other text.
	const WORDS = ['painters', 'plasters', 'integral', 'alerting', 'arteries', 'entrails', 'granites'];
	const lexicon = lexiconOf(...WORDS);
	const SEED = 'secret seed';
	const NEXT = 'SRET/ENIS/GTAL/SREP';

	const games = fc.record({
		name: fc.constantFrom('match', 'match', 'classic', 'rush'),
		turns: fc.constantFrom(...TURN_RULES.filter(turns => turns !== 'paper')),
		kind: fc.constantFrom({name: 'casual'}, {name: 'practice', targets: WORDS.slice(0, 3)}),
	});
	const type = fc.constantFrom(
		'guess',
		'guess',
		'resume',
		'resume',
		'hint',
		'hint',
		'pause',
		'tick',
		'end',
		'overtime',
		'finish',
		'next',
	);
	const actions = fc.array(fc.tuple(type, fc.nat(1), fc.constantFrom(...WORDS), fc.nat(25_000)), {
		minLength: 30,
		maxLength: 60,
	});

	it('under any actions, in turn or at once', () => {
		const met = new Set();
		fc.assert(
			fc.property(games, actions, ({name, turns, kind}, actions) => {
				const seats = [...people('Ann', 'Bob'), {level: 'expert'}];
				const game = gameOn(name, RICH, {
					lexicon,
					turns,
					seats,
					setup: {kind, seed: SEED, boards: [board(RICH), board(NEXT)], dictionary: '/secret/path'},
				});
				for (const [type, seat, word, wait] of actions) {
					game.now += wait;
					if (type === 'next') game.nextRound(RICH);
					else game.send(type, {seat, word});

					const {turns: all} = game.state.rounds.at(-1);
					const over = all.every(({status}) => !['ready', 'playing', 'paused'].includes(status));
					for (const viewer of [0, 1]) {
						const {status, found, overtime, hint} = all[viewer];
						const view = game.viewFor(viewer);
						// A hint's last step spells the whole word, and its clue may name any other.
						const text = JSON.stringify({...view, hint: view.hint && {...view.hint, shown: '', clue: ''}});
						const revealed =
							over && status === 'ended'
								? [
										...all.flatMap(({found}) => wordsIn(found)),
										view.summary?.bestMiss?.shown,
										...(view.blanks ? kind.targets : []),
									]
								: [];
						const known = [...wordsIn(found), ...overtime, ...revealed];
						expect(WORDS.filter(word => text.includes(word) && !known.includes(word))).toEqual([]);
						expect(text).not.toMatch(/secret|"s","r","e","t"/);
						const meaningFirst = kind.name === 'practice';
						if (view.hint)
							expect(view.hint.shown).toBe(
								hint.word.slice(
									0,
									Math.max(meaningFirst ? 0 : 1, hint.step - (meaningFirst && !view.hint.clue ? 0 : 1)),
								),
							);
						if (view.hint?.clue)
							expect([meaningFirst || hint.step > 1, view.hint.clue.gloss.includes(hint.word)]).toEqual([true, false]);

						const othersPlay =
							turns === 'together' && status === 'ended' && all.some(turn => turn.status === 'playing');
						const maySee = over || othersPlay || ['playing', 'buzzed', 'overtime'].includes(status);
						expect(text.includes('"p","e","r","s"')).toBe(maySee);
						expect(view.players.filter(({points}, index) => index !== viewer && points !== undefined)).toEqual([]);
						met.add(view.phase).add(view.hint?.clue && 'clue');
					}
				}
			}),
			{numRuns: 100},
		);
		expect([...met]).toEqual(
			expect.arrayContaining([...PHASES.filter(phase => phase !== 'watching' && phase !== 'listing'), 'clue']),
		);
	});
});
