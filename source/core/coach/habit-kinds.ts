import type {Board} from '../board/board.ts';
import type {Rules} from '../game/rules.ts';
import type {Solved} from '../solver/solve.ts';
import {isAnagram} from '../words/letters.ts';

/** Whether a word is a chance to show a habit, for a player who has some other words. */
type IsChance = (entry: Solved, board: Board, had: ReadonlySet<string>) => boolean;

/** `id` is `-ed`, `re-`, `anagrams` or `corners`. */
export type HabitKind = {id: string; family: 'ending' | 'prefix' | 'anagrams' | 'corners'; isChance: IsChance};

const ENDINGS = ['s', 'ed', 'ing', 'er', 'est', 'y'];
const PREFIXES = ['re', 'un', 'de'];

/** RATED may be from RATE, RATTED from RAT, and TRIED from TRY. */
function stemsOf(word: string, ending: string): string[] {
	if (!word.endsWith(ending)) return [];
	const stem = word.slice(0, -ending.length);
	if (ending === 's')
		return stem.endsWith('s') ? [] : [stem, stem.replace(/([sxzh])e$/, '$1'), stem.replace(/ie$/, 'y')];
	// SEED is not from SEE.
	return [stem, stem.endsWith('e') ? stem : `${stem}e`, stem.replace(/(.)\1$/, '$1'), stem.replace(/i$/, 'y')];
}

function hasAnagram(word: string, had: ReadonlySet<string>): boolean {
	for (const other of had) if (isAnagram(other, word)) return true;
	return false;
}

function usesCorner({path}: Solved, {rows, columns}: Board): boolean {
	return [0, columns - 1, (rows - 1) * columns, rows * columns - 1].some(corner => path.includes(corner));
}

const IN_ANY_LANGUAGE: HabitKind[] = [
	{id: 'anagrams', family: 'anagrams', isChance: ({word}, _, had) => hasAnagram(word, had)},
	{id: 'corners', family: 'corners', isChance: usesCorner},
];

export const HABIT_KINDS: readonly HabitKind[] = [
	...ENDINGS.map(
		(ending): HabitKind => ({
			id: `-${ending}`,
			family: 'ending',
			isChance: ({word}, _, had) => stemsOf(word, ending).some(stem => had.has(stem)),
		}),
	),
	...PREFIXES.map(
		(prefix): HabitKind => ({
			id: `${prefix}-`,
			family: 'prefix',
			isChance: ({word}, _, had) => word.startsWith(prefix) && had.has(word.slice(prefix.length)),
		}),
	),
	...IN_ANY_LANGUAGE,
];

/** Endings and prefixes are English ones. */
export const habitKindsIn = ({language}: Pick<Rules, 'language'>) => (language ? IN_ANY_LANGUAGE : HABIT_KINDS);
