import type {Definition} from '../../source/core/words/dictionary.ts';
import {isEmbarrassing, mentions} from './embarrassment.ts';
import {tidyGloss} from './gloss.ts';
import type {Overrides} from './overrides.ts';
import {otherSpellings} from './spellings.ts';
import {type Sense, WORD_CLASSES, type WordNet} from './wordnet.ts';

/** A lemma in one part of speech, with how often that use was seen in WordNet's tagged corpus. */
export type Reading = Definition & {tagCount: number};

/** Senses that WordNet often puts before the everyday one. They serve only when a lemma has no other. */
const SIDE_SENSES = [
	// What a thimble holds, before the thimble.
	/^(?:as much as an? |the (?:quantity|amount) (?:contained|that|an? \w+ (?:will|can) hold))/,
	// The wood, fur or flesh, before the tree or the animal.
	/^(?:the )?(?:[\w-]+ ){0,5}(?:wood|fur|flesh) of (?:an?|any|the|various|either) /,
	// Its corpus is full of American sports reports.
	/^\((?:baseball|basketball|(?:American )?football|horseshoes)\)|\bbaseball\b/,
];

/** Picks one gloss for each lemma and part of speech. */
export class Readings {
	constructor(
		private readonly wordNet: WordNet,
		private readonly glosses: Overrides['glosses'],
		private readonly withheld: ReadonlySet<string>,
	) {}

	/** The lemma's readings in every WordNet word class. */
	all(lemma: string): Reading[] {
		return WORD_CLASSES.flatMap(wordClass => this.reading(lemma, wordClass) ?? []);
	}

	reading(lemma: string, partOfSpeech: string): Reading | undefined {
		const isSideSense = (sense: Sense) => Number(SIDE_SENSES.some(pattern => pattern.test(tidyGloss(sense.gloss))));
		const senses = this.rankedSenses(lemma, partOfSpeech)
			.filter(sense => this.isFit(lemma, sense))
			.sort((a, b) => isSideSense(a) - isSideSense(b));
		const tagCount = senses.reduce((sum, sense) => sum + sense.tagCount, 0);
		const override = this.glosses.get(lemma)?.find(definition => definition.partOfSpeech === partOfSpeech);
		if (override) return {...override, tagCount};
		// WordNet lists the most often tagged sense first, but its order among untagged senses means little.
		const sense = (tagCount === 0 && senses.find(each => each.isUsualName && !isSideSense(each))) || senses[0];
		return sense && {lemma, partOfSpeech, gloss: tidyGloss(sense.gloss), tagCount};
	}

	/** The tagged corpus is American, so REALISE borrows the ranking of REALIZE when they have the same senses. */
	private rankedSenses(lemma: string, partOfSpeech: string): Sense[] {
		const sensesOf = (spelling: string) =>
			(this.wordNet.senses.get(spelling) ?? []).filter(sense => sense.wordClass === partOfSpeech);
		const own = sensesOf(lemma);
		const shared = otherSpellings(lemma)
			.flatMap(sensesOf)
			.filter(sense => own.some(({gloss}) => gloss === sense.gloss));
		return shared.length === own.length ? shared : own;
	}

	private isFit(lemma: string, sense: Sense): boolean {
		const gloss = tidyGloss(sense.gloss);
		if (gloss === '') return false;
		if (this.withheld.has(lemma)) return true;
		return !isEmbarrassing(sense, gloss) && !mentions(gloss, this.withheld);
	}
}
