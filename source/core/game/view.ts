import {type Board, type Path, spell} from '../board/board.ts';
import {DEFINITION_STEP, tilesShown, unfoundCommon} from '../coach/hints.ts';
import type {Solved} from '../solver/solve.ts';
import type {Lexicon} from '../words/lexicon.ts';
import {deadlineFor, elapsedAt} from './clock.ts';
import type {BotLevel, Player} from './players.ts';
import type {Rules} from './rules.ts';
import {solutionOf} from './solution.ts';
import {currentRound, type GameState, type Hint, type Occasion, type Phase, peopleOf, turnOf} from './state.ts';
import {roundScores, type Tally, tallyRound, totalPoints, totalsOf, winnerOf, withPoints, wordsOf} from './tally.ts';

export type ScoredWord = {word: string; points: number};

export type PlayerView = {
	name: string;
	kind: Player['kind'];
	level?: BotLevel;
	/** From the rounds that are over. */
	total: number;
	/** This round, so far. */
	wordCount: number;
	/** This round, so far, before any cancelling. */
	points: number;
};

export type HintView = {word: string; shown: string; path: Path; withDefinition: boolean};

export type View = {
	phase: Phase['name'];
	rules: Rules;
	occasion: Occasion;
	hinted: boolean;
	/** Counted from 1. */
	round: number;
	/** The person whose view this is. */
	seat: number;
	players: PlayerView[];
	/** Absent while it is hidden. */
	board?: Board;
	/** The viewer's own, oldest first. */
	words: ScoredWord[];
	overtime: ScoredWord[];
	/** Milliseconds, or null without a clock. */
	remaining: number | null;
	hint?: HintView;
	/** The common words still to find, as [length, count]. */
	left: [number, number][];
	/** By round, then by player, for the rounds that are over. */
	scores: number[][];
	/** Everyone's words, once the round is over and the answers may be seen. */
	tallies?: Tally[];
	winner?: number;
};

function viewHint(hint: Hint | null | undefined, board: Board, unfound: Solved[]): HintView | undefined {
	const solved = unfound.find(({word}) => word === hint?.word);
	if (!hint || !solved) return undefined;
	const path = solved.path.slice(0, tilesShown(hint.step));
	return {word: hint.word, shown: spell(board, path), path, withDefinition: hint.step >= DEFINITION_STEP};
}

function countByLength(words: Solved[]): [number, number][] {
	const counts = new Map<number, number>();
	for (const {word} of words) counts.set(word.length, (counts.get(word.length) ?? 0) + 1);
	return [...counts].sort(([a], [b]) => a - b);
}

/** What the person at the keyboard may know. */
export function viewOf(state: GameState, now: number, lexicon: Lexicon): View {
	const {rules, players, occasion} = state.setup;
	const phase = state.phase.name;
	const round = currentRound(state);
	const turn = turnOf(state);
	const seat = turn?.player ?? peopleOf(state.setup)[0]!;
	const elapsed = turn ? elapsedAt(turn, now) : Infinity;
	const hidden = phase === 'handover' || phase === 'paused';
	const revealed = phase === 'reveal' || phase === 'finished';

	const scores = roundScores(rules, turn ? state.rounds.slice(0, -1) : state.rounds);
	const totals = totalsOf(scores, players.length);
	const own = wordsOf(round.found[seat]!);
	const unfound = hidden ? [] : unfoundCommon(solutionOf(round.board, lexicon, rules), [...own, ...round.overtime]);

	return {
		phase,
		rules,
		occasion,
		hinted: state.hints === 'used',
		round: state.rounds.length,
		seat,
		players: players.map((player, index) => {
			// An opponent's whole round is in the state from the start; the view lets it out as the clock runs.
			const soFar = wordsOf(round.found[index]!.filter(({at}) => index === seat || at <= elapsed));
			return {
				name: player.name,
				kind: player.kind,
				level: player.kind === 'bot' ? player.level : undefined,
				total: totals[index]!,
				wordCount: soFar.length,
				points: totalPoints(withPoints(rules, soFar)),
			};
		}),
		board: hidden ? undefined : round.board,
		words: withPoints(rules, own),
		overtime: withPoints(rules, round.overtime),
		remaining: rules.seconds === null ? null : Math.max(0, deadlineFor(rules, round.found[seat]!) - elapsed),
		hint: viewHint(turn?.hint, round.board, unfound),
		left: countByLength(unfound),
		scores,
		tallies: revealed ? tallyRound(rules, round) : undefined,
		winner: winnerOf(rules, totals),
	};
}

/** The milliseconds until the view changes with nobody typing: the clock's next second, or a rival's next word. */
export function untilViewChanges(state: GameState, now: number): number {
	if (state.phase.name !== 'playing') return Infinity;
	const {found} = currentRound(state);
	const elapsed = elapsedAt(state.phase.turn, now);
	const nextSecond = state.setup.rules.seconds === null ? Infinity : 1000 - (elapsed % 1000);
	return Math.min(nextSecond, ...found.map(words => (words.find(({at}) => at > elapsed)?.at ?? Infinity) - elapsed));
}
