import type {Board} from '../board/board.ts';
import {type LengthTally, type Review, reviewOf} from '../coach/review.ts';
import {type BotLevel, isPresenter, type Player} from '../game/players.ts';
import {totalsIn} from '../game/progress.ts';
import {foundCount, type PuzzleProgress} from '../game/puzzle-view.ts';
import {isPuzzle, type Rules} from '../game/rules.ts';
import {type GameState, peopleOf, playerAt} from '../game/state.ts';
import {wordsOf} from '../game/tally.ts';
import {best, sum} from '../numbers.ts';
import {type Marks, parOf} from '../opponents/par.ts';
import {unlessEnglish} from '../words/language.ts';
import type {Lexicon} from '../words/lexicon.ts';
import type {RoundResults} from './match-results.ts';
import type {MatchRecord} from './people.ts';

export const RESULTS = ['won', 'lost', 'drawn'] as const;

export type Finish = (typeof RESULTS)[number];

export const finishOf = (own: number, other: number): Finish =>
	own === other ? 'drawn' : own > other ? 'won' : 'lost';

/** A round as it is kept: an unsigned challenge code. */
export type PastRound = {code: string; seconds: number};

/** A round that has a par: its points before any cancelling, the opponents' marks, and its board's letters. */
export type RatedRound = {score: number; marks: Marks; board: string};

/** How a puzzle went. `found` and `total` count its common words. */
type PuzzleRecord = {found: number; total: number; seconds: number; hints: number; wrong: number};

export const puzzleRecordOf = ({slots, elapsed, hints, wrong}: PuzzleProgress): PuzzleRecord => ({
	found: foundCount({slots}),
	total: slots.length,
	seconds: Math.floor(elapsed / 1000),
	hints,
	wrong,
});

export const wasSolved = ({found, total}: PuzzleRecord) => found === total;

/** What a game is compared by: its points, or a puzzle's seconds. A puzzle that was given up has neither. */
export const figureOf = ({score, puzzle}: GameRecord) => (!puzzle ? score : wasSolved(puzzle) ? puzzle.seconds : null);

/** A finished game, from one seat's side. */
export type GameRecord = {
	id: string;
	day: string;
	/** The kind of game, or for a casual game the rule set. */
	mode: string;
	/** What sets it apart within its mode: a clock's name, another day's date, `replay` or `room`. */
	variant?: string;
	/** The side of its board. Old records lack `size`, `hinted`, `attempt` and `overtime`. */
	size?: number;
	hinted?: true;
	/** For a date's daily or puzzle, unless it was that day's own attempt. */
	attempt?: 'late' | 'replay';
	/** The words found after the buzzer of a single round. They are added once overtime is over. */
	overtime?: readonly string[];
	score: number;
	/** Common words, over all rounds. A puzzle has none here, since all are found as a rule. */
	byLength: LengthTally[];
	longest: string | null;
	best: {word: string; points: number} | null;
	opponents: {level: BotLevel; result: Finish}[];
	/** Set for a room's game that a guest lost before its end. It has what they knew, until the whole result replaces it. */
	unfinished?: true;
	/** For a match, unless it was recorded before names were kept. */
	match?: MatchRecord;
	/** The words that its boards were to hide. */
	list?: readonly string[];
	/** The whole match, for whoever led it. */
	results?: RoundResults[];
	/** Set for a room's presenter. Its rounds have the words of the whole room, and it counts in no statistics. */
	presented?: true;
	puzzle?: PuzzleRecord;
	/** The words that a puzzle asked for. */
	answers?: readonly string[];
	/** What its reviews are made again from. Games of the first release have none. */
	rounds?: PastRound[];
	/** One for each round, under rules that have a par. */
	rated?: RatedRound[];
	/** Its language's id, unless that is English. */
	language?: string;
	targets?: readonly string[];
	/** The words on its boards that counted only because a player had added them. */
	ownWords?: readonly string[];
	/** The path of the player's own word list. */
	dictionary?: string;
};

