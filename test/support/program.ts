import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {setTimeout} from 'node:timers/promises';
import {fileURLToPath} from 'node:url';
import {scratchFolder} from './scratch.ts';

export const DIST = fileURLToPath(new URL('../../dist/', import.meta.url));
/** `BOGGLE_CLI` holds another build, or an installed one, to the same tests. */
export const CLI = process.env.BOGGLE_CLI ?? `${DIST}cli.js`;

/** Only what the program needs, so that nothing of the developer's own set-up or data is in play. */
export function environment(home, extra = {}) {
	const {PATH, SystemRoot} = process.env;
	const base = {PATH, SystemRoot, BOGGLE_HOME: home, TERM: 'xterm-256color', LANG: 'C.UTF-8'};
	// A game over SSH leaves the system's clipboard alone.
	const all = {...base, SSH_CONNECTION: 'test', ...extra};
	return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
}

/** Runs the built program to its end, with pipes. */
export function run(args, {input = '', home = scratchFolder(), env = {}} = {}) {
	const options = {input, env: environment(home, env), encoding: 'utf8', maxBuffer: 1 << 28, timeout: 100_000};
	const {stdout, stderr, status} = spawnSync(process.execPath, [CLI, ...args], options);
	return {stdout, stderr, status, lines: stdout.split('\n'), home};
}

export const json = (args, options?) => JSON.parse(run([...args, '--json'], options).stdout);

export async function until(check, describe) {
	const giveUp = performance.now() + 30_000;
	while (!(await check())) {
		if (performance.now() > giveUp) throw new Error(`Gave up waiting: ${describe()}`);
		await setTimeout(5);
	}
}

/** Starts the built program with pipes that stay open. */
export function start(args, {home = scratchFolder(), env = {}, cli = CLI} = {}) {
	const child = spawn(process.execPath, [cli, ...args], {env: environment(home, env)});
	const running = {
		child,
		home,
		stdout: '',
		stderr: '',
		closed: once(child, 'close'),
		send: text => child.stdin.write(text),
		see: text =>
			until(
				() => running.stdout.includes(text),
				() => `"${text}" in\n${running.stdout}${running.stderr}`,
			),
	};
	child.stdin.on('error', () => {});
	child.stdout.on('data', data => (running.stdout += data));
	child.stderr.on('data', data => (running.stderr += data));
	return running;
}
