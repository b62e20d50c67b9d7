import {execFile} from 'node:child_process';
import {existsSync, readdirSync, readFileSync, statSync} from 'node:fs';
import {join} from 'node:path';
import {afterEach, describe, expect, it} from 'vitest';
import {KEYS} from '../support/keys.ts';
import {results, started, statuses} from '../support/players.ts';
import {json} from '../support/program.ts';
import {HOST} from '../support/proxy.ts';
import {scratchFile, scratchFolder} from '../support/scratch.ts';
import {serving, WITH_KEY} from '../support/server.ts';
import {HAS_SSH, sshArgumentsIn, sshGuest, sshOptions, sshTerminal} from '../support/ssh.ts';
import {endAll, launch} from '../support/terminal.ts';

const CATS = ['--board', 'CATS/XXXX/XXXX/XXXX'];

afterEach(endAll);

async function hosting(args = CATS, options = {}) {
	const ann = started([...HOST, '--ssh', '--ssh-port', '0', ...args], options);
	await ann.see('Press Enter');
	return {ann, target: sshArgumentsIn(ann.stdout)};
}

const attempt = (program, args) =>
	new Promise(resolve => {
		const done = (error, stdout, stderr) => resolve({status: error?.code ?? 0, text: stdout + stderr});
		execFile(program, [...sshOptions(), ...args], {timeout: 20_000}, done).stdin.end();
	});

function expectRestored({emulator: {buffer, modes}}) {
	expect([buffer.active.type, modes.mouseTrackingMode, modes.bracketedPasteMode, modes.wraparoundMode]).toEqual([
		'normal',
		'none',
		false,
		true,
	]);
}

