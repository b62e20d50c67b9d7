// Plays a round in the built program, and saves it as the README's moving picture.

import {writeFileSync} from 'node:fs';
import {setTimeout} from 'node:timers/promises';
import {KEYS} from '../support/keys.ts';
import {removeScratch} from '../support/scratch.ts';
import {endAll, launch} from '../support/terminal.ts';
import {filmOf, frameOf} from './film.ts';

const game = launch(['classic', '--board', 'SERS/PATG/LINE/SERS', '--theme', 'dark']);
const frames = [];

/** The game's own clock runs meanwhile, so a frame takes as long to make as to watch. */
async function show(keys, wanted, seconds) {
	await game.press(keys, wanted);
	frames.push({rows: frameOf(game.emulator), seconds});
	await setTimeout(1000 * seconds);
	return frames.at(-1);
}

async function type(word) {
	for (const [index, letter] of [...word].entries())
		await show(letter, `› ${word.slice(0, index + 1).toUpperCase()}`, index === word.length - 1 ? 0.7 : 0.22);
	return frames.at(-1);
}

const enter = word => show('\r', `${word.toUpperCase()} scored`, 0.8);

await show('', 'Type a word', 1);
for (const word of ['rat', 'stare', 'lines']) await type(word).then(() => enter(word));
await show('pale rain train trains paint snail ', 'SNAIL scored', 0.8);
const still = await type('planet');
await enter('planet');
await show('q\r', 'initials', 2);
await show('\r\r', '1 of 15', 2);
for (const place of [2, 3]) await show(KEYS.down, `${place} of 15`, 1.6);

writeFileSync(new URL('../../docs/play.svg', import.meta.url), filmOf(frames, game.emulator, still));
await endAll();
removeScratch();
