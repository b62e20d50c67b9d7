import {createRequire} from 'node:module';
import {readLines} from './data-files.ts';
import {isEmbarrassing, mentions} from './embarrassment.ts';
import {tidyGloss} from './gloss.ts';
import {regularStems, replaceEnding} from './inflections.ts';
import {otherSpellings} from './spellings.ts';
import type {Sense} from './wordnet.ts';

/** A word that may need withholding, and what drew attention to it. */
export type Candidate = {word: string; clue: string};

const DERIVING_SUFFIX = /(?:ly|ness|ish|ism|ist|dom|hood|ery|ry|y|ie|ic|al|ous|ess|less|like|er)$/;
const PREFIX = /^(?:un|re|de|be|non|anti|pre|post|over|out|super|hyper|semi|half)/;
/** Shorter words are inside too many others by chance. */
const SHORTEST_PART = 4;

/** Candidates that the spelling gives away: forms and compounds of withheld words, stems, and naughty-words. */
export function candidatesBySpelling(words: ReadonlySet<string>, withheld: ReadonlySet<string>): Candidate[] {
	const naughty = new Set<string>(createRequire(import.meta.url)('naughty-words/en.json'));
	const stems = new RegExp(readLines('edits/suspect-stems.txt').join('|'));

	function clueFor(word: string): string | undefined {
		const bases = [word, ...inflectedFrom(word)];
		if (bases.some(base => naughty.has(base))) return 'in naughty-words';
		const form = [...bases, ...derivedFrom(word)].find(base => withheld.has(base));
		if (form) return `a form of ${form}`;
		const part = compoundParts(word, words).find(each => withheld.has(each));
		if (part) return `a compound of ${part}`;
		const stem = stems.exec(word)?.[0];
		return stem && `has the stem ${stem}`;
	}

	return [...words].flatMap(word => {
		const clue = withheld.has(word) ? undefined : clueFor(word);
		return clue ? [{word, clue}] : [];
	});
}

/** Candidates that have a sense with an offensive label, an embarrassing subject or a withheld word. */
export function candidatesBySense(
	words: ReadonlySet<string>,
	withheld: ReadonlySet<string>,
	senses: ReadonlyMap<string, Sense[]>,
): Candidate[] {
	return [...words]
		.filter(word => !withheld.has(word))
		.flatMap(word => {
			const suspect = senses.get(word)?.find(sense => {
				const gloss = tidyGloss(sense.gloss);
				return isEmbarrassing(sense, gloss) || mentions(gloss, withheld);
			});
			return suspect ? [{word, clue: tidyGloss(suspect.gloss)}] : [];
		});
}

function inflectedFrom(word: string): string[] {
	const plurals = [word, ...replaceEnding(word, /z$/, 's'), ...replaceEnding(word, /a[hz]?s?$/, 'er')];
	return [
		...plurals,
		...plurals.flatMap(regularStems).map(({lemma}) => lemma),
		...otherSpellings(word),
		...replaceEnding(word, /(?<=....)(?:ae|i)$/, 'us'),
		...replaceEnding(word, /ae$/, 'a'),
	];
}

function derivedFrom(word: string): string[] {
	const stems = replaceEnding(word, DERIVING_SUFFIX, '').flatMap(stem => [
		stem,
		`${stem}e`,
		stem.replace(/i$/, 'y'),
		stem.replace(/(.)\1$/, '$1'),
	]);
	return [...stems, ...replaceEnding(word, PREFIX, '')].filter(base => base.length >= SHORTEST_PART);
}

function compoundParts(word: string, words: ReadonlySet<string>): string[] {
	const parts: string[] = [];
	for (let cut = SHORTEST_PART; cut <= word.length - SHORTEST_PART; cut++) {
		const halves = [word.slice(0, cut), word.slice(cut)];
		if (halves.every(half => words.has(half))) parts.push(...halves);
	}
	return parts;
}