describe.skipIf(!HAS_SSH)('a guest with OpenSSH', () => {
	it('is let in by one key, plays at their own size, has their review, and gets their terminal back', async () => {
		const ann = launch([...HOST, '--target', '2', ...CATS]);
		await ann.see('Players: 1');
		expect(readdirSync(ann.home)).not.toContain('ssh-host-key.json');
		await ann.press('g', 'Host key');
		const bob = sshTerminal(sshArgumentsIn(ann.text), {options: sshOptions(undefined, 'ask'), columns: 100, rows: 30});
		await bob.see('continue connecting');
		expect(bob.text).toContain(/SHA256:\S+/.exec(ann.text)[0]);
		await bob.press('yes\r', 'Your name');
		await bob.press('Zoë\r', 'Waiting for Ann to start');
		await ann.see(/Players: 2.*Zoë/s);
		ann.type('\r');
		await bob.see('submit');
		expect([bob.lines[29], bob.raw]).toEqual([
			expect.stringContaining('Enter submit'),
			expect.stringContaining('48;5;'),
		]);
		bob.resize(40, 14);
		await bob.see(() => bob.lines[13].includes('Enter'));
		bob.resize(80, 24);
		await bob.press('cat\rcats\rtax\rq\r', '3 words');
		ann.type('cat\rq\r');
		await bob.see('Zoë wins with 2 points.');
		await bob.press('r', 'Best missed');

		ann.type(KEYS.ctrl('c'));
		expect((await bob.exit()).exitCode).toBe(0);
		expectRestored(bob);
		expect(bob.text).toMatch(/Zoë: 2 this round, 2 in all\nZoë wins.*\nThe host has closed the room\./);
		await ann.exit();
		expect(json(['stats'], ann).modes).toMatchObject([{games: 1, best: 0}]);
	});

	it('has their own colours and characters', async () => {
		const {target} = await hosting();
		const guests = await Promise.all([
			sshGuest(target, 'Rich'),
			sshGuest(target, 'Basic', {env: {TERM: 'xterm', LANG: 'C'}}),
			sshGuest(['-o', 'SetEnv=NO_COLOR=1', ...target], 'Bare'),
		]);
		await Promise.all(guests.map(guest => guest.see('Players: 4')));
		expect(guests.map(({raw}) => [/[34]8;5;/.test(raw), /\[[\d;]*[349]\dm/.test(raw), raw.includes('╭')])).toEqual([
			[true, true, true],
			[false, true, false],
			[false, false, true],
		]);
	});

	it('takes their seat back by its code, as nobody can by their name', async () => {
		const {ann, target} = await hosting([...CATS, '--target', '2']);
		const bob = await sshGuest(target, 'Bob');
		ann.send('\n');
		await bob.see('submit');
		await bob.press('cat\r', 'CAT scored');
		expect(bob.raw).toContain(`Your seat code is ${bob.code}.`);
		await bob.kill();
		await ann.see('Bob lost the connection.');

		const eve = sshTerminal(target);
		await eve.see('Your name');
		await eve.press(`${bob.code.replace(/^\d/, digit => (+digit + 1) % 10)}\r`, 'No seat here has that code');
		await eve.press(`${KEYS.ctrl('u')}Bob\r`, 'Bob is away. If that is you');
		await eve.press('\r', 'You are watching');
		await ann.see('Bob 2 joined.');
		const back = await sshGuest(target, bob.code.replaceAll('-', ' '));
		await back.see('CAT 1');
		back.type('cats\rq\r');
		ann.send('q\n');
		expect(await statuses(ann)).toEqual([0]);
		expect(results(ann)).toContain('Bob: 2 this round, 2 in all');
		expect(ann.stdout + eve.raw).not.toContain(bob.code);
	});

	it('gets the game and nothing more', async () => {
		const {ann, target} = await hosting();
		const [, port, user] = target;
		const [file, trace] = [scratchFile('text'), join(scratchFolder(), 'trace')];
		const refusals = await Promise.all([
			attempt('ssh', [...target, `touch ${trace}`]),
			attempt('ssh', ['-tt', ...target, `touch ${trace}`]),
			attempt('ssh', ['-T', ...target]),
			attempt('ssh', ['-W', `127.0.0.1:${port}`, ...target]),
			attempt('ssh', ['-N', '-o', 'ExitOnForwardFailure=yes', '-R', `127.0.0.1:0:127.0.0.1:${port}`, ...target]),
			attempt('sftp', ['-P', port, user]),
			attempt('scp', ['-P', port, file, `${user}:${trace}`]),
			attempt('ssh', ['-p', port, '000000@127.0.0.1']),
		]);
		expect(refusals).toEqual(
			[
				/exec request failed/,
				/exec request failed/,
				/needs a full-screen terminal/,
				/forwarding failed/,
				/forwarding failed/,
				/subsystem request failed/,
				/subsystem request failed/,
				/No Boggle room here has that secret/,
			].map(text => ({status: expect.toSatisfy(status => status > 0), text: expect.stringMatching(text)})),
		);
		expect(existsSync(trace)).toBe(false);

		const doubter = sshTerminal(target, {options: sshOptions(undefined, 'ask')});
		await doubter.see('continue connecting');
		await doubter.press('no\r', 'verification failed');
		const settings = readFileSync(join(ann.home, 'settings.json'), 'utf8');
		const bob = await sshGuest(target, 'Bob');
		await bob.press(`${KEYS.ctrl('z')}Rob`, /Rob +you/);
		await ann.see(' joined.');
		await bob.press(KEYS.escape, 'Leave the room?');
		bob.type('y');
		await bob.exit();
		await ann.see('ob left.');
		expectRestored(bob);
		expect([bob.raw.includes('Host a room'), readFileSync(join(ann.home, 'settings.json'), 'utf8')]).toEqual([
			false,
			settings,
		]);
	});

	it('who floods the room is sent away, and the others play on', async () => {
		const {ann, target} = await hosting();
		const [bob, eve] = [await sshGuest(target, 'Bob'), await sshGuest(target, 'Eve', {columns: 1000, rows: 1000})];
		ann.send('\n');
		await Promise.all([bob, eve].map(guest => guest.see('submit')));
		expect([eve.lines[79], Math.max(...eve.lines.map(({length}) => length)) <= 250]).toEqual([
			expect.stringContaining('submit'),
			true,
		]);
		await eve.press(KEYS.paste('cat '.repeat(200)), 'the limit here is 400');
		eve.type('\x1b[<9;\xff\0abc\r'.repeat(3000));
		await bob.press('cats\r', 'CATS scored');
		await ann.see('Eve lost the connection.');
		await eve.exit();
		expect([eve.raw, ann.stderr]).toEqual([expect.stringContaining('far more than anyone types'), '']);
	});

	it('finds the same key, port and seat when a killed host resumes, and the key is private', async () => {
		const {ann, target} = await hosting();
		const known = join(scratchFolder(), 'known');
		const bob = await sshGuest(target, 'Bob', {options: sshOptions(known)});
		ann.send('\n');
		await bob.see('submit');
		await bob.press('cat\r', 'CAT scored');
		ann.send('tax\n');
		await ann.see('TAX scored');
		ann.child.kill('SIGKILL');
		await ann.closed;
		const again = started(['resume'], ann);
		await again.see('Press Enter');
		expect([sshArgumentsIn(again.stdout), statSync(join(ann.home, 'ssh-host-key.json')).mode & 0o777]).toEqual([
			target,
			0o600,
		]);
		const back = await sshGuest(target, bob.code, {options: sshOptions(known, 'yes')});
		await back.see('Bob · 1 point');
		again.child.kill('SIGTERM');
		await back.exit();
		expectRestored(back);
		expect(back.text).toContain('The room has stopped, and may be back soon.');
	});

	it('joins a room on a server, and leads it when its leader leaves', async () => {
		const server = await serving(['--port', '0', '--ssh', '--ssh-port', '0'], {}, started);
		const ann = started(['host', '--server', server.url, '--name', 'Ann', '--target', '1', ...CATS], WITH_KEY);
		await ann.see('Press Enter');
		const target = sshArgumentsIn(ann.stdout);
		const bob = await sshGuest(target, 'Bob');
		ann.child.stdin.end();
		await bob.see('You lead the room now.');
		await bob.press('\r', 'Nobody else is here');
		await bob.press('\r', 'submit');
		await bob.press('cat\rq\r', '★ Bob wins');
		server.child.kill('SIGTERM');
		await bob.exit();
		expectRestored(bob);
		expect(await statuses(server)).toEqual([0]);
		expect(server.stdout).not.toContain(target[2].split('@')[0]);
	});
});
