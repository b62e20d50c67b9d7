import {type BotLevel, rulesOfPlayer, type TimedWord} from '../game/players.ts';
import {reduce} from '../game/reducer.ts';
import {STANDARD_SECONDS, secondsOf} from '../game/rules.ts';
import {solutionIn} from '../game/solution.ts';
import {type GameState, playerAt} from '../game/state.ts';
import {seededRandom} from '../random.ts';
import type {Solved} from '../solver/solve.ts';
import type {Lexicon} from '../words/lexicon.ts';
import {chanceOfKnowing, gradedWords, noticingRate, PAUSE_SECONDS, SKILLS, secondAfter, similarity} from './model.ts';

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
	const skill = SKILLS[level];
	const random = seededRandom(seed, stream);
	const known = gradedWords(words).filter(entry => random() < chanceOfKnowing(level, entry));
	const shortest = Math.min(...known.map(({word}) => word.length));
	// Each word is noticed after a random amount of looking, less for short and everyday ones.
	const unseen = known
		.map(entry => {
			const looking = -Math.log(1 - random()) / noticingRate(level, entry, known.length, shortest);
			return {word: entry.word, noticed: secondAfter(looking)};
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
	const planned = planGuesses({
		level: player.level,
		words: solutionIn(state, lexicon),
		seconds: secondsOf(rules) ?? STANDARD_SECONDS,
		seed,
		stream: `bot ${player.name} ${state.rounds.length}`,
	});
	// Planned on the long words alone, it would find them so much sooner that a handicap could raise its score.
	return planned.filter(({word}) => word.length >= rulesOfPlayer(rules, player).minLength);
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
