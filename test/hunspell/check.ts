// Holds our reading of Debian's spelling dictionaries to Hunspell's own. It needs `hunspell`, and fetches them with apt-get.
import assert from 'node:assert/strict';
import {execSync, spawnSync} from 'node:child_process';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {pick, seededRandom} from '../../source/core/random.ts';
import {readEntries} from '../../source/storage/word-lists/word-list.ts';
import {removeScratch, scratchFolder} from '../support/scratch.ts';

/** Each package's dictionary. Those marked are past the limit on forms, so only their stems are read. */
const DICTIONARIES = {
	'hunspell-da': 'da_DK',
	'hunspell-de-de': 'de_DE',
	'hunspell-nl': 'nl',
	'hunspell-sv': 'sv_SE',
	'hunspell-fr-classical': 'fr',
	'hunspell-es': 'es_ES',
	'hunspell-it': 'it_IT',
	'hunspell-en-us': 'en_US',
	'hunspell-cs': 'cs_CZ',
	'hunspell-el': 'el_GR',
	'hunspell-ru': 'ru_RU',
	'hunspell-tr': 'tr_TR',
	'myspell-fa': 'fa_IR',
	'hunspell-he': 'he_IL stems',
};
const SAMPLE = 2000;
const LEAST_SHARE = 0.995;

const folder = scratchFolder();
process.on('exit', removeScratch);
execSync(
	`apt-get download -qq ${Object.keys(DICTIONARIES).join(' ')} && for deb in *.deb; do dpkg-deb -x $deb .; done`,
	{cwd: folder, stdio: 'pipe'},
);

const random = seededRandom('hunspell', 'sample');
const sampleOf = words =>
	[...new Set(Array.from({length: SAMPLE}, () => pick(random, words)))].filter(
		word => /^\p{L}{3,}$/u.test(word) && word === word.toLowerCase(),
	);

let isRight = true;
for (const [name, stemsOnly] of Object.values(DICTIONARIES).map(each => each.split(' '))) {
	const path = join(folder, 'usr/share/hunspell', name);
	function accepted(words) {
		const options = {input: words.join('\n'), encoding: 'utf8', env: {...process.env, LC_ALL: 'C.UTF-8'}};
		const {stdout, status} = spawnSync('hunspell', ['-d', path, '-i', 'utf-8', '-G'], options);
		assert.equal(status, 0);
		const good = new Set(stdout.split('\n'));
		return words.filter(word => good.has(word));
	}
	const {entries} = await readEntries(`${path}.dic`, {stemsOnly: Boolean(stemsOnly)}, () => {});
	const ours = sampleOf(entries);
	const right = accepted(ours);
	// The other way round: the stems of the file that Hunspell takes must be among ours.
	const stems = readFileSync(`${path}.dic`, 'utf8')
		.split('\n')
		.map(line => line.replace(/[/\s].*/s, ''));
	const [theirs, all] = [accepted(sampleOf(stems)), new Set(entries.map(entry => entry.normalize('NFKC')))];
	const had = theirs.filter(word => all.has(word.normalize('NFKC')));
	const wrong = [
		...ours.filter(word => !right.includes(word)).slice(0, 3),
		'|',
		...theirs.filter(word => !all.has(word.normalize('NFKC'))).slice(0, 3),
	];
	console.log(
		`${name}: ${all.size} forms. Hunspell takes ${right.length} of ${ours.length}; we have ${had.length} of ${theirs.length} stems that it takes. ${wrong.join(' ')}`,
	);
	isRight &&= right.length >= LEAST_SHARE * ours.length && had.length >= 0.98 * theirs.length;
}
assert.ok(isRight);
