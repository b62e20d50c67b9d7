import {SIZES, type Size} from '../board/board.ts';
import {shake} from '../board/deal.ts';
import {tileFace} from '../board/notation.ts';
import {best, range, sum} from '../numbers.ts';
import {seededRandom} from '../random.ts';
import {isInBand, type Survey, survey} from '../solver/fair-boards.ts';
import type {Band, Bands, Kit, Language} from '../words/language.ts';
import type {Lexicon} from '../words/lexicon.ts';
import {isVowel, letterShares} from './alphabet.ts';

const FACES = 6;
/** The longest words whose letters count toward the dice. Boards seldom hold longer ones. */
const LONGEST_COUNTED = 8;
/** A letter with this share is in everyday use, and has a face on even the smallest set. */
const EVERYDAY_SHARE = 1 / 2000;

/** How many faces each letter gets. */
function shareFaces(shares: ReadonlyMap<string, number>, total: number): Map<string, number> {
	const letters = [...shares].map(([letter, share]) => ({letter, share, faces: share >= EVERYDAY_SHARE ? 1 : 0}));
	for (let given = sum(letters.map(({faces}) => faces)); given < total; given++) {
		const neediest = best(letters, ({share, faces}) => share / (faces + 0.5));
		if (neediest) neediest.faces++;
	}
	return new Map(letters.map(({letter, faces}) => [letter, faces]));
}

/** A tile as dice are written. Turkish ı stays small, since its capital would be read back as i. */
const faceOf = (tile: string) => (tileFace(tile).toLowerCase() === tile ? tileFace(tile) : tile);

/** Dice for a square board, from a language's common words. Dealing the vowels first spreads them over all the dice. */
function deriveDice(common: readonly string[], size: number, qu: boolean): string {
	const short = common.filter(({length}) => length <= LONGEST_COUNTED);
	const counted = (short.length > 0 ? short : common).map(word => (qu ? word.replaceAll('qu', 'q') : word));
	const count = size * size;
	const faces = [...shareFaces(letterShares(counted), FACES * count)]
		.sort(([a], [b]) => Number(isVowel(b)) - Number(isVowel(a)))
		.flatMap(([letter, times]) => Array<string>(times).fill(faceOf(qu && letter === 'q' ? 'qu' : letter)));
	return range(count)
		.map(die => faces.filter((_, face) => face % count === die).join(''))
		.join(' ');
}

const SHAKES = 2000;
/** How many of the shakes a band must admit. Then the chance that a deal gives up is under one in a million. */
const LEAST_FAIR_SHAKES = 10;

/** The densities, as in English: each lies between two shares of honest shakes, and asks for a word this long. */
const BANDS = {low: [0.23, 0.53, 6], medium: [0.61, 0.87, 7], high: [0.96, 0.999, 7]} as const;

/** A density's band. It asks for less than English's only where boards would be too hard to come by. */
function bandOf(surveys: readonly Survey[], [from, to, wanted]: readonly [number, number, number]): Band {
	const countAt = (share: number) => surveys[Math.floor(share * surveys.length)]!.count;
	const counts = {fewest: countAt(from), most: countAt(to)};
	const eased = range(37).map(
		(step): Band => ({
			...counts,
			longWord: Math.max(0, wanted - ((step + 1) >> 1)),
			spareTiles: step < 14 ? step >> 1 : step,
		}),
	);
	return eased.find(band => surveys.filter(each => isInBand(each, band)).length >= LEAST_FAIR_SHAKES) ?? eased.at(-1)!;
}

function bandsOf(lexicon: Lexicon, size: Size, tiles: Pick<Kit, 'letters' | 'dice'>): Bands {
	const random = seededRandom('bands', String(size));
	const surveys = range(SHAKES).map(() => survey(shake('classic', size, random, tiles), lexicon));
	surveys.sort((a, b) => a.count - b.count);
	return {low: bandOf(surveys, BANDS.low), medium: bandOf(surveys, BANDS.medium), high: bandOf(surveys, BANDS.high)};
}

export function deriveKit({letters, qu}: Language, common: readonly string[], lexicon: Lexicon): Kit {
	const dice = Object.fromEntries(SIZES.map(size => [size, deriveDice(common, size, qu)]));
	return {letters, dice, bands: Object.fromEntries(SIZES.map(size => [size, bandsOf(lexicon, size, {letters, dice})]))};
}
