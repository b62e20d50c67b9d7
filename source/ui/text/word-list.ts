// What is said of a teacher's list: how it was read, and how its players have done.
import {printable} from '../../core/game/players.ts';
import type {View} from '../../core/game/view.ts';
import {changedWords, OMISSIONS, type Reading} from '../../core/maker/reading.ts';
import type {Language} from '../../core/words/language.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {shortened} from './format.ts';

const MOST_NAMED = 12;

function named(say: Catalogue, texts: readonly string[]): string {
	const shown = [...new Set(texts)].map(text => shortened(printable(text), 200));
	const names = shown.slice(0, MOST_NAMED).join(say.locale.semicolon());
	return shown.length > MOST_NAMED ? say.show.andMore({names, count: shown.length - MOST_NAMED}) : names;
}

/** What was left out of a list, and which of its letters change on a board. */
export function readingLines(say: Catalogue, {texts, leftOut}: Reading, language: Language): string[] {
	const changed = changedWords(texts, language);
	const joined = changed.filter(({text}) => text.includes('/'));
	const becomes = (words: typeof changed) =>
		named(
			say,
			words.map(({text, word}) => say.wordList.becomes({text, word: say.upper(word)})),
		);
	return [
		...OMISSIONS.flatMap(why => {
			const some = leftOut.filter(each => each.why === why).map(({text}) => text);
			return some.length > 0 ? [say.wordList.leftOut[why]({texts: named(say, some)})] : [];
		}),
		...(changed.length > joined.length
			? [say.wordList.changed({words: becomes(changed.filter(each => !joined.includes(each)))})]
			: []),
		...(joined.length > 0 ? [say.wordList.joined({words: becomes(joined)})] : []),
	];
}

export const layoutLine = ({wordList}: Catalogue, {column}: NonNullable<Reading['layout']>) =>
	column === 'all' ? wordList.allColumns() : wordList.oneColumn({column});

/** During a round: how many of the list's words are still to find. On paper that is not known, so it is how many there are. */
export function listLeftLine({wordList}: Catalogue, {list, type, tallies}: View): string | undefined {
	if (!list?.hidden || tallies) return undefined;
	return type === 'paper' ? wordList.hidden({count: list.hidden}) : wordList.left(list);
}

/** After a round: which of the list's words nobody found, and at the end how many never came. */
export function listResultLine(say: Catalogue, {list, winner}: View): string | undefined {
	if (!list?.words) return undefined;
	const unfound = list.words.filter(({finders}) => finders === 0).map(({text}) => say.upper(printable(text)));
	const parts = [
		list.hidden > 0 &&
			(unfound.length > 0 ? say.wordList.unfound({words: unfound.join(', ')}) : say.wordList.allFound()),
		list.toCome > 0 && say.wordList[winner === undefined ? 'toCome' : 'neverCame']({count: list.toCome}),
	];
	return parts.filter(Boolean).join(' ') || undefined;
}
