import {describe, expect, it} from 'vitest';
import {readLines} from '../../dictionary/data-files.ts';
import {commonWords, levelOf, levels, readText, withheld, words} from './committed-data.ts';

const outOfOrder = (list: string[]) => list.filter((word, index) => index > 0 && list[index - 1]! >= word);
const split = (text: string) => text.split(' ');

describe('words.txt', () => {
	it('has over 230,000 words', () => {
		expect(words.length).toBeGreaterThan(230_000);
	});

	it('holds lower-case words of three letters or more, sorted, once each', () => {
		expect(words.filter(word => !/^[a-z]{3,}$/.test(word))).toEqual([]);
		expect(outOfOrder(words)).toEqual([]);
	});

	it.each(split('internet green greet greed impression quite leant loch email color colour cafe'))('has %s', word => {
		expect(levelOf.has(word)).toBe(true);
	});

	it.each(split('london monday sophia gregory nasa etc mph kcal dont xiv'))('lacks %s', word => {
		expect(levelOf.has(word)).toBe(false);
	});

	it('was rebuilt after the last change to the edit lists', () => {
		const levelled = [...readLines('edits/add.txt'), ...readLines('edits/relevel.txt')].map(split);
		expect(levelled.filter(([word, level]) => levelOf.get(word!) !== Number(level))).toEqual([]);
		expect(readLines('edits/remove.txt').filter(word => levelOf.has(word))).toEqual([]);
	});
});

describe('levels.txt', () => {
	it('gives each word a SCOWL level', () => {
		expect(levels.length).toBe(words.length);
		expect([...new Set(levels)].sort()).toEqual(split('10 20 35 40 50 55 60 70 80'));
	});

	it('makes about 40,000 words common', () => {
		expect(commonWords.length).toBeGreaterThan(39_000);
		expect(commonWords.length).toBeLessThan(41_000);
	});

	it.each(split('tea green internet color colour'))('counts %s as common', word => {
		expect(levelOf.get(word)).toBeLessThanOrEqual(35);
	});

	it.each(split('cwm leant hes bani'))('does not count %s as common', word => {
		expect(levelOf.get(word)).toBeGreaterThan(35);
	});
});

describe('withheld.txt', () => {
	it('holds playable words, sorted, once each', () => {
		expect(withheld.filter(word => !levelOf.has(word))).toEqual([]);
		expect(outOfOrder(withheld)).toEqual([]);
	});

	it.each(split('fuck fucked fucking shit shits wop wops dago dagoes'))('withholds %s', word => {
		expect(withheld).toContain(word);
	});

	it.each(split('spade fruit queen cracker spice spikes japes cocktail raccoon mishit'))('leaves %s alone', word => {
		expect(levelOf.has(word)).toBe(true);
		expect(withheld).not.toContain(word);
	});
});

it.each([
	['SCOWL.txt', 'Kevin Atkinson'],
	['WordNet.txt', 'Copyright 2006 by Princeton University'],
])('licences/%s carries its notice', (file, notice) => {
	expect(readText(`licences/${file}`)).toContain(notice);
});
