import type {WordRules} from '../../core/solver/solve.ts';
import {unlessEnglish} from '../../core/words/language.ts';
import type {Lexicon} from '../../core/words/lexicon.ts';
import type {WordSource} from '../../host/store.ts';
import type {GameFlags} from '../language.ts';
import {readOwnWords} from '../packed.ts';
import {dictionaryOf} from '../request.ts';

const MIN_LENGTH = 3;

/** The rules and words by which `solve` and the search both score a board. */
export async function solvingWith(flags: GameFlags, source: WordSource): Promise<{rules: WordRules; lexicon: Lexicon}> {
	const {language, scoring = 'length', minLength = MIN_LENGTH, skipCapitalised} = flags;
	const rules = {scoring, minLength, ...unlessEnglish(language), skipCapitalised: skipCapitalised || undefined};
	const dictionary = dictionaryOf(flags);
	const {lexicon} = dictionary
		? await source.listedWords(dictionary, rules)
		: source.words(rules, await readOwnWords());
	return {rules, lexicon};
}
