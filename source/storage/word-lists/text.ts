import {isUtf8} from 'node:buffer';
import {PlayerError} from '../../core/result.ts';
import type {Language} from '../../core/words/language.ts';
import {LineSplitter, MAX_LINE_LENGTH} from '../files/lines.ts';

const CHUNK_BYTES = 1 << 16;

/** A file that is not Unicode is read as Latin-1, which would quietly turn another code page into nonsense. */
function codePageOf(bytes: Buffer, language: Language | undefined): string | undefined {
	const sample = bytes.toString('latin1', 0, CHUNK_BYTES);
	if (sample.includes('\0')) return undefined;
	const lines = sample.split(/[\r\n]/).slice(0, sample.length < bytes.length ? -1 : undefined);
	const undecoded = lines.filter(line => !isUtf8(Buffer.from(line, 'latin1')));
	const runs = undecoded.filter(line => /[\xc0-\xff]{3}/.test(line));
	if (runs.length > undecoded.length / 2) return 'Windows-1251, or another old encoding for Cyrillic or Greek';
	const needsMore = language && /[^\0-\xff]/.test(language.letters);
	return needsMore && undecoded.length > 0
		? `an old encoding such as Windows-1250, in which ${language.name} cannot be read here`
		: undefined;
}

/** The lines that are not blank, trimmed. */
export function linesIn(path: string, bytes: Buffer, language?: Language): string[] {
	const codePage = codePageOf(bytes, language);
	if (codePage)
		throw new PlayerError(`The word list ${path} seems to be in ${codePage}. Save it with the encoding UTF-8.`);
	const splitter = new LineSplitter();
	const lines: string[] = [];
	let number = 0;
	for (let start = 0; start < bytes.length + CHUNK_BYTES; start += CHUNK_BYTES) {
		for (const line of start < bytes.length
			? splitter.push(bytes.subarray(start, start + CHUNK_BYTES))
			: splitter.end()) {
			number++;
			if (line === null)
				throw new PlayerError(
					`Line ${number} of ${path} is longer than ${MAX_LINE_LENGTH} characters. A word list has one word a line.`,
				);
			if (line.trim() !== '') lines.push(line.trim());
		}
	}
	return lines;
}
