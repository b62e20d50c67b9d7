/** Resolves once the text is taken, so that a slow reader holds the writer back instead of filling the memory. */
export const print = (text: string) =>
	new Promise<void>(resolve => {
		// After a failure it stays pending, while the stream's error handler ends the program.
		process.stdout.write(text, error => error || resolve());
	});

export const printLines = (lines: readonly string[]) => print(lines.map(line => `${line}\n`).join(''));
