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
