import type {Board, Shape} from '../board/board.ts';
import {cached} from '../cache.ts';
import {type HintView, hintable, unfoundCommon, viewHint} from '../coach/hints.ts';
import {type Ranking, rankFor, reviewOf, type Summary, summaryOf} from '../coach/review.ts';
import {countsOf, isNonEmpty, zip} from '../lists.ts';
import {pointsFor} from '../solver/scoring.ts';
import type {Solved} from '../solver/solve.ts';
import type {Dictionary} from '../words/dictionary.ts';
import {alphabetically} from '../words/letters.ts';
import type {Lexicon} from '../words/lexicon.ts';
import {cutOffFor, elapsedAt, remainingAt, stillFor, triesLeft} from './clock.ts';
import {type Award, awardsOf, type Highlight, highlightsOf} from './highlights.ts';
import {isUnseen, judgeList, type ListEntry} from './paper.ts';
import {
	type BotLevel,
	handicapOf,
	isContestant,
	isPresenter,
	isRemoved,
	type Player,
	rulesOfPlayer,
	type TimedWord,
} from './players.ts';
import {finishedRounds, foundFor, isOpen, isRoundOver, type Phase, phaseOf, winnersOf} from './progress.ts';
import {type PuzzleProgress, type Slot, viewPuzzle} from './puzzle-view.ts';
import {isOnPaper, isPuzzle, isSingleRound, type Rules} from './rules.ts';
import {solutionFor} from './solution.ts';
import {
	currentRound,
	type Ending,
	type GameKind,
	type GameState,
	isDrill,
	plantedIn,
	playerAt,
	type Round,
	type Turn,
	targetsOf,
	turnOf,
} from './state.ts';
import {
	roundScores,
	type ScoredWord,
	type Tally,
	tallyRound,
	totalPoints,
	totalsOf,
	withPoints,
	wordsOf,
} from './tally.ts';
import {type ListProgress, listProgress} from './word-list.ts';

/** A `GameKind` without its target words, which are secret. */
export type KindView =
	Extract<GameKind, {name: 'casual' | 'daily'}> | {name: 'practice' | 'challenge' | 'made'; habit?: string};

export type PlayerView = {
	name: string;
	kind: Player['kind'];
	level?: BotLevel;
	/** Their shortest word, if they have a handicap. */
	minLength?: number;
	status: 'playing' | 'done' | 'absent';
	/** Set for somebody who was removed from a room. They keep their seat's number, and are in no standings. */
	removed?: true;
	/** Set for a room's presenter, who is in none either. */
	presents?: true;
	/** Their points from the rounds that are over. */
	total: number;
	/** Their words so far this round. */
	wordCount: number;
	/** Their points so far this round, before any cancelling. Shown only for one's own seat and for a recording. */
	points?: number;
};

/** What a seat is shown of any kind of game. */
type CommonView = {
	/** The game's id. */
	id: string;
	/** Counted from 1. */
	round: number;
	/** Whose view this is. */
	seat: number;
	phase: Phase;
	/** Why the seat's turn is over, if it is. */
	ending: Ending | null;
	rules: Rules;
	kind: KindView;
	hinted: boolean;
	players: PlayerView[];
	shape: Shape;
	/** Absent while it is hidden. */
	board?: Board;
	/** The seat's own words, oldest first. */
	words: (ScoredWord & TimedWord & {spelling?: string})[];
	overtime: ScoredWord[];
	/** The milliseconds left when the view was made, or null without a clock. */
	remaining: number | null;
	/** The milliseconds until a `freeze` clock runs again. */
	stillFor?: number;
	/** Present only under a clock that counts wrong words or guesses in place of time. */
	triesLeft?: number;
	/** Whether the round's time is passing. */
	running: boolean;
	hint?: HintView;
	/** The common words still to find, as [length, count]. */
	left: [number, number][];
	/** By round, then by seat, for the rounds that are over. */
	scores: number[][];
	/** Everyone's words, once the round is over and the answers may be seen. */
	tallies?: Tally[];
};

