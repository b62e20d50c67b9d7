import {asSeen} from '../game/players.ts';
import {totalsIn} from '../game/progress.ts';
import {type GameState, peopleOf} from '../game/state.ts';
import {type ScoredWord, tallyRound, winnerOf} from '../game/tally.ts';
import {best} from '../numbers.ts';
import {type Lexicon, lookUp} from '../words/lexicon.ts';

/** How one person did in a match. Their best round is as it was counted; their best word may have been shared. */
type Showing = {name: string; won: boolean; bestRound: number; bestWord: ScoredWord | null};

/** `game` is the same for everyone who records the match. */
export type MatchRecord = {game: string; people: Showing[]};

export type PersonStats = Omit<Showing, 'won'> & {matches: number; wins: number};

const bestOf = (words: readonly ScoredWord[]) => best(words, ({word, points}) => 100 * points + word.length) ?? null;

/** Everyone who played a round of a decided match. */
export function matchRecordOf(state: GameState, lexicon: Lexicon): MatchRecord {
	const {rules, players} = state.setup;
	const winner = winnerOf(rules, totalsIn(state));
	const played = (seat: number) => state.rounds.some(({turns}) => turns[seat]!.status !== 'absent');
	const people = peopleOf(state.setup)
		.filter(played)
		.map((seat): Showing => {
			const tallies = state.rounds.map(round => tallyRound(rules, round)[seat]!);
			const top = bestOf(tallies.flatMap(({words}) => words).filter(({word}) => !lookUp(lexicon, word)?.withheld));
			return {
				name: players[seat]!.name,
				won: seat === winner,
				bestRound: Math.max(...tallies.map(({score}) => score)),
				bestWord: top && {word: top.word, points: top.points},
			};
		});
	return {game: state.id, people};
}

/** The most wins first. A name is spelled as it first was. */
export function statsByName(matches: readonly MatchRecord[]): PersonStats[] {
	const byName = new Map<string, PersonStats>();
	for (const {people} of new Map(matches.map(match => [match.game, match])).values()) {
		for (const {name, won, bestRound, bestWord} of people) {
			const before = byName.get(asSeen(name));
			byName.set(asSeen(name), {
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
