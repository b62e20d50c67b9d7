import {SIZES, type Size} from '../board/board.ts';
import {shake} from '../board/deal.ts';
import {range} from '../numbers.ts';
import {seededRandom} from '../random.ts';
import {isInBand, type Survey, survey} from '../solver/density.ts';
import type {Band, Bands, Kit} from '../words/kit.ts';
import type {Language} from '../words/language.ts';
import type {Lexicon} from '../words/lexicon.ts';
import {deriveDice} from './dice.ts';

const SHAKES = 2000;
/** At this rate, the chance that a deal gives up is under one in a million. */
const LEAST_FAIR_SHAKES = 10;

/** As English's are: each lies between two shares of honest shakes, and asks for a word this long. */
const BANDS = {low: [0.23, 0.53, 6], medium: [0.61, 0.87, 7], high: [0.96, 0.999, 7]} as const;

/** It asks for less than English's does only where boards would otherwise be too hard to come by. */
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
