import {readFileSync} from 'node:fs';
import {gunzipSync} from 'node:zlib';
import {decode} from '@msgpack/msgpack';
import {condaFile} from './packages.ts';

/**
 * wordfreq's words of a language, the most frequent first, each with its Zipf frequency: 3 is once in a million
 * words, and each step up is ten times as often. They are case-folded, so names are among them, and ß is ss.
 */
export function readFrequencies(id: string): Map<string, number> {
	const path = condaFile('wordfreq=3.1.1=pyhd8ed1ab_0', `wordfreq/data/large_${id}.msgpack.gz`);
	// After a header, list N has the words that are N hundredths of a step below Zipf 9.
	const [, ...lists] = decode(gunzipSync(readFileSync(path))) as [unknown, ...string[][]];
	return new Map(lists.flatMap((words, place) => words.map(word => [word, (900 - place) / 100] as const)));
}
