import {readFileSync} from 'node:fs';
import {availableParallelism} from 'node:os';
import {basename, join, normalize} from 'node:path';
import {fileURLToPath} from 'node:url';
import {defineConfig} from 'vitest/config';
import {BaseSequencer} from 'vitest/node';

// The React that ships, whatever the shell has set. It also draws twice as fast.
process.env.NODE_ENV = 'production';

/** These take minutes between them, and would hold up the end if they began late. */
class SlowestFirst extends BaseSequencer {
	async sort(files) {
		const isSlow = ({moduleId}) => /fault|program[\\/](room|keeper|clients|party|restoring)|overflow/.test(moduleId);
		return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a));
	}
}

const here = path => fileURLToPath(new URL(path, import.meta.url));
const INK = /node_modules\/ink(-text-input|-testing-library)?\//;
const FAST_PATHS = here('source/ui/terminal/ink/fast-paths');

/** The game draws with the helpers that the bundle gives it, which are quicker. Tests measure with the real ones. */
const fastInk = {
	name: 'fast-ink',
	enforce: 'pre',
	resolveId(name, importer = '') {
		const isGame = ![here('test'), FAST_PATHS].some(folder => normalize(importer).startsWith(folder));
		const isReplaced = ['string-width', '@alcalzone/ansi-tokenize'].includes(name);
		return isGame && isReplaced ? join(FAST_PATHS, `${basename(name)}.ts`) : undefined;
	},
	// Ink's source maps name files that it does not ship, and Vite would warn of each.
	load: path => (INK.test(path) ? readFileSync(path, 'utf8').replace('//# sourceMappingURL', '//') : undefined),
};

export default defineConfig({
	plugins: [fastInk],
	test: {
		server: {deps: {inline: [INK, 'wrap-ansi', 'cli-truncate', 'widest-line']}},
		globalSetup: 'test/support/build.ts',
		setupFiles: 'test/support/setup.ts',
		// Many tests wait on a program or a clock, so more files than cores can run at once.
		maxWorkers: availableParallelism() + 3,
		// No test changes a module, and loading Ink again for each file would take a tenth of the time.
		isolate: false,
		sequence: {sequencer: SlowestFirst},
		// Generous, because they only catch hangs: speed belongs to the benchmark.
		testTimeout: 300_000,
		hookTimeout: 120_000,
	},
});
