import {
	chmodSync,
	lstatSync,
	mkdirSync,
	readdirSync,
	readFileSync,
	statSync,
	symlinkSync,
	writeFileSync,
} from 'node:fs';
import {dirname, join} from 'node:path';
import {describe, expect, it} from 'vitest';
import {decode, versionOf} from '../../source/storage/files/format.ts';
import {storedFile} from '../../source/storage/files/stored-file.ts';
import {DAILY, HISTORY, PRACTICE, SCORES, SETTINGS} from '../../source/storage/formats/records.ts';
import {SAVE} from '../../source/storage/formats/save.ts';
import {homeFolder} from '../../source/storage/home.ts';
import {ENGLISH_CATALOGUE as say} from '../../source/ui/messages/catalogue.ts';
import {noticeText} from '../../source/ui/text/faults.ts';
import {scratchFile, scratchFolder} from '../support/scratch.ts';

const fixture = name => readFileSync(new URL(`fixtures/version-1/${name}`, import.meta.url), 'utf8');
const [savedGame] = readdirSync(new URL('fixtures/version-1/saves', import.meta.url)).sort();

/** Each format, a good file, and some text in it that reaches the screen. */
const FORMATS = [
	[SCORES, 'scores.json', 'JRM'],
	[HISTORY, 'history.json', 'flopped'],
	[DAILY, 'daily.json', '2026-12-25'],
	[PRACTICE, 'practice.json', '"word":"'],
	[SETTINGS, 'settings.json', 'Ann'],
	[SAVE, `saves/${savedGame}`, 'You'],
].map(([format, name, shown]) => ({what: format.what, format, good: fixture(name), shown}));

function opened(path, format) {
	const notices = [];
	return {path, notices, ...storedFile(path, format, notice => notices.push(notice))};
}

describe.each(FORMATS)('the $what', ({format, good, shown}) => {
	const holding = content => opened(scratchFile(content, 'data.json'), format);
	const data = decode(format, JSON.parse(good)).value;
	const rewrite = file => file.update(value => structuredClone(value));

	it('is not created by reading', async () => {
		const file = opened(join(scratchFolder(), 'data.json'), format);
		expect(await file.read()).toBe(format.empty);
		expect([readdirSync(dirname(file.path)), file.notices]).toEqual([[], []]);
	});

	it('is written with its version, into a new folder', async () => {
		const file = opened(join(scratchFolder(), 'new', 'data.json'), format);
		await file.update(() => data);
		expect(JSON.parse(readFileSync(file.path, 'utf8'))).toEqual({version: versionOf(format), data});
		expect(readdirSync(dirname(file.path))).toEqual(['data.json']);
	});

	it('opens after an editor added a BOM and CRLF', async () => {
		expect(await holding(`\ufeff${good.replaceAll('\n', '\r\n')}`).read()).toEqual(data);
	});

	it.each([
		['empty', ''],
		['cut', good.slice(0, good.length >> 1)],
		['binary', '\0\0\0\0'],
		['null', 'null'],
		['without a version', JSON.stringify({data})],
		['wrong-shaped', '{"version": 1, "data": 7}'],
		['of version 0', JSON.stringify({version: 0, data})],
	])('is moved aside whole when %s', async (_, content) => {
		for (const use of [file => file.read(), file => file.update(value => value).then(({value}) => value)]) {
			const file = holding(content);
			expect(await use(file)).toEqual(format.empty);
			await file.update(() => data);
			expect(file.notices).toMatchObject([{code: 'damaged', badEntries: []}]);
			expect(readFileSync(file.notices[0].original, 'utf8')).toBe(content);
			expect(await file.read()).toEqual(data);
		}
	});

	it('lets no escape sequence through, and keeps the original', async () => {
		const content = good.replace(shown, `${shown}\\u001b[2J`);
		const file = holding(content);
		expect(JSON.stringify(await file.read())).not.toContain('u001b');
		expect(readFileSync(file.notices[0].original, 'utf8')).toBe(content);
		expect(noticeText(say, file.notices[0])).not.toMatch(/\p{Cc}/u);
	});

	it('is migrated at its next update, not by reading, and the first rewrite keeps the old file', async () => {
		const later = {...format, migrations: [...format.migrations, value => value]};
		const file = opened(scratchFile(good, 'data.json'), later);
		expect(await file.read()).toEqual(data);
		expect(readFileSync(file.path, 'utf8')).toBe(good);
		await rewrite(file);
		await rewrite(file);
		expect(JSON.parse(readFileSync(file.path, 'utf8'))).toEqual({version: versionOf(later), data});
		expect(readdirSync(dirname(file.path))).toEqual(['data.json', 'data.json.version-1']);
		expect(readFileSync(`${file.path}.version-1`, 'utf8')).toBe(good);
	});

	it.skipIf(process.platform === 'win32').each([0o600, 0o640, 0o444])(
		'keeps the mode %i, on its copies too',
		async mode => {
			const file = holding(good);
			chmodSync(file.path, mode);
			await rewrite(file);
			const folder = dirname(file.path);
			expect(new Set(readdirSync(folder).map(name => statSync(join(folder, name)).mode & 0o777))).toEqual(
				new Set([mode]),
			);
		},
	);

	it.skipIf(process.platform === 'win32')(
		'is written through a link, but not in place of one that leads nowhere',
		async () => {
			const [file, target] = [opened(join(scratchFolder(), 'data.json'), format), join(scratchFolder(), 'real.json')];
			symlinkSync(target, file.path);
			expect((await file.update(() => data)).saved).toBe(false);
			expect(file.notices[0].cause).toEqual({code: 'dead-link', name: 'data.json', target});
			writeFileSync(target, good);
			expect((await rewrite(file)).saved).toBe(true);
			expect([lstatSync(file.path).isSymbolicLink(), JSON.parse(readFileSync(target, 'utf8')).version]).toEqual([
				true,
				versionOf(format),
			]);
		},
	);

	it('sweeps what a killed write left', async () => {
		const file = holding(good);
		for (const name of ['.tmp-1-a', '.tmp-2-b.tmp-conf', '.version-1.tmp-3-c']) writeFileSync(file.path + name, '{');
		await rewrite(file);
		expect(readdirSync(dirname(file.path)).filter(name => name.includes('.tmp-'))).toEqual([]);
	});

	it('is left untouched when a newer release wrote it', async () => {
		const content = '{"version": 99, "other": "shape"}';
		const file = holding(content);
		expect(await file.update(() => data)).toEqual({value: data, saved: false});
		expect(file.notices).toMatchObject([{code: 'newer'}]);
		expect(readFileSync(file.path, 'utf8')).toBe(content);
	});

	it('is reported and kept when the disk is full', async () => {
		const write = () => Promise.reject(Object.assign(new Error(), {code: 'ENOSPC'}));
		const file = opened(scratchFile(good, 'data.json'), {...format, backend: {...format.backend, write}});
		expect((await file.update(value => structuredClone(value))).saved).toBe(false);
		expect(file.notices).toMatchObject([{code: 'unsaved', cause: {errno: 'ENOSPC'}}]);
		expect(await file.read()).toEqual(data);
	});

	it('is reported when a folder stands in its place', async () => {
		const file = opened(join(scratchFolder(), 'data.json'), format);
		mkdirSync(file.path);
		expect((await file.update(() => data)).saved).toBe(false);
		expect(file.notices[0]).toMatchObject({code: 'unreadable', cause: {errno: 'EISDIR'}});
	});
});

