import {defineConfig} from 'vitest/config';

// The page's tests need Chromium, so they stand apart from `npm test`.
export default defineConfig({
	test: {
		include: ['test/page/*.browser.ts'],
		globalSetup: 'test/support/build.ts',
		setupFiles: 'test/support/setup.ts',
		maxWorkers: 2,
		testTimeout: 180_000,
		hookTimeout: 120_000,
	},
});
