import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import type {Metafile} from 'esbuild';

// Its package leaves out the MIT licence that its source files name.
const yogaLicence = () =>
	readFileSync('LICENSE', 'utf8').replace(/^Copyright .*/m, 'Copyright (c) Meta Platforms, Inc. and affiliates.');

function noticeOf(folder: string): string {
	const {
		name,
		version,
		licenses,
		license = licenses[0].type,
	} = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
	const file = readdirSync(folder).find(name => /^licen[cs]e/i.test(name));
	if (!file && name !== 'yoga-layout') throw new Error(`${name} has no licence file to ship.`);
	const text = file ? readFileSync(join(folder, file), 'utf8') : yogaLicence();
	return `${name} ${version} (${license})\n\n${text.trim()}`;
}

const languageNotices = () =>
	readdirSync('dictionary/data/languages', {withFileTypes: true})
		.filter(entry => entry.isDirectory())
		.map(({name}) => readFileSync(`dictionary/data/languages/${name}/NOTICE.txt`, 'utf8').trim());

/** The licence of every package that has code in the bundle, and of the word data. */
export function notices({outputs}: Metafile): string {
	const inputs = Object.values(outputs).flatMap(output => Object.keys(output.inputs));
	const packages = new Set(inputs.flatMap(path => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
	const data = (name: string) => readFileSync(`dictionary/data/licences/${name}.txt`, 'utf8').trim();
	return [
		`The word list is a modified version of SCOWL.\n\n${data('SCOWL')}`,
		...['word-list', 'an-array-of-english-words'].map(
			name => `The word list also has the words of the npm package ${name}.\n\n${data(name)}`,
		),
		`The definitions are drawn from WordNet, with changes.\n\n${data('WordNet')}`,
		...languageNotices(),
		...['wordfreq', 'FrequencyWords'].map(data),
		// The LGPL is a set of terms on top of the GPL, and asks that both be given.
		...['MPL-1.1', 'MPL-2.0', 'LGPL-3', 'GPL-3'].map(data),
		...[...packages].sort().map(noticeOf),
	].join(`\n\n${'='.repeat(78)}\n\n`);
}
