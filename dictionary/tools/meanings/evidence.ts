// Gathers what the sources say of each headword. A synset counts for more when its translations are in it too.

import {cached} from '../../../source/core/cache.ts';
import {type Headword, headword, type PartOfSpeech, partsOf, type Sources} from './recipes.ts';
import {readWikDict} from './wikdict.ts';
import {ownWordnet, wiktionaryWordnet} from './wordnets.ts';

export type Votes = Map<string, number>;

export const vote = (votes: Votes, choice: string, weight: number) =>
	votes.set(choice, (votes.get(choice) ?? 0) + weight);

export const ranked = (votes: Votes) => [...votes].sort((a, b) => b[1] - a[1]);

/** What some translations point to. */
export type Pointers = {synsets: Votes; english: Votes};

export type Evidence = {
	/** The synsets that a wordnet of the language puts it in. */
	listed: Votes;
	/** By the other language. */
	translated: Map<string, Pointers>;
	/** By definition. A sense that is translated into more languages is a more usual one. */
	senses: Map<string, Pointers & {weight: number}>;
};

const noPointers = (): Pointers => ({synsets: new Map(), english: new Map()});

function point(pointers: Pointers, code: string, word: string, part: PartOfSpeech, weight: number): void {
	const synsets = code === 'eng' ? undefined : wiktionaryWordnet(code).get(headword(word, part));
	if (code === 'eng') vote(pointers.english, word.replace(/^to /, ''), weight);
	for (const synset of synsets ?? []) vote(pointers.synsets, synset, weight / synsets!.size ** 0.35);
}

export function gatherEvidence({code, wordnet, dictionaries, infinitive}: Sources): Map<Headword, Evidence> {
	const all = new Map<Headword, Evidence>();
	const about = (key: Headword) =>
		cached(all, key, (): Evidence => ({listed: new Map(), translated: new Map(), senses: new Map()}));
	for (const [key, synsets] of wiktionaryWordnet(code)) for (const each of synsets) vote(about(key).listed, each, 1);
	for (const [key, synsets] of wordnet ? ownWordnet(wordnet) : [])
		for (const each of synsets) vote(about(key).listed, each, 0.7);

	for (const pair of dictionaries) {
		const [source = '', target = ''] = pair.split('-');
		for (const {lemma, part, groups} of readWikDict(pair)) {
			if ((source === 'deu' ? /.\p{Lu}/u : /\p{Lu}/u).test(lemma)) continue;
			for (const [rank, {translations, definitions}] of groups.entries()) {
				const weighted = translations.map((word, place) => [word, 1 / (1 + place) / (1 + rank / 2)] as const);
				if (source !== code) {
					for (const [word, weight] of weighted.filter(([each]) => /^\p{Ll}+$/u.test(each)))
						point(cached(about(headword(word, part)).translated, source, noPointers), source, lemma, part, weight);
					continue;
				}
				const {translated, senses} = about(headword(lemma, part));
				const targets = [cached(translated, target, noPointers)];
				for (const [place, definition] of definitions.entries()) {
					const sense = cached(senses, definition, () => ({...noPointers(), weight: 0}));
					sense.weight += 1 / (1 + place) / (1 + rank / 2);
					targets.push(sense);
				}
				for (const pointers of targets)
					for (const [word, weight] of weighted) point(pointers, target, word, part, weight);
			}
		}
	}
	const isLemma = (lemma: string, part: PartOfSpeech) =>
		/^\p{L}+$/u.test(lemma) && (part !== 'verb' || infinitive.test(lemma));
	return new Map([...all].filter(([key]) => isLemma(...partsOf(key))));
}
