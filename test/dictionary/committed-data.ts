import {readFileSync} from 'node:fs';
import {COMMON_LEVEL} from '../../source/core/words/lexicon.ts';

export const locate = (name: string): URL => new URL(`../../dictionary/data/${name}`, import.meta.url);
export const readText = (name: string): string => readFileSync(locate(name), 'utf8');
/** Drops only the final newline, so that a blank line or a carriage return fails the tests. */
const readList = (name: string): string[] => readText(name).replace(/\n$/, '').split('\n');

export const words = readList('words.txt');
export const levels = readList('levels.txt');
export const withheld = readList('withheld.txt');
export const names = readList('names.txt');
export const abbreviations = readList('abbreviations.txt');
export const levelOf = new Map(words.map((word, index) => [word, Number(levels[index])]));
const hidden = new Set(withheld);
export const commonWords = words.filter(word => levelOf.get(word)! <= COMMON_LEVEL && !hidden.has(word));

export const outOfOrder = (list: string[]) => list.filter((word, index) => index > 0 && list[index - 1]! >= word);
export const split = (text: string) => text.split(' ');
