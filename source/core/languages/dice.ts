import {tileFace} from '../board/notation.ts';
import {best, range, sum} from '../numbers.ts';
import {isVowel, letterShares} from './alphabet.ts';

const FACES = 6;
/** Boards seldom hold a longer word. */
const LONGEST_COUNTED = 8;
/** A letter with this share is in everyday use, and has a face on even the smallest set. */
const EVERYDAY_SHARE = 1 / 2000;

/** How many faces each letter gets. */
function shareFaces(shares: ReadonlyMap<string, number>, total: number): Map<string, number> {
	const faces = new Map([...shares].map(([letter, share]) => [letter, share >= EVERYDAY_SHARE ? 1 : 0]));
	for (let given = sum([...faces.values()]); given < total; given++) {
		const neediest = best([...shares], ([letter, share]) => share / (faces.get(letter)! + 0.5))![0];
		faces.set(neediest, faces.get(neediest)! + 1);
	}
	return faces;
}

/** Dice for a square board, from a language's common words. Dealing the vowels first spreads them over all the dice. */
export function deriveDice(common: readonly string[], size: number, qu: boolean): string {
	const short = common.filter(({length}) => length <= LONGEST_COUNTED);
	const counted = (short.length > 0 ? short : common).map(word => (qu ? word.replaceAll('qu', 'q') : word));
	const count = size * size;
	const faces = [...shareFaces(letterShares(counted), FACES * count)]
		.sort(([a], [b]) => Number(isVowel(b)) - Number(isVowel(a)))
		.flatMap(([letter, times]) => Array<string>(times).fill(tileFace(qu && letter === 'q' ? 'qu' : letter)));
	return range(count)
		.map(die => faces.filter((_, face) => face % count === die).join(''))
		.join(' ');
}
