import {remainingAt} from '../../core/game/clock.ts';
import {isDecided, seatAtKeyboard} from '../../core/game/progress.ts';
import {bonusesOf, clockNameOf, isMatch, isPuzzle, type Rules, type SharedRule} from '../../core/game/rules.ts';
import {type GameKind, turnOf} from '../../core/game/state.ts';
import type {Tally} from '../../core/game/tally.ts';
import type {KindView, PlayerView, View} from '../../core/game/view.ts';
import type {Rivalry} from '../../core/records/challenge-log.ts';
import type {Save} from '../../host/store.ts';
import {habitName} from './coach.ts';
import {capitalised, clockFace, plural, points} from './format.ts';

/** Undefined for a clock that only runs down. */
export function clockRule(rules: Rules): string | undefined {
	const {clock} = rules;
	switch (clock.kind) {
		case 'refill':
			return 'Each word fills the clock again.';
		case 'freeze':
			return `Each word stops the clock for ${plural(clock.stillSeconds, 'second')}.`;
		case 'strikes':
			return `No clock. ${clock.tries} words that the dictionary lacks end the round.`;
		case 'budget':
			return `No clock, and ${clock.tries} guesses. Words that the dictionary lacks count too.`;
		default:
			if (clock.kind === 'countdown' && clock.penalty)
				return 'Each word adds time, and one that the dictionary lacks takes as much.';
			return bonusesOf(rules).length > 0 ? 'Each word adds time to the clock, and longer words add more.' : undefined;
	}
}

export const triesText = ({rules: {clock}, triesLeft}: View) =>
	triesLeft === undefined
		? undefined
		: `${clock.kind === 'strikes' ? plural(triesLeft, 'strike') : plural(triesLeft, 'guess', 'guesses')} left`;

export const TIME_IS_UP = "Time's up!";

export const ALL_FOUND = 'You have found every word on the board!';

/** What has ended a round that the player did not end. */
export function endingText({ending, rules: {clock}}: Pick<View, 'ending' | 'rules'>): string {
	if (ending === 'solved') return 'All found!';
	return clock.kind === 'strikes' ? 'Struck out!' : clock.kind === 'budget' ? 'Out of guesses!' : TIME_IS_UP;
}

export const ruleSetTitle = ({name}: Pick<Rules, 'name'>) => capitalised(name);

export const directions = (rules: Rules) =>
	isPuzzle(rules)
		? `Find every common word of ${rules.minLength} or more touching letters. Use each tile once.`
		: `Join touching letters into words of ${rules.minLength} or more. Use each tile once.`;

export const SHARED_RULE_TEXT: Record<SharedRule, string> = {
	cancel: 'A word that two players found scores for nobody.',
	keep: 'A word scores for everyone who found it.',
	double: 'Shared words score, and one found alone counts twice.',
};

export function scoringRules(rules: Rules): string[] {
	const {scoring, shared, goal} = rules;
	if (isPuzzle(rules)) return ['Rare words are bonuses. The time, hints and wrong guesses are only counted.'];
	return [
		scoring === 'length'
			? 'Words of 3, 4, 5, 6, 7 and 8+ letters score 1, 1, 2, 3, 5 and 11 points.'
			: 'A word scores the sum of its letter values, as in Scrabble.',
		...[clockRule(rules) ?? []].flat(),
		...(goal.kind === 'target' ? [`${SHARED_RULE_TEXT[shared]} First to ${goal.points} wins.`] : []),
	];
}

export const inLanguage = ({language}: Pick<Rules, 'language'>) => (language ? ` in ${language.name}` : '');

export const gameTitle = (rules: Rules, kind: GameKind | KindView) => kindTitle(rules, kind) + inLanguage(rules);

function kindTitle(rules: Rules, kind: GameKind | KindView): string {
	if (kind.name === 'casual') return [ruleSetTitle(rules), clockNameOf(rules) ?? []].flat().join(' ');
	if (kind.name === 'practice' && kind.habit) return `Practice on ${habitName(kind.habit)}`;
	if (kind.name === 'made') return 'Made board';
	if (kind.name !== 'daily') return capitalised(kind.name);
	if (isPuzzle(rules)) return `Puzzle ${kind.date}${kind.ranked ? '' : ' (archive)'}`;
	return `Daily ${kind.date}${kind.ranked ? '' : ' (replay)'}`;
}

export const playerLabel = ({name, level}: Pick<PlayerView, 'name' | 'level'>) => (level ? `${name} (${level})` : name);

export function winnerLine({players, winner}: View): string {
	const {name, total} = players[winner!]!;
	return `${name} ${name === 'You' ? 'win' : 'wins'} with ${points(total)}.`;
}

/** Set when several have passed the target but none leads alone. */
export const levelFinishLine = ({players, rules: {goal}, winner}: View) =>
	winner === undefined && goal.kind === 'target' && players.some(({total}) => total >= goal.points)
		? 'The leaders are level, so play goes on.'
		: undefined;

export const handicapsLine = (players: readonly Pick<PlayerView, 'name' | 'minLength'>[]) => {
	const held = players.flatMap(({name, minLength}) =>
		minLength ? [`${name} needs ${minLength} letters or more`] : [],
	);
	return held.length > 0 ? `Handicaps: ${held.join('; ')}.` : undefined;
};

/** How a race against a recorded round came out. */
export function raceTotals(name: string, tallies: readonly Tally[]) {
	const [you, friend] = [tallies[0]!, tallies[1]!];
	const lead = you.straight - friend.straight;
	return {
		verdict: lead === 0 ? 'A draw!' : lead > 0 ? 'You win!' : `${name} wins.`,
		straight: `You: ${you.straight}, ${name}: ${friend.straight}`,
		cancelled: `With shared words cancelled: you ${you.unique}, ${name} ${friend.unique}.`,
	};
}

export const rivalryLine = ({name, won, lost, drawn}: Rivalry) =>
	`Against ${name}: ${won} won, ${lost} lost${drawn > 0 ? `, ${drawn} drawn` : ''}`;

/** A saved game in one line. */
export function describeSave(save: Save): string {
	if ('room' in save) {
		const place = !save.game
			? 'in its lobby'
			: isDecided(save.game)
				? 'at its result'
				: isPuzzle(save.game.setup.rules)
					? 'in a puzzle'
					: `round ${save.game.rounds.length}`;
		return `Room of ${save.room.members.filter(({left}) => !left).length}, ${place}`;
	}
	const {game} = save;
	const {rules, kind, players} = game.setup;
	const title = gameTitle(rules, kind);
	const turn = turnOf(game, seatAtKeyboard(game));
	if (isDecided(game)) return `${title}, ${turn.status === 'overtime' ? 'in overtime' : 'at its result'}`;
	if (isMatch(rules)) return `${title} of ${players.length}, round ${game.rounds.length}`;
	const left = remainingAt(rules, turn, turn.elapsed);
	return [title, plural(turn.found.length, 'word'), ...(left !== null ? [`${clockFace(left)} left`] : [])].join(', ');
}
