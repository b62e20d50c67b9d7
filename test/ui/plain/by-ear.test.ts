import {setImmediate} from 'node:timers/promises';
import {afterEach, describe, expect, it} from 'vitest';
import {openClient} from '../../../source/client/launcher.ts';
import {ENGLISH_CATALOGUE as say} from '../../../source/ui/messages/catalogue.ts';
import {Dialogue} from '../../../source/ui/plain/dialogue.ts';
import {GameLink} from '../../../source/ui/plain/game-link.ts';
import {pausePlain, playPlain} from '../../../source/ui/plain/play.ts';
import {fakeEnvironment, memoryStore} from '../../support/environment.ts';
import {request} from '../../support/interface.tsx';
import {json, run} from '../../support/program.ts';
import {endAll, launch} from '../../support/terminal.ts';
import {RICH} from '../../support/words.ts';

afterEach(endAll);

const BOARD = 'TEA#/RINL/OPED/QMAT';
const answerTo = (input, args = ['classic']) => run([...args, '--board', BOARD], {input: `${input}\n`}).stdout;

it('answers each question during a round', () => {
	const questions = [
		'/time',
		'/words',
		'tea',
		'/WORDS',
		'/row 1',
		'/column 1',
		'/row 5',
		'/near 1 3',
		'/near q',
		'/near z',
		'/all',
		'/\x1b[2J',
	];
	expect(answerTo(questions.join('\n'), ['classic', '--time', 'off'])).toContain(
		[
			'There is no clock.',
			'No words found yet.',
			'TEA scored 1 point. Your total score is 1',
			'Found so far, for 1 point: TEA',
			'Row 1: T, E, A, blank.',
			'Column 1: T, R, O, Qu.',
			'Give a row from 1 to 4, as in /row 2.',
			'A at row 1, column 3: left E, right blank, down left I, down N, down right L.',
			'Qu at row 4, column 1: up O, up right P, right M.',
			'Give a row and a column, as in /near 2 3, or a letter that is on the board.',
			'That is told once the round is over.',
			'There is no such command. /help lists them.',
		].join('\n'),
	);
});

it('knows every command that its help names', () => {
	const commands = answerTo('/help').match(/\/[a-z]+/g);
	expect(commands).toEqual(expect.arrayContaining(['/time', '/row', '/column', '/near', '/words', '/all', '/path']));
	expect(answerTo(commands.join('\n'))).not.toContain('no such command');
});

describe('after a round', () => {
	it('gives a path at the initials prompt, and every word after the result', () => {
		const output = answerTo('tea\nq\n/path damp\n/path \x1b\nab\n/all');
		expect(output).toContain('DAMP: D at row 3, column 4; down left to A; left to M; up to P.\n');
		expect(output).toContain('Give a word of round 1');
		const {words} = json(['solve', BOARD]);
		expect(
			output
				.split('Every word of round 1:')[1]
				.match(/[A-Z]{3,}/g)
				.sort(),
		).toEqual(words.flatMap(({word, withheld}) => (withheld ? [] : [word.toUpperCase()])).sort());
	});

	it('answers between the rounds of a match, without beginning the next', () => {
		const output = answerTo('tea\nq\n/path tea', ['match', '--target', '500']);
		expect(output).toMatch(/TEA: T at row 1, column 1; right to E; right to A\..*left unfinished/s);
		expect(output.match(/You: \d+ this round/g)).toHaveLength(1);
	});

	it.each([
		['has used a command', '/time\r', {}],
		['has a screen reader', '', {INK_SCREEN_READER: 'true'}],
	])('waits for a person who %s', async (_, keys, env) => {
		const game = launch(['classic', '--plain', '--board', BOARD], {env});
		await game.see('Qu M A T');
		await game.press(`${keys}q\r`, 'Press Enter to leave');
		await game.press('/path tea\r', 'TEA: T at row 1');
		game.type('\r');
		expect((await game.exit()).exitCode).toBe(0);
	});
});

describe('the warnings', () => {
	async function playing(name) {
		const environment = fakeEnvironment();
		const store = memoryStore();
		const {launcher, profile} = await openClient(store, environment, {});
		const heard = [];
		let type = _line => {};
		const dialogue = new Dialogue(
			{
				readLine: () => new Promise(resolve => (type = resolve)),
				write: text => /^[\w ]+ left\.\n/.test(text) && heard.push([environment.time / 1000, text.trim()]),
				ring: () => heard.push([environment.time / 1000, 'bell']),
			},
			say,
		);
		const game = await GameLink.open(
			await launcher.open({type: 'casual', request: request(name, RICH)}),
			environment.now,
		);
		const scene = {say, dialogue, game, profile, define: store.define, after: environment.after, saved: async () => {}};
		void playPlain(scene);
		await setImmediate();
		return {heard, scene, wait: seconds => environment.pass(seconds * 1000), say: line => setImmediate(type(line))};
	}

	it('come at one minute, 30 s and 10 s of play, and then the bell', async () => {
		const {heard, scene, wait} = await playing('classic');
		await wait(100);
		const resume = await pausePlain(scene);
		await wait(1000);
		await resume();
		await wait(90);
		expect(heard).toEqual([
			[1120, 'One minute left.'],
			[1150, '30 seconds left.'],
			[1170, '10 seconds left.'],
			[1180, 'bell'],
		]);
	});

	it('come again in Rush, once time has been won', async () => {
		const {heard, wait, say} = await playing('rush');
		await wait(25);
		await say('painters');
		await wait(15);
		expect(heard).toEqual([
			[20, '10 seconds left.'],
			[36, '10 seconds left.'],
		]);
	});
});
