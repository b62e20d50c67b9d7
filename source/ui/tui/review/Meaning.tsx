import {Text} from 'ink';
import {type Define, NO_DEFINITIONS} from '../../../core/words/dictionary.ts';
import {asSpelled} from '../../text/phrases.ts';
import {wordClass} from '../../text/review-text.ts';
import {refusalReason} from '../../text/verdicts.ts';
import {wrapped} from '../widgets/columns.ts';
import {Tint} from '../widgets/Tint.tsx';
import type {ListedWord} from './WordList.tsx';

function meaningOf({word, withheld, common, refused}: ListedWord, define: Define): string {
	if (refused?.added)
		return `is now one of your own words, from the next game on. To undo that: boggle words remove ${word}`;
	if (refused)
		return `was refused: ${refusalReason({code: 'unknown', why: refused.why})}. Press + to make it one of your own words.`;
	if (withheld) return 'is a legal word, but one that the game neither suggests nor explains.';
	if (define === NO_DEFINITIONS) return `is ${common ? 'a common' : 'a rare'} word. Only English has definitions.`;
	const definition = define(word);
	return definition
		? `(${wordClass(word, definition)}) ${definition.gloss}`
		: 'is a legal word, with no definition here.';
}

export function Meaning({entry, define, width}: {entry: ListedWord; define: Define; width: number}) {
	const word = asSpelled(entry);
	const text = meaningOf(entry, define);
	const lines = wrapped(`${word} ${text}`, width, 2).join('\n');
	return (
		<Text>
			<Tint tone="accent" bold>
				{lines.slice(0, word.length)}
			</Tint>
			{lines.slice(word.length)}
		</Text>
	);
}
