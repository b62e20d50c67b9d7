// Plays plain mode in a pseudo-locale, where no line may be left in English.
import {setImmediate} from 'node:timers/promises';
import {expect, it} from 'vitest';
import {openClient} from '../../../source/client/launcher.ts';
import {Dialogue} from '../../../source/ui/plain/dialogue.ts';
import {GameLink} from '../../../source/ui/plain/game-link.ts';
import {playPlain} from '../../../source/ui/plain/play.ts';
import {fakeEnvironment, memoryStore} from '../../support/environment.ts';
import {people} from '../../support/game.ts';
import {request} from '../../support/interface.tsx';
import {PSEUDO_CATALOGUE as say, strayWords} from '../../support/pseudo-locale.ts';
import {memoryNetwork, planFor} from '../../support/rooms.ts';

const CATS = 'CATS/EXRX/XXXX/XXXX';
const DATA = ['Ann Bob Pip', 'boggle join challenge http', 'eth0 eth1'];

const casual = (name, choices) => ({type: 'casual', request: request(name, CATS, choices)});
const MATCH = {target: 1, seats: [...people('You', 'Bob'), {level: 'easy'}]};

it.each([
	[
		'a round',
		casual('freeplay'),
		'cat|+s|cat|ca|xyz|h3|tca|?|/words|/row 2|/near 2 3|/time|/help|/x|q|/all|/path cat|AB',
	],
	['Rush', casual('rush', {clock: 'strikes'}), 'cat|cta|aetc|xtac|q'],
	['the daily', {type: 'daily'}, 'q'],
	['a match', casual('match', MATCH), '|cat|cats|cart|q||cat|q'],
	['a table', casual('table', MATCH), '|q|cat cats stac!|?|q|cat -cats|q'],
	['a puzzle', casual('puzzle'), 'cats|cats|!|?|/giveup'],
	['a room', {type: 'host', plan: {...planFor({target: 1}, [CATS]), bots: ['easy']}}, '/help||cart|cats|q'],
])('has only the catalogue speak in %s', async (_, launch, typed) => {
	const environment = fakeEnvironment();
	// A definition is English data, so here there is none.
	const define = () => undefined;
	const store = memoryStore();
	const {words} = store;
	store.words = (...asked) => ({...words(...asked), define});
	const {launcher, profile} = await openClient(store, environment, {network: memoryNetwork().network});
	const lines = typed.split('|');
	let [text, ended] = ['', false];
	const terminal = {readLine: async () => lines.shift(), write: more => (text += more), interactive: true, ring() {}};
	const game = await GameLink.open(await launcher.open(launch), environment.now);
	const scene = {say, dialogue: new Dialogue(terminal, say), game, profile, define, after: environment.after};
	const playing = playPlain(scene).finally(() => (ended = true));
	for (let seconds = 0; !ended && seconds < 200; seconds++) await environment.pass(1000).then(setImmediate);
	await playing;

	expect(lines).toEqual([]);
	expect(text.match(/‹/g).length).toBeGreaterThan(8);
	expect(strayWords(text, DATA)).toEqual([]);
});
