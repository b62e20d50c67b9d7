import type {Board} from '../board/board.ts';
import {hintable, nextHint} from '../coach/hints.ts';
import {type Lexicon, lookUp, OWN_LEVEL} from '../words/lexicon.ts';
import type {Action, HostEvent, Intent, Outcome, Step} from './actions.ts';
import {countsWrongWords, cutOffFor, deadlineFor, elapsedAt, roundingSlack, stopClock, triesLeft} from './clock.ts';
import {judgeFor, refuse, refuseAsLate, type Verdict} from './judge.ts';
import {addToList, applyListIntent, isListed, putPensDown} from './paper.ts';
import {isContestant, type Player} from './players.ts';
import {findsIn, foundFor, isDecided, isOpen, isRoundOver, isSolved, seatsToPlay} from './progress.ts';
import {bonusFor, isMatch, isOnPaper, isPuzzle, isSingleRound, LIMITS, type Rules, sharesOneClock} from './rules.ts';
import {ruleAfterRound} from './rulings.ts';
import {solutionFor} from './solution.ts';
import {
	currentRound,
	type Ending,
	freshTurn,
	type GameState,
	isDrill,
	mapTurns,
	playerAt,
	type Round,
	type Setup,
	type Turn,
	targetsOf,
	turnOf,
	withTurn,
} from './state.ts';
import {totalPoints, withPoints, wordsOf} from './tally.ts';
import {listedOn} from './word-list.ts';

function emptyRound({players}: Setup, board: Board, absent: readonly number[] = []): Round {
	const statusOf = (player: Player, seat: number) =>
		absent.includes(seat) || !isContestant(player) ? 'absent' : player.kind === 'person' ? 'ready' : 'ended';
	return {board, turns: players.map((player, seat) => freshTurn(statusOf(player, seat)))};
}

/** A game waiting for its first clock to start. */
export function newGame(id: string, day: string, setup: Setup, board: Board): GameState {
	return {id, day, setup, rounds: [emptyRound(setup, board)], hints: setup.players.map(() => 'none')};
}

/** Ends the turns that are out of time or tries. Every action does this first, so no result depends on a timer. */
function endExpiredTurns(state: GameState, now: number): GameState {
	const {rules} = state.setup;
	return mapTurns(state, turn => {
		if (turn.status !== 'playing') return turn;
		const cutOff = cutOffFor(rules, turn);
		const elapsed = Math.min(elapsedAt(turn, now), cutOff);
		if (elapsed < cutOff && triesLeft(rules, turn) !== 0) return turn;
		const status = isOnPaper(rules) ? 'listing' : isMatch(rules) ? 'ended' : 'buzzed';
		return {...turn, status, elapsed, since: null, hint: null, ending: 'buzzer'};
	});
}

function endTurn(turn: Turn, now: number, ending: Ending): Turn {
	return {...stopClock(turn, now), status: 'ended', hint: null, ending};
}

/** In a puzzle, adds to the refusal of a repeated word the name of the other player who found it. */
function withFinder(state: GameState, seat: number, verdict: Extract<Verdict, {kind: 'refused'}>): Outcome {
	if (verdict.refusal.code !== 'repeat' || !isPuzzle(state.setup.rules)) return verdict;
	const other = findsIn(state).find(({word, by}) => word === verdict.word && by !== seat);
	return other ? refuse(verdict.word, {code: 'repeat', by: playerAt(state, other.by).name}) : verdict;
}

function endIfSolved(state: GameState, seat: number, now: number, lexicon: Lexicon): GameState {
	if (!isSolved(state, seat, lexicon)) return state;
	// A drill's board has other words, which can still be found in overtime.
	const status = isDrill(state.setup) ? 'buzzed' : 'ended';
	return mapTurns(state, turn => (isOpen(turn) ? {...endTurn(turn, now, 'solved'), status} : turn));
}

/** How many refused guesses a turn keeps. */
const MAX_REFUSED = 100;

/** Notes a person's refused guess in a match. */
function withRefused(state: GameState, seat: number, verdict: Verdict, at = 0): GameState {
	const {refused = []} = turnOf(state, seat);
	const isNew = isListed(verdict) && refused.length < MAX_REFUSED && !wordsOf(refused).includes(verdict.word);
	return isNew && isMatch(state.setup.rules) && playerAt(state, seat).kind === 'person'
		? withTurn(state, seat, {refused: [...refused, {word: verdict.word, at: Math.floor(at)}]})
		: state;
}