export const isHinted = ({hinted, puzzle}: GameRecord) => hinted === true || (puzzle?.hints ?? 0) > 0;

/** A game's par, over all its rounds, and the points that stand against it. */
export const parOfGame = ({rated}: GameRecord) =>
	rated && {par: sum(rated.map(({marks}) => parOf(marks))), score: sum(rated.map(({score}) => score))};

/** What a record keeps of its rounds for their pars and the level. */
export function ratingOf(
	rounds: readonly {board: Board; rules: Rules; review: Review}[],
): Pick<GameRecord, 'rated' | 'language'> {
	const rated = rounds.flatMap(({board, review: {score, marks}}) =>
		marks ? [{score, marks, board: board.tiles.join('')}] : [],
	);
	const language = rounds[0] && unlessEnglish(rounds[0].rules.language)?.id;
	return {...(rated.length > 0 && {rated}), ...(language && {language})};
}

export const isReplay = ({attempt, variant}: GameRecord) => attempt === 'replay' || variant === 'replay';

/** How the variant `room` is spelled in older histories, and still is in protocol 1 and `history --json`. */
export const RELEASED_ROOM_VARIANT = 'in a room';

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

/** The game as it would be with only one round, for each that a seat played or presented. */
export const roundsPlayed = (state: GameState, seat: number): GameState[] =>
	state.rounds
		.filter(({turns}) => turns[seat]!.status !== 'absent' || isPresenter(playerAt(state, seat)))
		.map(round => ({...state, rounds: [round]}));

export const reviewsOf = (state: GameState, seat: number, lexicon: Lexicon) =>
	roundsPlayed(state, seat).map(each => reviewOf(each, seat, lexicon));

export function recordOf(state: GameState, seat: number, reviews: readonly Review[]): GameRecord {
	const {id, day, setup} = state;
	const totals = totalsIn(state);
	const score = totals[seat]!;
	const presented = isPresenter(playerAt(state, seat));
	const own = new Set(
		state.rounds.flatMap(({turns}) => (presented ? turns : [turns[seat]!]).flatMap(({found}) => wordsOf(found))),
	);
	const words = reviews.flatMap(({found}) => found).filter(({word, withheld}) => own.has(word) && !withheld);
	const top = best(words, ({points}) => points);
	return {
		id: recordIdOf(id, seat, setup.players),
		day,
		mode: setup.kind.name === 'casual' || isPuzzle(setup.rules) ? setup.rules.name : setup.kind.name,
		score,
		byLength: isPuzzle(setup.rules) ? [] : mergeByLength(reviews.map(({byLength}) => byLength)),
		longest: best(words, ({word}) => word.length)?.word ?? null,
		best: top ? {word: top.word, points: top.points} : null,
		opponents: setup.players.flatMap((player, rival) => {
			const result = finishOf(score, totals[rival]!);
			return player.kind === 'bot' && !presented ? [{level: player.level, result}] : [];
		}),
		...(presented && {presented}),
	};
}

/** The id of a game's record for one seat. Several players of one game may keep their records on one machine. */
export const recordIdOf = (game: string, seat: number, players: readonly Pick<Player, 'kind'>[]) =>
	seat === peopleOf({players})[0] ? game : `${game}-${seat}`;

/** The id under which the unfinished record of a game is kept. */
export const unfinishedId = (id: string) => `${id}-unfinished`;

/** Adds a game once. It takes the place of any unfinished record of it. */
export function addRecord(history: GameRecord[], record: GameRecord): GameRecord[] {
	const unfinished = record.unfinished ? record.id : unfinishedId(record.id);
	const isKept = history.some(({id}) => (record.unfinished ? unfinishedId(id) === record.id : id === record.id));
	return isKept ? history : [...history.filter(({id}) => id !== unfinished), record];
}
