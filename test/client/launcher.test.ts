import {setImmediate} from 'node:timers/promises';
import {describe, expect, it} from 'vitest';
import {openClient} from '../../source/client/launcher.ts';
import {reviewPastGame} from '../../source/client/past-games.ts';
import {challengeCodeOf, decodeChallenge} from '../../source/core/challenge/challenge-code.ts';
import {rulesFor} from '../../source/core/game/rules.ts';
import {range} from '../../source/core/numbers.ts';
import {puzzleSeed, standingOn} from '../../source/core/records/daily.ts';
import {solve} from '../../source/core/solver/solve.ts';
import {ENGLISH_CATALOGUE as say} from '../../source/ui/messages/catalogue.ts';
import {GameLink} from '../../source/ui/plain/game-link.ts';
import {shareOf} from '../../source/ui/text/review.ts';
import {tableTitle} from '../../source/ui/text/top-ten.ts';
import {fakeEnvironment, memoryStore} from '../support/environment.ts';
import {people, wordsIn} from '../support/game.ts';
import {memoryNetwork} from '../support/rooms.ts';
import {board, builtIn} from '../support/words.ts';

async function opened(store = memoryStore(), environment = fakeEnvironment()) {
	const client = await openClient(store, environment, {network: memoryNetwork().network});
	/** Opens a game, starts its clock and guesses some words. */
	async function begin(launch, ...words) {
		const game = await GameLink.open(await client.launcher.open(launch), environment.now);
		await game.act({type: 'resume'});
		for (const word of words) await game.act({type: 'guess', word});
		return game;
	}
	async function wait(milliseconds) {
		environment.advance(milliseconds);
		await setImmediate();
	}
	return {...client, begin, wait};
}

async function finish(game) {
	await (await game).act({type: 'end'});
	return (await game).recorded();
}

const casual = request => ({type: 'casual', request});
const CLASSIC = casual({rules: rulesFor('classic'), boards: [board('CATS')]});
const DAILY = {type: 'daily'};
const RESUME = {type: 'resume'};

const timesRecorded = ({scores, history, practice}) => [
	scores.value[0]?.entries.length ?? 0,
	history.value.length,
	practice.value.rounds,
];

it('sounds the buzzer with nobody typing', async () => {
	const {begin, wait, environment} = await opened();
	const game = await begin(CLASSIC);
	await wait(179_999);
	expect(game.view.phase).toBe('playing');
	await wait(1);
	expect([game.view.phase, environment.timers.size]).toEqual(['buzzed', 0]);
});

it('sets no timer without a clock', async () => {
	const {begin, environment} = await opened();
	await begin(casual({rules: rulesFor('freeplay')}));
	expect(environment.timers.size).toBe(0);
});

it('deals the same boards whoever is at the table', async () => {
	const {begin} = await opened();
	const boardWith = async seats => (await begin(casual({rules: rulesFor('match'), seed: 'pin', seats}))).view.board;
	expect(await boardWith([{name: 'Ann'}, {level: 'easy'}, {level: 'hard'}])).toEqual(
		await boardWith(people('Ann', 'Bob')),
	);
});

