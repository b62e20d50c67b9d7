import {expect, it} from 'vitest';
import {json, run} from '../support/program.ts';
import {scratchFile} from '../support/scratch.ts';
import {SAMPLE} from '../support/words.ts';

/** Has the game believe that it is on Windows, where the first three tries of one operation on the top ten are refused. */
const refusing = (operation, code, platform) => `
	const fs = require('node:fs');
	let refusals = 3;
	const refuses = paths => paths.some(path => /scores\\.json(\\.lock)?$/.test(path)) && refusals-- > 0;
	const error = () => Object.assign(new Error('${code}'), {code: '${code}'});
	const {mkdir, readFileSync, promises: {rename}} = fs;
	({
		lock: () => (fs.mkdir = (path, ...rest) => (refuses([path]) ? rest.at(-1)(error()) : mkdir(path, ...rest))),
		rename: () => (fs.promises.rename = (...paths) => (refuses(paths) ? Promise.reject(error()) : rename(...paths))),
		read: () => (fs.readFileSync = (path, ...rest) => {
			if (refuses([path])) throw error();
			return readFileSync(path, ...rest);
		}),
	}).${operation}();
	Object.defineProperty(process, 'platform', {value: '${platform}'});`;

function playWith(...fault) {
	const env = {NODE_OPTIONS: `-r ${scratchFile(refusing(...fault), 'refuse.cjs')}`};
	return run(['freeplay', '--board', SAMPLE], {input: 'way\nq\nJRM\n', env});
}

it.each([
	['lock', 'EPERM'],
	['rename', 'EPERM'],
	['rename', 'EACCES'],
	['read', 'EBUSY'],
])('keeps a score on Windows when its %s meets %s for a moment', (operation, code) => {
	const game = playWith(operation, code, 'win32');
	expect(game.stderr).toBe('');
	expect(json(['scores'], game)[0].entries).toMatchObject([{initials: 'JRM', score: 9}]);
});

it('takes such a refusal at its word elsewhere', () => {
	expect(playWith('lock', 'EPERM', 'linux').stderr).toContain('permission denied');
});
