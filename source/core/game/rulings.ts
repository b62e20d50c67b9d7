// Rulings overrule the dictionary for everyone: at a table while the lists are entered, and in a room at the reveal.

import {cached} from '../cache.ts';
import {countsOf} from '../lists.ts';
import {alphabetically} from '../words/letters.ts';
import type {Lexicon} from '../words/lexicon.ts';
import {judgeFor, type Verdict} from './judge.ts';
import {currentRound, type GameState, mapTurns, type Round, type Ruling, rulingOn, withRound} from './state.ts';

/** Whether a word may be allowed or struck. No ruling can save one that is too short or not on the board. */
export const canBeRuledOn = (entry: Verdict) =>
	entry.kind === 'accepted' || entry.refusal.code === 'unknown' || entry.refusal.code === 'struck';

export function setRuling(
	state: GameState,
	seat: number,
	word: string,
	ruling: Ruling | null,
	lexicon: Lexicon,
): GameState {
	const others = (currentRound(state).rulings ?? []).filter(ruled => ruled.word !== word);
	const unruled = withRound(state, {rulings: others});
	const verdict = judgeFor(unruled, seat, word, [], lexicon);
	if (verdict.word !== word || !canBeRuledOn(verdict)) return state;
	const changesNothing = ruling === null || (ruling === 'allowed' && verdict.kind === 'accepted');
	return changesNothing ? unruled : withRound(state, {rulings: [...others, {word, ruling}]});
}

/** Rules on a word that somebody entered in the latest round, and moves it between their found and refused words. */
export function ruleAfterRound(state: GameState, word: string, ruling: Ruling | null, lexicon: Lexicon): GameState {
	const isIt = (entry: {word: string}) => entry.word === word;
	const holders = currentRound(state).turns.flatMap(({found, refused = []}, seat) =>
		found.some(isIt) || refused.some(isIt) ? [seat] : [],
	);
	const ruled = holders.reduce((next, seat) => setRuling(next, seat, word, ruling, lexicon), state);
	if (ruled === state) return state;
	// Every turn is made anew, since everybody's review changes.
	return mapTurns(ruled, (turn, seat) => {
		const {found, refused = []} = turn;
		const entry = found.find(isIt) ?? refused.find(isIt);
		if (!entry) return {...turn};
		const lists = {found: found.filter(each => each !== entry), refused: refused.filter(each => each !== entry)};
		const home = judgeFor(ruled, seat, word, [], lexicon).kind === 'accepted' ? 'found' : 'refused';
		return {...turn, ...lists, [home]: [...lists[home], entry].sort((a, b) => a.at - b.at)};
	});
}

/** A word that the dictionary lacks, or that has a ruling, and how many entered it. */
export type Disputed = {word: string; count: number; ruling?: Ruling};

export const MAX_DISPUTED = 200;

const disputes = new WeakMap<Round, Disputed[]>();

/** The latest round's words that wait for a ruling or have one, those that most entered first. */
export function disputedIn(state: GameState, lexicon: Lexicon): Disputed[] {
	const round = currentRound(state);
	return cached(disputes, round, () => {
		const words = round.turns.flatMap(({found, refused = []}, seat) => [
			...found.filter(({word}) => rulingOn(round, word)),
			...refused.filter(({word}) => canBeRuledOn(judgeFor(state, seat, word, [], lexicon))),
		]);
		return [...countsOf(words.map(({word}) => word))]
			.map(([word, count]) => ({word, count, ruling: rulingOn(round, word)}))
			.sort((a, b) => b.count - a.count || alphabetically(a.word, b.word))
			.slice(0, MAX_DISPUTED);
	});
}
