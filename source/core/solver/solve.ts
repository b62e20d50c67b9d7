import {type Board, type Path, spell} from '../board/board.ts';
import {range, sum} from '../numbers.ts';
import {alphabetically, MAX_WORD_LENGTH} from '../words/letters.ts';
import {type Entry, entryOf, isCommon, type Lexicon} from '../words/lexicon.ts';
import {lengthPoints, pointsFor, type WordRules} from './scoring.ts';
import {sweeperFor} from './sweep.ts';
import {identityOf, walkWords} from './walk.ts';

export type Solved = Entry & {word: string; path: Path; points: number; common: boolean};

/** A sort key is one float: five bits for each of a word's first letters, then its place in the list. */
const KEY_LETTERS = 7;
const PLACES = 2 ** 17;

/** Sorts words of a to z by numeric keys, which is several times as fast as comparing the words. */
function fromAToZ(words: readonly Solved[]): Solved[] {
	const keys = new Float64Array(words.length);
	for (let place = 0; place < words.length; place++) {
		const {word} = words[place]!;
		let key = 0;
		for (let index = 0; index < KEY_LETTERS; index++)
			key = 32 * key + (index < word.length ? word.charCodeAt(index) & 31 : 0);
		keys[place] = key * PLACES + place;
	}
	const sorted: Solved[] = [];
	for (const key of keys.sort()) {
		const entry = words[key - Math.floor(key / PLACES) * PLACES]!;
		let place = sorted.length;
		// Words with the same first letters have keys in no useful order, so an insertion sort finishes the job.
		for (; entry.word.length >= KEY_LETTERS && place > 0 && sorted[place - 1]!.word > entry.word; place--)
			sorted[place] = sorted[place - 1]!;
		sorted[place] = entry;
	}
	return sorted;
}

/** Every word on the board with one path for it, from A to Z. */
export function solve(board: Board, lexicon: Lexicon, rules: WordRules): Solved[] {
	const words: Solved[] = [];
	function add(flags: number, path: Path): void {
		const word = spell(board, path);
		const entry = entryOf(flags);
		const points = pointsFor(rules.scoring, word, rules.language);
		words.push({word, path, points, level: entry.level, withheld: entry.withheld, common: isCommon(entry)});
	}
	const sweeper = sweeperFor(lexicon);
	const count = sweeper.find(board, rules, true);
	for (let word = 0; word < count; word++) add(sweeper.flagsOf(word), sweeper.pathOf(word));
	if (count < 0) {
		const seen = new Set<number | string>();
		walkWords(board, lexicon, rules.minLength, (node, path) => {
			const identity = identityOf(lexicon, board, node, path);
			if (!seen.has(identity)) add(lexicon.nodes[node]!, [...path]);
			seen.add(identity);
		});
	}
	// If a player's own list has no common word here, all count as common, or there would be nothing to rank or hint.
	if (lexicon.custom && !words.some(({common}) => common)) for (const word of words) word.common = !word.withheld;
	return count < 0 || lexicon.codes ? words.sort((a, b) => alphabetically(a.word, b.word)) : fromAToZ(words);
}

export const bestFirst = (a: {word: string; points: number}, b: {word: string; points: number}) =>
	b.points - a.points || b.word.length - a.word.length || alphabetically(a.word, b.word);

export type BoardScore = {score: number; count: number};

/** Makes a function that gives the totals `solve` would, without the cost of listing words and paths. */
export function createScorer(lexicon: Lexicon, rules: WordRules): (board: Board) => BoardScore {
	const {find, lengthOf, lettersValueOf} = sweeperFor(lexicon);
	const byLength = rules.scoring === 'length';
	const pointsByLength = Int32Array.from(range(MAX_WORD_LENGTH + 1), lengthPoints);
	return board => {
		const count = find(board, rules, false);
		if (count < 0) {
			const words = solve(board, lexicon, rules);
			return {score: sum(words.map(({points}) => points)), count: words.length};
		}
		let score = 0;
		for (let word = 0; word < count; word++) score += byLength ? pointsByLength[lengthOf(word)]! : lettersValueOf(word);
		return {score, count};
	};
}
