import {setImmediate} from 'node:timers/promises';
import {describe, expect, it} from 'vitest';
import {Lobby} from '../../source/client/lobby.ts';
import {rulesFor} from '../../source/core/game/rules.ts';
import {solve} from '../../source/core/solver/solve.ts';
import {dailyShare} from '../../source/ui/text/review-text.ts';
import {tableTitle} from '../../source/ui/text/score-text.ts';
import {fakeEnvironment, memoryStore} from '../support/environment.ts';
import {people, wordsIn} from '../support/game.ts';
import {board, builtIn} from '../support/words.ts';

async function opened(store = memoryStore(), environment = fakeEnvironment()) {
	return {store, environment, lobby: await Lobby.open(store, environment)};
}

function begin(session, ...words) {
	session.dispatch({type: 'resume'});
	for (const word of words) session.dispatch({type: 'guess', word});
	return session;
}

function finish(session) {
	session.dispatch({type: 'end'});
	return session.recorded;
}

const CLASSIC = {rules: rulesFor('classic'), boards: [board('CATS')]};

it('wakes for the clock, and sounds the buzzer with nobody typing', async () => {
	const {lobby, environment} = await opened();
	const session = begin(lobby.start(CLASSIC));
	environment.advance(179_999);
	expect(session.view).toMatchObject({phase: 'playing', remaining: 1000});
	environment.advance(1);
	expect([session.view.phase, environment.timers.size]).toEqual(['buzzed', 0]);
});

it('sets no timer without a clock', async () => {
	const {lobby, environment} = await opened();
	begin(lobby.start({rules: rulesFor('freeplay')}));
	expect(environment.timers.size).toBe(0);
});

it('deals the same boards whoever is at the table', async () => {
	const {lobby} = await opened();
	const boardWith = seats => begin(lobby.start({rules: rulesFor('match'), seed: 'pin', seats})).view.board;
	expect(boardWith([{name: 'Ann'}, {level: 'easy'}, {level: 'hard'}])).toEqual(boardWith(people('Ann', 'Bob')));
});

describe('a saved game', () => {
	it('comes back paused, with its words and time, though it was never closed', async () => {
		const {lobby, store, environment} = await opened();
		const session = begin(lobby.start(CLASSIC));
		environment.advance(20_000);
		session.dispatch({type: 'guess', word: 'cat'});
		await setImmediate();
		const {view} = await (await opened(store)).lobby.resume();
		expect(view).toMatchObject({phase: 'paused', remaining: 160_000, words: [{word: 'cat'}]});
	});

	it('outlives the start of another', async () => {
		const {lobby} = await opened();
		const first = begin(lobby.start(CLASSIC), 'cat');
		await finish(begin(lobby.start(CLASSIC), 'tax'));
		await lobby.leave();
		expect((await lobby.savedGames()).map(({id}) => id)).toEqual([first.id]);
	});

	it('is recorded once, even if its save outlasts its end', async () => {
		const {lobby, store} = await opened();
		store.saves.remove = async () => {};
		await finish(begin(lobby.start(CLASSIC), 'cat'));
		await lobby.leave();
		await lobby.resume();
		await lobby.leave();
		expect([store.scores.value[0].entries.length, store.history.value.length, store.practice.value.rounds]).toEqual([
			1, 1, 1,
		]);
	});

	it('is not continued from an old menu once another window has finished it', async () => {
		const {lobby, store} = await opened();
		const {id} = begin(lobby.start(CLASSIC), 'cat');
		await lobby.leave();
		const other = (await opened(store)).lobby;
		await finish(await other.resume(id));
		await other.leave();
		await expect(lobby.resume(id)).rejects.toThrow('finished in another window');
	});
});

describe('the daily', () => {
	it('counts for the day on which it began', async () => {
		const {lobby, environment, store} = await opened();
		await finish(begin(await lobby.startDaily()));
		environment.date = '2027-01-02';
		const late = begin(await lobby.startDaily());
		environment.date = '2027-01-03';
		expect((await finish(late)).streak).toEqual({current: 2, best: 2});
		expect(Object.keys(store.daily.value)).toEqual(['2027-01-01', '2027-01-02']);
		expect(await lobby.dailyStatus()).toMatchObject({begun: false, streak: {current: 2}});
	});

	it('marks replays and other dates, which leave the first attempt alone', async () => {
		const {lobby, store} = await opened();
		await finish(begin(await lobby.startDaily()));
		await lobby.leave();
		const log = store.daily.value;
		for (const date of ['2027-01-01', '2026-12-31']) {
			const session = begin(await lobby.startDaily(date));
			const {streak, topTen} = await finish(session);
			expect([streak, tableTitle(topTen.key)]).toEqual([undefined, 'Classic custom']);
			expect(dailyShare(session.view, session.review())[0]).toBe(`Boggle daily ${date} (replay)`);
		}
		expect(store.daily.value).toBe(log);
	});

	it('continues an unfinished first attempt', async () => {
		const {lobby} = await opened();
		const {id} = begin(await lobby.startDaily());
		await lobby.leave();
		expect(await lobby.startDaily()).toMatchObject({id, view: {occasion: {counts: true}}});
	});

	it('has a result that spoils nothing', async () => {
		const {lobby} = await opened(undefined, fakeEnvironment('2026-12-25'));
		const session = begin(await lobby.startDaily(), 'flopped', 'leap');
		const {streak} = await finish(session);
		const text = dailyShare(session.view, session.review(), streak).join('\n');
		expect(text).toMatch(
			/^Boggle daily 2026-12-25\n\[#\.{9}] 6 points, 2 of \d+ common words\n.*7: 1\/2\nStreak: 1 day$/,
		);
		const words = wordsIn(solve(session.view.board, builtIn.lexicon, session.view.rules));
		expect(
			text
				.toLowerCase()
				.split(/\W+/)
				.filter(word => words.includes(word)),
		).toEqual([]);
	});
});

it("lets a recorded score climb at its owner's pace", async () => {
	const {lobby, environment} = await opened();
	const mine = begin(lobby.start(CLASSIC));
	for (const word of ['cat', 'cats']) {
		environment.advance(10_000);
		mine.dispatch({type: 'guess', word});
	}
	await finish(mine);
	lobby.sign(mine, 'JRM');
	const race = begin(lobby.startChallenge(mine.challengeCode()).value);
	const after = milliseconds => environment.advance(milliseconds) ?? race.view.players[1].points;
	expect([race.view.players[1].name, after(9999), after(1), after(10_000)]).toEqual(['JRM', 0, 1, 2]);
});
