import {foundCount, isComplete, type PuzzleProgress, type Slot} from '../../core/game/puzzle-view.ts';
import {isPuzzle} from '../../core/game/rules.ts';
import {contestants, type View} from '../../core/game/view.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {formatSeconds} from './format.ts';

export const stopwatchFace = (milliseconds: number) => formatSeconds(Math.floor(milliseconds / 1000));

const progressOf = (puzzle: PuzzleProgress) => ({found: foundCount(puzzle), total: puzzle.slots.length});

export const puzzleProgress = (say: Catalogue, puzzle: PuzzleProgress) => say.puzzleProgress.found(progressOf(puzzle));

/** How a puzzle ended. Scripts read the English line of a solved one, so it may never change. */
export const puzzleVerdict = (say: Catalogue, puzzle: PuzzleProgress) =>
	say.puzzleProgress[isComplete(puzzle) ? 'solved' : 'givenUp']({
		...progressOf(puzzle),
		time: stopwatchFace(puzzle.elapsed),
	});

export const slotText = (say: Catalogue, {word, length}: Slot) => (word ? say.spelled(word) : '_'.repeat(length));

/** The slots of each length, the shortest first. */
export const slotsByLength = ({slots}: Pick<PuzzleProgress, 'slots'>) =>
	[...new Set(slots.map(({length}) => length))].map(length => ({
		length,
		slots: slots.filter(slot => slot.length === length),
	}));

/** Who has found how many of the common words, the most first. */
export const finders = ({players, puzzle}: Pick<View, 'players' | 'puzzle'>) =>
	contestants({players})
		.map(({name, seat}) => ({name, count: puzzle!.slots.filter(({by}) => by === seat).length}))
		.sort((a, b) => b.count - a.count);

/** What a word that was just found does for the puzzle. */
export const puzzleNews = (say: Catalogue, word: string, puzzle: PuzzleProgress) =>
	say.puzzleProgress.news({...progressOf(puzzle), isBonus: !puzzle.slots.some(slot => slot.word === word)});

/** True if `q` saves the game for later instead of ending it. */
export const isLeftSaved = ({rules}: Pick<View, 'rules'>) => isPuzzle(rules) && rules.turns !== 'together';