/** Judges a guess and records it, for people and opponents alike. `at` is undefined in overtime. */
function score(state: GameState, seat: number, guess: string, at: number | undefined, lexicon: Lexicon): Step {
	const {rules} = state.setup;
	const {found, overtime, wrong = []} = turnOf(state, seat);
	const verdict = judgeFor(state, seat, guess, [...wordsOf(foundFor(state, seat)), ...overtime], lexicon);
	const {word} = verdict;
	const late = at === undefined;
	if (verdict.kind === 'refused') {
		const counts = !late && countsWrongWords(rules) && verdict.refusal.code === 'unknown' && !wrong.includes(word);
		return counts
			? {state: withTurn(state, seat, {wrong: [...wrong, word]}), outcome: {...verdict, counted: true}}
			: {state: withRefused(state, seat, verdict, at), outcome: withFinder(state, seat, verdict)};
	}
	const marked: GameState =
		!late && lookUp(lexicon, word)?.level === OWN_LEVEL ? {...state, ownWordScored: true} : state;
	const added = late ? {overtime: [...overtime, word]} : {found: [...found, {word, at: Math.floor(at)}]};
	return {
		state: withTurn(marked, seat, added),
		outcome: {
			...verdict,
			total: totalPoints(withPoints(rules, late ? overtime : wordsOf(found))) + verdict.points,
			overtime: late,
			bonusSeconds: late ? 0 : bonusFor(rules, word),
			target: [...targetsOf(state.setup), ...wordsOf(listedOn(state))].includes(word),
		},
	};
}

function guess(state: GameState, seat: number, word: string, now: number, lexicon: Lexicon): Step {
	const turn = turnOf(state, seat);
	if (isOnPaper(state.setup.rules)) return addToList(state, seat, word, lexicon);
	// A word still counts if another player's pause reached the host just before it.
	const pausedInFlight = turn.status === 'paused' && state.setup.rules.turns === 'together';
	if (turn.status === 'playing' || pausedInFlight) {
		const step = score(state, seat, word, elapsedAt(turn, now), lexicon);
		// The guess may have been the last word or the last try, or have cost the last seconds.
		return {...step, state: endExpiredTurns(endIfSolved(step.state, seat, now, lexicon), now)};
	}
	if (turn.status === 'overtime') return score(state, seat, word, undefined, lexicon);
	// After a board is solved, a guess is told what is wrong with it, and not that it is late.
	if (turn.ending === 'solved' && isSingleRound(state.setup.rules) && !isDrill(state.setup))
		return {state, outcome: score(state, seat, word, undefined, lexicon).outcome};
	if (!turn.ending) return {state};
	return {state, outcome: refuseAsLate(word, state.setup.rules, turn.ending === 'buzzer' ? undefined : 'ended')};
}

function giveHint(state: GameState, seat: number, lexicon: Lexicon): Step {
	const {rules} = state.setup;
	const turn = turnOf(state, seat);
	if (turn.status !== 'playing') return {state};
	if (!rules.hints) return {state, outcome: {kind: 'hints-off'}};
	if (state.hints[seat] === 'none' && !isPuzzle(rules) && !isDrill(state.setup)) {
		return {state: {...state, hints: state.hints.with(seat, 'warned')}, outcome: {kind: 'hint-warning'}};
	}
	const hint = nextHint(
		turn.hint,
		hintable(state.setup, solutionFor(state, seat, lexicon), wordsOf(foundFor(state, seat))),
	);
	if (!hint) return {state, outcome: {kind: 'no-hint'}};
	const counted = isPuzzle(rules) && hint !== turn.hint && {hintsTaken: (turn.hintsTaken ?? 0) + 1};
	const hints = state.hints.with(seat, 'used');
	const hinted = [...new Set([...(turn.hinted ?? []), hint.word])];
	return {state: {...withTurn(state, seat, {hint, hinted, ...counted}), hints}, outcome: {kind: 'hint'}};
}

function switchClocks(state: GameState, seat: number, run: boolean, now: number): GameState {
	const affected = seatsToPlay(state).filter(other => other === seat || sharesOneClock(state.setup.rules));
	return mapTurns(state, (turn, index) => {
		if (!affected.includes(index) || turn.status === 'listing' || (turn.status === 'playing') === run) return turn;
		return run ? {...turn, status: 'playing', since: now} : {...stopClock(turn, now), status: 'paused'};
	});
}

