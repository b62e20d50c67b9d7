// Builds the page for a room's guests as one file, with its script and style inside.

import {type BuildOptions, build, type Plugin} from 'esbuild';
import {GAME_MARK} from '../net/web/page.ts';
import type {Phrases} from '../ui/messages/catalogue.ts';
import {CATALOGUES, compiled, type Messages} from './messages.ts';

const FOLDER = 'source/ui/web';

const OPTIONS = {
	bundle: true,
	minify: true,
	write: false,
	metafile: true,
	charset: 'utf8',
	legalComments: 'eof',
	// The catalogue's `page.tooOld` names these.
	target: ['safari16', 'chrome110', 'firefox115'],
	define: {'process.env.NODE_ENV': '"production"'},
} satisfies BuildOptions;

/** The page's catalogue comes in a script of its own, so that the rest is the same in every language. */
const withoutEnglish: Plugin = {
	name: 'without-english',
	setup: bundler => bundler.onLoad({filter: /compiled[\\/]en\.js$/}, () => ({contents: 'export default {};'})),
};

async function bundled(options: BuildOptions) {
	const {outputFiles, metafile} = await build({...options, ...OPTIONS, plugins: [withoutEnglish]});
	return {code: outputFiles.map(({text}) => text).join(''), metafile};
}

/** The phrases whose keys are among some names. A key that comes from the host is one too, since a schema lists it. */
const namedIn = (messages: Messages, names: ReadonlySet<string>): Messages =>
	Object.fromEntries(
		Object.entries(messages)
			.filter(([key]) => names.has(key))
			.map(([key, value]) => [key, typeof value === 'string' ? value : namedIn(value, names)]),
	);

/** The `game` is the page's style and script. `frameIn` gives the rest of the page in a language, with a mark in its place. */
export async function buildPage() {
	const [script, style] = await Promise.all([
		bundled({entryPoints: [`${FOLDER}/main.tsx`]}),
		bundled({entryPoints: [`${FOLDER}/styles/page.css`]}),
	]);
	const names = new Set([/\w+/g, /\w+(-\w+)+/g].flatMap(pattern => script.code.match(pattern) ?? []));

	async function frameIn(tag: string): Promise<string> {
		// Most of the catalogue is the terminal's, so the page gets only the phrases that its code names.
		const sections = Object.entries(CATALOGUES[tag]!).filter(([name]) =>
			new RegExp(`\\.${name}\\b|[{,]${name}:`).test(script.code),
		);
		const contents = compiled(tag, namedIn(Object.fromEntries(sections), names)).replace(
			'export default',
			'globalThis.phrases =',
		);
		const phrases = await bundled({stdin: {contents, resolveDir: 'source/ui/messages/compiled'}});
		const {page}: Phrases = (await import(`../ui/messages/compiled/${tag}.js`)).default;
		// The sentence for an old browser comes last, so that a script which can run has hidden it before it is drawn.
		return `<!doctype html>
<html lang="${tag}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>${page.title()}</title>
<script>${phrases.code}</script>
${GAME_MARK}
<p id="too-old">${page.tooOld()}</p>
</html>
`;
	}
	return {
		game: `<style>${style.code}</style>\n<div id="game"></div>\n<script>${script.code}</script>`,
		frameIn,
		metafile: script.metafile,
	};
}
