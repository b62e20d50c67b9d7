import {best} from '../../source/core/numbers.ts';
import type {Definition} from '../../source/core/words/dictionary.ts';
import {derivations} from './derivations.ts';
import {mentions} from './embarrassment.ts';
import {tidyGloss} from './gloss.ts';
import {regularStems} from './inflections.ts';
import type {Overrides} from './overrides.ts';
import {type Reading, Readings} from './readings.ts';
import {otherSpellings} from './spellings.ts';
import type {WordNet} from './wordnet.ts';

/**
 * A stem's tag count covers all its forms, so a word with a meaning of its own (BUILDING, NEWS) keeps it unless the
 * stem is this many times more frequent.
 */
const STEM_HANDICAP = 8;
/** Of a lemma's forms, the -S form is a larger share of the noun's than of the verb's: PLANTS, BATS. */
const PLURAL_ADVANTAGE = 3;
/** A rarer word that looks like a conversion is too often something else: SAIDS, TERNED. */
const HIGHEST_CONVERTED_LEVEL = 60;
/** The gloss of a form that takes no further ending: SOLDS is not from the past of SELL. */
const ALREADY_INFLECTED = /\b(?:past tense|past participle|plural) of '|^the form of '/;

/** Decides which lemma and part of speech explain a word. */
export class Definer {
	private readonly readings: Readings;

	constructor(
		private readonly wordNet: WordNet,
		private readonly overrides: Overrides,
		private readonly levelOf: ReadonlyMap<string, number>,
		private readonly withheld: ReadonlySet<string>,
	) {
		this.readings = new Readings(wordNet, overrides.glosses, withheld);
	}

	define(word: string): Definition | undefined {
		const definition =
			this.overridden(word) ??
			this.attested(word) ??
			otherSpellings(word)
				.filter(other => this.levelOf.has(other))
				.map(other => this.overridden(other) ?? this.attested(other))
				.find(Boolean) ??
			this.derived(word) ??
			this.converted(word);
		if (!definition || this.withheld.has(word)) return definition;
		return mentions(`${definition.lemma} ${definition.gloss}`, this.withheld) ? undefined : definition;
	}

	private overridden(word: string): Definition | undefined {
		const target = this.overrides.lemmas.get(word);
		if (!target) return this.overrides.glosses.get(word)?.[0];
		const reading = this.readings.reading(target.lemma, target.partOfSpeech);
		if (!reading) throw new Error(`edits/lemmas.txt: there is no ${target.partOfSpeech} "${target.lemma}".`);
		return reading;
	}

	/** The word as a lemma or as an inflection of one, whichever is the more usual. */
	private attested(word: string): Definition | undefined {
		const own = best(this.readings.all(word), reading => reading.tagCount);
		const stem = this.likeliestStem(word);
		if (!own || !stem) return own ?? stem;
		// FLOWER, NUMBER and FOREST only look like forms of adjectives.
		if (stem.partOfSpeech === 'adjective' && own.partOfSpeech !== 'adjective') return own;
		// WordNet has nouns for "the baffled" and "the wounded".
		if (word.endsWith('ed') && own.partOfSpeech === 'noun' && /^people who/.test(own.gloss)) return stem;
		const isRarePluralSense = word.endsWith('s') && own.tagCount === 0 && stem.tagCount > 0;
		return isRarePluralSense || stem.tagCount > STEM_HANDICAP * (own.tagCount + 0.5) ? stem : own;
	}

	private likeliestStem(word: string): Reading | undefined {
		const irregular = this.wordNet.irregulars.get(word) ?? [];
		// A form listed as its own lemma (BED, GAS, NUMBER) is WordNet's way of saying that it is not inflected.
		const uninflected = irregular.filter(stem => stem.lemma === word).map(stem => stem.wordClass);
		const readings = [...irregular, ...regularStems(word)]
			.filter(({lemma, wordClass}) => !uninflected.includes(wordClass) && (lemma.length < 3 || this.levelOf.has(lemma)))
			.flatMap(({lemma, wordClass}) => this.readings.reading(lemma, wordClass) ?? [])
			.filter(({gloss}) => !ALREADY_INFLECTED.test(gloss));
		const advantage = (reading: Reading) => (reading.partOfSpeech === 'noun' ? PLURAL_ADVANTAGE : 1);
		const likeliest = best(readings, reading => (reading.tagCount + 0.5) * advantage(reading));
		// A written gloss names the lemma's everyday use, which its -S form shares.
		const written = likeliest && this.overrides.glosses.get(likeliest.lemma)?.[0];
		const preferred = readings.find(({gloss}) => gloss === written?.gloss);
		return likeliest && {...(preferred ?? likeliest), tagCount: likeliest.tagCount};
	}

	/** A word made with an affix (SLITTER, RETYPE), or an inflection of one. */
	private derived(word: string): Definition | undefined {
		const stems = regularStems(word).filter(({lemma}) => this.levelOf.has(lemma));
		for (const {lemma, wordClass} of [{lemma: word, wordClass: undefined}, ...stems]) {
			const derivation = derivations(lemma)
				.filter(candidate => wordClass === undefined || candidate.wordClass === wordClass)
				.find(({base, baseClass}) => this.isProductive(base) && this.readings.reading(base, baseClass));
			if (derivation) return {lemma, partOfSpeech: derivation.wordClass, gloss: derivation.gloss};
		}
		return undefined;
	}

	/** An inflection of a word used in a class that WordNet does not give it: BRICKED, CASUALS. */
	private converted(word: string): Definition | undefined {
		if (this.levelOf.get(word)! > HIGHEST_CONVERTED_LEVEL) return undefined;
		for (const {lemma, wordClass} of regularStems(word)) {
			// A short stem is too often a coincidence.
			if (lemma.length < 4 || !this.isProductive(lemma) || wordClass === 'adjective') continue;
			if (this.readings.reading(lemma, wordClass)) continue;
			const source = this.readings.reading(lemma, wordClass === 'verb' ? 'noun' : 'adjective');
			if (!source) continue;
			const gloss = tidyGloss(`from the ${source.partOfSpeech}, meaning ${source.gloss}`);
			return {lemma, partOfSpeech: wordClass, gloss};
		}
		return undefined;
	}

	/** Obscure words that only have a written gloss seldom take affixes, so one inside a longer word is chance. */
	private isProductive(base: string): boolean {
		return this.levelOf.has(base) && this.wordNet.senses.has(base);
	}
}