it.each([
	[
		'scores.json',
		SCORES,
		'"JRM"',
		'"abc"',
		'entry 1 of table 1 ("initials" cannot be "abc")',
		tables => tables.map(({entries}) => entries.length),
		[0, 1],
	],
	[
		'history.json',
		HISTORY,
		'"score":44',
		'"score":-1',
		'game 1 ("score" cannot be -1)',
		games => games.map(({mode}) => mode),
		['daily', 'match'],
	],
	['daily.json', DAILY, '{"2026', '{"soon":{},"2026', 'the day soon', Object.keys, ['2026-12-25']],
	[
		'practice.json',
		PRACTICE,
		'"words":[',
		'"words":[{"word":7},',
		'word 1 (',
		log => log,
		decode(PRACTICE, JSON.parse(fixture('practice.json'))).value,
	],
	[
		'settings.json',
		SETTINGS,
		'"contrast"',
		'"pink"',
		'the setting "theme" (it cannot be "pink")',
		({theme, initials}) => [theme, initials],
		['auto', 'JRM'],
	],
	[
		'settings.json',
		SETTINGS,
		'"size":5',
		'"size":9',
		'the set-up of classic ("size" cannot be 9)',
		({setups}) => Object.keys(setups),
		['match'],
	],
	[
		`saves/${savedGame}`,
		SAVE,
		'"word":"quite"',
		'"word":"QUITE!"',
		'word 1 of a list',
		({save}) => save.id,
		savedGame.replace('.json', ''),
	],
])('keeps the good entries of %s in use, and names the bad one', async (name, format, from, to, named, pick, kept) => {
	const content = fixture(name).replace(from, to);
	const file = opened(scratchFile(content, 'data.json'), format);
	expect(pick(await file.read())).toEqual(kept);
	expect(pick(await file.read())).toEqual(kept);
	expect(file.notices.map(each => noticeText(say, each))).toEqual([expect.stringContaining(named)]);
	expect(readFileSync(file.notices[0].original, 'utf8')).toBe(content);
});

it('keeps every damaged copy', async () => {
	const file = opened(scratchFile('', 'data.json'), DAILY);
	for (const content of ['one', 'two', 'three']) {
		writeFileSync(file.path, content);
		await file.read();
	}
	expect(file.notices.map(({original}) => readFileSync(original, 'utf8'))).toEqual(['one', 'two', 'three']);
});

it('lives in BOGGLE_HOME, or else in a folder named as conf names it', () => {
	const home = scratchFolder();
	expect(homeFolder({BOGGLE_HOME: home})).toBe(home);
	expect(homeFolder({})).toContain('boggle-tui-nodejs');
});
