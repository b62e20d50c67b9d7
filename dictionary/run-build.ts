/** Runs a build step and prints its summary; a failure is one line and exit status 1, with no stack trace. */
export function runBuild(build: () => string): void {
	try {
		console.log(build());
	} catch (error) {
		console.error(error instanceof Error ? error.message : error);
		process.exitCode = 1;
	}
}
