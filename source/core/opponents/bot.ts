import type {BotLevel, TimedWord} from '../game/players.ts';
import {reduce} from '../game/reducer.ts';
import {STANDARD_SECONDS, secondsOf} from '../game/rules.ts';
import {solutionFor} from '../game/solution.ts';
import {type GameState, playerAt} from '../game/state.ts';
import {seededRandom} from '../random.ts';
import type {Solved} from '../solver/solve.ts';
import {isAnagram} from '../words/letters.ts';
import {COMMON_LEVEL, type Lexicon} from '../words/lexicon.ts';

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
const SKILLS: Record<BotLevel, Skill> = {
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
const PAUSE_SECONDS = 1;
/** Looking gets less fruitful as the round goes on: by this time it is half as good. */
const TIRING_SECONDS = 200;
/** A bot that knows more words than this on a board notices each less often, as a person would. */
const WORDS_IN_SIGHT = 45;

const familiarity = (level: number) => (level <= 10 ? 1 : level <= 20 ? 0.85 : level <= 35 ? 0.6 : 0.35);

/** How strongly one word suggests another: a plural or other ending most, then a word with one letter changed. */
function similarity(found: string, other: string): number {
	const added = other.length - found.length;
	if (other === `${found}s`) return 2;
	if (other.startsWith(found) || found.startsWith(other)) return added <= 2 ? 0.8 : 0.3;
	if (added !== 0) return 0;
	const differences = [...found].filter((letter, index) => letter !== other[index]).length;
	return differences === 1 || isAnagram(found, other) ? 0.3 : 0;
}

type BotRound = {
	level: BotLevel;
	/** The board's words. A bot sees nothing of the other players. */
	words: readonly Solved[];
	seconds: number;
	seed: string;
	/** The random stream, which differs for each bot and round of a seed. */
	stream: string;
};

/** What a bot types in a round, and when. */
export function planGuesses({level, words, seconds, seed, stream}: BotRound): TimedWord[] {
	const [skill, knows] = [SKILLS[level], VOCABULARY[level]];
	const random = seededRandom(seed, stream);
	const known = words
		.filter(({withheld}) => !withheld)
		.map(({word, level, common}) => ({word, level: common && level > COMMON_LEVEL ? UNGRADED_LEVEL : level}))
		.filter(({level}) => random() < (knows[level] ?? 0));
	const shortest = Math.min(...known.map(({word}) => word.length));
	const crowding = Math.min(1, (WORDS_IN_SIGHT / known.length) ** 0.4);

	// Each word is noticed after a random amount of looking, less for short and everyday ones.
	const unseen = known
		.map(({word, level}) => {
			const perSecond = (skill.rate / 60) * crowding * familiarity(level) * skill.decay ** (word.length - shortest);
			const looking = -Math.log(1 - random()) / perSecond;
			return {word, noticed: FIRST_LOOK_SECONDS + TIRING_SECONDS * Math.expm1(looking / TIRING_SECONDS / 1.4)};
		})
		.sort((a, b) => a.noticed - b.noticed);

	const guesses: TimedWord[] = [];
	let clock = 0;
	for (let next = unseen.shift(); next; next = unseen.shift()) {
		const {word} = next;
		clock =
			Math.max(clock, next.noticed) + PAUSE_SECONDS + word.length * skill.secondsPerLetter * (0.7 + 0.6 * random());
		if (clock >= seconds) break;
		guesses.push({word, at: Math.floor(clock * 1000)});

		const relative = unseen
			.map((other, index) => ({index, word: other.word, pull: similarity(word, other.word)}))
			.filter(({pull}) => pull > 0)
			.sort((a, b) => b.pull - a.pull)
			.find(({pull}) => random() < pull * skill.followUp);
		if (!relative) continue;
		unseen.splice(relative.index, 1);
		unseen.unshift({word: relative.word, noticed: clock});
	}
	return guesses;
}

function guessesOf(state: GameState, seat: number, lexicon: Lexicon): readonly TimedWord[] {
	const {rules, seed} = state.setup;
	const player = playerAt(state, seat);
	if (player.kind === 'person') return [];
	if (player.kind === 'recording') return player.guesses;
	return planGuesses({
		level: player.level,
		words: solutionFor(state, seat, lexicon),
		seconds: secondsOf(rules) ?? STANDARD_SECONDS,
		seed,
		stream: `bot ${player.name} ${state.rounds.length}`,
	});
}

/**
 * Puts every opponent's guesses for a new round through the reducer. They are played in full at the start, so
 * nothing that a person does later, such as ending early or resuming, can shorten their turn.
 */
export function playRivals(start: GameState, lexicon: Lexicon): GameState {
	const events = start.setup.players.flatMap((_, seat) =>
		guessesOf(start, seat, lexicon).map(guess => ({type: 'rival-guess', seat, ...guess}) as const),
	);
	return events.reduce((state, event) => reduce(state, {event, now: 0}, lexicon).state, start);
}
