import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import iconv from 'iconv-lite';
import {describe, expect, it} from 'vitest';
import {deriveAlphabet} from '../../source/core/languages/alphabet.ts';
import {range} from '../../source/core/numbers.ts';
import {DEFAULT_SETTINGS} from '../../source/core/records/settings.ts';
import {homeFrom} from '../support/homes.ts';
import {simulatedHistory} from '../support/learners.ts';
import {results, started, statuses} from '../support/players.ts';
import {json, run} from '../support/program.ts';
import {HOST, inviteIn} from '../support/proxy.ts';
import {scratchFile, scratchFolder} from '../support/scratch.ts';

const SPANISH = ['--language', 'es', '--board', 'AÑOS/XXXX/XXXX/XXXX'];

it('takes a language by its id or either of its names, and lists them for one that it lacks', () => {
	const dealt = name => run(['deal', '--seed', 'pin', '--language', name]);
	expect(new Set(['ru', 'Russian', 'РУССКИЙ'].map(name => dealt(name).stdout)).size).toBe(1);
	expect(dealt('en').stdout).toBe(run(['deal', '--seed', 'pin']).stdout);
	expect(dealt('klingon')).toMatchObject({status: 2, stderr: expect.stringMatching(/en \(English\).*sv \(Swedish\)/)});
});

it.each([
	['sv', 'ÅRET/SLÄN/KÖPA/DIMG', 'windows-1252'],
	['pl', 'ŻÓŁW/ĄKAR/ŚLEP/MIĘT', 'windows-1250'],
	['ru', 'СТОЛ/АРЕК/НИМА/ДОТЬ', 'windows-1251'],
])('reads a board in %s the same from Unicode and from its old code page', (id, board, codePage) => {
	for (const encoding of ['utf8', 'utf16', codePage]) {
		const {stdout} = run(['solve', '-', '--summary', '--language', id], {input: iconv.encode(`${board}\n`, encoding)});
		expect(stdout, encoding).toMatch(new RegExp(`^${board} [1-9]`));
	}
});

it('says when a letter is of another alphabet', () => {
	expect(run(['solve', '--language', 'ru', 'KOT/САН/ЕЛИ']).stderr).toContain(
		'"k", which is not a letter of the Russian alphabet',
	);
	expect(run(['classic', ...SPANISH], {input: 'кот\nano\n'}).stdout).toMatch(
		/К is not a letter of the Spanish alphabet\nANO: there is no N/,
	);
});

it('solves to folded words, and reviews in real spellings with their meanings', () => {
	const french = ['--language', 'fr', 'COEU/XTSR/XXXX/XXXX'];
	expect(json(['solve', ...french]).words).toContainEqual(expect.objectContaining({word: 'coeurs', common: true}));
	const {stdout} = run(['classic', ...french.toSpliced(2, 0, '--board')], {input: 'cœur\n'});
	expect(stdout).toContain('CŒURS (3)');
	expect(stdout).toContain('noun, from CŒUR: heart');
});

it('keeps top tens, dailies and practice words apart by language', () => {
	const {home} = run(['daily', '--language', 'pl'], {input: 'q\n'});
	expect(run(['practice'], {home}).stdout).toContain('no missed words');
	expect(run(['practice', '--language', 'pl'], {home}).stdout).toMatch(
		/Practice in Polish.*that you have missed before/s,
	);
	expect([['pl'], ['en']].map(id => run(['daily', '--language', ...id], {home}).lines[0].includes('replay'))).toEqual([
		true,
		false,
	]);
	run(['classic', ...SPANISH], {home, input: 'año\n'});
	run(['classic', '--board', 'CATS/XXXX/XXXX/XXXX'], {home, input: 'cat\n'});
	expect(json(['scores'], {home})).toMatchObject([
		{table: 'Spanish Classic custom', entries: [{bestWord: 'año'}]},
		{table: 'Classic custom', entries: [{bestWord: 'cat'}]},
	]);
});

it('saves and resumes a match against an opponent, in its language', () => {
	const first = run(['match', '--language', 'ru', '--bots', 'expert', '--seed', 'pin', '--target', '500'], {
		input: 'й\n',
	});
	expect(first.stdout).toMatch(/Found only by Quill: [А-Я]{3,} \d/);
	expect(run(['resume'], {home: first.home})).toMatchObject({
		stderr: '',
		stdout: expect.stringContaining('Match in Russian'),
	});
});

