import {readLines} from './data-files.ts';

export type RemovalKind = 'name' | 'abbreviation' | 'junk' | 'unconfirmed';

/** The entries of the sources that are not playable words, each with the reason. */
export function readRemovals(): Map<string, RemovalKind> {
	return new Map(
		readLines('edits/remove.txt').map(line => {
			const [, word, kind] = /^([a-z]{3,}) (name|abbreviation|junk|unconfirmed)$/.exec(line) ?? [];
			if (!word)
				throw new Error(`edits/remove.txt: "${line}" is not a word and then name, abbreviation, junk or unconfirmed.`);
			return [word, kind as RemovalKind];
		}),
	);
}
