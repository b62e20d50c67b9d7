import {describe, expect, it} from 'vitest';
import {readOverrides} from '../../dictionary/tools/overrides.ts';
import {wordData} from '../support/words.ts';
import {boardShares} from './board-shares.ts';
import {commonWords, levelOf, withheld, words} from './committed-data.ts';

const {define} = wordData;

describe('every definition', () => {
	const entries = words.flatMap(word => {
		const definition = define(word);
		return definition ? [{word, ...definition}] : [];
	});

	it('is one short line of printable ASCII, without examples', () => {
		expect(entries.filter(({gloss}) => !/^[ -~]{1,130}$/.test(gloss) || gloss.includes('"'))).toEqual([]);
	});

	it('spells out its part of speech', () => {
		expect([...new Set(entries.map(entry => entry.partOfSpeech))].sort().join(' ')).toBe(
			'adjective adverb conjunction determiner interjection noun preposition pronoun verb',
		);
	});

	it('has no note on how some word is pronounced', () => {
		expect(entries.filter(({gloss}) => /\('\w+' (is )?pronounced/.test(gloss))).toEqual([]);
	});

	it('keeps withheld words out, unless it defines one', () => {
		const hidden = new Set(withheld);
		const leaks = entries.filter(
			({word, lemma, gloss}) =>
				!hidden.has(word) && [lemma, ...gloss.toLowerCase().split(/[^a-z]+/)].some(part => hidden.has(part)),
		);
		expect(leaks).toEqual([]);
	});
});

it('defines over 99.9% of common words', () => {
	expect(commonWords.filter(word => define(word)).length / commonWords.length).toBeGreaterThan(0.999);
});

it('defines at least 90% of the words on dealt boards', () => {
	const {defined, common} = boardShares();
	expect(defined).toBeGreaterThanOrEqual(0.9);
	expect(common).toBeGreaterThan(0);
	expect(common).toBeLessThan(defined);
});

it('was rebuilt after the last change to the overrides', () => {
	const {glosses, lemmas} = readOverrides();
	for (const [word, [first]] of glosses) {
		if (levelOf.has(word) && !lemmas.has(word)) expect(define(word), word).toEqual(first);
	}
	for (const [word, target] of lemmas) expect(define(word), word).toMatchObject(target);
});

it.each([
	['his', 'his', 'pronoun'],
	['the', 'the', 'determiner'],
	['does', 'do', 'verb'],
	['are', 'be', 'verb'],
	['was', 'be', 'verb'],
	['has', 'have', 'verb'],
	['ate', 'eat', 'verb'],
	['rated', 'rate', 'verb'],
	['hoping', 'hope', 'verb'],
	['hopping', 'hop', 'verb'],
	['singing', 'sing', 'verb'],
	['dying', 'die', 'verb'],
	['sing', 'sing', 'verb'],
	['seed', 'seed', 'noun'],
	['bed', 'bed', 'noun'],
	['bored', 'bored', 'adjective'],
	['baffled', 'baffle', 'verb'],
	['leaves', 'leaf', 'noun'],
	['geese', 'goose', 'noun'],
	['skies', 'sky', 'noun'],
	['news', 'news', 'noun'],
	['building', 'building', 'noun'],
	['flower', 'flower', 'noun'],
	['happiest', 'happy', 'adjective'],
	['nails', 'nail', 'noun'],
	['nailed', 'nail', 'verb'],
	['bricked', 'brick', 'verb'],
	['elves', 'elf', 'noun'],
	['plies', 'ply', 'verb'],
	['retyped', 'retype', 'verb'],
])('%s comes from %s, the %s', (word, lemma, partOfSpeech) => {
	expect(define(word)).toMatchObject({lemma, partOfSpeech});
});

it.each(['solds', 'senting', 'nams', 'ares'])('does not take %s for a form of a form', word => {
	expect(define(word)?.gloss ?? '').not.toMatch(/past tense|form of 'be'/);
});

it.each([
	['tea', /hot drink/],
	['tin', /metal/],
	['nit', /louse/],
	['thimble', /finger/],
	['cask', /barrel/],
	['guinea', /coin/],
	['fairy', /magical/],
	['realise', /aware/],
	['plate', /dish/],
	['yeah', /^yes/],
	['moron', /stupid person/],
	['gays', /attracted to people/],
	['petal', /part.* of a flower/],
	['integral', /essential/],
	['ripened', /ripe$/],
	['tiger', /cat/],
	['raccoon', /mammal/],
	['birch', /tree/],
	['glove', /hand/],
	['child', /young person/],
])('%s has its everyday sense', (word, sense) => {
	expect(define(word)?.gloss).toMatch(sense);
});
