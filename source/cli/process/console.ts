import {setImmediate} from 'node:timers/promises';
import {readLineBatches} from '../../storage/files/lines.ts';
import type {Console} from '../../ui/plain/dialogue.ts';

/** Lines can arrive without end, and signals and timers are heard only between turns of the event loop. */
const BUSY_MS = 20;

export const usesScreenReader = () => process.env.INK_SCREEN_READER === 'true';

/** Standard input and output, for plain mode. */
export function standardConsole(): Console {
	const lines = (async function* () {
		for await (const batch of readLineBatches(process.stdin)) yield* batch;
	})();
	let restedAt = performance.now();

	return {
		async readLine() {
			// A slow reader holds the game back, instead of filling the memory.
			if (process.stdout.writableNeedDrain) await new Promise(resolve => process.stdout.once('drain', resolve));
			if (performance.now() - restedAt > BUSY_MS) {
				await setImmediate();
				restedAt = performance.now();
			}
			return (await lines.next()).value as string | null | undefined;
		},
		write: text => process.stdout.write(text),
		interactive: Boolean(process.stdin.isTTY),
		rows: process.stdout.rows || 24,
		ring: () => process.stdout.isTTY && process.stdout.write('\x07'),
		spoken: usesScreenReader(),
	};
}
