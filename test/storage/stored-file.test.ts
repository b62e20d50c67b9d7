import {mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {describe, expect, it} from 'vitest';
import {DAILY, HISTORY, PRACTICE, SCORES, SETTINGS} from '../../source/storage/formats.ts';
import {homeFolder} from '../../source/storage/home.ts';
import {SAVE} from '../../source/storage/save-format.ts';
import {storedFile} from '../../source/storage/stored-file.ts';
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
	const {data} = JSON.parse(good);

	it('is not created by reading', async () => {
		const file = opened(join(scratchFolder(), 'data.json'), format);
		expect(await file.read()).toBe(format.empty);
		expect([readdirSync(dirname(file.path)), file.notices]).toEqual([[], []]);
	});

	it('is written with its version, into a new folder', async () => {
		const file = opened(join(scratchFolder(), 'new', 'data.json'), format);
		await file.update(() => data);
		expect(JSON.parse(readFileSync(file.path, 'utf8'))).toEqual({version: format.version, data});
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
		['wrong-shaped', '{"version": 1, "data": [7]}'],
		['holding an escape sequence', good.replace(shown, `${shown}\\u001b[2J`)],
	])('is moved aside whole when %s', async (_, content) => {
		for (const use of [file => file.read(), file => file.update(value => value).then(({value}) => value)]) {
			const file = holding(content);
			expect(await use(file)).toEqual(format.empty);
			await file.update(() => data);
			expect(file.notices).toMatchObject([{code: 'moved-aside'}]);
			expect(readFileSync(file.notices[0].to, 'utf8')).toBe(content);
			expect(await file.read()).toEqual(data);
		}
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
		expect(file.notices).toMatchObject([{code: 'unsaved', cause: 'the disk is full'}]);
		expect(await file.read()).toEqual(data);
	});

	it('is reported when a folder stands in its place', async () => {
		const file = opened(join(scratchFolder(), 'data.json'), format);
		mkdirSync(file.path);
		expect((await file.update(() => data)).saved).toBe(false);
		expect(file.notices[0]).toMatchObject({code: 'unreadable', cause: 'it is a folder'});
	});
});

it('keeps every damaged copy', async () => {
	const file = opened(scratchFile('', 'data.json'), DAILY);
	for (const content of ['one', 'two', 'three']) {
		writeFileSync(file.path, content);
		await file.read();
	}
	expect(file.notices.map(({to}) => readFileSync(to, 'utf8'))).toEqual(['one', 'two', 'three']);
});

it('lives in BOGGLE_HOME, or else in a folder named as conf names it', () => {
	const home = scratchFolder();
	expect(homeFolder({BOGGLE_HOME: home})).toBe(home);
	expect(homeFolder({})).toContain('boggle-tui-nodejs');
});
