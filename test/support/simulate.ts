import {reviewOf} from '../../source/core/coach/review.ts';
import {dealBoard} from '../../source/core/game/dealing.ts';
import {seatPlayers} from '../../source/core/game/players.ts';
import {isDecided} from '../../source/core/game/progress.ts';
import {newGame, reduce} from '../../source/core/game/reducer.ts';
import {rulesFor} from '../../source/core/game/rules.ts';
import {viewFor} from '../../source/core/game/view.ts';
import {sum} from '../../source/core/numbers.ts';
import {playRivals} from '../../source/core/opponents/bot.ts';
import {casualSetup} from '../../source/host/setups.ts';
import {builtIn} from './words.ts';

const {lexicon, dealing} = builtIn;

/** A whole match between two opponents, through the reducer, beside a person who passes every turn. */
function playMatch(levels, seed) {
	const rules = rulesFor('match');
	const players = seatPlayers([...levels.map(level => ({level})), {name: 'Onlooker'}]);
	const setup = {...casualSetup({rules}, seed), players};
	const shares = [[], []];
	let state = newGame(seed, '2027-01-01', setup, dealBoard(rules, seed, 0, dealing));
	for (;;) {
		state = reduce(playRivals(state, lexicon), {seat: 2, intent: {type: 'end'}, now: 0}, lexicon).state;
		for (const seat of [0, 1]) {
			const {commonFound, commonTotal} = reviewOf(state, seat, lexicon);
			if (commonTotal > 0) shares[seat].push(commonFound / commonTotal);
		}
		if (isDecided(state)) return {winner: viewFor(state, 2, 0, builtIn).winner, rounds: state.rounds.length, shares};
		const board = dealBoard(rules, seed, state.rounds.length, dealing);
		state = reduce(state, {event: {type: 'next-round', board}, now: 0}, lexicon).state;
	}
}

export function simulate(lower, higher, count) {
	const matches = Array.from({length: count}, (_, index) => playMatch([lower, higher], `${higher} ${index}`));
	const meanShare = seat => {
		const shares = matches.flatMap(match => match.shares[seat]);
		return sum(shares) / shares.length;
	};
	const rounds = matches.map(match => match.rounds).sort((a, b) => a - b);
	return {
		higherWins: matches.filter(({winner}) => winner === 1).length / count,
		lowerShare: meanShare(0),
		higherShare: meanShare(1),
		medianRounds: rounds[count >> 1],
		usualLength: rounds.filter(length => length >= 3 && length <= 10).length / count,
	};
}
