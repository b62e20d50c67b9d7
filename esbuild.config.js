import {readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {basename, join, resolve} from 'node:path';
import {build, transform} from 'esbuild';

// Ink imports its developer tools only when asked to, but a bundler would follow the import.
const withoutDevtools = {
	name: 'without-devtools',
	setup(bundler) {
		bundler.onLoad({filter: /ink[\\/]build[\\/]devtools\.js$/}, () => ({contents: ''}));
	},
};

const FAST_INK = resolve('source/ui/terminal/ink/fast-paths');
const REPLACED = ['string-width', '@alcalzone/ansi-tokenize'];
// These are for text that overflows, which is rare, so they are set up on their first call.
const DEFERRED = ['wrap-ansi', 'slice-ansi', 'cli-truncate'];

// Ink spends most of a frame, and much of its start, in a few helpers. See docs/performance.md.
const fastInk = {
	name: 'fast-ink',
	setup(bundler) {
		const unmatched = new Set([...REPLACED, ...DEFERRED]);
		const filterFor = names => new RegExp(`^(${names.join('|')})$`);
		const noteUse = ({path, importer}) => /node_modules[\\/]ink[\\/]/.test(importer) && unmatched.delete(path);
		bundler.onResolve({filter: filterFor(REPLACED)}, request => {
			noteUse(request);
			const {path, resolveDir} = request;
			return basename(resolveDir) === basename(FAST_INK) ? undefined : {path: join(FAST_INK, `${basename(path)}.ts`)};
		});
		bundler.onEnd(() => {
			if (unmatched.size > 0)
				throw new Error(`Ink no longer imports ${[...unmatched].join(', ')}: see the fast paths.`);
		});
		bundler.onResolve({filter: filterFor(DEFERRED)}, request => {
			noteUse(request);
			const {path, kind, resolveDir} = request;
			return kind === 'require-call' ? undefined : {path, namespace: 'on-first-call', pluginData: resolveDir};
		});
		bundler.onLoad({filter: /./, namespace: 'on-first-call'}, ({path, pluginData}) => ({
			contents: `export default (...values) => require('${path}').default(...values);`,
			resolveDir: pluginData,
		}));
	},
};

/** Loads a package's file with some text replaced, which must be there. */
function patched(path, replacements) {
	return replacements.reduce(
		(text, [before, after]) => {
			if (!text.includes(before)) throw new Error(`${path} no longer has "${before}".`);
			return text.replace(before, after);
		},
		readFileSync(path, 'utf8'),
	);
}

// Ink remembers every text that it has measured or cut, and a server that draws for guests runs for months.
const forgetfulInk = {
	name: 'forgetful-ink',
	setup(bundler) {
		bundler.onLoad({filter: /ink[\\/]build[\\/]measure-text\.js$/}, ({path}) => ({
			contents: patched(path, [['cache.set(', 'if (cache.size > 5000) cache.clear(); cache.set(']]),
		}));
		bundler.onLoad({filter: /ink[\\/]build[\\/]wrap-text\.js$/}, ({path}) => ({
			contents: patched(path, [
				['const cache = {};', 'let cache = {}, size = 0;'],
				['cache[cacheKey] = ', 'if (++size > 5000) [cache, size] = [{}, 0]; cache[cacheKey] = '],
			]),
		}));
	},
};

const portableSsh = {
	name: 'portable-ssh',
	setup(bundler) {
		// It does without its native parts when they fail to load.
		bundler.onResolve({filter: /^cpu-features$|sshcrypto\.node$/}, ({path}) => ({path, namespace: 'absent'}));
		bundler.onLoad({filter: /./, namespace: 'absent'}, () => ({contents: 'throw new Error(); module.exports = {};'}));
		// It tells one of its classes by name, and with that minified would crash on a refused command.
		bundler.onLoad({filter: /ssh2[\\/]lib[\\/]server\.js$/}, async ({path}) => ({
			contents: (await transform(readFileSync(path, 'utf8'), {keepNames: true})).code,
		}));
	},
};

// Its package leaves out the MIT licence that its source files name.
const yogaLicence = () =>
	readFileSync('LICENSE', 'utf8').replace(/^Copyright .*/m, 'Copyright (c) Meta Platforms, Inc. and affiliates.');

function noticeOf(folder) {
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
	readdirSync('dictionary/languages', {withFileTypes: true})
		.filter(entry => entry.isDirectory())
		.map(({name}) => readFileSync(`dictionary/languages/${name}/NOTICE.txt`, 'utf8').trim());

/** The licence of every package that has code in the bundle, and of the word data. */
function notices({outputs}) {
	const inputs = Object.values(outputs).flatMap(output => Object.keys(output.inputs));
	const packages = new Set(inputs.flatMap(path => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
	const data = name => readFileSync(`dictionary/licences/${name}.txt`, 'utf8').trim();
	return [
		`The word list is a modified version of SCOWL.\n\n${data('SCOWL')}`,
		`The word list also has words from ENABLE.\n\n${data('ENABLE')}`,
		`The word list also has words from YAWL.\n\n${data('YAWL')}`,
		`The word list also has words from the Wordnik Wordlist.\n\n${data('Wordnik')}`,
		`The definitions are drawn from WordNet, with changes.\n\n${data('WordNet')}`,
		...languageNotices(),
		data('FrequencyWords'),
		// The LGPL is a set of terms on top of the GPL, and asks that both be given.
		...['MPL-1.1', 'MPL-2.0', 'LGPL-3', 'GPL-3'].map(data),
		...[...packages].sort().map(noticeOf),
	].join(`\n\n${'='.repeat(78)}\n\n`);
}

rmSync('dist', {recursive: true, force: true});
const {metafile} = await build({
	entryPoints: {cli: 'source/cli/main.ts', worker: 'source/cli/worker.ts'},
	outdir: 'dist',
	bundle: true,
	// Commands without a screen never load Ink.
	splitting: true,
	format: 'esm',
	platform: 'node',
	target: 'node20.19',
	minify: true,
	metafile: true,
	legalComments: 'none',
	// Yoga would load Node's whole HTTP client to `fetch` the WebAssembly that it carries with it.
	define: {
		'process.env.NODE_ENV': '"production"',
		fetch: 'undefined',
		// ssh2 names its folder, but we use nothing that it keeps there.
		__dirname: '"."',
		'process.env.WS_NO_BUFFER_UTIL': 'true',
		'process.env.WS_NO_UTF_8_VALIDATE': 'true',
	},
	banner: {
		js: "import {createRequire as createRequireForBundle} from 'node:module';const require=createRequireForBundle(import.meta.url);",
	},
	alias: Object.fromEntries(['signal-exit', 'when-exit'].map(name => [name, './source/cli/no-signal-hooks.cts'])),
	plugins: [withoutDevtools, fastInk, forgetfulInk, portableSsh],
});
writeFileSync('dist/NOTICES.txt', `${notices(metafile)}\n`);
