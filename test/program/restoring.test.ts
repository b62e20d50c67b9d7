import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout} from 'node:timers/promises';
import {afterEach, describe, expect, it} from 'vitest';
import {turnOf} from '../../source/core/game/state.ts';
import {range} from '../../source/core/numbers.ts';
import {whereabouts} from '../../source/storage/files/owner.ts';
import {quietStore, untilSaved} from '../support/homes.ts';
import {KEYS} from '../support/keys.ts';
import {CLI, run, until} from '../support/program.ts';
import {scratchFile} from '../support/scratch.ts';
import {endAll, launch, PseudoTerminal} from '../support/terminal.ts';

afterEach(endAll);

const GAME = ['classic', '--board', 'CATS/XXXX/XXXX/XXXX'];

/** Notes the game's process id, and lets a signal make it throw. */
const PROBE = `require('fs').writeFileSync(__dirname + '/pid', String(process.pid));
process.on('SIGWINCH', () => { if (require('fs').existsSync(__dirname + '/crash')) throw new Error('Test fault'); });`;

/** A game under way in a real shell, with lines in the scrollback. */
async function inShell(flags = '') {
	const probe = scratchFile(PROBE, 'probe.cjs');
	const env = {PS1: 'ready$ ', NODE: process.execPath, CLI, PROBE: probe, HISTFILE: '/dev/null'};
	const shell = new PseudoTerminal('bash', ['--norc', '--noprofile', '--noediting'], {env});
	await shell.see('ready$');
	await shell.press('modes=$(stty -g); seq 1001 1060\r', /1060\nready/);
	await shell.press(`"$NODE" -r "$PROBE" "$CLI" ${GAME.join(' ')} ${flags}\r`, flags ? 'C A T S' : 'submit');
	await shell.press('cat\r', 'CAT scored');
	return {shell, folder: join(probe, '..'), pid: Number(readFileSync(join(probe, '..', 'pid'), 'utf8'))};
}

async function expectRestored(shell, status) {
	await shell.see(text => /ready\$\s*$/.test(text));
	await shell.press('echo "status $? $([ "$(stty -g)" = "$modes" ] && echo same)."\r', /^status \d+ \w*\./m);
	expect(shell.text).toContain(`status ${status} same.`);
	const {buffer, modes} = shell.emulator;
	expect(buffer.active.type).toBe('normal');
	expect(modes).toMatchObject({mouseTrackingMode: 'none', bracketedPasteMode: false, wraparoundMode: true});
	expect(shell.raw.match(/\x1b\[\?25[hl]/g).at(-1)).toBe('\x1b[?25h');
	expect(shell.raw).not.toMatch(/\x1b\[[23]J|\x1bc/);
	const history = range(buffer.normal.length).map(row => buffer.normal.getLine(row).translateToString(true));
	expect(history.slice(1, 61)).toEqual(range(60).map(index => String(1001 + index)));
}

async function expectResumable({home}) {
	const next = launch([], {home});
	await next.see(/› Continue +Classic, 1 word, [23]:\d\d left/);
	await next.press('\r', 'Paused');
	await next.press('\r', /CAT +1/);
}

describe.skipIf(process.platform === 'win32')('the terminal is restored, and the game kept,', () => {
	it('after ten seconds of play and quitting', async () => {
		const {shell} = await inShell();
		await shell.see(/2:[0-4]\d|2:50/);
		await shell.press(KEYS.escape, 'Paused');
		await shell.press('k\r', 'Continue');
		shell.type('q');
		await expectRestored(shell, 0);
		await expectResumable(shell);
	});

	it('after Ctrl+C', async () => {
		const {shell} = await inShell();
		shell.type(KEYS.ctrl('c'));
		await expectRestored(shell, 0);
		expect(shell.text).toContain('The game is saved.');
		await expectResumable(shell);
	});

	it.each([
		['SIGTERM', 143],
		['SIGHUP', 129],
		['SIGINT', 130],
	])('after %s', async (signal, status) => {
		const {shell, pid} = await inShell();
		process.kill(pid, signal);
		await expectRestored(shell, status);
		await expectResumable(shell);
	});

	it('after a crash, with one line and no stack', async () => {
		const {shell, pid, folder} = await inShell();
		writeFileSync(join(folder, 'crash'), '');
		process.kill(pid, 'SIGWINCH');
		await expectRestored(shell, 1);
		expect(shell.text).toMatch(/boggle: Something went wrong: Test fault\nready/);
		await expectResumable(shell);
	});

	it('after Ctrl+Z, from which it comes back paused', async () => {
		const {shell} = await inShell();
		shell.type(KEYS.ctrl('z'));
		await expectRestored(shell, 148);
		await shell.press('fg\r', 'Paused');
		await shell.press('\rcats\r', 'CATS scored 1 point. Your total score is 2');
	});

	it.each(['', 'bg; sleep 1; '])('after Ctrl+Z, %skill %%1', async between => {
		const {shell, pid} = await inShell();
		shell.type(KEYS.ctrl('z'));
		await expectRestored(shell, 148);
		expect(run(['resume'], shell).stderr).toMatch(
			new RegExp(`suspended in another window \\(process ${pid}, on /dev/\\w+`),
		);
		await shell.press(`${between}kill %1\r`, 'The game is saved.');
		await until(
			() => !whereabouts({pid, runningAt: Date.now(), mark: null}),
			() => 'the job to end',
		);
		await expectResumable(shell);
	});

	it('after Ctrl+Z in plain mode, where the clock stands meanwhile', async () => {
		const {shell} = await inShell('--plain');
		const began = performance.now();
		await shell.press('tax\r', 'TAX scored');
		await shell.press(KEYS.ctrl('z'), /Stopped.*\nready/s);
		await setTimeout(2100);
		await shell.press('fg\r', 'now goes on');
		await shell.press('cats\r', 'CATS scored');
		await untilSaved(shell.home, '"cats"');
		const [, tax, cats] = turnOf((await quietStore(shell.home).saves.list())[0].save.game, 0).found;
		expect(cats.at - tax.at).toBeLessThan(performance.now() - began - 2000);
	});
});

it.each(['SIGKILL', 'SIGHUP'])('keeps the game when its window goes with %s', async signal => {
	const game = launch(GAME);
	await game.see('submit');
	await game.press('cat\r', 'CAT scored');
	await untilSaved(game.home, '"cat"');
	await game.kill(signal);
	await expectResumable(game);
});
