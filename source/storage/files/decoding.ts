// Turns bytes into text. Every file and pipe that a person made comes through here.

import iconv from 'iconv-lite';
import {detect} from 'jschardet';

/** How a language's text was saved before Unicode, the usual way first. */
const CODE_PAGES: Record<string, string[]> = {
	...Object.fromEntries(['en', 'de', 'es', 'fr', 'nl', 'pt', 'sv'].map(id => [id, ['windows-1252']])),
	pl: ['windows-1250'],
	ru: ['windows-1251', 'KOI8-R'],
};

const UNICODE = ['UTF-8', 'UTF-8-SIG', 'UTF-16', 'UTF-16LE', 'UTF-16BE'];
const ANY_CODE_PAGE = [0, 1, 2, 3, 4, 5, 6, 7].map(last => `windows-125${last}`).concat('KOI8-R', 'ISO-8859-2');
const SAMPLE_BYTES = 1 << 14;

/**
 * A decoder for the stream that begins with these bytes: in Unicode, or the language's old code page. With no language,
 * in any. Only a list of words can tell a language's two code pages apart, so boards and guesses are in its usual one.
 */
export function decoderFor(start: Buffer, language?: string, isList = false) {
	const codePages = CODE_PAGES[language ?? '']?.slice(0, isList ? undefined : 1) ?? ANY_CODE_PAGE;
	const {encoding} = detect(start.subarray(0, SAMPLE_BYTES), {detectEncodings: [...UNICODE, ...codePages]});
	return iconv.getDecoder(encoding?.replace('-SIG', '') ?? 'utf8');
}

/** For a file that names its own encoding. */
export const decodeText = (bytes: Buffer, encoding: string) => iconv.decode(bytes, encoding);
