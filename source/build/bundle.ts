import {readFileSync, rmSync, writeFileSync} from 'node:fs';
import {type BuildOptions, build} from 'esbuild';
import {notices} from './notices.ts';
import {fastInk, forgetfulInk, lateLoading, portableSsh, withoutDevtools} from './plugins.ts';

// Scripts and not modules, since on Node 20 only a script can start from compiled code.
const SCRIPT = {
	bundle: true,
	format: 'cjs',
	platform: 'node',
	target: 'node20.19',
	minify: true,
	legalComments: 'none',
} satisfies BuildOptions;

/** It is read as one byte a character, which is quickest. esbuild leaves other characters in regular expressions. */
const inAscii = (code: string) =>
	code.replace(/[^\0-\x7f]/g, unit => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

export async function bundle(): Promise<void> {
	rmSync('dist', {recursive: true, force: true});
	await build({...SCRIPT, entryPoints: ['source/cli/boot.cts'], outfile: 'dist/cli.js', target: 'node8'});
	await build({...SCRIPT, entryPoints: ['source/cli/solve/thread.ts'], outfile: 'dist/worker.js'});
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
		alias: Object.fromEntries(
			['signal-exit', 'when-exit'].map(name => [name, './source/cli/process/no-signal-hooks.cts']),
		),
		plugins: [withoutDevtools, fastInk, forgetfulInk, lateLoading, portableSsh],
	});
	writeFileSync('dist/program.js', inAscii(readFileSync('dist/program.js', 'utf8')));
	writeFileSync('dist/package.json', '{"type": "commonjs"}\n');
	writeFileSync('dist/NOTICES.txt', `${notices(metafile)}\n`);
}
