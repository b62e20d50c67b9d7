import {PlayerError} from '../../core/result.ts';
import {fold} from '../../core/words/letters.ts';
import {lookUp} from '../../core/words/lexicon.ts';
import {shortened, upper} from '../../ui/text/phrases.ts';
import {definitionLine} from '../../ui/text/review-text.ts';
import {printLines} from '../output.ts';
import {openWords} from '../packed.ts';

export function defineCommand(asked: string): Promise<void> {
	const word = fold(asked).trim();
	const {define, words} = openWords();
	const definition = define(word);
	if (definition) return printLines([definitionLine(word, definition)]);
	const known = lookUp(words(null, word.length).lexicon, word);
	const verdict = known ? 'is a legal word, but the game has no definition of it' : 'is not in the dictionary';
	throw new PlayerError(`${shortened(upper(word), 80) || 'That'} ${verdict}.`);
}