function applyIntent(state: GameState, seat: number, intent: Intent, now: number, lexicon: Lexicon): Step {
	const turn = turnOf(state, seat);
	const move = (from: Turn['status'][], status: Turn['status']) => ({
		state: from.includes(turn.status) ? withTurn(state, seat, {status}) : state,
	});
	switch (intent.type) {
		case 'guess':
			return guess(state, seat, intent.word, now, lexicon);
		case 'hint':
			return giveHint(state, seat, lexicon);
		case 'pause':
			return {state: switchClocks(state, seat, false, now)};
		case 'resume':
			// A resumed game may already be solved, if the words that it lacked have since left the dictionary.
			return {state: endIfSolved(switchClocks(state, seat, true, now), seat, now, lexicon)};
		case 'end':
			if (isOnPaper(state.setup.rules)) return {state: putPensDown(state, now)};
			if (!seatsToPlay(state).includes(seat)) return move(['overtime'], 'buzzed');
			return {state: withTurn(state, seat, endTurn(turn, now, 'choice'))};
		case 'overtime':
			return move(['buzzed'], 'overtime');
		case 'finish':
			return move(['buzzed', 'overtime'], 'ended');
		default:
			return {state: applyListIntent(state, seat, intent, lexicon)};
	}
}

/** The turn of a player who joins late: absent, except in a puzzle, where coming late is no disadvantage. */
function latecomersTurn(rules: Rules, {turns}: Round): Turn {
	const other = isPuzzle(rules) && turns.find(isOpen);
	return other ? {...freshTurn(other.status), elapsed: other.elapsed, since: other.since} : freshTurn('absent');
}

/** Puts a player in a seat, with a turn in each round. What was found there before stays, so that no rival's score moves. */
function withSeat(state: GameState, seat: number, player: Player, turnIn: (round: Round) => Turn): GameState {
	const {setup, rounds, hints} = state;
	const turnFor = (round: Round) => ({...turnIn(round), found: round.turns[seat]?.found ?? []});
	return {
		...state,
		setup: {...setup, players: setup.players.toSpliced(seat, 1, player)},
		rounds: rounds.map(round => ({...round, turns: round.turns.toSpliced(seat, 1, turnFor(round))})),
		hints: hints.toSpliced(seat, 1, 'none'),
	};
}

function applyHostEvent(state: GameState, event: HostEvent, lexicon: Lexicon): Step {
	const {setup, rounds} = state;
	switch (event.type) {
		case 'tick':
			return {state};
		case 'rival-guess': {
			const {seat, word, at} = event;
			const isRival = (setup.players[seat]?.kind ?? 'person') !== 'person';
			if (!isRival || isRoundOver(currentRound(state)) || turnOf(state, seat).status === 'absent') return {state};
			const turn = turnOf(state, seat);
			return at < deadlineFor(setup.rules, turn) + roundingSlack(setup.rules, turn) &&
				triesLeft(setup.rules, turn) !== 0
				? score(state, seat, word, at, lexicon)
				: {state, outcome: refuseAsLate(word, setup.rules)};
		}
		case 'next-round':
			if (!isRoundOver(currentRound(state)) || isDecided(state)) return {state};
			return {state: {...state, rounds: [...rounds, emptyRound(setup, event.board, event.absent)]}};
		case 'join':
			return {
				state: withSeat(state, event.seat ?? setup.players.length, event.player, round =>
					latecomersTurn(setup.rules, round),
				),
			};
		case 'remove': {
			const player = setup.players[event.seat];
			if (player?.kind !== 'person' || isDecided(state)) return {state};
			const without = withSeat(state, event.seat, {...player, removed: true}, () => freshTurn('absent'));
			return {state: withTurn(without, event.seat, {found: []})};
		}
		case 'rename': {
			const players = setup.players.map((player, seat) =>
				seat === event.seat ? {...player, name: event.name} : player,
			);
			return {state: {...state, setup: {...setup, players}}};
		}
		case 'add-time': {
			const {clock} = setup.rules;
			if (clock.kind !== 'countdown') return {state};
			const most = 1000 * (LIMITS.seconds.max - clock.seconds);
			const longer = (turn: Turn) => ({...turn, added: Math.min(most, (turn.added ?? 0) + 1000 * event.seconds)});
			return {state: mapTurns(state, turn => (isOpen(turn) ? longer(turn) : turn))};
		}
		case 'rule': {
			const isRevealed = isMatch(setup.rules) && isRoundOver(currentRound(state));
			return {state: isRevealed ? ruleAfterRound(state, event.word, event.ruling, lexicon) : state};
		}
	}
}

/** Applies an action to a game of any kind. An action that is not allowed now gives the same state back. */
export function reduce(before: GameState, action: Action, lexicon: Lexicon): Step {
	const state = endExpiredTurns(before, action.now);
	if ('event' in action) return applyHostEvent(state, action.event, lexicon);
	const isPerson = state.setup.players[action.seat]?.kind === 'person';
	return isPerson ? applyIntent(state, action.seat, action.intent, action.now, lexicon) : {state};
}

/** Pauses every clock, for saving: one process's monotonic time means nothing to the next. */
export const withClocksStopped = (state: GameState, now: number) =>
	mapTurns(endExpiredTurns(state, now), turn =>
		turn.status === 'playing' ? {...stopClock(turn, now), status: 'paused'} : turn,
	);
