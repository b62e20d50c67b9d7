// Reads the FreeDict dictionaries that WikDict made from Wiktionary. FreeDict's older ones are under the GPL.

import {readFileSync} from 'node:fs';
import {gunzipSync} from 'node:zlib';
import {debianFile} from '../packages.ts';
import type {PartOfSpeech} from './recipes.ts';

/** Some translations, and the definitions of the senses that they translate, in the lemma's own language. */
type Group = {translations: string[]; definitions: string[]};
type Article = {lemma: string; part: PartOfSpeech; groups: Group[]};

const PARTS: Record<string, PartOfSpeech> = {n: 'noun', v: 'verb', adj: 'adjective', adv: 'adverb'};
const NOT_WORDS = /^(?:pn|acronym|abbreviation|suffix|prefix|letter|symbol|masc|fem|neut)$/;
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

const numberOf = (text: string) => [...text].reduce((sum, digit) => 64 * sum + DIGITS.indexOf(digit), 0);

/** Russian words come with their stress marked. */
export const unstressed = (word: string) => word.normalize('NFC').replace(/[\u0300\u0301]/g, '');

function groupsIn(lines: readonly string[]): Group[] {
	const groups: Group[] = [];
	const isNumbered = lines[0]?.startsWith('1. ');
	for (const [place, line] of lines.entries()) {
		const number = `${groups.length + 1}. `;
		const text = line.replace(/^\d+\. | \d+\.$/g, '').trim();
		// Dutch definitions have numbers of their own, so a line that repeats a number may be a translation.
		if (isNumbered && groups.length > 1 && line.startsWith(`${groups.length}. `)) continue;
		if (place === 0 || (isNumbered && line.startsWith(number)))
			groups.push({translations: unstressed(text).split(', '), definitions: []});
		else if (text !== '') groups.at(-1)!.definitions.push(text);
	}
	return groups;
}

export function readWikDict(pair: string): Article[] {
	const read = (ending: string) =>
		readFileSync(debianFile(`dict-freedict-${pair}=2022.12.07-2`, `dictd/freedict-${pair}.${ending}`));
	const text = gunzipSync(read('dict.dz'));
	if (!text.includes('Attribution-ShareAlike 3.0')) throw new Error(`${pair} is not under CC BY-SA.`);
	return read('index')
		.toString()
		.split('\n')
		.flatMap(line => {
			const [, start = '', length = ''] = line.split('\t');
			const article = text.toString('utf8', numberOf(start), numberOf(start) + numberOf(length));
			const [head = '', ...lines] = article.trimEnd().split('\n');
			const [, lemma, part = ''] = /^(\p{L}+) (?:\/.*\/ )?<(\w+)/u.exec(head) ?? [];
			if (!lemma || NOT_WORDS.test(part)) return [];
			return [{lemma, part: PARTS[part] ?? 'other', groups: groupsIn(lines)}];
		});
}
