import {PlayerError} from '../../core/result.ts';
import {fold} from '../../core/words/letters.ts';
import {lookUp} from '../../core/words/lexicon.ts';
import {shortened, upper} from '../../ui/text/phrases.ts';
import {definitionLine} from '../../ui/text/review-text.ts';
import {refusalReason} from '../../ui/text/verdicts.ts';
import {openWords, readOwnWords} from '../packed.ts';
import {warn} from '../process/exit.ts';
import {printLines} from '../process/output.ts';

export async function defineCommand(asked: string): Promise<void> {
	const word = fold(asked).trim();
	const {define, words} = openWords();
	const definition = define(word);
	const {lexicon} = words({}, await readOwnWords());
	if (definition && lookUp(lexicon, word)?.withheld)
		warn('This word can offend or embarrass, so the game never suggests it.');
	if (definition) return printLines([definitionLine(word, definition)]);
	const why = lexicon.whyNot?.(word);
	const refused = `is not in the dictionary${why ? `: ${refusalReason({code: 'unknown', why})}` : ''}`;
	const verdict = lookUp(lexicon, word) ? 'is a legal word, but the game has no definition of it' : refused;
	throw new PlayerError(`${shortened(upper(word), 80) || 'That'} ${verdict}.`);
}
