// Loaded before the program, this makes one of its file operations inside BOGGLE_HOME go wrong.
// FAULT is `fail N` for the Nth operation, or `short N` or `die N` for the Nth write, which is left half done.
// With `watch FILE` nothing goes wrong, and before each operation FILE gets what a kill at that moment would leave.
const fs = require('node:fs');
const {syncBuiltinESMExports} = require('node:module');
const {join} = require('node:path');

const [kind, wanted] = process.env.FAULT.split(/ (.*)/);
const {writeSync} = fs;
const NAMES =
	'appendFile chmod chown close copyFile fsync mkdir open readdir readFile rename rm rmdir stat unlink utimes write writeFile'.split(
		' ',
	);
const WRITES = /^(appendFile|writeFile|copyFile|write)$/;
const descriptors = new Set();
let count = 0;
let nested = false;
/** After a short write the disk stays full. */
let full = false;

const isOurs = target => descriptors.has(target) || String(target).startsWith(process.env.BOGGLE_HOME);
const errorOf = code => Object.assign(new Error(code), {code});
const half = data => Buffer.from(data).subarray(0, Buffer.from(data).length >> 1);

function unwatched(work) {
	const was = nested;
	nested = true;
	try {
		return work();
	} finally {
		nested = was;
	}
}

function writeHalf(name, [target, data]) {
	if (name === 'write') return writeSync(target, half(data));
	if (name === 'copyFile') return fs.writeFileSync(data, half(fs.readFileSync(target)));
	return fs[`${name}Sync`](target, half(data));
}

/** Each path with its bytes, or null for a folder. Undefined if a file went while it was being read. */
function listing(home) {
	const bytesOf = path => (fs.statSync(path).isDirectory() ? null : fs.readFileSync(path, 'base64'));
	try {
		return JSON.stringify(fs.readdirSync(home, {recursive: true}).map(name => [name, bytesOf(join(home, name))]));
	} catch (error) {
		if (error.code !== 'ENOENT') throw error;
		return undefined;
	}
}

/** Earlier operations may still be under way on other threads, so only two like readings show one moment. */
function remains() {
	for (let earlier; ; ) {
		const now = listing(process.env.BOGGLE_HOME);
		if (now && now === earlier) return now;
		earlier = now;
	}
}

/** What happens in the operation's place, if anything does. */
function faultFor(name, args) {
	if (kind === 'watch') return void unwatched(() => fs.appendFileSync(wanted, `${name} ${args[0]}\t${remains()}\n`));
	if (full && WRITES.test(name)) return {error: errorOf('ENOSPC')};
	if (kind !== 'fail' && !WRITES.test(name)) return undefined;
	if (++count !== Number(wanted)) return undefined;
	writeSync(2, `fault in ${name} ${args[0]}\n`);
	if (kind === 'fail') return {error: errorOf('EIO')};
	const written = unwatched(() => writeHalf(name, args));
	if (kind === 'die') process.kill(process.pid, 'SIGKILL');
	full = true;
	// The system reports a short write by its count. Node's whole-file calls try again, and meet the error.
	return name === 'write' ? {result: written} : {error: errorOf('ENOSPC')};
}

function watch(owner, key, name, answer, opened = result => result) {
	const original = owner[key];
	if (!original) return;
	owner[key] = function (...args) {
		if (nested || !(isOurs(args[0]) || isOurs(this?.fd))) return original.apply(this, args);
		const fault = faultFor(name, args);
		if (fault) return answer(fault, args.at(-1));
		if (name === 'close') descriptors.delete(args[0]);
		if (name === 'open' && typeof args.at(-1) === 'function') {
			const callback = args.pop();
			args.push((error, descriptor) => callback(error, error ? descriptor : noted(descriptor)));
		}
		const result = unwatched(() => original.apply(this, args));
		return name === 'open' ? opened(result) : result;
	};
}

const noted = descriptor => descriptors.add(descriptor) && descriptor;
const later = ({error, result}) => (error ? Promise.reject(error) : Promise.resolve(result));
function atOnce({error, result}) {
	if (error) throw error;
	return result;
}

function watchHandle(handle) {
	const descriptor = noted(handle.fd);
	handle.once('close', () => descriptors.delete(descriptor));
	for (const key of ['sync', 'chmod', 'chown', 'read']) watch(handle, key, key, later);
	return handle;
}

for (const name of NAMES) {
	watch(fs, `${name}Sync`, name, atOnce, noted);
	watch(fs, name, name, ({error, result}, callback) => process.nextTick(callback, error ?? null, result));
	watch(fs.promises, name, name, later, opening => opening.then(watchHandle));
}
syncBuiltinESMExports();
