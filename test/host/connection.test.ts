import {setImmediate} from 'node:timers/promises';
import {describe, expect, it} from 'vitest';
import {openClient} from '../../source/client/launcher.ts';
import {rulesFor} from '../../source/core/game/rules.ts';
import {range} from '../../source/core/numbers.ts';
import {realEnvironment} from '../../source/host/environment.ts';
import {localLine} from '../../source/protocol/connection.ts';
import {ENGLISH_CATALOGUE as say} from '../../source/ui/messages/catalogue.ts';
import {Dialogue} from '../../source/ui/plain/dialogue.ts';
import {GameLink} from '../../source/ui/plain/game-link.ts';
import {playPlain} from '../../source/ui/plain/play.ts';
import {fakeEnvironment, memoryStore} from '../support/environment.ts';
import {people} from '../support/game.ts';
import {openInterface, request} from '../support/interface.tsx';
import {KEYS} from '../support/keys.ts';
import {slowLines} from '../support/slow-line.ts';

const MATCH = request('match', ['CATS', 'CATS'], {seats: people('Ann', 'Bob'), target: 2});

async function passTime(environment, done) {
	for (let steps = 0; steps < 5000 && !done(); steps++) await setImmediate(environment.advance(50));
}

it('delivers nothing during the call that sends it, and keeps what came before the first listener', async () => {
	const {connection, end} = localLine();
	const heard = [];
	end.send(1);
	connection.subscribe(message => heard.push(message));
	end.send(2);
	expect(heard).toEqual([]);
	await setImmediate();
	expect(heard).toEqual([1, 2]);
});

describe('a whole match, with every message serialised and delayed,', () => {
	it('plays on the full screen, typed without waiting', async () => {
		const environment = fakeEnvironment();
		const {makeLine, carried} = slowLines(environment, 400);
		const ui = await openInterface(MATCH, {environment, makeLine});
		await ui.press('\rcat cats q\r\rcat\rq\rn\rtax\rq\r\rcat\rcats\rtax\rq\r');
		await passTime(environment, () => ui.store.history.value.length > 0);
		expect(await ui.settle()).toContain('Ann wins with 3 points.');
		expect(ui.store.history.value).toMatchObject([{mode: 'match', score: 3}]);
		expect(carried.length).toBeGreaterThan(30);
	});

	it('plays in plain mode, to the same lines as with no delay', async () => {
		async function transcript(delay) {
			const environment = fakeEnvironment();
			const {profile, launcher, store} = await openClient(
				memoryStore(),
				environment,
				delay ? slowLines(environment, delay) : {},
			);
			const lines = ['cat cats', 'q', 'cat', 'q', 'tax', 'q', 'cat', 'cats', 'tax', 'q'];
			let [text, ended] = ['', false];
			const dialogue = new Dialogue(
				{
					readLine: async () => lines.shift(),
					write: more => (text += more),
					interactive: false,
				},
				say,
			);
			const connection = await launcher.open({
				type: 'casual',
				request: {...MATCH, rules: {...MATCH.rules, clock: {kind: 'none'}}},
			});
			const playing = GameLink.open(connection, environment.now).then(game =>
				playPlain({say, dialogue, game, profile, define: store.define, after: realEnvironment.after}),
			);
			playing.finally(() => (ended = true));
			await passTime(environment, () => ended);
			return text;
		}
		const slow = await transcript(400);
		expect(slow).toMatch(/Ann wins with 3 points\.\n$/);
		expect(slow).toBe(await transcript(0));
	});
});

it("shows the next player nothing of a word that met the last one's buzzer on its way", async () => {
	const environment = fakeEnvironment();
	const short = {...MATCH, rules: rulesFor('match', {seconds: 2})};
	const ui = await openInterface(short, {environment, ...slowLines(environment, 400)});
	await ui.press('\r');
	await passTime(environment, () => ui.frame().includes('0:01'));
	while (!(await ui.press('cats\r')).includes('Pass the keyboard')) await ui.wait(0.05);
	for (const _ of range(3)) await ui.wait(1);
	expect(ui.events.some(({message}) => message?.reply?.outcome?.refusal?.code === 'late')).toBe(true);
	await ui.press(KEYS.escape, '\r');
	await passTime(environment, () => ui.frame().includes('Bob: 0 in the match'));
	expect(await ui.settle()).toMatch(/Bob: 0 in the match.*0 words/s);
	expect(ui.screen).not.toContain('CATS');
});
