import {readFileSync} from 'node:fs';
import {appendFile, stat, writeFile} from 'node:fs/promises';
import {basename, dirname} from 'node:path';
import {isAbsent} from './errors.ts';

export type Content = {version: number; data?: unknown};

/** How a JSON file is read, and how a new one is written. Putting it in the old one's place is the caller's job. */
export type FileBackend = {
	/** Undefined if there is no file. Throws a SyntaxError if it is not one of our documents. */
	read(path: string): Promise<Content | undefined>;
	write(path: string, content: Content, mode: number): Promise<void>;
};

function parse(text: string): Content {
	const content = JSON.parse(text.replace(/^\ufeff/, ''));
	if (!Number.isInteger(content?.version) || content.version < 1) throw new SyntaxError('No format version');
	return content;
}

/** Writes off the main thread, so that saving a game never holds up a key. */
export const jsonBackend: FileBackend = {
	async read(path) {
		try {
			return parse(readFileSync(path, 'utf8'));
		} catch (error) {
			if (isAbsent(error)) return undefined;
			throw error;
		}
	},
	write: (path, content, mode) => writeFile(path, `${JSON.stringify(content)}\n`, {mode}),
};

const serialize = (content: Content) => JSON.stringify(content, undefined, '\t');

// No `defaults`, `migrations` or `clearInvalidConfig`: each would write outside the lock or destroy a damaged file.
async function openConf(path: string, configFileMode?: number) {
	const {default: Conf} = await import('conf');
	const where = {cwd: dirname(path), configName: basename(path), fileExtension: ''};
	return new Conf<Content>({...where, configFileMode, serialize, deserialize: parse});
}

/** conf gets only the new file beside the real one, since where `SNAP` is set it writes in place. */
export const confBackend: FileBackend = {
	async read(path) {
		const {store} = await openConf(path);
		return 'version' in store ? store : undefined;
	},
	async write(path, content, mode) {
		(await openConf(path, mode)).store = content;
		// conf overlooks a short write. Writing the rest either completes it or throws the true cause.
		const rest = Buffer.from(serialize(content)).subarray((await stat(path)).size);
		if (rest.length > 0) await appendFile(path, rest);
	},
};
