import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, it} from 'vitest';
import {DEFAULT_SETTINGS} from '../../source/core/records/settings.ts';
import {playing, tableOf} from '../support/game.ts';
import {json, run, start} from '../support/program.ts';
import {HOST, inviteIn} from '../support/proxy.ts';
import {scratchFile, scratchFolder} from '../support/scratch.ts';
import {wordData} from '../support/words.ts';

const ZAT = ['--board', 'ZATS/OXXX/XXXX/XXXX'];
const withOwn = (...words) => run(['words', 'add', ...words]);

describe("a player's own words", () => {
	it('are added, listed and removed', () => {
		const {stdout, home} = withOwn('Zats,zát', 'cat', 'zats');
		expect([stdout, run(['words', 'list'], {home}).stdout]).toEqual([
			'Added ZATS, ZAT.\nAlready counted: CAT.\n',
			'zat\nzats\n',
		]);
		expect(run(['words', 'remove', 'zats', 'cat'], {home})).toMatchObject({
			status: 1,
			stderr: expect.stringContaining('Not among your own words: CAT'),
		});
		expect(run(['words', 'remove', 'ZATS'], {home}).stdout).toBe('Removed ZATS.\n');
		expect(run(['words', 'list'], {home}).stdout).toBe('zat\n');
	});

	it.each(['r2d2', 'ice cream', "don't", 'x', 'кот', 'a\x1b[2Jb'])(
		'do not take %j, nor the words given with it',
		text => {
			const {status, stderr, home} = withOwn('zat', text);
			expect([status, stderr]).toEqual([
				2,
				expect.stringMatching(/^boggle: "\P{Cc}+" is not one word of 2 to 72 letters/u),
			]);
			expect(run(['words', 'list'], {home}).stdout).toBe('');
		},
	);

	it('score as rare words, and solve lists them', () => {
		const {home} = withOwn('zat');
		expect(run(['classic', ...ZAT], {home, input: 'zat\ntax\nq\n'}).stdout).toMatch(
			/ZAT scored 1 point.*Rare bonus words: ZAT\n/s,
		);
		expect(json(['solve', ZAT[1]], {home}).words).toContainEqual({
			word: 'zat',
			points: 1,
			path: [0, 1, 2],
			common: false,
		});
	});

	it('send a game to the custom table only if it scores one', () => {
		const game = playing('classic', 'ZATS', {lexicon: wordData.words({}, ['zat']).lexicon});
		game.guess('tax');
		expect(tableOf(game)).toBe('Classic 4x4, 3:00, 3+ letters');
		game.guess('zat');
		expect(tableOf(game)).toBe('Classic custom');
	});

	it('apply to neither the daily, a challenge nor a list that is named', () => {
		const {home} = withOwn('zat', 'htew', 'hetw');
		const code = /code: (\w+)/.exec(run(['classic', ...ZAT]).stdout)[1];
		expect(run(['daily', '--date', '2027-01-31'], {home, input: 'hetw\n'}).stdout).toContain(
			'HETW: not in the dictionary',
		);
		for (const args of [
			['challenge', code],
			['classic', ...ZAT, '--dictionary', scratchFile('tax')],
		]) {
			expect(run(args, {home, input: 'zat\n'}).stdout).toContain('ZAT: not in the dictionary');
		}
	});

	it("are only the host's in a room", async () => {
		const host = start([...HOST, ...ZAT, '--target', '1'], withOwn('zat'));
		await host.see('Press Enter');
		const guest = start(['join', inviteIn(host.stdout)], withOwn('zats'));
		guest.child.stdin.end('zat zats\nq\n');
		await host.see('joined.');
		host.child.stdin.end('\nq\n');
		await Promise.all([host.closed, guest.closed]);
		expect(guest.stdout).toMatch(/ZAT scored.*ZATS: not in the dictionary/s);
	});
});

it('says why a name or an abbreviation does not count', () => {
	const {stdout} = run(['classic', '--board', 'JULY/MPHX/XXXX/XXXX'], {input: 'july mph lhx\n'});
	expect(stdout).toContain("JULY: names don't count\nMPH: abbreviations don't count\nLHX: not in the dictionary\n");
});

it('warns that the built-in list has no words of two letters', () => {
	expect(run(['classic', '--min-length', '2']).stderr).toContain('built-in list has no words of 2 letters');
	expect(run(['classic', '--min-length', '2', '--dictionary', scratchFile('at')]).stderr).toBe('');
});

it('scores an embarrassing word, but never hints, reviews or drills it, and solve marks it', () => {
	const RAPE = 'RAPE/XXXD/XXXX/XXXX';
	const played = run(['classic', '--board', RAPE], {input: `ape\n${'!\n'.repeat(8)}q\nJRM\n`});
	expect(played.stdout + run(['practice'], played).stdout).not.toMatch(/\braped?\b|\bsex\b/i);
	expect(run(['classic', '--board', RAPE], {input: 'raped\n'}).stdout).toContain('RAPED scored 2 points');
	const marks = json(['solve', RAPE]).words.filter(({word}) => /^(rape|ape)$/.test(word));
	expect(marks.map(({common, withheld}) => [common, withheld])).toEqual([
		[true, undefined],
		[false, true],
	]);
});

it('says that words and define are English, to somebody whose games are not', () => {
	const home = scratchFolder();
	writeFileSync(join(home, 'settings.json'), JSON.stringify({version: 3, data: {...DEFAULT_SETTINGS, language: 'de'}}));
	const note = 'These are English words. For German, add --language de.';
	expect(run(['words', 'add', 'zat'], {home})).toMatchObject({
		stdout: 'Added ZAT.\n',
		stderr: expect.stringContaining(note),
	});
	expect(run(['define', 'haus'], {home}).stderr).toContain(note);
	expect(run(['define', 'haus', '--language', 'de'], {home})).toMatchObject({status: 0, stderr: ''});
});

it.each([
	[['define', 'péché'], /PÉCHÉ has the same tiles as PÊCHE/],
	[['practice', 'add', 'été', 'peche', 'mangé'], /^[^\n]*MANGÉ has the same tiles as MANGE,[^\n]*\n$/],
	[['define', 'où'], /OU is not in the dictionary: .*3 letters/],
])('explains what it makes of the French %j', (args, message) => {
	expect(run([...args, '--language', 'fr']).stderr).toMatch(message);
});
