// The interface's language, meanings and words of one's own, in the built program.

import {afterEach, expect, it} from 'vitest';
import {KEYS} from '../support/keys.ts';
import {started} from '../support/players.ts';
import {json, run} from '../support/program.ts';
import {HOST} from '../support/proxy.ts';
import {scratchFolder} from '../support/scratch.ts';
import {HAS_SSH, sshArgumentsIn, sshTerminal} from '../support/ssh.ts';
import {endAll, launch} from '../support/terminal.ts';
import {TRANSLATIONS} from '../support/translations.ts';

afterEach(endAll);

const {de, es} = TRANSLATIONS;
const IN_SPAIN = {LANG: 'es_ES.UTF-8'};
const GATOS = ['--board', 'GATO/XXXS/AÑOX/XXXX', '--language', 'es'];
const start = text => text.slice(0, 24);

it('speaks English to scripts unless it is asked, and never changes JSON', () => {
	const home = scratchFolder();
	expect(run(['classic', ...GATOS], {home, input: 'gato\nq\n', env: IN_SPAIN}).stdout).toContain('GATO scored 1 point');
	expect(run(['stats', '--interface', 'Spanish'], {home}).stdout).toContain(es.statistics.played({count: 1}));
	expect(run(['--interface=deutsch', '--help']).stdout).toContain(de.programHelp.groups.alone());
	for (const report of ['scores', 'stats', 'history'])
		expect(json([report, '--interface', 'ru'], {home})).toEqual(json([report], {home}));
	expect(run(['--interface', 'klingon'])).toMatchObject({status: 2, stderr: expect.stringContaining('es (Español)')});
});

it('gives a newcomer screens and words in the language of their system', async () => {
	const home = scratchFolder();
	const game = launch([], {home, env: IN_SPAIN});
	await game.see(start(es.lesson.offer.task()));
	await game.press(KEYS.escape, es.menu.taglineInLanguage({language: 'Spanish'}));
	await game.press('q', () => true);
	await expect.poll(() => run(['classic'], {home, input: 'q\n', env: IN_SPAIN}).stdout).toContain('Classic in Spanish');
});

it('leaves a regular their words, tells them once, and takes a choice in Settings at once and for commands', async () => {
	const home = scratchFolder();
	run(['classic'], {home, input: 'q\n'});
	const game = launch([], {home, env: IN_SPAIN});
	await game.see(start(es.frame.interfaceOffer()));
	expect(game.text).toContain(es.menu.tagline());
	await game.press(`jjjjj\r${KEYS.down.repeat(4)}`, start(es.settingsScreen.interface.about()));
	await game.press(KEYS.right + KEYS.right, de.settingsScreen.heading());
	await expect.poll(() => run(['stats'], {home}).stdout).toContain(de.statistics.played({count: 1}));
	const again = launch([], {home, env: IN_SPAIN});
	await again.see(de.menu.tagline());
	expect(again.text).not.toContain(start(de.frame.interfaceOffer()));
});

it.skipIf(!HAS_SSH)('speaks to a guest over SSH by their own LANG', async () => {
	const ann = started([...HOST, '--ssh', '--ssh-port', '0']);
	await ann.see('Press Enter');
	const bob = sshTerminal(sshArgumentsIn(ann.stdout), {env: {LANG: 'de_DE.UTF-8'}});
	await bob.see(start(de.arrivalScreen.heading()));
	expect(bob.text).not.toContain('Welcome');
});

it('defines a word through its lemma, in the review and in a hint too', () => {
	expect(run(['define', 'gatos', '--language', 'es']).stdout).toMatch(/^GATOS \(noun, from GATO\): .*cat/);
	expect(run(['classic', ...GATOS], {input: '!\n!\n!\nq\n'}).stdout).toMatch(/Hint: .*, noun: .*Best misses:.*cat/s);
	const [english, german] = [[], ['--interface', 'de']].map(
		flags => run(['define', 'hund', '--language', 'de', ...flags]).stdout,
	);
	expect([/dog/.test(english), /dog/.test(german)]).toEqual([true, false]);
});

it("keeps each language's own words and statistics apart", () => {
	const home = scratchFolder();
	expect(run(['words', 'add', 'ÑOX', '--language', 'es'], {home}).stdout).toBe('Added ÑOX.\n');
	expect([[], ['--language', 'es']].map(flags => run(['words', 'list', ...flags], {home}).stdout)).toEqual([
		'',
		'ñox\n',
	]);
	expect(run(['classic', ...GATOS], {home, input: 'ñox\nq\n'}).stdout).toContain('ÑOX scored');
	expect(run(['history', '1'], {home}).stdout).toContain('Found: ÑOX');
	run(['classic'], {home, input: 'q\n'});
	expect(
		[[], ['--language', 'es'], ['--language', 'fr']].map(flags => json(['stats', ...flags], {home}).games),
	).toEqual([2, 1, 0]);
});

it("spells a match's words with their accents, and a verdict as scripts know it", () => {
	const args = ['match', '--players', 'Ann,Bob', '--rounds', '1', '--language', 'fr', '--board', 'FENE/XERT/XXXX/XXXX'];
	expect(run(args, {input: 'fenetre\nq\nq\n'}).stdout).toMatch(/FENETRE scored.*Found only by Ann: FENÊTRE/s);
});
