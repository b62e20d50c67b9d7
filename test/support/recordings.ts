import {fileURLToPath} from 'node:url';
import {expect} from 'vitest';

/** Holds some text to its file in test/recorded. After a change that players are meant to see, run `npm test -- -u`. */
export function expectAsRecorded(name, text) {
	const file = name
		.replace(/(?<=\/.*)\//g, '-')
		.replace(/[^\w/]+/g, '-')
		.replace(/-$/, '')
		.toLowerCase();
	const path = fileURLToPath(new URL(`../recorded/${file}.txt`, import.meta.url));
	return expect(`${text.replace(/ +$/gm, '')}\n`).toMatchFileSnapshot(path);
}
