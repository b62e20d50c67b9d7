import {createHash} from 'node:crypto';
import {readFileSync} from 'node:fs';
import {gunzipSync} from 'node:zlib';
import {describe, expect, it} from 'vitest';
import {readLines} from '../../dictionary/tools/data-files.ts';
import {readRemovals} from '../../dictionary/tools/removals.ts';
import {commonWords, levelOf, levels, locate, outOfOrder, readText, split, words} from './committed-data.ts';

describe('words.txt', () => {
	it('has over 275,000 words', () => {
		expect(words.length).toBeGreaterThan(275_000);
	});

	it('holds lower-case words of three letters or more, sorted, once each', () => {
		expect(words.filter(word => !/^[a-z]{3,}$/.test(word))).toEqual([]);
		expect(outOfOrder(words)).toEqual([]);
	});

	it.each(split('internet green greet greed impression quite leant loch email color colour cafe'))('has %s', word => {
		expect(levelOf.has(word)).toBe(true);
	});

	it.each(split('ret alt rec eco gifs bestie niner zen paleo noobs effed reais yuked'))('accepts %s', word => {
		expect(levelOf.has(word)).toBe(true);
	});

	it.each(split('eid ube eval evals satnav satnavs hangry livestreamed'))("has today's %s", word => {
		expect(levelOf.has(word)).toBe(true);
	});

	it('has every frozen word, which a saved puzzle may ask for', () => {
		const frozen = gunzipSync(readFileSync(locate('puzzle-words.txt.gz')))
			.toString()
			.trim()
			.split('\n');
		expect(frozen.filter(word => !levelOf.has(word))).toEqual([]);
	});

	it.each(split('london monday sophia gregory nasa etc mph kcal dont xiv tyyn ert dna rna lsd'))('lacks %s', word => {
		expect(levelOf.has(word)).toBe(false);
	});

	it('was rebuilt after the last change to the edit lists', () => {
		const levelled = [...readLines('edits/add.txt'), ...readLines('edits/relevel.txt')].map(split);
		expect(levelled.filter(([word, level]) => levelOf.get(word!) !== Number(level))).toEqual([]);
		expect([...readRemovals().keys()].filter(word => levelOf.has(word))).toEqual([]);
	});
});

describe('levels.txt', () => {
	it('gives each word a SCOWL level', () => {
		expect(levels.length).toBe(words.length);
		expect([...new Set(levels)].sort()).toEqual(split('10 20 35 40 50 55 60 70 80'));
	});

	it('makes about 36,000 words common', () => {
		expect(commonWords.length).toBeGreaterThan(35_000);
		expect(commonWords.length).toBeLessThan(37_000);
	});

	it.each(split('tea green internet color colour painters euro oops oat aloe'))('counts %s as common', word => {
		expect(commonWords).toContain(word);
	});

	it.each(split('aardvarks burgled uploading euros'))('counts %s as common, like its lemma', word => {
		expect(commonWords).toContain(word);
	});

	it.each(split('cwm hes bani nee qua polios voodoos tofus heros daises viced myna sloe'))(
		'does not count %s as common',
		word => {
			expect(levelOf.has(word)).toBe(true);
			expect(commonWords).not.toContain(word);
		},
	);
});

it.each([
	['dealing', 'dbbe909175fde31327678b4b10d1520c60ccc74e9ca9c6a83c3f940494da7609'],
	['puzzle', 'f1948615fe2c4729f5d32e0b7cee02504feec1d048d45b669a4d482c7098f569'],
])('leaves the frozen %s words alone, since seeds and dates depend on them', (list, digest) => {
	expect(
		createHash('sha256')
			.update(readFileSync(locate(`${list}-words.txt.gz`)))
			.digest('hex'),
	).toBe(digest);
});

it.each([
	['SCOWL.txt', 'Kevin Atkinson'],
	['SCOWL.txt', 'J Ross Beresford'],
	['WordNet.txt', 'Copyright 2006 by Princeton University'],
	['word-list.txt', 'Sindre Sorhus'],
	['an-array-of-english-words.txt', 'Zeke Sikelianos'],
	['wordfreq.txt', 'Robyn Speer'],
	['wordfreq.txt', 'SUBTLEX'],
	['FrequencyWords.txt', 'Hermit'],
])('licences/%s names %s, and ships whole', (file, notice) => {
	const text = readText(`licences/${file}`).trim();
	expect(text).toContain(notice);
	expect(readFileSync(locate('../../dist/NOTICES.txt'), 'utf8')).toContain(text);
});
