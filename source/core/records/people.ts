import {comparableName} from '../game/players.ts';
import {winnersOf} from '../game/progress.ts';
import {type GameState, hasPlayed, peopleOf, playerAt} from '../game/state.ts';
import {type ScoredWord, tallyOf} from '../game/tally.ts';
import {best} from '../numbers.ts';
import {isWithheld, type Lexicon} from '../words/lexicon.ts';

/** How one person did in a match. `bestRound` is after the rule for shared words, and `bestWord` ignores that rule. */
type PersonResult = {name: string; won: boolean; bestRound: number; bestWord: ScoredWord | null};

/** A match, for the statistics by name. `game` is its id, so it counts once even if several players recorded it. */
export type MatchRecord = {game: string; people: PersonResult[]};

export type PersonStats = Omit<PersonResult, 'won'> & {matches: number; wins: number};

const bestOf = (words: readonly ScoredWord[]) => best(words, ({word, points}) => 100 * points + word.length) ?? null;

/** The record of a decided match, with every person who played a round of it. */
export function matchRecordOf(state: GameState, lexicon: Lexicon): MatchRecord {
	const {rules} = state.setup;
	const winners = winnersOf(state);
	const people = peopleOf(state.setup)
		.filter(seat => hasPlayed(state, seat))
		.map((seat): PersonResult => {
			const tallies = state.rounds.map(round => tallyOf(rules, round, seat));
			const top = bestOf(tallies.flatMap(({words}) => words).filter(({word}) => !isWithheld(lexicon, word)));
			return {
				name: playerAt(state, seat).name,
				won: winners.includes(seat),
				bestRound: Math.max(...tallies.map(({score}) => score)),
				bestWord: top && {word: top.word, points: top.points},
			};
		});
	return {game: state.id, people};
}

/** Each person's totals over some matches, the most wins first. A name keeps its first spelling. */
export function statsByName(matches: readonly MatchRecord[]): PersonStats[] {
	const byName = new Map<string, PersonStats>();
	for (const {people} of new Map(matches.map(match => [match.game, match])).values()) {
		for (const {name, won, bestRound, bestWord} of people) {
			const before = byName.get(comparableName(name));
			byName.set(comparableName(name), {
				name: before?.name ?? name,
				matches: (before?.matches ?? 0) + 1,
				wins: (before?.wins ?? 0) + Number(won),
				bestRound: Math.max(before?.bestRound ?? 0, bestRound),
				bestWord: bestOf([before?.bestWord ?? [], bestWord ?? []].flat()),
			});
		}
	}
	return [...byName.values()].sort((a, b) => b.wins - a.wins || b.matches - a.matches || b.bestRound - a.bestRound);
}
