import {readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {type BuildOptions, build, type Metafile} from 'esbuild';
import {GAME_MARK} from '../net/web/page.ts';
import {CATALOGUES} from './messages.ts';
import {buildPage} from './page.ts';
import {boundedInkCaches, encodingOnly, fastInk, lateLoading, portableSsh, withoutDevtools} from './plugins.ts';

// Yoga's package leaves out the MIT licence that its source files name.
const yogaLicence = () =>
	readFileSync('LICENSE', 'utf8').replace(/^Copyright .*/m, 'Copyright (c) Meta Platforms, Inc. and affiliates.');

function noticeOf(folder: string): string {
	const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
	const {name, version, license = manifest.licenses[0].type} = manifest;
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
export function notices(...bundles: Metafile[]): string {
	const inputs = bundles.flatMap(({outputs}) => Object.values(outputs)).flatMap(output => Object.keys(output.inputs));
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

// Scripts and not modules, since on Node 20 only a script can start from compiled code.
const SCRIPT = {
	bundle: true,
	format: 'cjs',
	platform: 'node',
	target: 'node20.19',
	minify: true,
	legalComments: 'none',
} satisfies BuildOptions;

/** These are large and seldom needed, so each is a file of its own, which most launches never read. */
const LATE_LIBRARIES = ['jschardet', 'iconv-lite', 'ssh2'];

/** Escapes the non-ASCII that esbuild leaves in regular expressions, as the bundle is read as Latin-1 for speed. */
const inAscii = (code: string) =>
	code.replace(/[^\0-\x7f]/g, unit => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

export async function bundle(): Promise<void> {
	rmSync('dist', {recursive: true, force: true});
	await build({...SCRIPT, entryPoints: ['source/cli/boot.cts'], outfile: 'dist/cli.js', target: 'node8'});
	await build({...SCRIPT, entryPoints: ['source/cli/solve/thread.ts'], outfile: 'dist/worker.js'});
	await build({...SCRIPT, entryPoints: ['source/cli/dealer-thread.ts'], outfile: 'dist/dealer.js'});
	const libraries = await build({
		...SCRIPT,
		entryPoints: Object.fromEntries(LATE_LIBRARIES.map(name => [name, name])),
		outdir: 'dist',
		metafile: true,
		plugins: [portableSsh, encodingOnly],
	});
	const {metafile} = await build({
		...SCRIPT,
		entryPoints: ['source/cli/main.ts'],
		outfile: 'dist/program.js',
		metafile: true,
		// What the source imports late is also set up late, and so are Node's own modules.
		supported: {'dynamic-import': false},
		banner: {js: '(function (require, __dirname) {'},
		footer: {js: '})'},
		define: {
			'process.env.NODE_ENV': '"production"',
			// Yoga would load Node's whole HTTP client to `fetch` the WebAssembly that it carries with it.
			fetch: 'undefined',
			'import.meta.url': 'undefined',
			'process.env.WS_NO_BUFFER_UTIL': 'true',
			'process.env.WS_NO_UTF_8_VALIDATE': 'true',
		},
		alias: {
			...Object.fromEntries(
				['signal-exit', 'when-exit'].map(name => [name, './source/cli/process/no-signal-hooks.cts']),
			),
			...Object.fromEntries(LATE_LIBRARIES.map(name => [name, `./${name}.js`])),
		},
		external: LATE_LIBRARIES.map(name => `./${name}.js`),
		plugins: [withoutDevtools, fastInk, boundedInkCaches, lateLoading],
	});
	writeFileSync('dist/program.js', inAscii(readFileSync('dist/program.js', 'utf8')));
	writeFileSync('dist/package.json', '{"type": "commonjs"}\n');
	const translations = Object.keys(CATALOGUES).slice(1);
	await build({
		...SCRIPT,
		charset: 'utf8',
		entryPoints: translations.map(tag => `source/ui/messages/compiled/${tag}.js`),
		outdir: 'dist/messages',
	});
	const page = await buildPage();
	writeFileSync(
		'dist/page.html',
		(await page.frameIn('en')).replace(GAME_MARK, () => page.game),
	);
	for (const tag of translations) writeFileSync(`dist/messages/${tag}.html`, await page.frameIn(tag));
	writeFileSync('dist/NOTICES.txt', `${notices(metafile, page.metafile, libraries.metafile)}\n`);
}
