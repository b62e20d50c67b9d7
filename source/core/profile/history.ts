import {commonByLength, type LengthTally, type Review, reviewOf} from '../coach/review.ts';
import type {BotLevel} from '../game/players.ts';
import {type GameState, peopleOf} from '../game/state.ts';
import {roundScores, totalsOf} from '../game/tally.ts';
import {best} from '../numbers.ts';
import type {Lexicon} from '../words/lexicon.ts';

export const RESULTS = ['won', 'lost', 'drawn'] as const;

/** A finished game, from the side of its first person. */
export type GameRecord = {
	id: string;
	day: string;
	/** The occasion, or for a casual game the rule set. */
	mode: string;
	score: number;
	/** Common words, over all rounds. */
	byLength: LengthTally[];
	longest: string | null;
	best: {word: string; points: number} | null;
	opponents: {level: BotLevel; result: (typeof RESULTS)[number]}[];
};

export function mergeByLength(lists: readonly (readonly LengthTally[])[]): LengthTally[] {
	const merged: LengthTally[] = [];
	for (const tallies of lists) {
		for (const {length, found, total} of tallies) {
			merged[length] ??= {length, found: 0, total: 0};
			merged[length].found += found;
			merged[length].total += total;
		}
	}
	return merged.filter(Boolean);
}

/** The first person's review of every round. */
export const reviewsOf = (state: GameState, lexicon: Lexicon) =>
	state.rounds.map(round => reviewOf({...state, rounds: [round]}, peopleOf(state.setup)[0]!, lexicon));

export function recordOf({id, day, setup, rounds}: GameState, reviews: readonly Review[]): GameRecord {
	const totals = totalsOf(roundScores(setup.rules, rounds), setup.players.length);
	const score = totals[peopleOf(setup)[0]!]!;
	const words = reviews.flatMap(({found}) => found).filter(({withheld}) => !withheld);
	const top = best(words, ({points}) => points);
	return {
		id,
		day,
		mode: setup.occasion.kind === 'casual' ? setup.rules.name : setup.occasion.kind,
		score,
		byLength: mergeByLength(reviews.map(commonByLength)),
		longest: best(words, ({word}) => word.length)?.word ?? null,
		best: top ? {word: top.word, points: top.points} : null,
		opponents: setup.players.flatMap((player, seat) => {
			const result = score === totals[seat] ? 'drawn' : score > totals[seat]! ? 'won' : 'lost';
			return player.kind === 'bot' ? [{level: player.level, result}] : [];
		}),
	};
}

export const addRecord = (history: GameRecord[], record: GameRecord) =>
	history.some(({id}) => id === record.id) ? history : [...history, record];
