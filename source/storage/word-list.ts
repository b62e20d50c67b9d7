import {closeSync, fstatSync, openSync, readSync} from 'node:fs';
import {PlayerError} from '../core/result.ts';
import {fold, isLetters, MAX_WORD_LENGTH} from '../core/words/letters.ts';
import {causeOf} from './causes.ts';
import {LineSplitter, MAX_LINE_LENGTH} from './lines.ts';

const MAX_LIST_MEGABYTES = 64;
const MAX_LIST_BYTES = MAX_LIST_MEGABYTES * 2 ** 20;

export type WordList = {words: string[]; skipped: Set<string>};

/** In chunks, so that a pipe works too and an endless one is refused. */
function* linesOf(path: string): Generator<(string | null)[]> {
	const tooLarge = new PlayerError(`The word list ${path} is larger than the limit of ${MAX_LIST_MEGABYTES} MB.`);
	const file = openSync(path, 'r');
	try {
		if (fstatSync(file).size > MAX_LIST_BYTES) throw tooLarge;
		const splitter = new LineSplitter();
		const chunk = Buffer.allocUnsafe(1 << 16);
		let total = 0;
		for (let size = readSync(file, chunk); size > 0; size = readSync(file, chunk)) {
			total += size;
			if (total > MAX_LIST_BYTES) throw tooLarge;
			yield splitter.push(chunk.subarray(0, size));
		}
		yield splitter.end();
	} finally {
		closeSync(file);
	}
}

function sortLines(path: string, minLength: number): WordList {
	const list: WordList = {words: [], skipped: new Set()};
	let lineNumber = 0;
	for (const lines of linesOf(path)) {
		for (const line of lines) {
			lineNumber++;
			if (line === null) {
				throw new PlayerError(
					`Line ${lineNumber} of ${path} is longer than ${MAX_LINE_LENGTH} characters. A word list has one word a line.`,
				);
			}
			const word = fold(line).trim();
			if (isLetters(word) && word.length >= minLength && word.length <= MAX_WORD_LENGTH) list.words.push(word);
			else if (word !== '') list.skipped.add(word);
		}
	}
	return list;
}

/** A player's own list, one word a line. */
export function readWordList(path: string, minLength: number): WordList {
	let list: WordList;
	try {
		list = sortLines(path, minLength);
	} catch (error) {
		throw error instanceof PlayerError
			? error
			: new PlayerError(`Cannot read the word list ${path}: ${causeOf(error)}.`);
	}
	if (list.words.length > 0) return list;
	const [example] = list.skipped;
	const why = example
		? `every line needs one word of ${minLength} to ${MAX_WORD_LENGTH} letters from A to Z, and the first is "${example.slice(0, 30)}"`
		: 'it is empty';
	throw new PlayerError(`The word list ${path} has no playable word: ${why}.`);
}
