import {existsSync} from 'node:fs';
import {PlayerError} from '../../core/faults.ts';
import {canBeWord, foldIn, isEnglish, type Language, strayIn} from '../../core/words/language.ts';
import {isSpelling, MAX_WORD_LENGTH} from '../../core/words/letters.ts';
import type {Notify} from '../../host/notices.ts';
import type {ListRules} from '../../host/store.ts';
import {type Entries, entriesInLines} from './columns.ts';
import {linesIn, readListBytes} from './text.ts';

type ListOptions = {
	language?: Language;
	skipCapitalised?: boolean;
	stemsOnly?: boolean;
	onProgress?(share: number): void;
};

/** Whether a file is a Hunspell dictionary: it starts with a count, and is named `.dic` or has stems with flags. */
function isHunspell(path: string, bytes: Buffer): boolean {
	const start = bytes.toString('latin1', 0, 1 << 16);
	const [count, note] = /^(?:\xef\xbb\xbf)?\d+([ \t].*)?[\r\n]/.exec(start) ?? [];
	return (
		count !== undefined &&
		(/\.dic(\.gz)?$/i.test(path) || (!/^\s*[^\s#]/.test(note ?? '') && /^[^\s/]+\/\S/m.test(start)))
	);
}

async function readAsWritten(path: string, options: ListOptions, notify: Notify): Promise<Entries> {
	if (/\.aff$/i.test(path)) throw new PlayerError({code: 'affix-file', path});
	const bytes = readListBytes(path);
	options.onProgress?.(0);
	const lines = () => linesIn(path, bytes, options.language);
	if (!isHunspell(path, bytes)) return entriesInLines((await lines()).map(line => line.trim()));
	const {readHunspell} = await import('./hunspell.ts');
	const aff = `${path.replace(/\.dic(\.gz)?$/i, '')}.aff`;
	if (existsSync(aff)) return readHunspell({path, dic: bytes, aff: readListBytes(aff)}, options);
	notify({code: 'stems-only', path, aff});
	const dic = Buffer.from((await lines()).join('\n'));
	return {entries: (await readHunspell({path, dic, aff: Buffer.from('SET UTF-8')}, options)).entries};
}

const isCapitalised = (entry: string) => entry.charAt(0) !== entry.charAt(0).toLowerCase();

/** A list's entries as they are spelled, whatever its layout. */
export async function readEntries(path: string, options: ListOptions, notify: Notify): Promise<Entries> {
	const read = await readAsWritten(path, options, notify);
	const capitalised = read.entries.filter(isCapitalised);
	if (options.skipCapitalised) {
		if (capitalised.length > 0 && capitalised.length === read.entries.length)
			throw new PlayerError({code: 'all-capitalised', path});
		const kept = (entries: string[]) => entries.filter(entry => entry !== '' && !isCapitalised(entry));
		return {entries: kept(read.entries), everyday: read.everyday && kept(read.everyday)};
	}
	const [example] = capitalised.filter(entry => /^\p{L}{3,}$/u.test(entry));
	// Where most entries are capitalised, that is only the list's style.
	if (example && capitalised.length < read.entries.length / 2)
		notify({code: 'capitalised', path, count: capitalised.length, example});
	return read;
}

/** Whether so few entries are playable that the list must be misread, or in another alphabet. Short is fine. */
const isAlmostNothing = (words: number, entries: number) => words === 0 || words < entries / (words < 100 ? 10 : 100);

/** The words of a player's own list, folded. */
export async function readWordList(path: string, rules: ListRules, notify: Notify): Promise<string[]> {
	const {minLength, language} = rules;
	const {entries} = await readEntries(path, rules, notify);
	const words: string[] = [];
	const skipped = new Set<string>();
	for (const entry of entries) {
		const word = foldIn(language, entry).trim();
		if (canBeWord(language, word, minLength)) words.push(word);
		else if (word !== '') skipped.add(word);
	}
	const [example] = skipped;
	if (example === undefined && words.length === 0) throw new PlayerError({code: 'empty-list', path});
	if (example === undefined) return words;
	if (isAlmostNothing(words.length, words.length + skipped.size)) {
		const rule = {min: minLength, max: MAX_WORD_LENGTH, language: language.name, isEnglish: isEnglish(language)};
		const isForeign = isSpelling(example) && strayIn(language, example) !== undefined;
		throw new PlayerError({
			code: 'unplayable-list',
			path,
			playable: words.length,
			entries: entries.length,
			example: example.slice(0, 30),
			...rule,
			isForeign,
		});
	}
	notify({code: 'skipped-words', path, count: skipped.size, example});
	return words;
}
