/** Resolves once the text is taken, so that a slow reader holds the writer back instead of filling the memory. */
export const print = (text: string) =>
	new Promise<void>(resolve => {
		// After a failure it stays pending, while the stream's error handler ends the program.
		process.stdout.write(text, error => error || resolve());
	});

export const printLines = (lines: readonly string[]) => print(lines.map(line => `${line}\n`).join(''));

const BAR_WIDTH = 20;
const REDRAW_MS = 100;

/** One less than the terminal's width, since a line that wrapped could not be redrawn. */
const width = () => (process.stderr.columns || 80) - 1;

/** A progress bar on standard error. Where that is no terminal, each step gets one line. */
export function progressBar() {
	let last = {step: '', at: 0};
	const clear = () => process.stderr.isTTY && last.step !== '' && process.stderr.write(`\r${' '.repeat(width())}\r`);
	return {
		clear,
		show(step: string, share: number): void {
			const isNew = step !== last.step;
			if (!isNew && (!process.stderr.isTTY || performance.now() - last.at < REDRAW_MS)) return;
			last = {step, at: performance.now()};
			const line = `[${'#'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '.')}] ${String(Math.round(100 * share)).padStart(3)}% ${step}`;
			process.stderr.write(process.stderr.isTTY ? `\r${line.padEnd(width()).slice(0, width())}` : `${line}\n`);
		},
	};
}
