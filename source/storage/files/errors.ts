import {setTimeout} from 'node:timers/promises';

export const codeOf = (error: unknown) => (error as NodeJS.ErrnoException | undefined)?.code;

export const isAbsent = (error: unknown) => codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';

const BUSY_CODES = ['EPERM', 'EACCES', 'EBUSY'];
/** The retries last only about two seconds, since a folder that is really read-only gives the same codes. */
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
