// Starts the bundle from the code that V8 compiled for it before, which saves much of a launch.
//
// V8 checks almost nothing of such a cache: it runs stale code after an edit of the same length, and crashes on a
// damaged cache or on one from another patch release. So a cache file begins with one checksum of the Node that made
// it, the program and the cache itself, and is used only if that still holds.

import {mkdirSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {Script} from 'node:vm';
import {crc32} from 'node:zlib';
import {cacheFolder} from '../storage/home.ts';

const PROGRAM = join(__dirname, 'program.js');
/** How this run's cache files end. Pipes have their own, which load sooner for lacking the full screen's code. */
const SUFFIX = `${process.stdout.isTTY ? '' : '-piped'}.cache`;
const BUILT_CACHE = join(__dirname, `program${SUFFIX}`);
const CHECKSUM_BYTES = 4;
/** When to write the cache: a game is up by then, and V8 has not yet dropped the code that only starts it. */
const SETTLED_MS = 2000;

/** Identifies the running Node. Two builds of one version differ too, so the binary's size and date count. */
function thisNode(): string {
	const {size, mtimeMs} = statSync(process.execPath, {throwIfNoEntry: false}) ?? {};
	return JSON.stringify([process.versions, process.platform, process.arch, size, mtimeMs]);
}

/** The player's own cache, for a Node that did not build the game. Each command compiles other code, so has its own. */
function ownCachePath(): string {
	const [first = 'menu'] = process.argv.slice(2);
	const name = /^[a-z]{1,12}$/.test(first) ? first : 'options';
	return join(cacheFolder(process.env), name + SUFFIX);
}

function readCache(path: string, seed: number): Buffer | undefined {
	try {
		// It is code, so under `sudo` root must not run what another user wrote.
		if (path !== BUILT_CACHE && statSync(path).uid !== (process.geteuid?.() ?? 0)) return undefined;
		const bytes = readFileSync(path);
		const code = bytes.subarray(CHECKSUM_BYTES);
		return bytes.readUInt32LE() === crc32(code, seed) ? code : undefined;
	} catch {
		return undefined;
	}
}

/** Writing needs no lock or rename, since a file that is half written fails its checksum. */
function writeCache(path: string, script: Script, seed: number, mode: number): void {
	const bytes = Buffer.concat([Buffer.alloc(CHECKSUM_BYTES), script.createCachedData()]);
	bytes.writeUInt32LE(crc32(bytes.subarray(CHECKSUM_BYTES), seed));
	mkdirSync(dirname(path), {recursive: true});
	writeFileSync(path, bytes, {mode});
}

/** Saves this run's compiled code for the next, once it has settled or has ended well. */
function keepOwnCache(script: Script, seed: number): void {
	function keep(status = 0): void {
		clearTimeout(timer);
		process.off('exit', keep);
		try {
			if (status === 0) writeCache(ownCachePath(), script, seed, 0o600);
		} catch {
			// The next launch is only slower.
		}
	}
	const timer = setTimeout(keep, SETTLED_MS).unref();
	process.on('exit', keep);
}

export function runProgram() {
	const source = readFileSync(PROGRAM);
	const seed = crc32(source, crc32(thisNode()));
	const cachedData = readCache(BUILT_CACHE, seed) ?? readCache(ownCachePath(), seed);
	const script = new Script(source.toString('latin1'), {filename: PROGRAM, cachedData});
	if (!cachedData) keepOwnCache(script, seed);
	script.runInThisContext()(require, __dirname);
	/** For the build, which plays the program to fill the cache that ships. */
	return {keepCompiled: () => writeCache(BUILT_CACHE, script, seed, 0o644)};
}
