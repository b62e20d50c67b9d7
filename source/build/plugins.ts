// The changes that the bundle makes to its libraries. Each fails the build once it no longer fits.

import {readFileSync} from 'node:fs';
import {basename, join, resolve} from 'node:path';
import {type OnResolveArgs, type Plugin, transform} from 'esbuild';

const FAST_INK = resolve('source/ui/terminal/ink/fast-paths');
const REPLACED = ['string-width', '@alcalzone/ansi-tokenize', 'yoga-layout'];
// These are seldom called, so they are set up on their first call.
const DEFERRED = ['wrap-ansi', 'slice-ansi', 'cli-truncate', 'terminal-size'];

// Replaces or defers the helpers in which Ink spends most of a frame and much of its start. See docs/performance.md.
export const fastInk: Plugin = {
	name: 'fast-ink',
	setup(bundler) {
		const unmatched = new Set([...REPLACED, ...DEFERRED]);
		const filterFor = (names: string[]) => new RegExp(`^(${names.join('|')})$`);
		const noteUse = ({path, importer}: OnResolveArgs) =>
			/node_modules[\\/]ink[\\/]/.test(importer) && unmatched.delete(path);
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
function patched(path: string, replacements: [string, string][]): string {
	return replacements.reduce(
		(text, [before, after]) => {
			if (!text.includes(before)) throw new Error(`${path} no longer has "${before}".`);
			return text.replace(before, after);
		},
		readFileSync(path, 'utf8'),
	);
}

// Limits Ink's caches of measured and wrapped text, which would grow for months on a server that draws for guests.
export const boundedInkCaches: Plugin = {
	name: 'bounded-ink-caches',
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

export const portableSsh: Plugin = {
	name: 'portable-ssh',
	setup(bundler) {
		// ssh2 does without its native parts when they fail to load.
		bundler.onResolve({filter: /^cpu-features$|sshcrypto\.node$/}, ({path}) => ({path, namespace: 'absent'}));
		bundler.onLoad({filter: /./, namespace: 'absent'}, () => ({contents: 'throw new Error(); module.exports = {};'}));
		// ssh2 recognises one of its classes by name, and with that minified would crash on a refused command.
		bundler.onLoad({filter: /ssh2[\\/]lib[\\/]server\.js$/}, async ({path}) => ({
			contents: (await transform(readFileSync(path, 'utf8'), {keepNames: true})).code,
		}));
	},
};

// jschardet also guesses a text's language, which we never ask. Loading its models would hold up the first accented
// word of a game by 100 ms, though UTF-8 is recognised without them.
export const encodingOnly: Plugin = {
	name: 'encoding-only',
	setup(bundler) {
		bundler.onLoad({filter: /jschardet[\\/]build[\\/]pipeline[\\/]orchestrator\.js$/}, ({path}) => ({
			contents: patched(path, [['results = _internal.fillLanguages(data.subarray(0, maxBytes), results);', '']]),
		}));
	},
};

// Removes the top-level `await`s by which Ink loads its developer tools, since a script may have none.
export const withoutDevtools: Plugin = {
	name: 'without-devtools',
	setup(bundler) {
		bundler.onLoad({filter: /ink[\\/]build[\\/]reconciler\.js$/}, ({path}) => ({
			contents: patched(path, [
				["await import('./devtools.js');", ''],
				['await loadPackageJson()', '{}'],
				['import.meta.url', "''"],
			]),
		}));
	},
};

// Defers or drops library code that is seldom or never used, and would cost every start some milliseconds.
export const lateLoading: Plugin = {
	name: 'late-loading',
	setup(bundler) {
		// A process's first segmenter takes some 30 ms to make.
		bundler.onLoad({filter: /ansi-tokenize[\\/]build[\\/]tokenize\.js$/}, ({path}) => ({
			contents: patched(path, [
				[
					'const segmenter = new Intl.Segmenter(undefined, { granularity: "grapheme" });',
					`let unicode;
					const segmenter = {segment: text => /^[\\x1b -~]*$/.test(text)
						? [...text].map((segment, index) => ({segment, index}))
						: (unicode ??= new Intl.Segmenter()).segment(text)};`,
				],
			]),
		}));
		// Ink's screen for errors is never shown, since we catch them first, and setting it up takes 3 ms.
		bundler.onLoad({filter: /ink[\\/]build[\\/]components[\\/]ErrorOverview\.js$/}, () => ({
			contents: 'export default () => null;',
		}));
		// conf needs these for schemas and migrations, and we use neither of its own.
		bundler.onResolve({filter: /^(ajv|semver)/}, ({path, importer}) =>
			/[\\/]conf[\\/]dist/.test(importer) ? {path, namespace: 'unused'} : undefined,
		);
		bundler.onLoad({filter: /./, namespace: 'unused'}, () => ({contents: 'module.exports = {};'}));
	},
};
