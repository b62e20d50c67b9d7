import {reviewOf} from '../../source/core/coach/review.ts';
import {seatAtKeyboard} from '../../source/core/game/progress.ts';
import {newGame, reduce} from '../../source/core/game/reducer.ts';
import {rulesFor} from '../../source/core/game/rules.ts';
import {viewFor} from '../../source/core/game/view.ts';
import {playRivals} from '../../source/core/opponents/bot.ts';
import {tableKeyFor} from '../../source/core/records/top-ten.ts';
import {casualSetup} from '../../source/host/setups.ts';
import {ENGLISH_CATALOGUE as say} from '../../source/ui/messages/catalogue.ts';
import {tableTitle} from '../../source/ui/text/top-ten.ts';
import {board, builtIn} from './words.ts';

/** Freezes a state through and through, so that a reducer that changed it would throw. */
function frozen(value) {
	if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
	Object.values(value).forEach(frozen);
	return Object.freeze(value);
}

/** A game run straight through the reducer, with a clock that the test sets. By default the seat at the keyboard acts. */
export function gameOn(
	name,
	text,
	{lexicon = builtIn.lexicon, seats = undefined, setup = {}, turns = 'in-order', ...choices} = {},
) {
	const first = board(text, name === 'freeplay' ? 'q' : 'qu');
	const whole = {...casualSetup({rules: {...rulesFor(name, choices, first), turns}, seats}, 'seed'), ...setup};
	function apply(action) {
		const step = reduce(frozen(game.state), {...action, now: game.now}, lexicon);
		game.state = step.state;
		return step.outcome;
	}
	const game = {
		state: playRivals(newGame('game', '2027-01-01', whole, first), lexicon),
		now: 0,
		happen: event => apply({event}),
		send: (type, {seat = seatAtKeyboard(game.state), ...details} = {}) =>
			type === 'tick' ? game.happen({type}) : apply({seat, intent: {type, ...details}}),
		guess: (word, seat = undefined) => game.send('guess', {word, seat}),
		/** One person's whole turn. */
		turn(...words) {
			game.send('resume');
			for (const word of words) game.guess(word);
			game.send('end');
			return game;
		},
		nextRound(next = text, absent = []) {
			const before = game.state;
			game.happen({type: 'next-round', board: board(next), absent});
			if (game.state.rounds.length > before.rounds.length) game.state = playRivals(game.state, lexicon);
			return game;
		},
		viewFor: seat => viewFor(game.state, seat, game.now, {...builtIn, lexicon}),
		get view() {
			return game.viewFor(seatAtKeyboard(game.state));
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

export const tableOf = ({state}) => tableTitle(say, tableKeyFor(state));
