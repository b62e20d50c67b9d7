import {best} from '../numbers.ts';
import type {Solved} from '../solver/solve.ts';
import {isAnagram} from '../words/letters.ts';

export type MissReason = {code: 'extends' | 'anagram' | 'inside'; had: string} | {code: 'target' | 'best' | 'common'};

/** `spelling` has the accents that the word is judged without. */
export type Reviewed = Solved & {spelling?: string; status: 'found' | 'overtime' | 'missed'; reason?: MissReason};

const MAX_BEST_MISSES = 15;

function nearMiss(word: string, had: readonly string[]): MissReason | undefined {
	const longest = (words: string[]) => best(words, ({length}) => length);
	// RAT leads to RATINGS and to GRATE, but hardly to GRATERS.
	const within = (added: number) => had.filter(own => word.length - own.length <= added);
	const stem = longest(within(4).filter(own => word.startsWith(own) || word.endsWith(own)));
	if (stem) return {code: 'extends', had: stem};
	const twin = had.find(own => isAnagram(own, word));
	if (twin) return {code: 'anagram', had: twin};
	const outer = had.find(own => own.includes(word));
	if (outer) return {code: 'inside', had: outer};
	const core = longest(within(2).filter(own => word.includes(own)));
	return core ? {code: 'extends', had: core} : undefined;
}

/** Practice targets, the board's best word and words one step from the player's own teach most; others fill up. */
export function chooseBestMisses(all: Reviewed[], targets: readonly string[]): Reviewed[] {
	const had = all.filter(({status, withheld}) => status !== 'missed' && !withheld).map(({word}) => word);
	const common = all.filter(({common}) => common);
	const misses = common
		.filter(({status}) => status === 'missed')
		.map(miss => {
			const plain = targets.includes(miss.word) ? 'target' : miss === common[0] ? 'best' : 'common';
			return {...miss, reason: (plain !== 'target' && nearMiss(miss.word, had)) || ({code: plain} as const)};
		});
	const priority = ({reason}: (typeof misses)[number]) =>
		reason.code === 'target' ? 0 : reason.code === 'common' ? 2 : 1;
	return misses.sort((a, b) => priority(a) - priority(b)).slice(0, MAX_BEST_MISSES);
}
