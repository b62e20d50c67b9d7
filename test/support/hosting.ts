import {solutionOf} from '../../source/core/game/solution.ts';
import {currentRound} from '../../source/core/game/state.ts';
import {fakeEnvironment, memoryStore} from './environment.ts';
import {wordsIn} from './game.ts';
import {openInterface} from './interface.tsx';
import {KEYS} from './keys.ts';
import {inviteIn} from './proxy.ts';
import {memoryNetwork} from './rooms.ts';
import {builtIn} from './words.ts';

const {down, paste} = KEYS;

/** A room that Ann hosts on the full screen, in memory, and a way for others to join it. */
export async function hosting({choices = {target: 1}, motion = false, ...options} = {}) {
	const {world, network} = memoryNetwork();
	const environment = fakeEnvironment();
	const store = memoryStore();
	store.settings.value = {...store.settings.value, motion, setups: {match: {...choices, density: 'medium'}}};
	const ann = await openInterface(undefined, {environment, network, store, ...options});
	await ann.choose('Host a room');
	async function join(name) {
		const guest = await openInterface(undefined, {environment, network, ...options});
		await guest.press(paste(`Join with: boggle join ${inviteIn(ann.screen)}\n`), down, name, '\r');
		await ann.wait(0.25);
		return guest;
	}
	const words = () =>
		wordsIn(solutionOf(currentRound(world.room.game.state).board, builtIn.lexicon, world.room.game.state.setup.rules));
	return {ann, join, world, words};
}

/** The same, once Ann has chosen in the lobby to present it, and is at its QR code. */
export async function presenting(choices, options = {}) {
	const hosted = await hosting({choices, ...options});
	await hosted.ann.press(KEYS.end, KEYS.up, KEYS.right, 'i');
	return hosted;
}
