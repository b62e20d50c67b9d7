import {parse} from 'csv-parse/sync';
import {expect, it} from 'vitest';
import {BY_NAME, byName, pageUrlIn} from '../support/browser.ts';
import {crowdIn, PUPILS} from '../support/crowd.ts';
import {run} from '../support/program.ts';
import {HOST, inviteIn, portOf} from '../support/proxy.ts';
import {launch} from '../support/terminal.ts';
import {RICH} from '../support/words.ts';
import {withBrowser} from './rooms.ts';

const {phone} = withBrowser();

/** What each of three pages swipes in every round. They are too long for a scripted guest to notice often. */
const SWIPED = ['plastering', 'integrals', 'painters'];

it('presents three rounds to thirty guests, three of them on pages', async () => {
	const boards = [RICH, RICH, RICH].flatMap(board => ['--board', board]);
	const ann = launch([...HOST, ...BY_NAME, '--present', '--family', '--rounds', '3', '--shared', 'keep', ...boards]);
	await ann.see('Players: 0');
	const invite = inviteIn(ann.text);
	const url = byName(pageUrlIn(ann.text), portOf(invite));
	const pages = [await phone(), await phone(), await phone()];
	await pages[0].join(url, 'Sh1t');
	await pages[0].see('choose another name');
	await pages[0].answer(PUPILS[0]);
	for (const index of [1, 2]) await pages[index].join(url, PUPILS[index]);
	const scripted = await crowdIn(invite, PUPILS.slice(3));
	await ann.see(text => text.includes('Players: 30') && PUPILS.every(name => text.includes(name)));

	for (const round of [1, 2, 3]) {
		ann.type(round === 1 ? '\r' : 'n');
		await Promise.all(scripted.map(guest => guest.findWords(4).then(guest.finish)));
		for (const [index, page] of pages.entries()) {
			await page.swipe(SWIPED[index]);
			await page.see(new RegExp(`Round ${round} of 3.*✓ ${SWIPED[index].toUpperCase()}`, 's'));
		}
		await ann.see(new RegExp(`Round ${round} of 3.*Done: 27 of 30`, 's'));
		expect(ann.text).not.toMatch(/plastering/i);
		await Promise.all(pages.map(page => page.confirm('Done')));
		await ann.see('Found by most');
		await ann.press('\r\r\r\r\r\r', round < 3 ? 'your place is on your own screen' : 'Longest word: Amara, PLASTERING');
		await pages[2].see(/\d+(st|nd|rd|th) of 30/);
	}
	await pages[0].see('★ Longest word: Amara, PLASTERING');
	expect(await pages[0].violations()).toEqual([]);
	await Promise.all(scripted.map(guest => guest.leave()));
	ann.type('\x03');
	await ann.exit();

	const rows = parse(run(['history', '1', '--csv'], {home: ann.home}).stdout, {columns: true, bom: true});
	const wordsOf = name => rows.filter(row => row.name === name).map(({words}) => words.split(' ').sort());
	expect(rows).toHaveLength(90);
	for (const {name, rounds} of scripted) expect(wordsOf(name)).toEqual(rounds.map(words => words.sort()));
	expect(rows.findLast(({name}) => name === 'Amara')).toMatchObject({round: '3', points: '11', total: '33'});
});