describe('a saved game', () => {
	it('comes back paused, with its words and time, though it was never closed', async () => {
		const {begin, wait, store} = await opened();
		const game = await begin(CLASSIC);
		await wait(20_000);
		await game.act({type: 'guess', word: 'cat'});
		await wait(4000);
		const {view} = await GameLink.open(await (await opened(store)).launcher.open(RESUME), () => 0);
		expect(view).toMatchObject({phase: 'paused', remaining: 156_000, words: [{word: 'cat'}]});
	});

	it('outlives the start of another', async () => {
		const {begin, launcher} = await opened();
		const first = await begin(CLASSIC, 'cat');
		await finish(begin(CLASSIC, 'tax'));
		await launcher.leave();
		expect((await launcher.savedGames()).map(({save}) => save.id)).toEqual([first.view.id]);
	});

	it('is recorded once, even if its save outlasts its end', async () => {
		const {begin, launcher, store} = await opened();
		store.saves.remove = async () => {};
		await finish(begin(CLASSIC, 'cat'));
		await launcher.leave();
		await begin(RESUME);
		await launcher.leave();
		await launcher.catchUp();
		expect(timesRecorded(store)).toEqual([1, 1, 1]);
	});

	it.each(['scores', 'daily', 'history', 'practice'])(
		'stays until the %s file is written, and a later start records it once',
		async name => {
			const {begin, launcher, store} = await opened();
			const game = await begin(DAILY);
			const {word} = solve(game.view.board, builtIn.lexicon, game.view.rules).find(({points}) => points === 1);
			await game.act({type: 'guess', word});
			const working = {...store[name]};
			Object.assign(store[name], {
				add: async () => false,
				update: async change => ({value: change(working.value), saved: false}),
			});
			await finish(game);
			expect(await launcher.leave()).toBe(true);
			Object.assign(store[name], working);
			for (const _ of range(2)) await (await opened(store)).launcher.catchUp();
			expect([timesRecorded(store), store.daily.value['2027-01-01'].score, await store.saves.list()]).toEqual([
				[1, 1, 1],
				1,
				[],
			]);
		},
	);

	it('keeps its overtime, and is recorded once however much is played meanwhile', async () => {
		const {begin, wait, launcher, store} = await opened();
		const game = await begin(CLASSIC, 'cat');
		await wait(180_000);
		await game.act({type: 'overtime'});
		await game.act({type: 'guess', word: 'cats'});
		expect(await launcher.leave()).toBe(true);
		store.practice.value = {...store.practice.value, recent: []};
		await launcher.catchUp();
		expect((await begin(RESUME)).view).toMatchObject({phase: 'overtime', overtime: [{word: 'cats'}]});
		await launcher.leave();
		expect(timesRecorded(store)).toEqual([1, 1, 1]);
	});

	it('is not continued from an old menu once another window has finished it', async () => {
		const {begin, launcher, store} = await opened();
		const {id} = (await begin(CLASSIC, 'cat')).view;
		await launcher.leave();
		const other = await opened(store);
		await finish(other.begin({...RESUME, id}));
		await other.launcher.leave();
		await expect(launcher.open({...RESUME, id})).rejects.toThrow('finished in another window');
	});
});

