// Fetches the packages that the packs are built from, at fixed versions, into a cache.

import {execFileSync} from 'node:child_process';
import {existsSync, mkdirSync, readdirSync, readFileSync, rmSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {gunzipSync} from 'node:zlib';
import {expandHunspell} from '../../source/storage/lists/hunspell.ts';
import {stemOf} from '../../source/storage/lists/spelling.ts';

const CACHE = fileURLToPath(new URL('../../node_modules/.cache/languages', import.meta.url));

export type Family = {stem: string; forms: string[]};

function fetched(name: string, download: string[], unpack: string[], inside: string): string {
	const folder = join(CACHE, name.replace(/\W/g, '-'));
	if (existsSync(join(folder, inside))) return join(folder, inside);
	rmSync(folder, {recursive: true, force: true});
	mkdirSync(folder, {recursive: true});
	const run = ([command, ...words]: string[]) => execFileSync(command!, words, {cwd: folder, stdio: 'pipe'});
	run([...download, name]);
	run(unpack.map(word => (word === 'ARCHIVE' ? readdirSync(folder)[0]! : word)));
	return join(folder, inside);
}

export const npmFile = (name: string, file: string) =>
	fetched(name, ['npm', 'pack'], ['tar', 'xf', 'ARCHIVE'], `package/${file}`);

const debianFile = (name: string, file: string) =>
	fetched(name, ['apt-get', 'download'], ['dpkg-deb', '-x', 'ARCHIVE', '.'], `usr/share/${file}`);

const alone = (word: string): Family => ({stem: word, forms: [word]});

export async function* fromHunspell(name: string, unwanted?: RegExp): AsyncGenerator<Family> {
	for await (const {line, forms} of expandHunspell(npmFile(name, 'index.aff'), npmFile(name, 'index.dic')))
		if (!unwanted?.test(line)) yield {stem: stemOf(line), forms};
}

export const fromDebianList = (name: string, list: string) =>
	readFileSync(debianFile(name, `dict/${list}`), 'utf8')
		.split('\n')
		.map(alone);

/** Only the spellings, which are under their own list's licence. They follow the first column, unless that stands alone. */
export function* fromTanglet(id: string): Generator<Family> {
	const lines = gunzipSync(readFileSync(debianFile('tanglet-data=1.6.3-2', `tanglet/gamedata/${id}/words`)))
		.toString()
		.split('\n');
	for (const line of lines) {
		const [first, ...spellings] = line.toLowerCase().split(' ');
		yield* (spellings.length > 0 ? spellings : [first!]).map(alone);
	}
}
