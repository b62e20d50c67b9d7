import {defineConfig} from 'vitest/config';

export default defineConfig({
	test: {
		globalSetup: 'test/support/build.ts',
		setupFiles: 'test/support/setup.ts',
		// Generous, because they only catch hangs: speed belongs to the benchmark.
		testTimeout: 120_000,
		hookTimeout: 120_000,
	},
});
