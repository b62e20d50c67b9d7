import {cpSync, readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {describe, expect, it} from 'vitest';
import {DAILY, HISTORY, PRACTICE, SCORES, SETTINGS} from '../../source/storage/formats.ts';
import {SAVE} from '../../source/storage/save-format.ts';
import {openStore} from '../../source/storage/store.ts';
import {DIST, json, run} from '../support/program.ts';
import {scratchFolder} from '../support/scratch.ts';

// The fixtures are what released versions wrote. Add to them, and never edit one.
const FIXTURES = fileURLToPath(new URL('fixtures', import.meta.url));

function homeFrom(version) {
	const home = scratchFolder();
	cpSync(join(FIXTURES, `version-${version}`), home, {recursive: true});
	return home;
}

it.each(
	Object.entries({scores: SCORES, history: HISTORY, daily: DAILY, practice: PRACTICE, settings: SETTINGS, saves: SAVE}),
)('has a fixture for the current format of %s', (name, {version}) => {
	expect(readdirSync(join(FIXTURES, `version-${version}`))).toContain(name === 'saves' ? name : `${name}.json`);
});

describe('data of version 1', () => {
	it('opens whole', async () => {
		const home = homeFrom(1);
		const store = openStore(home, DIST, notice => expect.fail(JSON.stringify(notice)));
		const onDisk = name => JSON.parse(readFileSync(join(home, `${name}.json`), 'utf8')).data;
		for (const name of ['scores', 'history', 'daily', 'practice', 'settings']) {
			expect(await store[name].read()).toEqual(onDisk(name));
		}
		const games = await store.saves.list();
		expect(games).toHaveLength(6);
		for (const game of games) expect(game).toEqual(onDisk(`saves/${game.id}`).game);
	});

	it('shows in the reports', () => {
		const home = homeFrom(1);
		expect(json(['scores'], {home})[0]).toEqual({
			table: 'Freeplay custom',
			entries: [{initials: 'JRM', score: 44, date: '2026-12-25', bestWord: 'jaw'}],
		});
		expect(json(['stats'], {home})).toMatchObject({games: 3, opponents: [{level: 'easy', lost: 1}]});
	});

	it('has saved games of every kind that play on', () => {
		const home = homeFrom(1);
		const resume = input => run(['resume'], {home, input}).stdout;
		for (const title of ['Rush', 'Daily 2027-01-31 (replay)', 'Practice'])
			expect(resume('')).toContain(`Boggle: ${title}`);
		expect(resume('')).toContain('You: 9, JRM: 44');
		expect(resume('q\nq\n')).toMatch(/^李: 0 this round, 0 in all$/m);
	});
});
