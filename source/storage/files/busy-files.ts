import {setTimeout} from 'node:timers/promises';
import {codeOf} from './causes.ts';

const BUSY_CODES = ['EPERM', 'EACCES', 'EBUSY'];
/** A folder that is really read-only gives the same codes, so the wait is short: about two seconds. */
const TRIES = 40;
const WAIT_MS = 50;

/**
 * Retries a file operation that Windows refuses only for a moment: while a virus scanner or another window has the
 * file open, or while another program is deleting a file or folder of that name.
 */
export async function retryWhileBusy<Value>(operation: () => Value | Promise<Value>): Promise<Value> {
	for (let tries = 1; ; tries++) {
		try {
			return await operation();
		} catch (error) {
			if (process.platform !== 'win32' || !BUSY_CODES.includes(codeOf(error) ?? '') || tries === TRIES) throw error;
			await setTimeout(WAIT_MS);
		}
	}
}
