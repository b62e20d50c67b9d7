import {readFileSync} from 'node:fs';
import {basename, dirname} from 'node:path';
import {codeOf} from './causes.ts';

type Content = Record<string, unknown>;

/** How a JSON file is read and atomically written. */
export type FileBackend = {
	/** Undefined if there is no file. Throws a SyntaxError if it is not one of our documents. */
	read(path: string): Promise<Content | undefined>;
	write(path: string, content: Content): Promise<void>;
};

function parse(text: string): Content {
	const content = JSON.parse(text.replace(/^\ufeff/, ''));
	if (!Number.isInteger(content?.version)) throw new SyntaxError('No format version');
	return content;
}

/** Writes off the main thread, so that saving a game never holds up a key. */
export const jsonBackend: FileBackend = {
	async read(path) {
		try {
			return parse(readFileSync(path, 'utf8'));
		} catch (error) {
			if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined;
			throw error;
		}
	},
	async write(path, content) {
		const {writeFile} = await import('atomically');
		await writeFile(path, `${JSON.stringify(content)}\n`, {timeout: 1000});
	},
};

// No `defaults`, `migrations` or `clearInvalidConfig`: each would write outside the lock or destroy a damaged file.
async function openConf(path: string) {
	const {default: Conf} = await import('conf');
	return new Conf<Content>({cwd: dirname(path), configName: basename(path, '.json'), deserialize: parse});
}

export const confBackend: FileBackend = {
	async read(path) {
		const {store} = await openConf(path);
		return 'version' in store ? store : undefined;
	},
	async write(path, content) {
		(await openConf(path)).store = content;
	},
};
