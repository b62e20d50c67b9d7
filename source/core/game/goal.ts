import type {Lexicon} from '../words/lexicon.ts';
import type {TimedWord} from './players.ts';
import {isMatch, isPuzzle} from './rules.ts';
import {solutionFor} from './solution.ts';
import {currentRound, type GameState, targetsOf, turnOf} from './state.ts';
import {wordsOf} from './tally.ts';

/** A word, and the seat that found it. */
export type Find = TimedWord & {readonly by: number};

/** Everyone's words on the latest board, oldest first. */
export const findsIn = (state: GameState): Find[] =>
	currentRound(state)
		.turns.flatMap(({found}, by) => found.map(timed => ({...timed, by})))
		.sort((a, b) => a.at - b.at);

/** The words that count as a seat's. A puzzle is solved by all its players together. */
export const foundFor = (state: GameState, seat: number): readonly TimedWord[] =>
	isPuzzle(state.setup.rules) ? findsIn(state) : turnOf(state, seat).found;

/** Whether nothing is left to find: in a puzzle no common word, and in a single round no word at all. */
export function isSolved(state: GameState, seat: number, lexicon: Lexicon): boolean {
	const {rules} = state.setup;
	if (isMatch(rules)) return false;
	const [solution, found] = [solutionFor(state, seat, lexicon), foundFor(state, seat)];
	const wanted = isPuzzle(rules) ? solution.filter(({common}) => common) : solution;
	if (wanted.length === 0 || found.length < wanted.length) return false;
	const had = new Set(wordsOf(found));
	return [...wordsOf(wanted), ...targetsOf(state.setup)].every(word => had.has(word));
}