/** What only some kinds of game have. */
type Parts = {
	/** How many of a practice board's words, or a made one's, are found. */
	targets?: {caught: number; count: number};
	/** A drill's targets, by length and then from A to Z. */
	blanks?: Slot[];
	/** A made board's words, for its challenge code, once the turn is over. */
	planted?: readonly string[];
	/** The rank that the words so far have earned, while the board is shown. */
	ranking?: Ranking;
	/** How the round went, once it is over. */
	summary?: Summary;
	/** The seat that has won, once one has. Of several who share the win, it is the viewer's own if it can be. */
	winner?: number;
	/** In a match on a teacher's list, while the board is shown. */
	list?: ListProgress;
	/** For a presenter, once a round is over. */
	highlights?: Highlight[];
	/** In a room that is presented, once its match is won. */
	awards?: Award[];
	/** Each seat's written list, while the lists of a round on paper are entered. */
	lists?: ListEntry[][];
	puzzle: PuzzleProgress;
};

/** One kind of view. The parts that it lacks are typed as absent, so that testing for one narrows the union too. */
type ViewWith<Type, Own extends keyof Parts> = CommonView & {type: Type} & Pick<Parts, Own> & {
		[Part in Exclude<keyof Parts, Own>]?: undefined;
	};

type RoundView = ViewWith<'round', 'targets' | 'blanks' | 'planted' | 'ranking' | 'summary'>;
type MatchView = ViewWith<'match', 'ranking' | 'winner' | 'list' | 'highlights' | 'awards'>;
type PaperView = ViewWith<'paper', 'ranking' | 'winner' | 'list' | 'lists'>;
export type PuzzleView = ViewWith<'puzzle', 'targets' | 'planted' | 'puzzle'>;

export type View = RoundView | MatchView | PaperView | PuzzleView;

export const isPuzzleView = (view: View) => view.type === 'puzzle';

/** A view whose board is on show. */
export type ShownView = View & {board: Board};
export const isShown = (view: View): view is ShownView => view.board !== undefined;

/** A view of a round that is over, with everyone's words. */
export type RevealedView = ShownView & {tallies: Tally[]};
export const isRevealed = (view: View): view is RevealedView => isShown(view) && view.tallies !== undefined;

/** A view of a single round that is over, with its summary. */
export type SummedUpView = RoundView & {board: Board; summary: Summary};
export const isSummedUp = (view: View): view is SummedUpView => isShown(view) && view.summary !== undefined;

/** The players who are in the standings, each with their seat. */
export const contestants = ({players}: Pick<View, 'players'>) =>
	players.flatMap((player, seat) => (isContestant(player) ? [{...player, seat}] : []));

/** The player in one of a view's seats, by default its own. */
export const playerIn = (view: Pick<View, 'players' | 'seat'>, seat = view.seat) => view.players[seat]!;

type CommonWords = {words: ReadonlySet<string>; byLength: readonly [length: number, count: number][]};

// A room makes a view for every word that is typed, so a board's common words are counted only once.
const commonWords = new WeakMap<readonly Solved[], CommonWords>();

function commonIn(solution: readonly Solved[]): CommonWords {
	const words = new Set(wordsOf(unfoundCommon(solution, [])));
	const counts = countsOf([...words].map(({length}) => length));
	return {words, byLength: [...counts].sort(([a], [b]) => a - b)};
}

/** How many common words of each length are not among some words, which hold no repeat. */
function leftOf({words, byLength}: CommonWords, had: readonly string[]): [number, number][] {
	const left = new Map(byLength);
	for (const word of had) if (words.has(word)) left.set(word.length, (left.get(word.length) ?? 0) - 1);
	return [...left].filter(([, count]) => count > 0);
}

/** The turn whose clock a seat is shown: its own, or once that is over, any that is played at the same time. */
function timedTurn(state: GameState, seat: number): Turn | undefined {
	const own = turnOf(state, seat);
	if (isOpen(own)) return own;
	return state.setup.rules.turns === 'together' ? currentRound(state).turns.find(isOpen) : undefined;
}

