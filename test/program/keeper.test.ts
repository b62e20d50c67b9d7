// What whoever runs a server relies on: its home, its health, its log and its end.
import {execFileSync, spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {
	closeSync,
	constants,
	existsSync,
	openSync,
	readdirSync,
	readFileSync,
	rmSync,
	symlinkSync,
	writeFileSync,
	writeSync,
} from 'node:fs';
import {createServer} from 'node:net';
import {join} from 'node:path';
import {afterEach, describe, expect, it, onTestFinished} from 'vitest';
import {started, statuses} from '../support/players.ts';
import {CLI, environment, run, until} from '../support/program.ts';
import {HOST, inviteIn} from '../support/proxy.ts';
import {scratchFolder} from '../support/scratch.ts';
import {serving, WITH_KEY} from '../support/server.ts';
import {endAll, launch, PseudoTerminal} from '../support/terminal.ts';

const SERVE = ['serve', '--listen', '127.0.0.1', '--port'];
const CATS = ['--board', 'CATS/XXXX/XXXX/XXXX', '--target', '1'];
const [STOP_OUTPUT, START_OUTPUT] = ['\x13', '\x11'];

afterEach(endAll);

const server = (options = {}, args = []) => serving(['--port', '0', ...args], options, started);
const healthAt = port =>
	fetch(`http://127.0.0.1:${port}/health`).then(
		answer => answer.json(),
		() => undefined,
	);
const untilHealth = (port, check) =>
	until(
		async () => check(await healthAt(port)),
		() => `${check}`,
	);

async function leaderAt(port) {
	const ann = started(['host', '--server', `ws://127.0.0.1:${port}`, '--name', 'Ann', ...CATS], WITH_KEY);
	await ann.see('Press Enter');
	return ann;
}

async function playsAt(port) {
	const ann = await leaderAt(port);
	ann.send('\ncat\n');
	await ann.see('CAT scored');
}

/** For a server whose log cannot say which port it picked. */
async function freePort() {
	const listener = createServer().listen(0, '127.0.0.1');
	await once(listener, 'listening');
	const {port} = listener.address();
	await once(listener.close(), 'close');
	return port;
}

/** Puts a file where the rooms' folder should be, which stops even root. Gives the function that takes it away. */
function blockRooms(home) {
	const folder = join(home, 'server');
	rmSync(folder, {recursive: true, force: true});
	writeFileSync(folder, '');
	return () => rmSync(folder);
}

describe('the home', () => {
	it('is refused if it cannot be written, with the cause', () => {
		const home = scratchFolder();
		blockRooms(home);
		for (const each of [home, join(home, 'server', 'below')])
			expect(run([...SERVE, '0'], {home: each, ...WITH_KEY})).toMatchObject({
				status: 1,
				stdout: '',
				stderr: expect.stringMatching(/^boggle: Could not write .*: a file stands where a folder should be/),
			});
	});

	const canMount = spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'none', scratchFolder()]).status === 0;

	it.skipIf(!canMount).each([
		['read-only', 'mount -t tmpfs -o ro none "$0"'],
		['full', 'mount -t tmpfs -o size=16k none "$0"; cat /dev/zero > "$0/fill" 2>&-'],
	])('is refused on a disk that is %s', (cause, mount) => {
		const disk = scratchFolder();
		const command = ['-rm', 'sh', '-c', `${mount}; exec "$@"`, disk, process.execPath, CLI, ...SERVE, '0'];
		const env = environment(join(disk, 'new', 'home'), WITH_KEY.env);
		expect(spawnSync('unshare', command, {env, encoding: 'utf8', timeout: 30_000})).toMatchObject({
			status: 1,
			stderr: expect.stringContaining(`the disk is ${cause}`),
		});
	});

	it('goes to one of the servers that start at once, even after one that was killed', async () => {
		const killed = await server();
		killed.child.kill('SIGKILL');
		await killed.closed;
		const rivals = [1, 2, 3].map(() => started([...SERVE, '0'], {home: killed.home, ...WITH_KEY}));
		await until(
			() => rivals.every(({stdout, stderr}) => stdout.includes('started with') || stderr !== ''),
			() => 'every server to start or stop',
		);
		const [winner, ...others] = rivals.toSorted((a, b) => b.stdout.length - a.stdout.length);
		for (const other of others)
			expect(other.stderr).toContain(`Another server (process ${winner.child.pid}) is using ${killed.home}.`);
		expect(await statuses(...others)).toEqual([1, 1]);
		const owner = join(killed.home, 'server-owner.json');
		expect(existsSync(owner)).toBe(true);
		winner.child.kill();
		expect([await statuses(winner), existsSync(owner)]).toEqual([[0], false]);
	});

	it('is taken if its record of an owner is damaged, but not if that is from a newer release', async () => {
		const home = scratchFolder();
		writeFileSync(join(home, 'server-owner.json'), '{"version":99}');
		expect(run([...SERVE, '0'], {home, ...WITH_KEY}).stderr).toContain('from a newer release');
		writeFileSync(join(home, 'server-owner.json'), '{"vers');
		await server({home});
	});
});

