// Packs the game and installs it, for the checks that play it outside the checkout.

import {execFileSync, execSync} from 'node:child_process';
import {join} from 'node:path';
import {scratchFolder} from '../support/scratch.ts';

export const BOARD = 'OTHU/JXPN/WAWY/EUYT';

export const shell = (command, cwd, input = '', env = {}) =>
	execSync(command, {
		cwd,
		input,
		encoding: 'utf8',
		stdio: 'pipe',
		maxBuffer: 1 << 28,
		env: {...process.env, BOGGLE_HOME: scratchFolder(), ...env},
	});

export const programIn = prefix =>
	process.platform === 'win32' ? join(prefix, 'boggle.cmd') : join(prefix, 'bin', 'boggle');

/** Builds the game and gives its tarball, whose name is all that npm prints, as the docs' commands rely on. */
export function pack() {
	const folder = scratchFolder();
	return join(folder, shell(`npm pack --silent --pack-destination "${folder}"`, process.cwd()).trim());
}

/** Gives the prefix that it is installed under. */
export function installGlobally(tarball, env = {}) {
	const prefix = scratchFolder();
	shell(`npm install --global --offline --no-audit --prefix "${prefix}" "${tarball}"`, prefix, '', env);
	return prefix;
}

/** The folder of one of conda-forge's builds of Node. */
export function fetchNode(version, ...options) {
	const folder = join(scratchFolder(), 'node');
	const where = ['--prefix', folder, '--channel', 'conda-forge'];
	execFileSync('micromamba', ['create', '--yes', ...where, ...options, `nodejs=${version}`], {stdio: 'pipe'});
	return folder;
}
