import {setTimeout} from 'node:timers/promises';

const CAUSES: Record<string, string> = {
	EACCES: 'permission denied',
	EPERM: 'permission denied',
	EROFS: 'the disk is read-only',
	ENOSPC: 'the disk is full',
	EDQUOT: 'the disk quota is used up',
	EFBIG: 'the file would be too large',
	ENOENT: 'no such file or folder',
	EISDIR: 'it is a folder',
	ENOTDIR: 'a file stands where a folder should be',
	EEXIST: 'a file stands where a folder should be',
	ELOOP: 'its links go round in a circle',
	EIO: 'the disk reported an error',
	ELOCKED: 'another program holds its lock',
};

export const codeOf = (error: unknown) => (error as NodeJS.ErrnoException | undefined)?.code;

export const isAbsent = (error: unknown) => codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';

/** Why a file operation failed, in plain words. */
export const causeOf = (error: unknown) =>
	CAUSES[codeOf(error) ?? ''] ?? (error instanceof Error ? error.message : String(error));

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
