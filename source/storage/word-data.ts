import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import type {WordData} from '../core/game/dealing.ts';
import {PlayerError} from '../core/result.ts';
import {type Lexicon, lookUp, RAREST_LEVEL} from '../core/words/lexicon.ts';
import {packWords} from '../core/words/pack.ts';
import type {Notice, Store} from '../host/store.ts';
import {causeOf} from './causes.ts';
import {openDefinitions} from './definitions.ts';
import {readWordList} from './word-list.ts';

/** What the build puts beside the program. */
export const PACKED_FILES = {lexicon: 'lexicon.bin', dealing: 'dealing.bin', definitions: 'definitions.tsv.gz'};

const UNKNOWN = {level: RAREST_LEVEL, withheld: false};
const SHORTEST_BUILT_IN = 3;

function once<Value>(make: () => Value): () => Value {
	let value: Value | undefined;
	return () => (value ??= make());
}

function readPacked(path: string): Lexicon {
	try {
		const {buffer, byteOffset, length} = readFileSync(path);
		return {nodes: new Int32Array(buffer, byteOffset, length / Int32Array.BYTES_PER_ELEMENT), custom: false};
	} catch (error) {
		throw new PlayerError(`Cannot read the dictionary ${path}: ${causeOf(error)}. Install the game again.`);
	}
}

/** Nothing is read until it is asked for. */
export function openWordData(folder: string, notify: (notice: Notice) => void): Pick<Store, 'words' | 'define'> {
	const builtIn = once(() => readPacked(join(folder, PACKED_FILES.lexicon)));
	const dealing = once(() => readPacked(join(folder, PACKED_FILES.dealing)));
	const define = openDefinitions(join(folder, PACKED_FILES.definitions));
	const ownLists = new Map<string, WordData>();

	function loadOwnList(path: string, minLength: number): WordData {
		const {words, skipped} = readWordList(path, minLength);
		const [example] = skipped;
		if (example) notify({code: 'skipped-words', path, count: skipped.size, example});
		const lexicon = {nodes: packWords(words, word => lookUp(builtIn(), word) ?? UNKNOWN), custom: true};
		return {lexicon, define, dealing: () => lexicon};
	}

	return {
		words(path, minLength) {
			if (path === null) return {lexicon: builtIn(), define, dealing};
			const shortest = Math.min(minLength, SHORTEST_BUILT_IN);
			const key = `${shortest} ${path}`;
			if (!ownLists.has(key)) ownLists.set(key, loadOwnList(path, shortest));
			return ownLists.get(key)!;
		},
		define,
	};
}
