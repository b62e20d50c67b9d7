// Scripted guests, each on a socket of their own.
import {seededRandom, shuffle} from '../../source/core/random.ts';
import {solve} from '../../source/core/solver/solve.ts';
import {readInvite} from '../../source/net/network.ts';
import {GameLink} from '../../source/ui/plain/game-link.ts';
import {network} from './network.ts';
import {builtIn} from './words.ts';

export const PUPILS = (
	'Amara Ben Chloé Dev Elif Finn Grace Hugo Imani José Kai Lena Mateo Nia Omar Priya Quinn Rosa Sam Tariq Uma Viktor ' +
	'Wen Ximena Yusuf Zoë Aiden Bea Cyrus Dara'
).split(' ');

/** Follows a game as a guest who keeps no records, and so has no use for its result. */
export function followWithoutRecords(connection) {
	const subscribe = listener => connection.subscribe(message => message.type !== 'result' && listener(message));
	return GameLink.open({...connection, subscribe}, () => 0);
}

async function guestIn(invite, name) {
	const {connection, close} = await network.dial(readInvite(invite), {name, token: network.secretText()});
	const game = await followWithoutRecords(connection);
	const random = seededRandom('crowd', name);
	const guest = {
		name,
		game,
		leave: () => close(false),
		/** The words that were accepted, for each round. */
		rounds: [],
		/** Waits for the next round, and finds some of its common words, the short ones most often. */
		async findWords(most = 12) {
			await game.until(() => game.hasGame && game.view.phase === 'playing');
			const common = solve(game.view.board, builtIn.lexicon, game.view.rules).filter(({common}) => common);
			const noticed = shuffle(random, common).filter(({word}) => random() < 9 / word.length ** 2.5);
			const words = noticed.slice(0, 1 + Math.floor(random() * most)).map(({word}) => word);
			for (const word of words) await game.act({type: 'guess', word});
			guest.rounds.push(words);
		},
		finish: () => game.act({type: 'end'}),
	};
	return guest;
}

/** They join one after another, so that their seats are in this order. */
export async function crowdIn(invite, names = PUPILS) {
	const guests = [];
	for (const name of names) guests.push(await guestIn(invite, name));
	return guests;
}
