// Saves the README's picture of a room: the host's lobby, and two phones in a round and after it.

import {fileURLToPath} from 'node:url';
import {openBrowser, pageUrlIn, phoneIn} from '../support/browser.ts';
import {HOST} from '../support/proxy.ts';
import {removeScratch} from '../support/scratch.ts';
import {endAll, launch} from '../support/terminal.ts';
import {filmOf, frameOf} from './film.ts';

const ann = launch([...HOST, '--board', 'SERS/PATG/LINE/SERS', '--theme', 'dark']);
await ann.see('Scan to join');
const browser = await openBrowser();
const viewport = {width: 360, height: 680};
const [bob, cy] = [await phoneIn(browser, {viewport}), await phoneIn(browser, {viewport, colorScheme: 'dark'})];
await bob.join(pageUrlIn(ann.text), 'Bob');
await ann.see('Players: 2');
await cy.join(pageUrlIn(ann.text), 'Cy');
await ann.see('Players: 3');
const lobby = {rows: frameOf(ann.emulator), seconds: 1};

await ann.press('\r', 'submit');
await ann.press('rat stare lines ', 'LINES scored');
for (const word of ['rain', 'train', 'paint', 'snail']) await bob.swipe(word);
for (const word of ['pale', 'rat']) await cy.swipe(word);
await bob.see(/SNAIL \+2/);
await bob.see(/Cy\s+2/);
await bob.dragOver(await bob.pointsOf('planet'));
await bob.page.waitForTimeout(700);
const playing = await bob.page.screenshot();
await bob.touch('touchEnd');
await ann.press('q\r', 'You are done');
for (const guest of [bob, cy]) await guest.confirm('Done');
await cy.press('Review');
const reviewing = await cy.page.screenshot();

const {page} = await phoneIn(browser, {viewport: {width: 1440, height: 540}, isMobile: false});
const phone = picture =>
	`<img src="data:image/png;base64,${picture.toString('base64')}" height="504" style="border:8px solid #39414d;border-radius:24px">`;
await page.setContent(
	`<body style="margin:0;height:100vh;display:flex;justify-content:space-evenly;align-items:center">${filmOf([lobby], ann.emulator, lobby)}${phone(playing)}${phone(reviewing)}`,
);
await page.screenshot({path: fileURLToPath(new URL('../../docs/phones.png', import.meta.url)), omitBackground: true});
await browser.close();
await endAll();
removeScratch();
