import {type Board, type Path, spell} from '../board/board.ts';
import type {Language} from '../words/language.ts';
import {alphabetically} from '../words/letters.ts';
import {type Entry, entryOf, isCommon, type Lexicon} from '../words/lexicon.ts';
import {pointsFor, type Scoring} from './scoring.ts';
import {identityOf, walkWords} from './walk.ts';

export type WordRules = {readonly minLength: number; readonly scoring: Scoring; readonly language?: Language};
export type Solved = Entry & {word: string; path: Path; points: number; common: boolean};

/** Every word on the board with one path for it, from A to Z. */
export function solve(board: Board, lexicon: Lexicon, rules: WordRules): Solved[] {
	const {nodes, custom} = lexicon;
	const words: Solved[] = [];
	const seen = new Set<number | string>();
	walkWords(board, lexicon, rules.minLength, (node, walked) => {
		const identity = identityOf(lexicon, board, node, walked);
		if (seen.has(identity)) return;
		seen.add(identity);
		const path = [...walked];
		const word = spell(board, path);
		const {level, withheld} = entryOf(nodes[node]!);
		words.push({
			word,
			path,
			points: pointsFor(rules.scoring, word, rules.language),
			level,
			withheld,
			common: isCommon({level, withheld}),
		});
	});
	// A list in another language has no common words, and would leave nothing to rank or hint.
	if (custom && !words.some(({common}) => common)) for (const word of words) word.common = !word.withheld;
	return words.sort((a, b) => alphabetically(a.word, b.word));
}

export const bestFirst = (a: {word: string; points: number}, b: {word: string; points: number}) =>
	b.points - a.points || b.word.length - a.word.length || alphabetically(a.word, b.word);
