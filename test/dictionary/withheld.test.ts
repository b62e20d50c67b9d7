import {describe, expect, it} from 'vitest';
import {readLines} from '../../dictionary/tools/data-files.ts';
import {candidatesBySense, candidatesBySpelling} from '../../dictionary/tools/withheld-candidates.ts';
import {levelOf, outOfOrder, split, withheld, words} from './committed-data.ts';

describe('withheld.txt', () => {
	it('holds playable words, sorted, once each', () => {
		expect(withheld.filter(word => !levelOf.has(word))).toEqual([]);
		expect(outOfOrder(withheld)).toEqual([]);
	});

	it.each([
		...split('rape raped rapeoil rapes raping rapist molested incest orgasm porn penis harlot'),
		...split('fuck fucked fucking shit shits shithole wop wops dago dagoes niggaz negroes midget'),
	])('withholds %s', word => {
		expect(withheld).toContain(word);
	});

	it.each([
		...split('spade fruit queen cracker spice spikes japes cocktail raccoon mishit'),
		...split('grape drape therapist assess hoes scrap snigger sextant gay lesbian'),
	])('leaves %s alone', word => {
		expect(levelOf.has(word)).toBe(true);
		expect(withheld).not.toContain(word);
	});

	it('leaves no form, compound or suspect spelling unjudged', () => {
		const cleared = new Set(readLines('edits/cleared.txt'));
		const candidates = candidatesBySpelling(new Set(words), new Set(withheld));
		expect(candidates.filter(({word}) => !cleared.has(word))).toEqual([]);
		expect(withheld.filter(word => cleared.has(word))).toEqual([]);
	});
});

describe('the candidate finder', () => {
	const hidden = new Set(['blort']);

	it('nominates inflections, respellings, derivatives and compounds', () => {
		const list = new Set(split('blort blorted blortz blortish blorthead head table'));
		expect(candidatesBySpelling(list, hidden).map(({word}) => word)).toEqual(
			split('blorted blortz blortish blorthead'),
		);
	});

	it('nominates by usage label and by gloss', () => {
		const sense = (gloss: string, isMarkedOffensive = false) => [
			{wordClass: 'noun' as const, gloss, tagCount: 0, isUsualName: true, isMarkedOffensive},
		];
		const senses = new Map([
			['marked', sense('a person', true)],
			['labelled', sense('an offensive term for a person')],
			['mentioning', sense('a kind of blort')],
			['table', sense('a piece of furniture')],
		]);
		const found = candidatesBySense(new Set(senses.keys()), hidden, senses);
		expect(found.map(({word}) => word)).toEqual(split('marked labelled mentioning'));
	});
});
