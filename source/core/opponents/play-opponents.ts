import type {TimedWord} from '../game/players.ts';
import {reduce} from '../game/reducer.ts';
import {STANDARD_SECONDS, secondsOf} from '../game/rules.ts';
import {solutionFor} from '../game/solution.ts';
import type {GameState} from '../game/state.ts';
import type {Lexicon} from '../words/lexicon.ts';
import {planGuesses} from './bot.ts';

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
