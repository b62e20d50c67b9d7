import {availableParallelism} from 'node:os';
import {defineConfig} from 'vitest/config';

// React has no test helpers in production.
process.env.NODE_ENV = 'test';

export default defineConfig({
	test: {
		globalSetup: 'test/support/build.ts',
		setupFiles: 'test/support/setup.ts',
		// Many tests wait on a program or a clock, so more files than cores can run at once.
		maxWorkers: availableParallelism() + 2,
		// Generous, because they only catch hangs: speed belongs to the benchmark.
		testTimeout: 120_000,
		hookTimeout: 120_000,
	},
});
