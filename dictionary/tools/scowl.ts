import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {LEVELS} from '../../source/core/words/lexicon.ts';
import {debianFile} from './packages.ts';

export const PLAYABLE_WORD = /^[a-z]{3,}$/;

const STANDARD_LISTS = new Set(['english', 'american', 'british', 'british_z']);
/** Variant lists rank a rare spelling as high as the usual one, which would make it look common. */
const LOWEST_VARIANT_LEVEL = 60;

const foldAccents = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '');

/** One line of one of SCOWL's files, with its accents folded and its capitals kept. */
export type ScowlEntry = {text: string; list: string; category: string; level: number};

export function readScowl(): ScowlEntry[] {
	const folder = debianFile('scowl=2020.12.07-2', 'dict/scowl');
	return readdirSync(folder).flatMap(file => {
		const [, list, category, size] = /^(.+?)-(words|upper|proper-names|abbreviations)\.(\d+)$/.exec(file) ?? [];
		const level = Number(size);
		if (list === undefined || category === undefined || !LEVELS.includes(level)) return [];
		return foldAccents(readFileSync(join(folder, file), 'utf8'))
			.split('\n')
			.map(text => ({text, list, category, level}));
	});
}

/** Every playable word in SCOWL's plain word lists, with its lowest level. */
export function playableWords(entries: readonly ScowlEntry[]): Map<string, number> {
	const levels = new Map<string, number>();
	for (const {text, list, category, level: listed} of entries) {
		// Nothing is lower-cased: a capital is what marks a name.
		if (category !== 'words' || !PLAYABLE_WORD.test(text)) continue;
		const level = STANDARD_LISTS.has(list) ? listed : Math.max(listed, LOWEST_VARIANT_LEVEL);
		levels.set(text, Math.min(level, levels.get(text) ?? level));
	}
	return levels;
}
