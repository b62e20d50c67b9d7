// Chooses a headword's English gloss and its definition from the evidence.

import {type Evidence, type Pointers, ranked, type Votes, vote} from './evidence.ts';
import type {Synset} from './wordnets.ts';

export const LONGEST_MEANING = 110;
/** A synset needs so many votes: more than one automatic wordnet or one translation gives. */
const LEAST_SUPPORT = 1;
/** A further translation needs this share of the best one's votes. */
const RUNNER_UP = 0.6;

/** What a sense scores if nothing ties it to the English. */
const DOUBT = 0.2;
/** With so many votes for other words and none for the English, it is another sense. */
const ANOTHER_SENSE = 1;

const RUDE_LABEL =
	/vulg[aä]|wulgar|obsc[eèé]n|obszön|obraźliw|pogardliw|derb\b|abwertend|schimpf|injur|insult|péjorat|scheldw|pejorat|nedsättande|skällsord|calão|s?e[xk]s?u[ae]l|seksu|geschlechtsverkehr|geslachtsgemeenschap|samlag|prost[iy]tu/i;
const NO_DEFINITION =
	/[{}[\]<>|=→#*_]|\d\.\d|héraldique|översättning|transiti[fv]|betydelse|betekenisomschrijving|^(?:\d|(?:de|en) \d|termo |traduç|zob\b|siehe |voir |od: )/i;
/** Some senses have only the name of their subject. */
const SUBJECT =
	/^(?:\p{L}+(?:logie|logi|nomie|nomi)|anatomi[ea]?|grammaire|ackusativ|dativ|konjunktiv|mathématiques?|médecine|botani(?:k|que)|juridik|religion|sports?|musique|marine|informatique)$/iu;

/** Other commas are often inside a list or a phrase. */
const CLAUSE_COMMA =
	/, (?=(?:d(?:er|ie|as|at)|welche[rs]?|meist|besonders|qui|dont|où|surtout|souvent|waar\p{L}+|meestal|vaak|któr\p{L}+|zwykle|zwłaszcza|często|np\.|som|ofta|que) )/gu;
/** A source's own cuts, and what is left of a sentence that went on in an aside. */
const UNFINISHED = /…|\.\.\.|-$| (?:à|de|que|und|oder|zu|speziell|het|van|och|att|lub|do|są)$/u;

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
	const choices = ranked(words).filter(([word]) => /^(?=.*[aeiouy])[a-z][a-z' -]{1,32}$|^[A-Z][a-z]{3,}$/.test(word));
	// The innocent sense of a rude word is seldom what is meant.
	if (!choices[0] || !isClean(choices[0][0])) return {english: '', support: 0};
	const [first, most] = choices[0];
	const isNew = (word: string) => word === first || !word.includes(first.slice(0, 5));
	const chosen = choices
		.filter(([word, votes]) => votes >= RUNNER_UP * most && isNew(word) && isClean(word))
		.slice(0, 3);
	return {english: chosen.map(([word]) => word).join('; '), support: best};
}

/** A definition without its labels and asides, cut at a clause, or nothing if it has no place to cut. */
function tidy(definition: string): string {
	const text = definition
		.replace(/\p{Cf}|^…(?=\p{L}+(?:ący|any) )/gu, '')
		.replace(/^(?:\d\.[\s+,]*)+/, '')
		.replace(/^\(([^()]*)\)\.?$/, '$1')
		.replace(/\s*\([^()]*\)/g, '')
		.replace(/\s+/g, ' ')
		.replace(/^[\s,;:.]+|[\s,;:.]+$/g, '');
	if (NO_DEFINITION.test(text) || SUBJECT.test(text) || UNFINISHED.test(text) || /[()\p{C}]/u.test(text)) return '';
	if (text.length <= LONGEST_MEANING) return text;
	const cutAt = (boundary: RegExp, least: number) =>
		[...text.matchAll(boundary)].findLast(({index}) => index >= least && index <= LONGEST_MEANING)?.index;
	return text.slice(0, cutAt(/(?:[;:]|(?<=\p{L}{5})\.) /gu, 15) ?? cutAt(CLAUSE_COMMA, 30) ?? 0).trim();
}

/** The sense whose translations point most to the English. With no English, the most translated one. */
export function chooseNative(
	{senses}: Evidence,
	english: string,
	synsets: Synsets,
	isClean: (text: string) => boolean,
) {
	const agreement = (sense: Pointers, word: string) =>
		[...sense.synsets].reduce(
			(sum, [id, votes]) => sum + votes * (synsets.get(id)?.names.get(word) ?? 0),
			sense.english.get(word) ?? 0,
		);
	const votes: Votes = new Map();
	for (const [definition, sense] of senses) {
		const agreed = english.split('; ').reduce((sum, word, place) => sum + agreement(sense, word) / (1 + place), 0);
		const pointed = [...sense.synsets.values(), ...sense.english.values()].reduce((sum, weight) => sum + weight, 0);
		if (english && agreed === 0 && pointed >= ANOTHER_SENSE) continue;
		vote(votes, definition, sense.weight * (DOUBT + Math.sqrt(agreed)));
	}
	const choices = ranked(votes);
	// When the usual sense cannot be shown, a side sense would mislead.
	const usual = choices.filter(
		([definition, weight]) => weight >= RUNNER_UP * choices[0]![1] && !RUDE_LABEL.test(definition),
	);
	return usual.map(([definition]) => tidy(definition)).find(text => text.length >= 4 && isClean(text)) ?? '';
}
