import type {BotLevel, TimedWord} from '../game/players.ts';
import {reduce} from '../game/reducer.ts';
import {STANDARD_SECONDS, secondsOf} from '../game/rules.ts';
import {solutionFor} from '../game/solution.ts';
import type {GameState} from '../game/state.ts';
import {seededRandom} from '../random.ts';
import type {Solved} from '../solver/solve.ts';
import {isAnagram} from '../words/letters.ts';
import {COMMON_LEVEL, type Lexicon} from '../words/lexicon.ts';

type Skill = {
	/** The chance of knowing a word, by its level. Rarer words are unknown. */
	knows: Partial<Record<number, number>>;
	/** How often a minute it would notice an everyday word of the shortest length. */
	sight: number;
	/** What each further letter multiplies that by. */
	reach: number;
	/** The chance that a find leads straight to each of its relatives. */
	follows: number;
	secondsPerLetter: number;
};

// Set with `npm run calibrate`.
const SKILLS: Record<BotLevel, Skill> = {
	easy: {knows: {10: 1, 20: 0.9, 35: 0.5, 40: 0.25}, sight: 0.142, reach: 0.45, follows: 0.2, secondsPerLetter: 0.6},
	medium: {
		knows: {10: 1, 20: 1, 35: 0.8, 40: 0.55, 50: 0.06},
		sight: 0.24,
		reach: 0.5,
		follows: 0.3,
		secondsPerLetter: 0.45,
	},
	hard: {
		knows: {10: 1, 20: 1, 35: 0.95, 40: 0.85, 50: 0.25, 55: 0.06},
		sight: 0.42,
		reach: 0.53,
		follows: 0.42,
		secondsPerLetter: 0.33,
	},
	expert: {
		knows: {10: 1, 20: 1, 35: 1, 40: 1, 50: 0.33, 55: 0.12, 60: 0.06, 70: 0.01},
		sight: 0.85,
		reach: 0.54,
		follows: 0.55,
		secondsPerLetter: 0.24,
	},
};

/** In a list with no known levels, every word counts as common, and as this well known. */
const UNGRADED_LEVEL = 35;

const FIRST_LOOK_SECONDS = 2;
const PAUSE_SECONDS = 1;
/** Looking gets less fruitful as the round goes on: by this time it is half as good. */
const TIRING_SECONDS = 200;
/** An eye covers only so much: on a board with more words than this, each is noticed less often. */
const WORDS_IN_SIGHT = 45;

const familiarity = (level: number) => (level <= 10 ? 1 : level <= 20 ? 0.85 : level <= 35 ? 0.6 : 0.35);

/** How strongly one word suggests another: a plural or other ending most, then a word with one letter changed. */
function kinship(found: string, other: string): number {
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
	/** Tells this bot and round from the others of the same seed. */
	stream: string;
};

/** What a bot types in a round, and when. */
export function planGuesses({level, words, seconds, seed, stream}: BotRound): TimedWord[] {
	const skill = SKILLS[level];
	const random = seededRandom(seed, stream);
	const known = words
		.filter(({withheld}) => !withheld)
		.map(({word, level, common}) => ({word, level: common && level > COMMON_LEVEL ? UNGRADED_LEVEL : level}))
		.filter(({level}) => random() < (skill.knows[level] ?? 0));
	const shortest = Math.min(...known.map(({word}) => word.length));
	const crowding = Math.min(1, (WORDS_IN_SIGHT / known.length) ** 0.4);

	// Each word is noticed after a random amount of looking, less for short and everyday ones.
	const unseen = known
		.map(({word, level}) => {
			const perSecond = (skill.sight / 60) * crowding * familiarity(level) * skill.reach ** (word.length - shortest);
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
			.map((other, index) => ({index, pull: kinship(word, other.word)}))
			.filter(({pull}) => pull > 0)
			.sort((a, b) => b.pull - a.pull)
			.find(({pull}) => random() < pull * skill.follows);
		if (relative) unseen.unshift({word: unseen.splice(relative.index, 1)[0]!.word, noticed: clock});
	}
	return guesses;
}

function guessesOf(state: GameState, seat: number, lexicon: Lexicon): readonly TimedWord[] {
	const {rules, seed, players} = state.setup;
	const player = players[seat]!;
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
	let state = start;
	for (const seat of start.setup.players.keys()) {
		for (const guess of guessesOf(start, seat, lexicon)) {
			({state} = reduce(state, {event: {type: 'rival-guess', seat, ...guess}, now: 0}, lexicon));
		}
	}
	return state;
}
