import {type Board, type Path, spell} from '../board/board.ts';
import {type Hint, isDrill, type Setup, targetsOf} from '../game/state.ts';
import {best} from '../numbers.ts';
import type {Solved} from '../solver/solve.ts';
import type {Define, Definition} from '../words/dictionary.ts';
import {ENGLISH, foldIn, type Language} from '../words/language.ts';

/** Step 1 gives the first tile and the length, step 2 the definition, and each later step one more tile. */
const DEFINITION_STEP = 2;

const tilesShown = (step: number) => Math.max(1, step - DEFINITION_STEP + 1);

// Ranks words for hinting: the best is one that the player surely knows and that is long enough to score well.
const helpfulness = ({word, level}: Solved) => Math.min(word.length, 7) - level / 12;

export function nextHint(current: Hint | null, unfound: readonly Solved[]): Hint | null {
	const hinted = unfound.find(({word}) => word === current?.word);
	if (current && hinted)
		return tilesShown(current.step) < hinted.path.length ? {...current, step: current.step + 1} : current;
	const chosen = best(unfound, helpfulness);
	return chosen ? {word: chosen.word, step: 1} : null;
}

export function unfoundCommon(solution: readonly Solved[], had: readonly string[]): Solved[] {
	const found = new Set(had);
	return solution.filter(({word, common}) => common && !found.has(word));
}

/** The words that a hint may be about: a drill's targets, or else the common words. */
export const hintable = (setup: Setup, solution: readonly Solved[], had: readonly string[]) =>
	isDrill(setup)
		? solution.filter(({word}) => targetsOf(setup).includes(word) && !had.includes(word))
		: unfoundCommon(solution, had);

/** The revealed part of a hinted word. `clue` is there from the second step, and is null if there is no definition. */
export type HintView = {shown: string; length: number; path: Path; clue?: Omit<Definition, 'lemma'> | null};

function clueFor(word: string, define: Define, language: Language): HintView['clue'] {
	const definition = define(word);
	if (!definition) return null;
	// A definition often uses the word itself, so that is blanked out.
	const {lemma, partOfSpeech, gloss, native} = definition;
	const starts = [word, foldIn(language, lemma)];
	const blanked = (text: string) =>
		text.replace(/\p{L}+/gu, each => (starts.some(start => foldIn(language, each).startsWith(start)) ? '___' : each));
	return {partOfSpeech, gloss: blanked(gloss), ...(native && {native: {...native, gloss: blanked(native.gloss)}})};
}

/** In a drill the meaning comes first, where there is one, and then a tile with each step. */
export function viewHint(
	hint: Hint | null,
	board: Board,
	unfound: readonly Solved[],
	define: Define,
	inDrill = false,
	language = ENGLISH,
): HintView | undefined {
	const solved = hint && unfound.find(({word}) => word === hint.word);
	if (!hint || !solved) return undefined;
	const clue = inDrill || hint.step >= DEFINITION_STEP ? clueFor(hint.word, define, language) : undefined;
	const path = solved.path.slice(0, inDrill ? hint.step - (clue ? 1 : 0) : tilesShown(hint.step));
	return {shown: spell(board, path), length: hint.word.length, path, clue};
}