function viewPlayers(state: GameState, seat: number, elapsed: number, totals: number[]): PlayerView[] {
	return zip(state.setup.players, totals).map(([player, total], index) => {
		const turn = turnOf(state, index);
		// An opponent's whole round is in the state from the start, so the view has only the words whose time has come.
		const soFar = player.kind === 'person' ? turn.found : turn.found.filter(({at}) => at <= elapsed);
		const showsPoints = index === seat || player.kind === 'recording';
		const playing = player.kind === 'person' ? isOpen(turn) : elapsed < Infinity;
		const minLength = handicapOf(state.setup.rules, player);
		return {
			name: player.name,
			kind: player.kind,
			...(player.kind === 'bot' && {level: player.level}),
			...(minLength && {minLength}),
			...(isRemoved(player) && {removed: true}),
			...(isPresenter(player) && {presents: true}),
			status: turn.status === 'absent' ? 'absent' : playing ? 'playing' : 'done',
			total,
			wordCount: turn.status === 'absent' ? 0 : soFar.length,
			...(showsPoints && {points: totalPoints(withPoints(state.setup.rules, wordsOf(soFar)))}),
		};
	});
}

const slotsOf = (targets: readonly string[], had: readonly string[], seat: number, isOver: boolean) =>
	targets
		.toSorted((a, b) => a.length - b.length || alphabetically(a, b))
		.map((word): Slot => ({length: word.length, ...(had.includes(word) ? {word, by: seat} : isOver && {word})}));

// Each view lists all of a seat's words, so a word's entry is made only once.
const shownWords = new WeakMap<TimedWord, View['words'][number]>();

const shownWord = (found: TimedWord, {scoring, language}: Rules, {spellingOf}: Lexicon) => ({
	...found,
	points: pointsFor(scoring, found.word, language),
	spelling: spellingOf?.(found.word),
});

const [highlights, awards] = [new WeakMap<Round, Highlight[]>(), new WeakMap<Round, Award[]>()];

/** All that a seat may know, and nothing else: the view is the only guard of the game's secrets. */
export function viewFor(state: GameState, seat: number, now: number, {lexicon, define}: Dictionary): View {
	const {rules, kind} = state.setup;
	const round = currentRound(state);
	const turn = turnOf(state, seat);
	const phase = phaseOf(state, seat);
	const timed = timedTurn(state, seat);
	const elapsed = timed ? elapsedAt(timed, now) : Infinity;
	const running = timed?.status === 'playing';
	const isAwaited = rules.ownDice && isUnseen(round.board);
	const shown = !isAwaited && (running || isRoundOver(round) || ['listing', 'buzzed', 'overtime'].includes(phase));

	const scores = roundScores(rules, finishedRounds(state));
	const totals = totalsOf(scores, round.turns.length);
	const own = turn.status === 'absent' ? [] : turn.found;
	const had = [...wordsOf(foundFor(state, seat)), ...turn.overtime];
	const targets = targetsOf(state.setup);
	const solution = shown ? solutionFor(state, seat, lexicon) : [];
	const common = cached(commonWords, solution, () => commonIn(solution));

	const view: CommonView = {
		id: state.id,
		round: state.rounds.length,
		seat,
		phase,
		ending: turn.ending,
		rules,
		kind:
			kind.name === 'casual' || kind.name === 'daily'
				? kind
				: {name: kind.name, ...('habit' in kind && {habit: kind.habit})},
		hinted: state.hints[seat] === 'used',
		players: viewPlayers(state, seat, elapsed, totals),
		shape: {rows: round.board.rows, columns: round.board.columns},
		board: shown ? round.board : undefined,
		words: own.map(found => cached(shownWords, found, () => shownWord(found, rules, lexicon))),
		overtime: withPoints(rules, turn.overtime),
		remaining: remainingAt(rules, timed ?? turn, elapsed),
		stillFor: stillFor(rules, turn, elapsed) || undefined,
		triesLeft: triesLeft(rules, turn),
		running,
		hint: viewHint(
			turn.hint,
			round.board,
			turn.hint ? hintable(state.setup, solution, had) : [],
			define,
			isDrill(state.setup),
			rules.language,
		),
		left: leftOf(common, had),
		scores,
		tallies: phase === 'reveal' || phase === 'finished' ? tallyRound(rules, round) : undefined,
	};
	const caught = targets.filter(word => had.includes(word)).length;
	const givenWords = {
		targets: targets.length > 0 ? {caught, count: targets.length} : undefined,
		planted: turn.ending ? plantedIn(state.setup) : undefined,
	};
	if (isPuzzle(rules))
		return {type: 'puzzle', ...view, ...givenWords, puzzle: viewPuzzle(state, seat, now, lexicon, running)};

	const ranking = shown ? rankFor(own.filter(({word}) => common.words.has(word)).length, common.words.size) : undefined;
	if (isSingleRound(rules)) {
		const isOver = phase === 'buzzed' || phase === 'finished';
		const summary = isOver ? summaryOf(reviewOf(state, seat, lexicon), round.board, phase === 'buzzed') : undefined;
		const blanks = isDrill(state.setup) ? slotsOf(targets, had, seat, phase === 'finished') : undefined;
		return {type: 'round', ...view, ...givenWords, blanks, ranking, summary};
	}

	const winners = isRoundOver(round) ? winnersOf(state) : [];
	const winner = winners.includes(seat) ? seat : winners[0];
	const {minLength} = rulesOfPlayer(rules, playerAt(state, seat));
	const list = shown ? listProgress(state, had, minLength, view.tallies !== undefined) : undefined;
	if (!isOnPaper(rules)) {
		const isShow = view.tallies !== undefined && isPresenter(playerAt(state, seat));
		const hasAwards = winner !== undefined && state.setup.players.some(isPresenter);
		const show = {
			...(isShow && {highlights: cached(highlights, round, () => highlightsOf(state, {lexicon, define}))}),
			...(hasAwards && {awards: cached(awards, round, () => awardsOf(state, winners, lexicon))}),
		};
		return {type: 'match', ...view, ranking, winner, list, ...show};
	}
	const lists = phase === 'listing' ? round.turns.map((_, each) => judgeList(state, each, lexicon)) : undefined;
	return {type: 'paper', ...view, ranking, winner, list, lists};
}