describe('rooms that cannot be saved', () => {
	it('play on, and show in the health until they are saved', async () => {
		const served = await server();
		const unblock = blockRooms(served.home);
		await playsAt(served.port);
		const cause = 'a file stands where a folder should be';
		expect(await served.health()).toEqual({status: 'unsaved', cause, rooms: 1, players: 1});
		unblock();
		await served.see('saving works again');
		expect(await served.health()).toEqual({status: 'ok', rooms: 1, players: 1});
		served.child.kill();
		expect(await statuses(served)).toEqual([0]);
	});

	it('make the exit status 1, even if everybody has left them', async () => {
		const served = await server();
		blockRooms(served.home);
		(await leaderAt(served.port)).child.kill('SIGINT');
		await served.see('is empty');
		served.child.kill();
		expect(await statuses(served)).toEqual([1]);
		expect(served.stdout).toMatch(/stopped, with rooms that could not be saved\n$/);
	});
});

it('lets a deserted room give way after a restart', async () => {
	const first = await server();
	(await leaderAt(first.port)).child.kill('SIGINT');
	await first.see('is empty');
	first.child.kill();
	await first.closed;
	const second = await server({home: first.home}, ['--max-rooms', '1']);
	await leaderAt(second.port);
	await second.see('gave way to a new room');
});

describe('the log', () => {
	/** A pipe with no room left, whose reader never reads. */
	function fullPipe() {
		const path = join(scratchFolder(), 'pipe');
		execFileSync('mkfifo', [path]);
		const pipe = openSync(path, constants.O_RDWR | constants.O_NONBLOCK);
		expect(() => {
			for (let pages = 0; pages < 1000; pages++) writeSync(pipe, Buffer.alloc(4096));
		}).toThrow(/EAGAIN/);
		return pipe;
	}

	it.for([
		['a full disk', () => existsSync('/dev/full') && openSync('/dev/full', 'w'), true],
		['a closed pipe', () => 'pipe', true],
		['a full pipe', fullPipe, false],
	])('on %s stops neither play nor SIGTERM', async ([, open, drops], {skip}) => {
		const [port, output] = [await freePort(), open() || skip()];
		// A weak key gives standard error something to write too.
		const env = environment(scratchFolder(), {BOGGLE_SERVER_KEY: 'weak'});
		const child = spawn(process.execPath, [CLI, ...SERVE, `${port}`], {env, stdio: ['ignore', output, output]});
		const exited = once(child, 'exit');
		onTestFinished(() => {
			child.kill('SIGKILL');
			if (output !== 'pipe') closeSync(output);
		});
		for (const pipe of [child.stdout, child.stderr]) pipe?.destroy();
		await untilHealth(port, Boolean);
		const ann = started(['host', '--server', `ws://127.0.0.1:${port}`, ...CATS], {env: {BOGGLE_SERVER_KEY: 'weak'}});
		ann.send('\ncat\n');
		await ann.see('CAT scored');
		const {status, droppedLogLines = 0} = await healthAt(port);
		expect([status, droppedLogLines > 0]).toEqual(['ok', drops]);
		child.kill();
		expect(await exited).toEqual([0, null]);
	});

	async function onTerminal() {
		const terminal = launch([...SERVE, '0'], WITH_KEY);
		await terminal.see('started with');
		return [terminal, /127\.0\.0\.1:(\d+)/.exec(terminal.text)[1]];
	}

	it('waits out Ctrl+S while rooms play on, and does not hold up SIGTERM', async () => {
		const [terminal, port] = await onTerminal();
		terminal.type(STOP_OUTPUT);
		await playsAt(port);
		expect(terminal.text).not.toContain('opened');
		await terminal.press(START_OUTPUT, /opened.*came in/s);
		terminal.type(STOP_OUTPUT);
		await leaderAt(port);
		expect(await terminal.kill('SIGTERM')).toMatchObject({exitCode: 0, signal: 0});
	});
});

