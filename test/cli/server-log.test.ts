import {expect, it} from 'vitest';
import {MAX_WAITING_LINES, ServerLog} from '../../source/cli/process/server-log.ts';

it('keeps lines for a reader who has stopped, drops the rest, and says how many', async () => {
	const written = [];
	let goOn = () => {};
	const stopped = new Promise<void>(resolve => (goOn = resolve));
	const log = new ServerLog(more => stopped.then(() => written.push(more) > 0));
	for (let line = 0; line <= MAX_WAITING_LINES + 7; line++) log.print(`${line}`);
	expect([log.dropped, written.join('')]).toEqual([7, '']);
	goOn();
	await log.flush();
	expect(written.join('').split('\n')).toEqual([
		...Array.from({length: MAX_WAITING_LINES + 1}, (_, line) => `${line}`),
		expect.stringMatching(/Z log lines dropped: 7$/),
		'',
	]);
});

it('counts the lines that fail, and starts on a fresh line when writing works again', async () => {
	const written = [];
	let works = false;
	const log = new ServerLog(async more => works && written.push(more) > 0);
	for (const line of ['one', 'two', 'three', 'four']) {
		works = line === 'three' || works;
		log.print(line);
		await log.flush();
	}
	expect([log.dropped, written.join('')]).toEqual([
		2,
		expect.stringMatching(/^\n\S+ log lines dropped: 2\nthree\nfour\n$/),
	]);
});
