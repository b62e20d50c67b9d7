import {execFileSync} from 'node:child_process';
import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join, resolve} from 'node:path';

/** Stands in for a terminal, on which somebody skips the lesson, goes from the menu to a round, enters a word and leaves. */
const AT_A_TERMINAL = `
	const stdin = Object.assign(new (require('node:stream').PassThrough)(), {isTTY: true, setRawMode: () => stdin});
	Object.defineProperty(process, 'stdin', {value: stdin});
	Object.assign(process.stdout, {isTTY: true, getColorDepth: () => 8});
	const keys = [...'\\x1b  \\r\\rtea\\r\\x03'];
	stdin.once('resume', () => setInterval(() => stdin.write(keys.shift() ?? ''), 60));`;

type Scene = {args: string[]; input?: string; before?: string};

const LINE_BY_LINE: Scene[] = [{args: ['solve', 'TEA/RIN/SLP']}, {args: ['daily', '--plain'], input: 'tea\n'}];

// Output to a pipe and to a terminal each have a cache.
const SCENES: Scene[] = [
	...LINE_BY_LINE,
	{args: ['stats']},
	...LINE_BY_LINE.map(scene => ({...scene, before: 'process.stdout.isTTY = true;'})),
	{args: [], before: AT_A_TERMINAL},
	{args: ['classic', '--interface', 'de', '--language', 'de'], before: AT_A_TERMINAL},
];

/**
 * Plays the built program for a moment, and keeps the code that V8 compiled for it. Each scene adds to its cache.
 * Without that code the program only starts more slowly, so a failure here does not fail the build.
 */
export function warmUp(): void {
	const home = mkdtempSync(join(tmpdir(), 'boggle-build-'));
	const env = {SystemRoot: process.env.SystemRoot, TERM: 'xterm-256color', LANG: 'C.UTF-8'};
	const script = join(home, 'scene.cjs');
	try {
		for (const {args, input, before = ''} of SCENES) {
			writeFileSync(
				script,
				`${before} process.on('exit', require(${JSON.stringify(resolve('dist/cli.js'))}).keepCompiled);`,
			);
			// A home for each cache, so that both have the code of a day's first daily.
			const BOGGLE_HOME = join(home, before ? 'terminal' : 'piped');
			execFileSync(process.execPath, [script, ...args], {env: {...env, BOGGLE_HOME}, input, timeout: 30_000});
		}
	} catch (error) {
		console.warn(`The game is built, but will start more slowly than it could: ${error}`);
	} finally {
		rmSync(home, {recursive: true, force: true});
	}
}
