import {deadlineFor, elapsedAt} from '../../core/game/clock.ts';
import type {Rules} from '../../core/game/rules.ts';
import {currentRound, type GameState, isDecided, isMatch, type Occasion, turnOf} from '../../core/game/state.ts';
import type {PlayerView, View} from '../../core/game/view.ts';
import {capitalised, clockFace, plural, points} from './phrases.ts';

export const ruleSetTitle = ({name}: Pick<Rules, 'name'>) => capitalised(name);

export const directions = ({minLength}: Rules) =>
	`Join touching letters into words of ${minLength} or more. Use each tile once.`;

export function scoringRules({scoring, bonusSeconds, cancelShared, target}: Rules): string[] {
	return [
		scoring === 'length'
			? 'Words of 3, 4, 5, 6, 7 and 8+ letters score 1, 1, 2, 3, 5 and 11 points.'
			: 'A word scores the sum of its letter values, as in Scrabble.',
		...(bonusSeconds.length > 0 ? ['Each word adds time to the clock, and longer words add more.'] : []),
		...(cancelShared ? [`A word that two players found scores for nobody. First to ${target} wins.`] : []),
	];
}

export function gameTitle(rules: Rules, occasion: Occasion): string {
	if (occasion.kind === 'casual') return ruleSetTitle(rules);
	if (occasion.kind !== 'daily') return capitalised(occasion.kind);
	return `Daily ${occasion.date}${occasion.counts ? '' : ' (replay)'}`;
}

export const playerLabel = ({name, level}: PlayerView) => (level ? `${name} (${level})` : name);

export function winnerLine({players, winner}: View): string {
	const {name, total} = players[winner!]!;
	return `${name} ${name === 'You' ? 'win' : 'wins'} with ${points(total)}.`;
}

/** Set when several have passed the target but none leads alone. */
export const levelFinishLine = ({players, rules, winner}: View) =>
	winner === undefined && players.some(({total}) => total >= rules.target!)
		? 'The leaders are level, so play goes on.'
		: undefined;

/** How a race against a recorded round came out. */
export function raceTotals({players, tallies}: View) {
	const [you, friend] = [tallies![0]!, tallies![1]!];
	const {name} = players[1]!;
	const lead = you.straight - friend.straight;
	return {
		verdict: lead === 0 ? 'A draw!' : lead > 0 ? 'You win!' : `${name} wins.`,
		straight: `You: ${you.straight}, ${name}: ${friend.straight}`,
		cancelled: `With shared words cancelled: you ${you.unique}, ${name} ${friend.unique}.`,
	};
}

export const NOTHING_TO_PRACTISE = 'There are no missed words to practise yet. Finish a game first.';

/** A saved game in one line. */
export function describeSave(game: GameState): string {
	const {rules, occasion, players} = game.setup;
	const title = gameTitle(rules, occasion);
	if (isDecided(game)) return `${title}, at its result`;
	if (isMatch(rules)) return `${title} of ${players.length}, round ${game.rounds.length}`;
	const turn = turnOf(game)!;
	const found = currentRound(game).found[turn.player]!;
	const left = deadlineFor(rules, found) - elapsedAt(turn, 0);
	return [title, plural(found.length, 'word'), ...(left < Infinity ? [`${clockFace(left)} left`] : [])].join(', ');
}
