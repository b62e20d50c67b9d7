import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import type {WordData} from '../core/game/dealing.ts';
import {PlayerError} from '../core/result.ts';
import {type Lexicon, lookUp, NON_WORDS, OWN_LEVEL, RAREST_LEVEL, withWords} from '../core/words/lexicon.ts';
import {packWords} from '../core/words/pack.ts';
import type {Notice, Store} from '../host/store.ts';
import {causeOf} from './causes.ts';
import {openDefinitions} from './definitions.ts';
import {readWordList} from './word-list.ts';

/** What the build puts beside the program. */
export const PACKED_FILES = {
	lexicon: 'lexicon.bin',
	dealing: 'dealing.bin',
	definitions: 'definitions.tsv.gz',
	name: 'names.txt',
	abbreviation: 'abbreviations.txt',
};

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
	const nonWords = once(() => NON_WORDS.map(kind => `\n${readFileSync(join(folder, PACKED_FILES[kind]), 'latin1')}`));
	const whyNot = (text: string) => NON_WORDS.find((_, kind) => nonWords()[kind]!.includes(`\n${text}\n`));
	const builtIn = once(() => ({...readPacked(join(folder, PACKED_FILES.lexicon)), whyNot}));
	const dealing = once(() => readPacked(join(folder, PACKED_FILES.dealing)));
	const define = openDefinitions(join(folder, PACKED_FILES.definitions));
	const ownLists = new Map<string, WordData>();
	let extended: {added: string; lexicon: Lexicon} | undefined;

	function builtInWith(added: readonly string[]): Lexicon {
		if (added.length === 0) return builtIn();
		if (extended?.added !== added.join())
			extended = {added: added.join(), lexicon: withWords(builtIn(), added, {level: OWN_LEVEL, withheld: false})};
		return extended.lexicon;
	}

	function loadOwnList(path: string, minLength: number): WordData {
		const {words, skipped} = readWordList(path, minLength);
		const [example] = skipped;
		if (example) notify({code: 'skipped-words', path, count: skipped.size, example});
		const lexicon = {nodes: packWords(words, word => lookUp(builtIn(), word) ?? UNKNOWN), custom: true};
		return {lexicon, define, dealing: () => lexicon};
	}

	return {
		words(path, minLength = SHORTEST_BUILT_IN, added = []) {
			if (path === null && minLength < SHORTEST_BUILT_IN) notify({code: 'no-short-words'});
			if (path === null) return {lexicon: builtInWith(added), define, dealing};
			const shortest = Math.min(minLength, SHORTEST_BUILT_IN);
			const key = `${shortest} ${path}`;
			if (!ownLists.has(key)) ownLists.set(key, loadOwnList(path, shortest));
			return ownLists.get(key)!;
		},
		define,
	};
}
