import {expect, it} from 'vitest';
import {abbreviations, levelOf, names, outOfOrder, split} from './committed-data.ts';

it.each([
	['names.txt', names],
	['abbreviations.txt', abbreviations],
])('%s holds lower-case non-words of three letters or more, sorted, once each', (_, list) => {
	expect(list.filter(entry => !/^[a-z]{3,}$/.test(entry) || levelOf.has(entry))).toEqual([]);
	expect(outOfOrder(list)).toEqual([]);
});

it('calls nothing both a name and an abbreviation', () => {
	const named = new Set(names);
	expect(abbreviations.filter(entry => named.has(entry))).toEqual([]);
});

it.each(split('july monday london sophia'))('knows %s as a name', entry => {
	expect(names).toContain(entry);
});

it.each(split('mph dna nasa etc kcal'))('knows %s as an abbreviation', entry => {
	expect(abbreviations).toContain(entry);
});

it.each(split('tyyn chequed'))('has no reason for refusing %s', entry => {
	expect([...names, ...abbreviations]).not.toContain(entry);
});
