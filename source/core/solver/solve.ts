import {type Board, type Path, spell} from '../board/board.ts';
import type {Language} from '../words/language.ts';
import {alphabetically} from '../words/letters.ts';
import {type Entry, entryOf, isCommon, type Lexicon} from '../words/lexicon.ts';
import {listWords} from './list-words.ts';
import {pointsFor, type Scoring} from './scoring.ts';
import {walkLexicon} from './walk.ts';

export type WordRules = {readonly minLength: number; readonly scoring: Scoring; readonly language?: Language};
export type Solved = Entry & {word: string; path: Path; points: number; common: boolean};

/** Every word on the board with one path for it, from A to Z. */
export function solve(board: Board, lexicon: Lexicon, rules: WordRules): Solved[] {
	const {nodes, custom, codes} = lexicon;
	const words: Solved[] = [];
	function add(flags: number, path: Path): void {
		const word = spell(board, path);
		if (word.length < rules.minLength) return;
		const entry = entryOf(flags);
		const points = pointsFor(rules.scoring, word, rules.language);
		words.push({word, path, points, level: entry.level, withheld: entry.withheld, common: isCommon(entry)});
	}
	const isListed = listWords(board, lexicon, add);
	if (!isListed) {
		words.length = 0;
		walkLexicon(board, lexicon, rules.minLength, (node, path) => add(nodes[node]!, path));
	}
	// A list in another language has no common words, and would leave nothing to rank or hint.
	if (custom && !words.some(({common}) => common)) for (const word of words) word.common = !word.withheld;
	// Another alphabet's trie has its letters in an order of its own.
	return !codes ? words : words.sort((a, b) => alphabetically(a.word, b.word));
}

export const bestFirst = (a: {word: string; points: number}, b: {word: string; points: number}) =>
	b.points - a.points || b.word.length - a.word.length || alphabetically(a.word, b.word);
