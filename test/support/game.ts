import {reviewOf} from '../../source/core/coach/review.ts';
import {newGame, reduce} from '../../source/core/game/reducer.ts';
import {rulesFor} from '../../source/core/game/rules.ts';
import {viewOf} from '../../source/core/game/view.ts';
import {tableKeyFor} from '../../source/core/profile/top-ten.ts';
import {playRivals} from '../../source/core/rivals/rivals.ts';
import {casualSetup} from '../../source/host/setups.ts';
import {tableTitle} from '../../source/ui/text/score-text.ts';
import {board, builtIn} from './words.ts';

/** Freezes a state through and through, so that a reducer that changed it would throw. */
function frozen(value) {
	if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
	Object.values(value).forEach(frozen);
	return Object.freeze(value);
}

/** A game run straight through the reducer, with a clock that the test sets. */
export function gameOn(name, text, {lexicon = builtIn.lexicon, seats = undefined, setup = {}, ...choices} = {}) {
	const first = board(text, name === 'freeplay' ? 'q' : 'qu');
	const whole = {...casualSetup({rules: rulesFor(name, choices, first), seats}, 'seed'), ...setup};
	const game = {
		state: playRivals(newGame('game', '2027-01-01', whole, first), lexicon),
		now: 0,
		send(type, details = {}) {
			const step = reduce(frozen(game.state), {type, now: game.now, ...details}, lexicon);
			game.state = step.state;
			return step.outcome;
		},
		guess: word => game.send('guess', {word}),
		/** One person's whole turn. */
		turn(...words) {
			game.send('resume');
			words.forEach(game.guess);
			game.send('end');
			return game;
		},
		nextRound(next = text) {
			game.send('next-round', {board: board(next)});
			game.state = playRivals(game.state, lexicon);
			return game;
		},
		get view() {
			return viewOf(game.state, game.now, lexicon);
		},
		review: (seat = 0) => reviewOf(game.state, seat, lexicon),
	};
	return game;
}

export function playing(name, text, options?) {
	const game = gameOn(name, text, options);
	game.send('resume');
	return game;
}

export const people = (...names) => names.map(name => ({name}));

export const wordsIn = entries => entries.map(({word}) => word);

export const tableOf = ({state}) => tableTitle(tableKeyFor(state));
