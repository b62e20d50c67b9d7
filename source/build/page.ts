// Builds the page for a room's guests as one file, with its script and style inside.
import {type BuildOptions, build, type Plugin} from 'esbuild';
import {compiled, english, type Messages} from './messages.ts';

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

const withCatalogue = (messages: Messages): Plugin => ({
	name: 'catalogue',
	setup: bundler => bundler.onLoad({filter: /compiled[\\/]en\.js$/}, () => ({contents: compiled(messages)})),
});

async function bundled(file: string, messages: Messages = {}) {
	const {outputFiles, metafile} = await build({
		...OPTIONS,
		entryPoints: [`${FOLDER}/${file}`],
		plugins: [withCatalogue(messages)],
	});
	return {code: outputFiles.map(({text}) => text).join(''), metafile};
}

/** The phrases whose keys are among some names. A key that comes from the host is one too, since a schema lists it. */
const namedIn = (messages: Messages, names: ReadonlySet<string>): Messages =>
	Object.fromEntries(
		Object.entries(messages)
			.filter(([key]) => names.has(key))
			.map(([key, value]) => [key, typeof value === 'string' ? value : namedIn(value, names)]),
	);

export async function buildPage() {
	// Most of the catalogue is the terminal's, so the page gets only the phrases that its code names.
	const {code: bare} = await bundled('main.tsx');
	const sections = Object.entries(english).filter(([name]) => new RegExp(`\\.${name}\\b|[{,]${name}:`).test(bare));
	const [script, style] = await Promise.all([
		bundled(
			'main.tsx',
			namedIn(
				Object.fromEntries(sections),
				new Set([...(bare.match(/\w+/g) ?? []), ...(bare.match(/\w+(-\w+)+/g) ?? [])]),
			),
		),
		bundled('styles/page.css'),
	]);
	const {page} = (await import('../ui/messages/catalogue.ts')).ENGLISH_CATALOGUE;
	// The sentence for an old browser comes last, so that a script which can run has hidden it before it is drawn.
	const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>${page.title()}</title>
<style>${style.code}</style>
<div id="game"></div>
<script>${script.code}</script>
<p id="too-old">${page.tooOld()}</p>
</html>
`;
	return {html, metafile: script.metafile};
}