/** The rules as they hold for the seat whose view it is. On paper the view is the whole table's. */
export const ownRules = (view: View) =>
	isOnPaper(view.rules) ? view.rules : rulesOfPlayer(view.rules, playerIn(view));

/** The time on a view's clock, some milliseconds after it was made. */
export const remainingAfter = ({remaining, running, stillFor = 0}: View, milliseconds: number) =>
	remaining === null || !running ? remaining : Math.max(0, remaining - Math.max(0, milliseconds - stillFor));

export const elapsedAfter = ({puzzle, running}: View, milliseconds: number) =>
	(puzzle?.elapsed ?? 0) + (running ? milliseconds : 0);

export const stillAfter = ({stillFor = 0}: View, milliseconds: number) => Math.max(0, stillFor - milliseconds);

/** The milliseconds until a view changes by more than its clock, with nobody typing: a buzzer, or a rival's next word. */
export function untilViewChanges(state: GameState, now: number): number {
	const {rules} = state.setup;
	const {turns} = currentRound(state);
	const playing = turns.filter(({status}) => status === 'playing');
	if (!isNonEmpty(playing)) return Infinity;
	const elapsed = elapsedAt(playing[0], now);
	const rivals = turns.filter((_, seat) => playerAt(state, seat).kind !== 'person');
	return Math.min(
		...playing.map(turn => cutOffFor(rules, turn) - elapsedAt(turn, now)),
		...rivals.map(({found}) => (found.find(({at}) => at > elapsed)?.at ?? Infinity) - elapsed),
	);
}

/** The players from first to last, each with their seat. */
export const byTotal = (view: View) => contestants(view).sort((a, b) => b.total - a.total);

/** Counted from 1. Players who are level share a place. */
export const placeOf = ({players}: View, player: PlayerView) =>
	1 + players.filter(({total}) => total > player.total).length;

/** Those who have won a match, or nobody while it is undecided. */
export const winnersIn = (view: View) =>
	view.winner === undefined ? [] : contestants(view).filter(({total}) => total === playerIn(view, view.winner).total);

export const presents = (view: View) => isPresenter(playerIn(view));

/** The total that fills a bar of the standings: the target, or else the leader's. */
export const fullTotal = ({rules: {goal}, players}: View) =>
	goal.kind === 'target' ? goal.points : Math.max(1, ...players.map(({total}) => total));

/** The contestants who have a part in this round. */
export const playingIn = (view: View) => contestants(view).filter(({status}) => status !== 'absent');

export const isLastRound = ({round, rules: {goal}}: View) => goal.kind === 'rounds' && round >= goal.count;
