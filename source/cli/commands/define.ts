import {fold} from '../../core/letters.ts';
import {lookUp} from '../../core/lexicon.ts';
import {PlayerError} from '../../core/result.ts';
import {shortened, upper} from '../../text/phrases.ts';
import {definitionLine} from '../../text/review-text.ts';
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
