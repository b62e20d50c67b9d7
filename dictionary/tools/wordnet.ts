import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {cached} from '../../source/core/cache.ts';
import {debianFile} from './packages.ts';

export const WORD_CLASSES = ['noun', 'verb', 'adjective', 'adverb'] as const;
export type WordClass = (typeof WORD_CLASSES)[number];

export type Sense = {
	wordClass: WordClass;
	/** WordNet's whole gloss, examples included. */
	gloss: string;
	/** How often the sense was seen in WordNet's tagged corpus. */
	tagCount: number;
	/** The lemma is the first name of its synset, which suggests that it is the usual word for this sense. */
	isUsualName: boolean;
	/** Marked by WordNet as a slur, a disparagement or an obscenity. */
	isMarkedOffensive: boolean;
};

export type WordNet = {
	/** The senses of each lower-case lemma: by word class, then in WordNet's order. */
	senses: Map<string, Sense[]>;
	/** The lemmas of each irregular form. */
	irregulars: Map<string, {lemma: string; wordClass: WordClass}[]>;
};

type Synset = {gloss: string; isMarkedOffensive: boolean; senseKeys: Map<string, string>};

const FILE_SUFFIX = {noun: 'noun', verb: 'verb', adjective: 'adj', adverb: 'adv'} as const;
const SENSE_KEY_TYPE: Record<string, number> = {n: 1, v: 2, a: 3, r: 4, s: 5};
/** Usage pointers to the synsets "disparagement", "ethnic slur" and "obscenity". */
export const OFFENSIVE_USAGE = / ;u (06717170|06718862|07124340) n /;

export function readWordNet(): WordNet {
	const folder = debianFile('wordnet-base=1:3.0-37', 'wordnet');
	// Indented lines are the licence notice.
	const records = (file: string): string[] =>
		readFileSync(join(folder, file), 'latin1')
			.split('\n')
			.filter(line => /^\S/.test(line))
			.map(line => line.trimEnd());
	const tagCounts = new Map(
		records('cntlist.rev').map(line => {
			const [key = '', , count] = line.split(' ');
			return [key.replace(/\(\w+\)/, ''), Number(count)];
		}),
	);

	const wordNet: WordNet = {senses: new Map(), irregulars: new Map()};
	for (const wordClass of WORD_CLASSES) {
		const suffix = FILE_SUFFIX[wordClass];
		const synsets = parseSynsets(records(`data.${suffix}`));
		for (const line of records(`index.${suffix}`)) {
			const fields = line.split(' ');
			const lemma = fields[0]!;
			for (const offset of fields.slice(-Number(fields[2]))) {
				const {gloss, isMarkedOffensive, senseKeys} = synsets.get(offset)!;
				// The index is lower-cased but synsets are not, so names, acronyms and chemical symbols have no key.
				const key = senseKeys.get(lemma);
				if (key === undefined) continue;
				const isUsualName = senseKeys.keys().next().value === lemma;
				const tagCount = tagCounts.get(key) ?? 0;
				append(wordNet.senses, lemma, {wordClass, gloss, tagCount, isUsualName, isMarkedOffensive});
			}
		}
		for (const line of records(`${suffix}.exc`)) {
			const [form = '', ...lemmas] = line.split(' ');
			for (const lemma of lemmas) append(wordNet.irregulars, form, {lemma, wordClass});
		}
	}
	return wordNet;
}

/** Parses a data file, whose format is described in wndb(5). */
function parseSynsets(lines: string[]): Map<string, Synset> {
	const synsets = new Map<string, Synset>();
	let clusterHead = '';
	for (const line of lines) {
		const [record = '', gloss = ''] = line.split(' | ');
		const [offset = '', lexicalFile, type = '', wordCount = '', ...rest] = record.split(' ');
		const members = Array.from({length: Number.parseInt(wordCount, 16)}, (_, index) => ({
			word: rest[2 * index]!.replace(/\(\w+\)$/, ''),
			id: String(Number.parseInt(rest[2 * index + 1]!, 16)).padStart(2, '0'),
		}));
		// A satellite adjective's sense key names the head of its cluster, which precedes it in the file.
		if (type === 'a') clusterHead = `${members[0]!.word.toLowerCase()}:${members[0]!.id}`;
		const head = type === 's' ? clusterHead : ':';
		synsets.set(offset, {
			gloss,
			isMarkedOffensive: OFFENSIVE_USAGE.test(record),
			senseKeys: new Map(
				members.map(({word, id}) => [word, `${word}%${SENSE_KEY_TYPE[type]}:${lexicalFile}:${id}:${head}`]),
			),
		});
	}
	return synsets;
}

function append<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
	cached(lists, key, () => []).push(value);
}