describe('the daily', () => {
	it('counts for the day on which it began', async () => {
		const {begin, profile, environment, store} = await opened();
		await finish(begin(DAILY));
		environment.date = '2027-01-02';
		const late = await begin(DAILY);
		environment.date = '2027-01-03';
		expect((await finish(late)).streak).toEqual({current: 2, best: 2});
		expect(Object.keys(store.daily.value)).toEqual(['2027-01-01', '2027-01-02']);
		expect((await profile.stats()).dailyStreak.current).toBe(2);
	});

	it('marks a replay, which leaves the first attempt alone', async () => {
		const {begin, launcher, store} = await opened();
		await finish(begin(DAILY));
		await launcher.leave();
		const log = store.daily.value;
		const game = await begin(DAILY);
		const {streak, topTen} = await finish(game);
		expect([streak, tableTitle(say, topTen.key)]).toEqual([undefined, 'Classic custom']);
		expect(shareOf(say, game.view)[0]).toBe('Boggle daily 2027-01-01 (replay)');
		expect(store.daily.value).toBe(log);
	});

	it("keeps an earlier day's first score as late, outside the streak", async () => {
		const {begin, profile} = await opened();
		for (const mark of ['late', 'replay']) {
			const game = await begin({...DAILY, date: '2026-12-25'}, mark === 'late' ? 'flopped' : 'leap');
			expect((await finish(game)).streak).toBeUndefined();
			expect(shareOf(say, game.view)[0]).toBe(`Boggle daily 2026-12-25 (${mark})`);
		}
		expect(standingOn((await profile.calendar()).daily, '2026-12-25')).toEqual({
			state: 'late',
			score: 5,
			hinted: false,
		});
		expect((await profile.stats()).dailyStreak.best).toBe(0);
	});

	it('notes hints', async () => {
		const {begin, store} = await opened();
		const game = await begin(DAILY);
		for (const _ of range(2)) await game.act({type: 'hint'});
		await finish(game);
		expect(standingOn(store.daily.value, '2027-01-01')).toEqual({state: 'done', score: 0, hinted: true});
	});

	it("is followed by the player's own Classic", async () => {
		const {begin, profile} = await opened();
		profile.remember({setups: {classic: {size: 5, seconds: 60}}});
		await finish(begin(DAILY));
		expect((await begin({type: 'again'})).view.rules).toEqual(rulesFor('classic', {size: 5, seconds: 60}));
	});

	it.each([true, false])('continues an unfinished first attempt (logged: %s)', async logged => {
		const {begin, launcher, store} = await opened();
		const {id} = (await begin(DAILY)).view;
		await launcher.leave();
		if (!logged) store.daily.value = {};
		expect((await begin(DAILY)).view).toMatchObject({id, kind: {ranked: true}});
		expect(store.daily.value['2027-01-01'].game).toBe(id);
	});

	it('gives no second attempt for discarding the first', async () => {
		const {begin, launcher, profile} = await opened();
		const {id} = (await begin(DAILY)).view;
		await launcher.leave();
		await launcher.discard(id);
		expect(standingOn((await profile.calendar()).daily, '2027-01-01').state).toBe('seen');
		expect((await begin(DAILY)).view.kind.ranked).toBe(false);
	});

	it('has a result that spoils nothing', async () => {
		const {begin} = await opened(undefined, fakeEnvironment('2026-12-25'));
		const game = await begin(DAILY, 'flopped', 'leap');
		const {streak} = await finish(game);
		const text = shareOf(say, game.view, streak).join('\n');
		expect(text).toMatch(
			/^Boggle daily 2026-12-25\n\[#\.{9}] 6 points, 2 of \d+ common words\n.*7: 1\/\d\nStreak: 1 day$/,
		);
		const words = wordsIn(solve(game.view.board, builtIn.lexicon, game.view.rules));
		expect(
			text
				.toLowerCase()
				.split(/\W+/)
				.filter(word => words.includes(word)),
		).toEqual([]);
	});
});

describe("a date's board that was seen", () => {
	const PUZZLE = {type: 'puzzle'};
	const date = '2027-01-02';

	async function solvePuzzle({begin, store}) {
		const game = await begin(PUZZLE);
		const {save} = (await store.saves.list()).find(({save}) => save.id === game.view.id);
		for (const word of save.game.answers) await game.act({type: 'guess', word});
		return game.recorded();
	}

	it.each([
		['daily', {...DAILY, date}, DAILY],
		['puzzle', {...PUZZLE, date}, PUZZLE],
		['seed', casual({rules: rulesFor('puzzle'), seed: puzzleSeed(date)}), PUZZLE],
		[
			'room',
			{type: 'host', plan: {choices: {puzzle: true}, bots: [], seed: puzzleSeed(date), boards: [], dictionary: null}},
			PUZZLE,
		],
	])('beforehand, by its %s, is a replay on its day', async (_, preview, attempt) => {
		const {begin, launcher, environment} = await opened();
		await launcher.open(preview);
		await launcher.leave();
		for (const {save} of await launcher.savedGames()) await launcher.discard(save.id);
		environment.date = date;
		expect((await begin(attempt)).view.kind).toEqual({name: 'daily', date, ranked: false});
	});

	it.each([false, true])('in another game earns no streak (its attempt begun: %s)', async isBegun => {
		const client = await opened();
		if (isBegun) await client.begin(PUZZLE);
		await client.launcher.open(casual({rules: rulesFor('puzzle'), seed: puzzleSeed('2027-01-01')}));
		expect((await solvePuzzle(client)).streak).toBeUndefined();
		expect(standingOn(client.store.puzzles.value, '2027-01-01').state).toBe('replayed');
	});

	it('earns nothing once its answers were shown', async () => {
		const client = await opened();
		await finish(client.begin(PUZZLE));
		expect((await solvePuzzle(client)).streak).toBeUndefined();
		expect(standingOn((await client.profile.calendar()).puzzles, '2027-01-01')).toEqual({state: 'given-up'});
	});
});

it('counts no word of overtime as missed, in the history or the practice words', async () => {
	const {begin, wait, launcher, store} = await opened();
	const game = await begin(CLASSIC, 'cat');
	await wait(180_000);
	await game.act({type: 'overtime'});
	await game.act({type: 'guess', word: 'cats'});
	await launcher.leave();
	const [{review}] = await reviewPastGame(store, store.history.value[0]);
	expect([wordsIn(review.overtime), review.score, wordsIn(store.practice.value.words)]).toEqual([['cats'], 1, ['tax']]);
});

it("lets a recorded score climb at its owner's pace", async () => {
	const {begin, wait} = await opened();
	const mine = await begin(CLASSIC);
	for (const word of ['cat', 'cats']) {
		await wait(10_000);
		await mine.act({type: 'guess', word});
	}
	await finish(mine);
	const race = await begin({type: 'challenge', challenge: decodeChallenge(challengeCodeOf(mine.view, 'JRM')).value});
	const after = milliseconds => wait(milliseconds).then(() => race.view.players[1].points);
	expect([race.view.players[1].name, await after(9999), await after(1), await after(10_000)]).toEqual(['JRM', 0, 1, 2]);
});
