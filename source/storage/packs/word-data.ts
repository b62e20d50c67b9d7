import {closeSync, fstatSync, openSync, readFileSync, readSync} from 'node:fs';
import {join} from 'node:path';
import {checksum} from '../../core/challenge/code-envelope.ts';
import type {FrozenList, WordData} from '../../core/game/dealing.ts';
import {PlayerError} from '../../core/result.ts';
import {NO_DEFINITIONS} from '../../core/words/dictionary.ts';
import type {Language} from '../../core/words/language.ts';
import {
	type Lexicon,
	lookUp,
	NON_WORDS,
	OWN_LEVEL,
	RAREST_LEVEL,
	withCommonWordsOf,
	withWords,
} from '../../core/words/lexicon.ts';
import {packEncoded} from '../../core/words/pack.ts';
import type {ListRules, Notice, WordSource} from '../../host/store.ts';
import {causeOf} from '../files/causes.ts';
import {openDefinitions} from './definitions.ts';
import {openLanguages} from './languages.ts';

/** What the build puts beside the program. */
export const PACKED_FILES = {
	lexicon: 'lexicon.bin',
	dealing: 'dealing.bin',
	puzzle: 'puzzle.bin',
	definitions: 'definitions.tsv',
	name: 'names.txt',
	abbreviation: 'abbreviations.txt',
	retired: 'retired-checksums.txt',
};

const UNKNOWN = {level: RAREST_LEVEL, withheld: false};
const SHORTEST_BUILT_IN = 3;

function once<Value>(make: () => Value): () => Value {
	let value: Value | undefined;
	return () => (value ??= make());
}

/** Threads can use this memory without a copy each, which would crowd the processor's cache. */
function readShared(path: string): SharedArrayBuffer {
	const file = openSync(path, 'r');
	try {
		const bytes = new Uint8Array(new SharedArrayBuffer(fstatSync(file).size));
		if (readSync(file, bytes) < bytes.length) throw new Error('it ends early');
		return bytes.buffer;
	} finally {
		closeSync(file);
	}
}

function readPacked(path: string): Lexicon {
	try {
		return {nodes: new Int32Array(readShared(path)), custom: false};
	} catch (error) {
		throw new PlayerError(`Cannot read the dictionary ${path}: ${causeOf(error)}. Install the game again.`);
	}
}

/** Nothing is read until it is asked for. `home` may hold languages that the player has added. */
export function openWordData(folder: string, notify: (notice: Notice) => void, home?: string): WordSource {
	const {languages, lexiconOf, dealingLexiconOf} = openLanguages(folder, home, notify);
	const nonWords = once(() => NON_WORDS.map(kind => `\n${readFileSync(join(folder, PACKED_FILES[kind]), 'latin1')}`));
	const whyNot = (text: string) => NON_WORDS.find((_, kind) => nonWords()[kind]!.includes(`\n${text}\n`));
	const retired = once(() => new Set(readFileSync(join(folder, PACKED_FILES.retired), 'latin1').split('\n')));
	const isRetired = (text: string) => retired().has(checksum(text));
	const builtIn = once(() => ({...readPacked(join(folder, PACKED_FILES.lexicon)), whyNot, isRetired}));
	const frozen: Partial<Record<FrozenList, Lexicon>> = {};
	const dealing = (list: FrozenList = 'dealing') => (frozen[list] ??= readPacked(join(folder, PACKED_FILES[list])));
	const define = openDefinitions(join(folder, PACKED_FILES.definitions));
	const ownLists = new Map<string, WordData>();
	let extended: {added: string; lexicon: Lexicon} | undefined;

	function builtInWith(added: readonly string[]): Lexicon {
		if (added.length === 0) return builtIn();
		if (extended?.added !== added.join())
			extended = {added: added.join(), lexicon: withWords(builtIn(), added, {level: OWN_LEVEL, withheld: false})};
		return extended.lexicon;
	}

	function builtInWords(language: Language | undefined, added: readonly string[] = []): WordData {
		if (!language) return {lexicon: builtInWith(added), define, dealing};
		return {lexicon: lexiconOf(language), define: NO_DEFINITIONS, dealing: () => dealingLexiconOf(language)};
	}

	/** Words that the language's own list has keep their level. */
	async function loadOwnList(path: string, rules: ListRules): Promise<WordData> {
		const {readWordList} = await import('../word-lists/word-list.ts');
		const words = await readWordList(path, rules, notify);
		const {lexicon: known, define, dealing} = builtInWords(rules.language);
		const {codes, kit, spellingOf} = known;
		const nodes = packEncoded(words, codes, word => lookUp(known, word) ?? UNKNOWN);
		const lexicon = {nodes, custom: true, codes, kit, spellingOf};
		return {lexicon, define, dealing: once(() => withCommonWordsOf(lexicon, dealing('puzzle')))};
	}

	return {
		words({minLength = SHORTEST_BUILT_IN, language} = {}, added = []) {
			if (minLength < SHORTEST_BUILT_IN) notify({code: 'no-short-words'});
			return builtInWords(language, added);
		},
		async listedWords(path, {minLength, language, skipCapitalised}) {
			const rules = {minLength: Math.min(minLength, SHORTEST_BUILT_IN), language, skipCapitalised};
			const key = JSON.stringify([path, rules]);
			if (!ownLists.has(key)) ownLists.set(key, await loadOwnList(path, rules));
			return ownLists.get(key)!;
		},
		define,
		languages,
	};
}
