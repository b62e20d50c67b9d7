import {readLines} from './data-files.ts';

/** The lists made for word games, of which sources/ holds what the build needs. */
export const GAME_LISTS = ['enable', 'yawl', 'wordnik'] as const;
export type GameList = (typeof GAME_LISTS)[number];

/** Boards show short words most, and that is where the big lists keep their junk. */
const LONGEST_SHORT_WORD = 5;
/** Up to this level, SCOWL's word for a short word is enough. */
const HIGHEST_TRUSTED_LEVEL = 50;

export const isShort = (word: string): boolean => word.length <= LONGEST_SHORT_WORD;
export const extractFile = (list: GameList): string => `sources/${list}.txt`;

/** SCOWL's words and the game lists', without the short ones that nothing trusted vouches for. */
export function withGameLists(scowl: ReadonlyMap<string, number>, unrankedLevel: number): Map<string, number> {
	const unranked = GAME_LISTS.flatMap(list => readLines(extractFile(list))).map(word => [word, unrankedLevel] as const);
	const wordnik = new Set(readLines(extractFile('wordnik')));
	return new Map(
		[...new Map([...unranked, ...scowl])].filter(
			([word, level]) => !isShort(word) || level <= HIGHEST_TRUSTED_LEVEL || wordnik.has(word),
		),
	);
}
