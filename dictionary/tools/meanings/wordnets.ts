// Reads which of WordNet's synsets the words of other languages belong to, and which English words name each synset.

import {readFileSync} from 'node:fs';
import {cached} from '../../../source/core/cache.ts';
import {isEmbarrassing} from '../embarrassment.ts';
import {readFrequencies} from '../frequencies.ts';
import {condaFile} from '../packages.ts';
import {OFFENSIVE_USAGE} from '../wordnet.ts';
import {type Headword, headword, type PartOfSpeech} from './recipes.ts';
import {unstressed} from './wikdict.ts';

const PARTS: Record<string, PartOfSpeech> = {n: 'noun', v: 'verb', a: 'adjective', s: 'adjective', r: 'adverb'};

const linesOf = (path: string) =>
	readFileSync(condaFile('nltk_data=2022.05.27=ha770c72_0', `lib/nltk_data/corpora/${path}`), 'utf8').split('\n');

const synsetOf = (offset: string, type: string) => `${offset}-${type === 's' ? 'a' : type}`;

export type Synset = {
	/** Its English words, each with how surely a reader takes the word in this sense: 0 to 1. */
	names: Map<string, number>;
	/** How often it was seen in WordNet's tagged corpus. */
	seen: number;
};

/** Debian's WordNet has other offsets than the wordnets refer to, so this is NLTK's. Names and rude senses are left out. */
export function readSynsets(): Map<string, Synset> {
	const [uses, totals] = [new Map<string, {count: number; weight: number}>(), new Map<string, number>()];
	for (const line of linesOf('wordnet/index.sense').filter(Boolean)) {
		const [key = '', offset = '', rank, count] = line.split(' ');
		const [word, type] = [key.split('%')[0], ' nvara'.charAt(Number(key.split('%')[1]![0]))];
		const weight = Number(count) + 2 / Number(rank);
		uses.set(`${word} ${synsetOf(offset, type)}`, {count: Number(count), weight});
		totals.set(`${word} ${type}`, (totals.get(`${word} ${type}`) ?? 0) + weight);
	}
	const [synsets, frequencies] = [new Map<string, Synset>(), readFrequencies('en')];
	for (const line of ['noun', 'verb', 'adj', 'adv'].flatMap(part => linesOf(`wordnet/data.${part}`))) {
		if (!/^\d/.test(line) || line.includes(' @i ')) continue;
		const [record = '', gloss = ''] = line.split(' | ');
		const [offset = '', , type = '', size = '', ...rest] = record.split(' ');
		const isMarkedOffensive = OFFENSIVE_USAGE.test(record);
		if (isEmbarrassing({gloss, isMarkedOffensive, wordClass: 'noun', tagCount: 0, isUsualName: true}, gloss)) continue;
		const [id, synset] = [synsetOf(offset, type), {names: new Map<string, number>(), seen: 0}];
		for (let place = 0; place < Number.parseInt(size, 16); place++) {
			const word = rest[2 * place]!.replace(/\(\w+\)$/, '');
			const {count, weight} = uses.get(`${word.toLowerCase()} ${id}`) ?? {count: 0, weight: 0};
			const share = weight / (totals.get(`${word.toLowerCase()} ${id.at(-1)}`) ?? 1);
			const familiarity = Math.min(4, Math.max(1.5, frequencies.get(word.toLowerCase()) ?? 2.5));
			synset.names.set(word.replaceAll('_', ' '), (familiarity * (share * (count + 1)) ** 0.3) / (1 + place) ** 0.6);
			synset.seen += count;
		}
		const best = Math.max(...synset.names.values());
		for (const [word, weight] of synset.names) synset.names.set(word, weight / best);
		synsets.set(id, synset);
	}
	return synsets;
}

export type Wordnet = Map<Headword, Set<string>>;

function readWordnet(path: string): Wordnet {
	const wordnet: Wordnet = new Map();
	for (const line of linesOf(path)) {
		const [id = '', kind = '', written = ''] = line.trimEnd().split('\t');
		const [[offset = '', type = ''], lemma] = [id.split('-'), unstressed(written)];
		const isName = (kind.startsWith('deu') ? /.\p{Lu}/u : /\p{Lu}/u).test(lemma);
		if (kind.endsWith('lemma') && PARTS[type] && !isName)
			cached(wordnet, headword(lemma, PARTS[type]), () => new Set<string>()).add(synsetOf(offset, type));
	}
	return wordnet;
}

const wordnets = new Map<string, Wordnet>();

/** The wordnet that was made from Wiktionary's translations into a language. */
export const wiktionaryWordnet = (code: string) =>
	cached(wordnets, code, () => readWordnet(`extended_omw/wikt/wn-wikt-${code}.tab`));

export const ownWordnet = (path: string) => readWordnet(`omw-1.4/${path}`);
