import {readdirSync} from 'node:fs';
import {afterEach, expect, it} from 'vitest';
import {run} from '../support/program.ts';
import {scratchFolder} from '../support/scratch.ts';
import {endAll, launch} from '../support/terminal.ts';
import {SAMPLE} from '../support/words.ts';

afterEach(endAll);

it('scores a first word with Enter and that word, and keeps only that the lesson was offered', async () => {
	const home = scratchFolder();
	const game = launch([], {home});
	await game.see('Enter begin');
	await game.press('\rplay\r', 'PLAY scored 1 point');
	game.type('\x03');
	await game.exit();
	expect([game.text.trim(), readdirSync(home).filter(name => name !== 'cache')]).toEqual(['', ['settings.json']]);
	await launch([], {home}).see('Freeplay');
});

it('has the lesson in the language that is asked for', async () => {
	const game = launch(['--language', 'es'], {home: scratchFolder()});
	await game.see('Enter begin');
	await game.press('\r', 'Lesson 1 of 4');
	const [, word] = /Type (\p{Lu}+)/u.exec(game.text);

	expect(word).not.toBe('PLAY');
	await game.press(`${word}\r`, `${word} scored`);
});

it.each([
	[['classic'], 'Enter submit'],
	[['table'], 'Esc back'],
	[['--board', SAMPLE], 'Freeplay'],
])('offers no lesson for %j', async (args, shown) => {
	const game = launch(args, {home: scratchFolder()});
	await game.see(shown);
	expect(game.raw).not.toContain('to begin');
});

it('offers no lesson in plain mode', () => {
	expect(run([], {input: 'q\n'}).stdout).not.toMatch(/lesson|to begin/i);
});
