// How an opponent looks for words. Its rounds are drawn from this model, and a board's par is the model's average.

import type {BotLevel} from '../game/players.ts';
import type {Solved} from '../solver/solve.ts';
import {isAnagram} from '../words/letters.ts';
import {COMMON_LEVEL} from '../words/lexicon.ts';

type Skill = {
	/** How many times a minute a bot would notice one everyday word of the shortest length. */
	rate: number;
	/** What each further letter multiplies that rate by. */
	decay: number;
	/** The chance that finding a word leads straight to a similar one, scaled by `similarity`. */
	followUp: number;
	secondsPerLetter: number;
};

// Both tables are set with `npm run calibrate`.
export const SKILLS: Record<BotLevel, Skill> = {
	easy: {rate: 0.142, decay: 0.45, followUp: 0.2, secondsPerLetter: 0.6},
	medium: {rate: 0.24, decay: 0.5, followUp: 0.3, secondsPerLetter: 0.45},
	hard: {rate: 0.42, decay: 0.53, followUp: 0.42, secondsPerLetter: 0.33},
	expert: {rate: 0.85, decay: 0.54, followUp: 0.55, secondsPerLetter: 0.24},
};

/** The chance that a bot knows a word, by the word's level in the lexicon. It knows none of a level not listed. */
const VOCABULARY: Record<BotLevel, Partial<Record<number, number>>> = {
	easy: {10: 1, 20: 0.9, 35: 0.5, 40: 0.25},
	medium: {10: 1, 20: 1, 35: 0.8, 40: 0.55, 50: 0.06},
	hard: {10: 1, 20: 1, 35: 0.95, 40: 0.85, 50: 0.25, 55: 0.06},
	expert: {10: 1, 20: 1, 35: 1, 40: 1, 50: 0.33, 55: 0.12, 60: 0.06, 70: 0.01},
};

/** The level assumed for the words of a list without levels, which all count as common. */
const UNGRADED_LEVEL = 35;

const FIRST_LOOK_SECONDS = 2;
export const PAUSE_SECONDS = 1;
/** Looking gets less fruitful as the round goes on: by this time it is half as good. */
const TIRING_SECONDS = 200;
/** A bot that knows more words than this on a board notices each less often, as a person would. */
const WORDS_IN_SIGHT = 45;

const familiarity = (level: number) => (level <= 10 ? 1 : level <= 20 ? 0.85 : level <= 35 ? 0.6 : 0.35);

/** How strongly one word suggests another: a plural or other ending most, then a word with one letter changed. */
export function similarity(found: string, other: string): number {
	const added = other.length - found.length;
	if (other === `${found}s`) return 2;
	if (other.startsWith(found) || found.startsWith(other)) return added <= 2 ? 0.8 : 0.3;
	if (added !== 0) return 0;
	let differences = 0;
	for (let index = 0; index < found.length; index++) if (found[index] !== other[index]) differences++;
	return differences === 1 || isAnagram(found, other) ? 0.3 : 0;
}

export type GradedWord = Pick<Solved, 'word' | 'level' | 'points'>;

/** A board's words that an opponent might know. */
export const gradedWords = (words: readonly Solved[]): GradedWord[] =>
	words
		.filter(({withheld}) => !withheld)
		.map(({word, level, common, points}) => ({
			word,
			points,
			level: common && level > COMMON_LEVEL ? UNGRADED_LEVEL : level,
		}));

export const chanceOfKnowing = (bot: BotLevel, {level}: GradedWord) => VOCABULARY[bot][level] ?? 0;

/** How often a word is noticed in each second of looking, by an opponent who knows `known` of the board's words. */
export function noticingRate(bot: BotLevel, {word, level}: GradedWord, known: number, shortest: number): number {
	const {rate, decay} = SKILLS[bot];
	const crowding = Math.min(1, (WORDS_IN_SIGHT / known) ** 0.4);
	return (rate / 60) * crowding * familiarity(level) * decay ** (word.length - shortest);
}

/** The second of a round by which so many seconds of fresh looking have been done. */
export const secondAfter = (looking: number) =>
	FIRST_LOOK_SECONDS + TIRING_SECONDS * Math.expm1(looking / TIRING_SECONDS / 1.4);

/** The inverse of `secondAfter`. */
export const lookingBy = (second: number) =>
	1.4 * TIRING_SECONDS * Math.log1p(Math.max(0, second - FIRST_LOOK_SECONDS) / TIRING_SECONDS);
