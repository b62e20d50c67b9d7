// Chooses a headword's English gloss and its definition from the evidence.

import {type Evidence, type Pointers, ranked, type Votes, vote} from './evidence.ts';
import type {Synset} from './wordnets.ts';

export const LONGEST_MEANING = 110;
/** A synset needs so many votes: more than one automatic wordnet or one translation gives. */
const LEAST_SUPPORT = 1;
/** A further translation needs this share of the best one's votes. */
const RUNNER_UP = 0.6;

const RUDE_LABEL =
	/vulg[aä]|wulgar|obsc[eèé]n|obszön|obraźliw|pogardliw|derb\b|abwertend|schimpf|injur|insult|péjorat|scheldw|pejorat|nedsättande|skällsord|calão|s?e[xk]s?u[ae]l|seksu|geschlechtsverkehr|geslachtsgemeenschap|samlag|prost[iy]tu/i;
const NO_DEFINITION = /[{}[\]<>|=→#*_]|\d\.\d|^(?:de \d|traduç|zob\b|se |siehe |voir )/i;

type Synsets = ReadonlyMap<string, Synset>;

/** `support` is the votes for the best sense. */
export function chooseEnglish({listed, translated}: Evidence, synsets: Synsets, isClean: (text: string) => boolean) {
	const [support, words]: [Votes, Votes] = [new Map(listed), new Map()];
	for (const pointers of translated.values())
		for (const [id, weight] of pointers.synsets) vote(support, id, 0.6 * Math.min(1, weight));
	let best = 0;
	for (const [id, votes] of support) {
		const synset = synsets.get(id);
		if (!synset || votes < LEAST_SUPPORT) continue;
		best = Math.max(best, votes);
		for (const [word, weight] of synset.names) vote(words, word, votes ** 2.5 * weight * (1 + synset.seen) ** 0.15);
	}
	const unit = Math.max(1, ...words.values());
	for (const [word, weight] of translated.get('eng')?.english ?? []) {
		vote(words, word, unit * Math.min(1, weight));
		best = Math.max(best, 1.5);
	}
	const choices = ranked(words).filter(([word]) => /^[a-z][a-z' -]{0,32}$|^[A-Z][a-z]{3,}$/.test(word));
	// The innocent sense of a rude word is seldom what is meant.
	if (!choices[0] || !isClean(choices[0][0])) return {english: '', support: 0};
	const [first, most] = choices[0];
	const isNew = (word: string) => word === first || !word.includes(first);
	const chosen = choices
		.filter(([word, votes]) => votes >= RUNNER_UP * most && isNew(word) && isClean(word))
		.slice(0, 3);
	return {english: chosen.map(([word]) => word).join('; '), support: best};
}

/** A definition without its labels and asides, cut at a clause, or nothing if it has no place to cut. */
function tidy(definition: string): string {
	const text = definition
		.replace(/^\(([^()]*)\)\.?$/, '$1')
		.replace(/\s*\([^()]*\)/g, '')
		.replace(/\s+/g, ' ')
		.replace(/^[\s,;:.]+|[\s,;:.]+$/g, '');
	if (NO_DEFINITION.test(text) || /[()]/.test(text)) return '';
	if (text.length <= LONGEST_MEANING) return text;
	const cutAt = (boundary: RegExp, least: number) =>
		[...text.matchAll(boundary)].findLast(({index}) => index >= least && index <= LONGEST_MEANING)?.index;
	return text.slice(0, cutAt(/[;:] /g, 15) ?? cutAt(/, /g, 30) ?? 0).trim();
}

/** The most usual sense among those that agree with the English, if any does. */
export function chooseNative(
	{senses}: Evidence,
	english: string,
	synsets: Synsets,
	isClean: (text: string) => boolean,
) {
	const words = english.split('; ');
	const agrees = (sense: Pointers, word: string) =>
		sense.english.has(word) || [...sense.synsets.keys()].some(id => synsets.get(id)?.names.has(word));
	const votes: Votes = new Map();
	for (const [definition, sense] of senses) {
		const text = tidy(definition);
		if (text.length < 4 || RUDE_LABEL.test(definition) || !isClean(text)) continue;
		const place = words.findIndex(word => agrees(sense, word));
		vote(votes, text, sense.weight * (place < 0 ? 1 : place === 0 ? 5 : 3));
	}
	// When the usual sense cannot be shown, a side sense would mislead.
	const [text = '', weight = 0] = ranked(votes)[0] ?? [];
	const usual = Math.max(...[...senses.values()].map(sense => sense.weight));
	return weight >= (english ? 2 : 1) * usual || (senses.size === 1 && weight > 0) ? text : '';
}
