import {closeSync, fstatSync, openSync, readFileSync, readSync} from 'node:fs';
import {join} from 'node:path';
import {cached} from '../../core/cache.ts';
import {checksum} from '../../core/challenge/code-envelope.ts';
import {faultOf, PlayerError} from '../../core/faults.ts';
import type {FrozenList, WordData} from '../../core/game/dealing.ts';
import {inTiles, MAKER_LIMITS} from '../../core/maker/given-words.ts';
import {betterLanguage, changedWords} from '../../core/maker/reading.ts';
import {type Define, defineIn} from '../../core/words/dictionary.ts';
import {ENGLISH, isEnglish, type Language, strayIn} from '../../core/words/language.ts';
import {isSpelling, SHORTEST_WORD} from '../../core/words/letters.ts';
import {type Lexicon, lookUp, NON_WORDS, RARE, withCommonWordsOf, withWords} from '../../core/words/lexicon.ts';
import {packEncoded} from '../../core/words/pack.ts';
import type {Notify} from '../../host/notices.ts';
import type {ListRules, WordSource} from '../../host/store.ts';
import {openDefinitions, openMeanings} from './definitions.ts';
import {meaningsPath, openLanguages} from './languages.ts';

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
export function openWordData(folder: string, notify: Notify, home?: string): WordSource {
	const {languages, lexiconOf, dealingLexiconOf} = openLanguages(folder, home, notify);
	const nonWords = once(() => NON_WORDS.map(kind => `\n${readFileSync(join(folder, PACKED_FILES[kind]), 'latin1')}`));
	const whyNot = (text: string) => NON_WORDS.find((_, kind) => nonWords()[kind]?.includes(`\n${text}\n`));
	const retired = once(() => new Set(readFileSync(join(folder, PACKED_FILES.retired), 'latin1').split('\n')));
	const isRetired = (text: string) => retired().has(checksum(text));
	const builtIn = once(() => ({...readPacked(join(folder, PACKED_FILES.lexicon)), whyNot, isRetired}));
	const frozen: Partial<Record<FrozenList, Lexicon>> = {};
	const dealing = (list: FrozenList = 'dealing') => (frozen[list] ??= readPacked(join(folder, PACKED_FILES[list])));
	const definitions = new Map([[ENGLISH.id, openDefinitions(join(folder, PACKED_FILES.definitions))]]);
	const define: Define = (word, language = ENGLISH) =>
		cached(definitions, language.id, () => openMeanings(meaningsPath(folder, language.id), language))(word);
	const ownLists = new Map<string, WordData>();
	const extended = new Map<string, {added: string; lexicon: Lexicon}>();

	function lexiconWith(language: Language, added: readonly string[]): Lexicon {
		const lexicon = isEnglish(language) ? builtIn() : lexiconOf(language);
		const extend = () => ({
			added: added.join(),
			lexicon: withWords(
				lexicon,
				added.filter(word => !strayIn(language, word)),
			),
		});
		return added.length === 0
			? lexicon
			: cached(extended, language.id, extend, known => known.added === added.join()).lexicon;
	}

	function builtInWords(language: Language, added: readonly string[] = []): WordData {
		const lexicon = lexiconWith(language, added);
		if (isEnglish(language)) return {lexicon, define, dealing, withholding: () => [builtIn()]};
		return {
			lexicon,
			define: defineIn({language}, define),
			dealing: () => dealingLexiconOf(language),
			withholding: () => [lexiconOf(language), builtIn()],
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
		words({minLength = SHORTEST_WORD, language = ENGLISH} = {}, added = []) {
			if (minLength < SHORTEST_WORD) notify({code: 'no-short-words'});
			return builtInWords(language, added);
		},
		async listedWords(path, {minLength, language, skipCapitalised}) {
			const rules = {minLength: Math.min(minLength, SHORTEST_WORD), language, skipCapitalised};
			const key = JSON.stringify([path, rules]);
			const words = ownLists.get(key) ?? (await loadOwnList(path, rules));
			ownLists.set(key, words);
			return words;
		},
		define,
		spell(word, id) {
			const known = isEnglish({id}) ? undefined : languages().find(({language}) => language.id === id);
			try {
				return known && lexiconOf(known.language).spellingOf?.(word);
			} catch {
				// A damaged pack is reported when a game needs it. Until then its words only lack their accents.
				return undefined;
			}
		},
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