describe('a language of your own', () => {
	const syllables = [...'κλμνστ'].flatMap(consonant => [...'αέο'].map(vowel => consonant + vowel));
	const list = scratchFile(
		syllables.flatMap(first => syllables.flatMap(second => [first + second, `${first + second}ς`])).join('\n'),
	);
	const GREEK = ['--language', 'greek', '--board', 'ΚΕΛΟ/ΤΤΤΣ/ΤΤΤΤ/ΤΤΤΤ'];

	it('is added, played with a guest who lacks it, and removed', async () => {
		const {home, stdout} = run(['languages', 'add', 'Greek', list]);
		expect(stdout).toContain('648 words, in the letters ΑΕΚΛΜΝΟΣΤ');
		expect(run(['deal', '--language', 'greek', '--density', 'high'], {home}).stdout).toMatch(/^[ΑΕΚΛΜΝΟΣΤ/]{19}\n$/);
		const code = /code: (\w+)/.exec(run(['classic', ...GREEK], {home, input: 'κέλος\n'}).stdout)[1];
		expect(run(['challenge', code]).stderr).toContain('boggle languages add greek FILE');

		const ann = started([...HOST, ...GREEK, '--target', '1'], {home});
		await ann.see('Press Enter');
		const bob = started(['join', inviteIn(ann.stdout), '--name', 'Bob']);
		await ann.see('Bob joined.');
		ann.send('\nq\n');
		bob.send('ΚΈΛΟΣ\nq\n');
		expect([await statuses(ann, bob), results(bob).at(-1)]).toEqual([[0, 0], 'Bob wins with 2 points.']);

		run(['match', ...GREEK], {home});
		expect(run(['languages', 'add', 'greek', list], {home}).stderr).toContain('Remove it first');
		expect(run(['languages', 'remove', 'Greek'], {home}).status).toBe(0);
		expect(run(['resume'], {home}).stderr).toContain('Greek is not installed here');
		expect(json(['scores'], {home})[0].table).toBe('Greek Classic custom');
	});

	it('warns when its boards will be nearly empty', () => {
		const long = scratchFile(
			syllables.flatMap(first => syllables.map(second => (first + second).repeat(4))).join('\n'),
		);
		expect(run(['languages', 'add', 'Long', long])).toMatchObject({
			status: 0,
			stderr: expect.stringContaining('only 0 common words'),
		});
	});

	it('opens from a pack of version 1, and says when one is damaged', () => {
		const home = homeFrom('1-language');
		expect(json(['solve', '--language', 'greek', GREEK.at(-1)], {home}).words).toContainEqual(
			expect.objectContaining({word: 'κελοσ'}),
		);
		const path = join(home, 'languages', 'greek.pack');
		writeFileSync(path, readFileSync(path).subarray(0, -5));
		expect(run(['classic', ...GREEK], {home})).toMatchObject({
			status: 1,
			stderr: expect.stringContaining('it is damaged'),
		});
	});

	it.each([
		[['add', 'Tiny', scratchFile('cat\ndog\n')], /at least 100 words, and that list has 2/],
		[['add', '../x', list], /cannot be a language's name/],
		[['add', 'Spanish', list], /already a language Spanish/],
		[
			[
				'add',
				'Many',
				scratchFile(
					range(210)
						.map(index => String.fromCharCode(0x4e00 + index).repeat(3))
						.join('\n'),
				),
			],
			/210 letters, and the limit is 64/,
		],
		[['remove', 'es'], /built in/],
		[['add', 'Greek'], /add NAME FILE/],
	])('refuses %j', (words, reason) => {
		const {status, stderr} = run(['languages', ...words]);
		expect([status > 0, stderr]).toEqual([true, expect.stringMatching(reason)]);
	});

	it.each([
		['città perché così', 'acehioprst'],
		['kůň čaj žába', 'abjkůňčž'],
		['їжак йод', 'адйжкої'],
		['straße', 'aerst'],
	])('derives from "%s" an alphabet without the accents of stress', (words, letters) => {
		expect(deriveAlphabet(words.split(' ')).letters).toBe([...letters].sort().join(''));
	});
});

it('spells the words of the records with the accents of the language that each was played in', () => {
	const {home} = run(['classic', '--language', 'de', '--board', 'HAEU/TRES/NILO/GEBA'], {input: 'häuser\nq\nAB\n'});
	run(['classic', '--board', 'CAFE/XXXX/XXXX/XXXX'], {home, input: 'cafe\nq\nAB\n'});
	for (const args of [['scores'], ['history'], ['history', '2'], ['stats']])
		expect(run(args, {home}).stdout, args.join(' ')).toContain('HÄUSER');
	expect(run(['stats', '--interface', 'fr'], {home}).stdout).toMatch(/CAFE\b/);
	expect(json(['scores'], {home}).map(Object.keys)).toEqual(Array(2).fill(['table', 'entries']));
});

it('names the language in each command that it suggests, unless the command would be in that one anyway', () => {
	const home = scratchFolder();
	writeFileSync(join(home, 'history.json'), JSON.stringify({version: 2, data: simulatedHistory('-ed', 'a')}));
	const stats = (...flags) => run(['stats', ...flags], {home}).stdout;
	expect(stats()).not.toContain('--language');
	writeFileSync(join(home, 'settings.json'), JSON.stringify({version: 3, data: {...DEFAULT_SETTINGS, language: 'pl'}}));
	expect(stats()).toMatch(/\nFor your level and habits in English: boggle stats --language en\n$/);
	expect(stats('--language', 'en')).toContain('boggle practice --habit ed --language en\n');
	expect(run(['words', 'list', '--language', 'pl']).stderr).toMatch(/boggle words add WORD --language pl\n$/);
	expect(run(['words', 'list']).stderr).toMatch(/boggle words add WORD\n$/);
});
