import {mkdirSync, readdirSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {expect, it} from 'vitest';
import {range} from '../../source/core/numbers.ts';
import {FULL_BYTES, openHistory} from '../../source/storage/history.ts';
import {scratchFile} from '../support/scratch.ts';

const [RECORD] = JSON.parse(readFileSync(new URL('fixtures/version-1/history.json', import.meta.url), 'utf8')).data;
const games = (count, from = 0) => range(count).map(index => ({...RECORD, id: `game-${from + index}`}));

function opened(version, data) {
	const content = JSON.stringify({version, data});
	const home = dirname(scratchFile(content, 'history.json'));
	const notices = [];
	return {home, content, notices, ...openHistory(home, notice => notices.push(notice))};
}

it('archives a long history of version 1 as it is, and then writes only the latest games', async () => {
	const {home, content, add, read} = opened(1, games(1000));
	for (const game of games(3, 1000)) expect(await add(game, false)).toBe(true);
	expect(readFileSync(join(home, 'history', '000001.json'), 'utf8')).toBe(content);
	expect(JSON.parse(readFileSync(join(home, 'history.json'), 'utf8'))).toEqual({version: 3, data: games(3, 1000)});
	expect(await read()).toEqual(games(1003));
});

it('keeps the file that it rewrites small, and the games in order', async () => {
	const {home, add, read} = opened(2, []);
	const bulky = games(40).map(game => ({...game, opponents: Array(100).fill({level: 'easy', result: 'won'})}));
	for (const game of bulky) {
		await add(game, false);
		expect(statSync(join(home, 'history.json')).size).toBeLessThan(FULL_BYTES + 4000);
	}
	expect([readdirSync(join(home, 'history')).length, await read()]).toEqual([2, bulky]);
});

it('adds no game twice, wherever it is', async () => {
	const {add, read} = opened(1, games(1000));
	for (const game of [...games(1, 999), ...games(1, 1000), ...games(1, 1000), ...games(1, 5)]) await add(game, true);
	expect(await read()).toEqual(games(1001));
});

it('counts once the games that a killed archiving left in two files', async () => {
	const {home, content, add, read} = opened(1, games(1000));
	mkdirSync(join(home, 'history'));
	writeFileSync(join(home, 'history', '000001.json'), content);
	expect(await read()).toEqual(games(1000));
	await add(games(1, 1000)[0], false);
	expect(await read()).toEqual(games(1001));
});

it('leaves a long history from a newer release where it is', async () => {
	const {home, add, notices} = opened(99, games(1000));
	expect([await add(RECORD, false), notices[0].code, readdirSync(home)]).toEqual([false, 'newer', ['history.json']]);
});
