// Fetches the packages that all word data is built from, at fixed versions, into a cache.

import {execFileSync} from 'node:child_process';
import {existsSync, mkdirSync, readdirSync, renameSync, rmSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';

const CACHE = fileURLToPath(new URL('../../node_modules/.cache/word-sources', import.meta.url));

type Run = (command: string, ...words: string[]) => void;

/** The folder of an unpacked package. It gets its name only once it is whole. */
function fetched(name: string, fetch: (run: Run, archive: () => string) => void): string {
	const folder = join(CACHE, name.replace(/\W/g, '-'));
	if (existsSync(folder)) return folder;
	const draft = `${folder}.part`;
	rmSync(draft, {recursive: true, force: true});
	mkdirSync(draft, {recursive: true});
	fetch(
		(command, ...words) => execFileSync(command, words, {cwd: draft, stdio: 'pipe'}),
		() => String(readdirSync(draft)[0]),
	);
	renameSync(draft, folder);
	return folder;
}

/** A path inside an npm package, given as `NAME@VERSION`. */
export function npmFile(name: string, path: string): string {
	const folder = fetched(name, (run, archive) => {
		run('npm', 'pack', name);
		run('tar', 'xf', archive());
	});
	return join(folder, 'package', path);
}

/** A path under a Debian package's `usr/share`. The package is given as `NAME=VERSION`. */
export function debianFile(name: string, path: string): string {
	const folder = fetched(name, (run, archive) => {
		run('apt-get', 'download', name);
		run('dpkg-deb', '-x', archive(), '.');
	});
	return join(folder, 'usr/share', path);
}

/** A path inside a conda-forge package, given as `NAME=VERSION=BUILD`. What it depends on is not fetched. */
export function condaFile(name: string, path: string): string {
	const folder = fetched(name, run =>
		run('micromamba', 'create', '--yes', '--no-deps', '--prefix', './env', '--channel', 'conda-forge', name),
	);
	return join(folder, 'env', path);
}
