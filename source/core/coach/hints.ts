import type {Hint} from '../game/state.ts';
import {best} from '../numbers.ts';
import type {Solved} from '../solver/solve.ts';

/** Step 1 gives the first tile and the length, step 2 the definition, and each later step one more tile. */
export const DEFINITION_STEP = 2;

export const tilesShown = (step: number) => Math.max(1, step - DEFINITION_STEP + 1);

// A hint is worth most for a word that the player surely knows and that is long enough to score well.
const helpfulness = ({word, level}: Solved) => Math.min(word.length, 7) - level / 12;

export function nextHint(current: Hint | null, unfound: readonly Solved[]): Hint | null {
	const hinted = unfound.find(({word}) => word === current?.word);
	if (current && hinted) {
		return tilesShown(current.step) < hinted.path.length ? {...current, step: current.step + 1} : current;
	}
	const chosen = best(unfound, helpfulness);
	return chosen ? {word: chosen.word, step: 1} : null;
}

export function unfoundCommon(solution: readonly Solved[], had: readonly string[]): Solved[] {
	const found = new Set(had);
	return solution.filter(({word, common}) => common && !found.has(word));
}
