import {createHash} from 'node:crypto';
import {readFileSync} from 'node:fs';
import {gunzipSync} from 'node:zlib';
import {describe, expect, it} from 'vitest';
import {spell} from '../../../source/core/board/board.ts';
import {formatBoard} from '../../../source/core/board/notation.ts';
import {findPath} from '../../../source/core/board/trace.ts';
import {boardFor, dealBoard} from '../../../source/core/game/dealing.ts';
import {rulesFor} from '../../../source/core/game/rules.ts';
import {range} from '../../../source/core/numbers.ts';
import {DAILY_RULES, dailySeed} from '../../../source/core/records/daily.ts';
import {bandFor} from '../../../source/core/solver/fair-boards.ts';
import {bareQFor} from '../../../source/core/solver/scoring.ts';
import {solve} from '../../../source/core/solver/solve.ts';
import {walkWords} from '../../../source/core/solver/walk.ts';
import {casualSetup} from '../../../source/host/setups.ts';
import {builtIn, lexiconOf} from '../../support/words.ts';

const dealt = (rules, seed, round = 0) =>
	formatBoard(dealBoard(rules, seed, round, builtIn.dealing), bareQFor(rules.scoring));

describe('boards that may never change', () => {
	it.each([
		['classic', {}, 0, 'TLRT/OLDE/IVIN/CJOF'],
		['classic', {}, 1, 'YGLC/TRWD/ELAA/OHAV'],
		['freeplay', {}, 0, 'CHPC/TBDE/ZISS/PJRM'],
		['classic', {tiles: 'modern'}, 0, 'ICEL/FNAY/TSAW/NTWB'],
		['classic', {size: 5}, 0, 'TAYPI/TCKSI/PASLL/EHNRF/HONMR'],
		['classic', {size: 6}, 0, 'JYSSIH/T[He]RDHG/NXIHEY/AANR#N/PNMMNO/EEONEA'],
		['classic', {density: 'low'}, 0, 'REQP/IAUT/LYUL/OSNO'],
		['classic', {density: 'high'}, 0, 'YPMF/LAIR/EWNK/DLAT'],
		['classic', {size: 5, density: 'medium'}, 0, 'RYRUA/NUQDN/EROIR/DETRT/SENED'],
		['classic', {size: 6, density: 'high'}, 0, 'ATIBON/LOEA[He]O/DRASOT/IENCDO/TREVRO/FWETSE'],
	])('%s %j, round %i of the seed "pin"', (name, choices, round, expected) => {
		expect(dealt(rulesFor(name, choices), 'pin', round)).toBe(expected);
	});

	it.each([
		['2026-12-25', 'PMED/OPFV/ALTE/EPLT'],
		['2027-01-31', 'HETW/SPRE/IEDJ/SAAP'],
		['2028-02-29', 'HOJE/ETUE/NDER/IAEH'],
		['2030-06-15', 'LSAT/YCEA/XEHI/TSEU'],
	])('the daily of %s', (date, expected) => {
		expect(dealt(DAILY_RULES, dailySeed(date))).toBe(expected);
	});

	it('are measured with a frozen list, which no edit to the dictionary touches', () => {
		const frozen = gunzipSync(readFileSync(new URL('../../../dictionary/data/dealing-words.txt.gz', import.meta.url)));
		expect(createHash('sha256').update(frozen).digest('hex')).toBe(
			'cda691adaaeb760440783f20ae422a73db60a5028f2c2d9312c20367f3e7a6e2',
		);
	});
});

describe('density', () => {
	it('has the bands of the rules on 4x4', () => {
		expect(['low', 'medium', 'high'].map(density => Object.values(bandFor(4, density)))).toEqual([
			[25, 39, 6],
			[45, 69, 7],
			[90, 140, 7],
		]);
	});

	const cases = [4, 5, 6].flatMap(size =>
		['low', 'medium', 'high'].map(density => [size === 4 ? 200 : 40, size, density]),
	);
	it.each(cases)('keeps %i seeds of size %i inside the %s band, with every tile in a word', (seeds, size, density) => {
		const rules = rulesFor('classic', {size, density});
		const {fewest, most, longWord} = bandFor(size, density);
		for (const seed of range(seeds)) {
			const board = dealBoard(rules, String(seed), 0, builtIn.dealing);
			const words = new Set(solve(board, builtIn.dealing(), rules).map(({word}) => word));
			expect(words.size).toBeGreaterThanOrEqual(fewest);
			expect(words.size).toBeLessThanOrEqual(most);
			expect(Math.max(...[...words].map(({length}) => length))).toBeGreaterThanOrEqual(longWord);
			const used = new Set();
			walkWords(board, builtIn.lexicon, rules.minLength, (_, path) => {
				if (words.has(spell(board, path))) for (const cell of path) used.add(cell);
			});
			expect(board.tiles.filter((tile, cell) => tile !== '#' && !used.has(cell))).toEqual([]);
		}
	});

	it('gives up with the reason when a dictionary cannot meet the band', () => {
		const deal = () => dealBoard(rulesFor('classic', {density: 'high'}), 'any', 0, () => lexiconOf('cat'));
		expect(deal).toThrow(/cannot make a high-density board.*90 to 140/);
	});
});

describe('Freeplay with no seed or board', () => {
	const drawn = (seed, words = builtIn, choices = {}) =>
		boardFor(casualSetup({rules: rulesFor('freeplay', choices)}, seed), 0, words);

	it.each([4, 5, 6])('has ten common words on every board of size %i, and every letter on some', size => {
		const rules = rulesFor('freeplay', {size});
		const boards = range(200).map(seed => drawn(`${seed}`, builtIn, {size}));
		expect(
			Math.min(...boards.map(grid => solve(grid, builtIn.lexicon, rules).filter(({common}) => common).length)),
		).toBeGreaterThanOrEqual(10);
		expect(new Set(boards.flatMap(({tiles}) => tiles)).size).toBe(26);
	});

	it('gets the best draw from a list too poor for that', () => {
		expect(findPath(drawn('poor', {...builtIn, lexicon: lexiconOf('cat')}), 'cat')).toBeDefined();
	});
});
