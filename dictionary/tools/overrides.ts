import type {Definition} from '../../source/core/words/dictionary.ts';
import {readLines} from './data-files.ts';
import {LONGEST_GLOSS} from './gloss.ts';

export type Overrides = {
	/** Each lemma's own glosses. The first defines the lemma itself; the others serve its inflections. */
	glosses: Map<string, Definition[]>;
	/** Words that take the definition of a given lemma. */
	lemmas: Map<string, {lemma: string; partOfSpeech: string}>;
};

const PART_OF_SPEECH = 'noun|verb|adjective|adverb|pronoun|preposition|conjunction|determiner|interjection';
const GLOSS_LINE = new RegExp(`^([a-z]+) (${PART_OF_SPEECH}) ([ -~]{1,${LONGEST_GLOSS}})$`);
const LEMMA_LINE = new RegExp(`^([a-z]+) (${PART_OF_SPEECH}) ([a-z]+)$`);

export function readOverrides(): Overrides {
	const overrides: Overrides = {glosses: new Map(), lemmas: new Map()};
	for (const [lemma, partOfSpeech, gloss] of readRows('edits/glosses.txt', GLOSS_LINE)) {
		const others = overrides.glosses.get(lemma) ?? [];
		if (others.some(other => other.partOfSpeech === partOfSpeech)) {
			throw new Error(`edits: the ${partOfSpeech} "${lemma}" is defined twice.`);
		}
		overrides.glosses.set(lemma, [...others, {lemma, partOfSpeech, gloss}]);
	}
	for (const [word, partOfSpeech, lemma] of readRows('edits/lemmas.txt', LEMMA_LINE)) {
		overrides.lemmas.set(word, {lemma, partOfSpeech});
	}
	return overrides;
}

function readRows(file: string, format: RegExp): [string, string, string][] {
	return readLines(file).map(line => {
		const match = format.exec(line);
		if (!match) throw new Error(`${file}: "${line}" is not in the format given at the top of the file.`);
		return [match[1]!, match[2]!, match[3]!];
	});
}