describe('when its terminal closes', () => {
	/** A server that a shell started, with the folder where the shell leaves its status. */
	async function underShell(prefix) {
		const [port, cwd] = [await freePort(), scratchFolder()];
		// The subshell outlives the hang-up, to write the status.
		const script = `(trap '' HUP; ${prefix} "$@" & echo $! > pid; wait $!; echo $? > status) & read line`;
		const args = ['-c', script, 'bash', process.execPath, CLI, ...SERVE, `${port}`];
		const shell = new PseudoTerminal('bash', args, {cwd, ...WITH_KEY});
		await untilHealth(port, Boolean);
		const read = name => (existsSync(join(cwd, name)) ? readFileSync(join(cwd, name), 'utf8') : '');
		const pid = Number(read('pid'));
		onTestFinished(() => read('status') || process.kill(pid, 'SIGKILL'));
		await shell.kill();
		const status = () =>
			until(
				() => read('status'),
				() => 'the server to end',
			).then(() => Number(read('status')));
		return {port, pid, status};
	}

	it('a server stops cleanly', async () => {
		expect(await (await underShell('')).status()).toBe(0);
	});

	it('one under nohup goes on', async () => {
		const {port, pid, status} = await underShell('nohup');
		await playsAt(port);
		process.kill(pid, 'SIGTERM');
		expect(await status()).toBe(0);
	});
});

it('runs two instances of the documented unit, each with SSH, from wherever npm put the command', async () => {
	const page = readFileSync('docs/server.md', 'utf8');
	const bin = scratchFolder();
	writeFileSync(join(bin, 'boggle'), `#!/bin/sh\nexec node '${CLI}' "$@"\n`, {mode: 0o755});
	symlinkSync(process.execPath, join(bin, 'node'));
	for (const _ of [1, 2]) {
		const [port, sshPort] = [await freePort(), await freePort()];
		const command = /^ExecStart=(.*)$/m.exec(page)[1].replace('%i', `${port}`);
		const env = {...WITH_KEY.env, PATH: bin, SERVE_OPTIONS: `--ssh-port ${sshPort}`};
		await new PseudoTerminal('/bin/sh', ['-c', `exec ${command}`], {env}).see(`SSH on port ${sshPort}`);
	}
});

describe('a plain host under Ctrl+S', () => {
	async function stoppedHost() {
		// Without `-ixany`, any key would start the output again.
		const args = ['-c', 'stty -ixany; exec "$@"', 'sh', process.execPath, CLI, ...HOST, '--plain', ...CATS];
		const ann = new PseudoTerminal('sh', args, {rows: 100, columns: 200});
		await ann.see('Press Enter');
		ann.type(STOP_OUTPUT);
		const bob = started(['join', inviteIn(ann.text), '--name', 'Bob']);
		await bob.see('Waiting for');
		ann.type('\r');
		bob.send('cat\n');
		await bob.see('CAT scored');
		return {ann, bob};
	}

	it('keeps its room running, and loses none of its lines', async () => {
		const {ann, bob} = await stoppedHost();
		bob.send('q\n');
		ann.type('q\r');
		expect(await statuses(bob)).toEqual([0]);
		expect(ann.text).not.toContain('Bob');
		await ann.press(START_OUTPUT, /Bob joined.*Round 1.*Bob wins/s);
		expect(await ann.exit()).toMatchObject({exitCode: 0});
	});

	it('still saves and ends at SIGTERM', async () => {
		const {ann} = await stoppedHost();
		expect(await ann.kill('SIGTERM')).toMatchObject({signal: 15});
		const saves = join(ann.home, 'saves');
		expect(readFileSync(join(saves, readdirSync(saves)[0]), 'utf8')).toMatch(/"Bob".*"cat"/);
	});
});
