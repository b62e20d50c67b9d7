import {setImmediate} from 'node:timers/promises';
import {expect, it} from 'vitest';
import {rotate} from '../../../source/core/board/board.ts';
import {range} from '../../../source/core/numbers.ts';
import {localLine} from '../../../source/protocol/connection.ts';
import {parseInvite, secretIn, socketUrlFor} from '../../../source/protocol/invite.ts';
import {ENGLISH_CATALOGUE} from '../../../source/ui/messages/catalogue.ts';
import {guessesToKeep, lateLine, openingState, update} from '../../../source/ui/web/state.ts';
import {Swipe} from '../../../source/ui/web/swipe.ts';
import {roomOf} from '../../support/rooms.ts';
import {sloppySwipes} from '../../support/swipes.ts';

let runs = 0;

/** The page's reducer, on a line into a room. */
async function pageIn({room, environment}, carried = []) {
	const {connection, end} = localLine();
	const line = room.admit({name: 'Bob', token: 'token-of-bob-000', run: `run ${runs++}`, onPage: true}).value;
	const page = {
		line,
		isCut: false,
		state: openingState(ENGLISH_CATALOGUE, carried),
		dispatch(event) {
			const [state, commands] = update(page.state, event);
			page.state = state;
			if (!page.isCut) commands.forEach(connection.send);
			return setImmediate();
		},
		/** A touch through these points, in tiles. It is lifted unless `holds`. */
		touch([first, ...rest], holds = false) {
			const swipe = new Swipe(rotate(page.state.play.view.shape, 0), first);
			for (const action of [...swipe.land(), ...rest.flatMap(point => swipe.moveTo(point))])
				page.dispatch({type: 'point', action});
			return holds || page.dispatch({type: 'release', swiped: swipe.hasBegun});
		},
		words: () => page.state.play.view.words.map(({word}) => word),
	};
	connection.subscribe(news => news.type !== 'result' && page.dispatch({type: 'heard', news, now: environment.now()}));
	line.begin(end);
	await setImmediate();
	return page;
}

async function playing() {
	const world = roomOf();
	const page = await pageIn(world);
	world.start();
	await setImmediate();
	return {...world, page};
}

// The board is PERS/LATG/SINE/TERS.
const at = cell => ({x: (cell % 4) + 0.5, y: Math.floor(cell / 4) + 0.5});

it('takes the tiles that a fast finger passes between two reports', async () => {
	const {page} = await playing();
	await page.touch([at(4), at(6), at(11)]);
	expect(page.words()).toEqual(['late']);
});

it('starts a swipe afresh after a stray tap, and keeps a tap that slides a little', async () => {
	const {page} = await playing();
	await page.touch([at(0)]);
	await page.touch([
		{x: 0.95, y: 1.5},
		{x: 1.15, y: 1.5},
	]);
	expect(page.state.typed).toBe('pl');
	await page.touch([8, 9, 10].map(at));
	expect(page.words()).toEqual(['sin']);
});

it('takes back a lone tile on a second tap', async () => {
	const {page} = await playing();
	await page.touch([at(0)]);
	await page.touch([at(0)]);
	expect([page.state.typed, page.state.sent]).toEqual(['', 0]);
});

it('traces 97% of sloppy swipes exactly', async () => {
	const {page} = await playing();
	const exact = sloppySwipes(1000, 0.13).filter(
		({path, points}) => page.touch(points, true) && page.state.draft.path.join() === path.join(),
	);
	expect(exact.length).toBeGreaterThanOrEqual(970);
});

it('submits each word of a paste, and keeps the last as it was typed', async () => {
	const {page} = await playing();
	await page.dispatch({type: 'typed', text: 'Late, plâte Sí'});
	expect([page.words(), page.state.typed, page.state.draft.text]).toEqual([['late', 'plate'], 'Sí', 'si']);
});

it('sends again after a reload only the words that the host lacks', async () => {
	const {page, ...world} = await playing();
	await page.dispatch({type: 'typed', text: 'late zzz '});
	page.isCut = true;
	await page.dispatch({type: 'typed', text: 'plate plate '});
	const reloaded = await pageIn(world, JSON.parse(JSON.stringify(guessesToKeep(page.state))));
	await setImmediate();
	expect([reloaded.words(), reloaded.state.sent]).toEqual([['late', 'plate'], 1]);
});

it('names the words that a closing room never got', async () => {
	const {page, room} = await playing();
	page.isCut = true;
	await page.dispatch({type: 'typed', text: 'late '});
	room.close('host-left');
	await setImmediate();
	expect(lateLine(page.state)).toBe('LATE: the room closed before they arrived.');
});

it('is told meanings only once the round is over', async () => {
	const {page, ann, environment} = await playing();
	const ask = () => page.dispatch({type: 'send', command: {type: 'define', word: 'sing'}});
	await ask();
	expect(page.state.meanings.size).toBe(0);
	ann.send({type: 'end-round'});
	await environment.pass(100);
	await ask();
	await environment.pass(100);
	expect([...page.state.meanings.keys()]).toEqual([
		...page.state.play.reviews[0].bestMisses.map(({word}) => word),
		'sing',
	]);
	expect(page.state.meanings.get('sing')).toMatchObject({partOfSpeech: 'verb'});
});

it('keeps the place of a phone that sleeps in the lobby, unless a full room needs it', async () => {
	const world = roomOf();
	const names = () => world.room.record.members.map(({name}) => name);
	(await pageIn(world)).line.end(false);
	world.environment.advance(10 * 60_000);
	for (const number of range(48)) world.join(`P${number}`);
	expect(names()).toContain('Bob');
	world.join('Last');
	expect([names().includes('Bob'), names().at(-1)]).toEqual([false, 'Last']);
});

it.each([
	['abc-123', 'ABC123'],
	['R000-4080-ABC1-230S', 'ABC123'],
	['Or, in a browser: http://192.0.2.1:26445/#ABC123', 'ABC123'],
	['cfx22t5y/p4dknrgpvzvs', 'P4DKNRGPVZVS'],
	['https://example.test/CFX22T5Y/#P4DKNRGPVZVS', 'P4DKNRGPVZVS'],
	['R000-4080-ABC1-230T', undefined],
])('finds the secret in %s', (typed, secret) => {
	expect(secretIn(typed).value).toBe(secret);
});

it("dials a room's own path, wherever on its server the page came from", () => {
	const address = parseInvite('https://example.test/games/CFX22T5Y/#P4DKNRGPVZVS').value;
	expect(address.url).toBe('wss://example.test/games/CFX22T5Y/');
	for (const path of ['', 'CFX22T5Y', 'CFX22T5Y/', '00000000/'])
		expect(socketUrlFor(new URL(`https://example.test/games/${path}`), address.secret)).toBe(address.url);
});
