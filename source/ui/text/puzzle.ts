import {foundCount, isComplete, type PuzzleView, type Slot} from '../../core/game/puzzle-view.ts';
import {isPuzzle} from '../../core/game/rules.ts';
import type {View} from '../../core/game/view.ts';
import type {Streak} from '../../core/records/daily.ts';
import {formatSeconds, plural, streakLine, upper} from './format.ts';
import {inLanguage} from './game.ts';

export const stopwatchFace = (milliseconds: number) => formatSeconds(Math.floor(milliseconds / 1000));

export const puzzleProgress = (puzzle: PuzzleView) => `${foundCount(puzzle)} of ${plural(puzzle.slots.length, 'word')}`;

export const helpCounts = ({hints, wrong}: Pick<PuzzleView, 'hints' | 'wrong'>) =>
	`${plural(hints, 'hint')}, ${plural(wrong, 'wrong guess', 'wrong guesses')}`;

/** Scripts read the line of a solved one, so it may never change. */
export const puzzleVerdict = (puzzle: PuzzleView) =>
	isComplete(puzzle)
		? `Solved in ${stopwatchFace(puzzle.elapsed)}.`
		: `Given up after ${stopwatchFace(puzzle.elapsed)}, with ${puzzleProgress(puzzle)}.`;

export const slotText = ({word, length}: Slot) => (word ? upper(word) : '_'.repeat(length));

/** The slots of each length, the shortest first. */
export const slotsByLength = ({slots}: PuzzleView) =>
	[...new Set(slots.map(({length}) => length))].map(length => ({
		length,
		slots: slots.filter(slot => slot.length === length),
	}));

/** Who has found how many of the common words, the most first. */
export const finders = ({players, puzzle}: View) =>
	players
		.map(({name}, seat) => ({name, count: puzzle!.slots.filter(({by}) => by === seat).length}))
		.sort((a, b) => b.count - a.count);

/** A date's result to paste to friends. It names no word and no letter. */
export function puzzleShare({kind, rules, puzzle}: View, streak?: Streak): string[] | undefined {
	if (kind.name !== 'daily' || !puzzle || !isComplete(puzzle)) return undefined;
	const bonuses = puzzle.bonuses.length > 0 ? `, and ${plural(puzzle.bonuses.length, 'bonus', 'bonuses')}` : '';
	return [
		`Boggle puzzle ${kind.date}${inLanguage(rules)}${kind.ranked ? '' : ' (archive)'}`,
		`All ${plural(puzzle.slots.length, 'word')} in ${stopwatchFace(puzzle.elapsed)}${bonuses}`,
		helpCounts(puzzle),
		...(streak ? [streakLine(streak)] : []),
	];
}

export const puzzleNews = (word: string, puzzle: PuzzleView) =>
	`${puzzle.slots.some(slot => slot.word === word) ? '' : 'A bonus word. '}${puzzleProgress(puzzle)} found.`;

/** Whether `q` puts the game by, where it would end any other. */
export const isLeftSaved = ({rules}: Pick<View, 'rules'>) => isPuzzle(rules) && rules.turns !== 'together';
