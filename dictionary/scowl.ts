import {existsSync, readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {LEVELS} from '../source/core/words/lexicon.ts';

export const SCOWL_FOLDER = '/usr/share/dict/scowl';
export const PLAYABLE_WORD = /^[a-z]{3,}$/;

const STANDARD_LISTS = new Set(['english', 'american', 'british', 'british_z']);
/** Variant lists rank a rare spelling as high as the usual one, which would make it look common. */
const LOWEST_VARIANT_LEVEL = 60;

const foldAccents = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '');

/** Every playable word in SCOWL's plain word lists, with its lowest level. */
export function readScowl(folder: string): Map<string, number> {
	if (!existsSync(join(folder, 'english-words.10'))) {
		throw new Error(`No SCOWL lists in ${folder}. Install Debian's scowl, or give its folder as an argument.`);
	}
	const levels = new Map<string, number>();
	for (const file of readdirSync(folder)) {
		const [, list, size] = /^(.+)-words\.(\d+)$/.exec(file) ?? [];
		if (list === undefined || !LEVELS.includes(Number(size))) continue;
		const level = STANDARD_LISTS.has(list) ? Number(size) : Math.max(Number(size), LOWEST_VARIANT_LEVEL);
		// Nothing is lower-cased: a capital is what marks a name.
		for (const word of foldAccents(decode(readFileSync(join(folder, file)))).split(/\r?\n/)) {
			if (PLAYABLE_WORD.test(word)) levels.set(word, Math.min(level, levels.get(word) ?? level));
		}
	}
	return levels;
}

/** Debian's lists are UTF-8; SCOWL's own release is Latin-1. */
function decode(bytes: Buffer): string {
	const text = bytes.toString('utf8');
	return text.includes('\uFFFD') ? bytes.toString('latin1') : text;
}
