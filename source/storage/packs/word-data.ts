import {closeSync, fstatSync, openSync, readFileSync, readSync} from 'node:fs';
import {join} from 'node:path';
import {checksum} from '../../core/challenge/code-envelope.ts';
import {faultOf, PlayerError} from '../../core/faults.ts';
import type {FrozenList, WordData} from '../../core/game/dealing.ts';
import {inTiles, MAKER_LIMITS} from '../../core/maker/given-words.ts';
import {betterLanguage, changedWords} from '../../core/maker/reading.ts';
import {type Define, NO_DEFINITIONS} from '../../core/words/dictionary.ts';
import {ENGLISH, isEnglish, type Language, strayIn} from '../../core/words/language.ts';
import {isSpelling} from '../../core/words/letters.ts';
import {type Lexicon, lookUp, NON_WORDS, RARE, withCommonWordsOf, withWords} from '../../core/words/lexicon.ts';
import {packEncoded} from '../../core/words/pack.ts';
import type {ListRules, Notice, WordSource} from '../../host/store.ts';
import {openLanguages} from './languages.ts';

const NEWLINE = 0x0a;

/**
 * Looks up lower-case words in the table that dictionary/tools/definition-table.ts lays out. Many games never ask for a
 * definition, so the file is not read until the first lookup, which throws if it is missing.
 */
export function openDefinitions(path: string | URL): Define {
	let table: Buffer | undefined;
	return word => {
		// Keys such as "rate:verb" are not words.
		if (!/^[a-z]+$/.test(word)) return undefined;
		table ??= readFileSync(path);
		const row = findRow(table, word);
		const pointer = row?.length === 2 ? row[1] : undefined;
		const [key, partOfSpeech, gloss] = (pointer ? findRow(table, pointer) : row) ?? [];
		if (key === undefined || partOfSpeech === undefined || gloss === undefined) return undefined;
		return {lemma: key.replace(/:.*/, ''), partOfSpeech, gloss};
	};
}

/** Finds a key's row by a binary search over the bytes, so that no index of the lines has to be built. */
function findRow(table: Buffer, key: string): string[] | undefined {
	let low = 0;
	let high = table.length;
	while (low < high) {
		const middle = (low + high) >>> 1;
		const start = middle === 0 ? 0 : table.lastIndexOf(NEWLINE, middle - 1) + 1;
		const newline = table.indexOf(NEWLINE, middle);
		const end = newline === -1 ? table.length : newline;
		const row = table.toString('latin1', start, end).split('\t');
		if (row[0] === key) return row;
		if (row[0]! < key) low = end + 1;
		else high = start;
	}
	return undefined;
}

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

const SHORTEST_BUILT_IN = 3;
const MAX_SHORT_LINES = 2000;

function once<Value>(make: () => Value): () => Value {
	let value: Value | undefined;
	return () => (value ??= make());
}

/** Reads a file into memory that threads can share. A copy for each would crowd the processor's cache. */
function readShared(path: string): SharedArrayBuffer {
	const file = openSync(path, 'r');
	try {
		const bytes = new Uint8Array(new SharedArrayBuffer(fstatSync(file).size));
		if (readSync(file, bytes) < bytes.length) throw new PlayerError({code: 'truncated'});
		return bytes.buffer;
	} finally {
		closeSync(file);
	}
}

function readPacked(path: string): Lexicon {
	try {
		return {nodes: new Int32Array(readShared(path)), custom: false};
	} catch (error) {
		throw new PlayerError({code: 'unreadable-dictionary', path, cause: faultOf(error)});
	}
}

/** Opens the word data, each part when it is first asked for. `home` may hold languages that the player added. */
export function openWordData(folder: string, notify: (notice: Notice) => void, home?: string): WordSource {
	const {languages, lexiconOf, dealingLexiconOf} = openLanguages(folder, home, notify);
	const nonWords = once(() => NON_WORDS.map(kind => `\n${readFileSync(join(folder, PACKED_FILES[kind]), 'latin1')}`));
	const whyNot = (text: string) => NON_WORDS.find((_, kind) => nonWords()[kind]?.includes(`\n${text}\n`));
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
		if (extended?.added !== added.join()) extended = {added: added.join(), lexicon: withWords(builtIn(), added)};
		return extended.lexicon;
	}

	function builtInWords(language: Language, added: readonly string[] = []): WordData {
		if (isEnglish(language)) return {lexicon: builtInWith(added), define, dealing, withholding: () => [builtIn()]};
		const lexicon = lexiconOf(language);
		return {
			lexicon,
			define: NO_DEFINITIONS,
			dealing: () => dealingLexiconOf(language),
			withholding: () => [lexicon, builtIn()],
		};
	}

	/** Loads a list that the player names. Words that the language's own list has keep their level. */
	async function loadOwnList(path: string, rules: ListRules): Promise<WordData> {
		const {readWordList} = await import('../word-lists/word-list.ts');
		const words = await readWordList(path, rules, notify);
		const {lexicon: known, define, dealing, withholding} = builtInWords(rules.language);
		const {codes, kit, spellingOf} = known;
		const nodes = packEncoded(words, codes, word => lookUp(known, word) ?? RARE);
		const lexicon = {nodes, custom: true, codes, kit, spellingOf};
		return {lexicon, define, withholding, dealing: once(() => withCommonWordsOf(lexicon, dealing('puzzle')))};
	}

	return {
		words({minLength = SHORTEST_BUILT_IN, language = ENGLISH} = {}, added = []) {
			if (minLength < SHORTEST_BUILT_IN) notify({code: 'no-short-words'});
			return builtInWords(language, added);
		},
		async listedWords(path, {minLength, language, skipCapitalised}) {
			const rules = {minLength: Math.min(minLength, SHORTEST_BUILT_IN), language, skipCapitalised};
			const key = JSON.stringify([path, rules]);
			const words = ownLists.get(key) ?? (await loadOwnList(path, rules));
			ownLists.set(key, words);
			return words;
		},
		define,
		async readList(from, language, column) {
			const [{linesIn, readListBytes}, {readShortList}] = await Promise.all([
				import('../word-lists/text.ts'),
				import('../word-lists/short-list.ts'),
			]);
			const lines =
				'text' in from ? from.text.split('\n') : await linesIn(from.path, readListBytes(from.path), language);
			if (lines.length > MAX_SHORT_LINES)
				throw new PlayerError({code: 'long-list', count: lines.length, most: MAX_SHORT_LINES});
			return readShortList(lines, {language, column, lexicon: builtInWords(language).lexicon});
		},
		betterLanguage(texts, chosen) {
			const isChanged =
				changedWords(texts, chosen).length > 0 ||
				texts.some(text => isSpelling(strayIn(chosen, inTiles(chosen, text)) ?? ''));
			const known = () => languages().map(({language}) => ({language, lexicon: builtInWords(language).lexicon}));
			return isChanged ? betterLanguage(texts.slice(0, MAKER_LIMITS.words), chosen, known()) : undefined;
		},
		rudeness: async () => (await import('./rudeness.ts')).isRude,
		languages,
	};
}
