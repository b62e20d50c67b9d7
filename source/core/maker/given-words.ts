import {SIZES, type Size, tilesOf} from '../board/board.ts';
import {LIMITS} from '../game/rules.ts';
import {fail, type Result, succeed} from '../result.ts';
import {ENGLISH, foldIn, type Language, strayIn} from '../words/language.ts';

export const MAKER_LIMITS = {words: 500, sets: 100, wordsInAllSets: 2000} as const;

export type WordFault = {text: string} & (
	| {code: 'stray'; letter: string; language: string}
	| {code: 'short'}
	/** Too long for the board. `size` is the smallest that would hold it, if any would. */
	| {code: 'long'; tiles: number; room: number; size?: Size}
);

export type ListFault = {code: 'no-words'} | {code: 'too-many'; count: number} | {code: 'words'; faults: WordFault[]};

function faultIn(text: string, word: string, size: Size, language: Language): WordFault | undefined {
	const letter = strayIn(language, word);
	if (letter) return {text, code: 'stray', letter, language: language.name};
	if (word.length < LIMITS.minLength.min) return {text, code: 'short'};
	const {length: tiles} = tilesOf(word, language.qu);
	return tiles > size * size
		? {text, code: 'long', tiles, room: size * size, size: SIZES.find(each => each * each >= tiles)}
		: undefined;
}

/** Normalises the words given to the maker and drops repeats, or lists every word that cannot go on a board. */
export function readGivenWords(
	entries: readonly string[],
	size: Size,
	language = ENGLISH,
): Result<string[], ListFault> {
	const texts = new Map(entries.map(text => [foldIn(language, text).trim(), text.trim()]));
	texts.delete('');
	if (texts.size === 0) return fail({code: 'no-words'});
	if (texts.size > MAKER_LIMITS.words) return fail({code: 'too-many', count: texts.size});
	const faults = [...texts].flatMap(([word, text]) => faultIn(text, word, size, language) ?? []);
	return faults.length > 0 ? fail({code: 'words', faults}) : succeed([...texts.keys()]);
}
