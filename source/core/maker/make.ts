// The maker: lays given words out on as few boards as it can, and fills the other cells with letters that play well.

import {BLANK, type Board, MAX_SIDE, type Path, type Tile} from '../board/board.ts';
import {shake} from '../board/deal.ts';
import {findPath} from '../board/trace.ts';
import {type Challenge, encodeChallenge} from '../challenge/challenge-code.ts';
import type {WordData} from '../game/dealing.ts';
import type {Rules} from '../game/rules.ts';
import {wordsOf} from '../game/tally.ts';
import {range} from '../numbers.ts';
import {type Random, seededRandom, shuffle} from '../random.ts';
import {DEFAULT_INITIALS} from '../records/top-ten.ts';
import {withheldInAny} from '../solver/clean-boards.ts';
import {identityOf, walkWords} from '../solver/walk.ts';
import {entryAt, isCommon, type Lexicon} from '../words/lexicon.ts';
import {type GivenWord, MAKER_LIMITS, withMinLengthFor} from './given-words.ts';
import {shareOut} from './share-out.ts';

const TRIES_PER_CELL = 9;
const PASSES = 3;
/** Caps the cells chosen for a board at one pass over the largest, where rating a tile is slowest. */
const MOST_CHOICES = MAX_SIDE ** 2;
/** The cost of a withheld word, in common words. It is more than any board has, so avoiding one always comes first. */
const WITHHELD_COST = 100_000;

const rudeOn = (board: Board, {withholding}: WordData) => withheldInAny(board, withholding());

function countCommon(board: Board, lexicon: Lexicon, minTiles: number): number {
	const common = new Set<number | string>();
	walkWords(board, lexicon, minTiles, (node, path) => {
		if (isCommon(entryAt(lexicon, node)) && path.length >= minTiles) common.add(identityOf(lexicon, board, node, path));
	});
	return common.size;
}

/**
 * Fills each blank with the tile that brings the fewest withheld words, and then the most common ones. Those are
 * counted by the frozen list, so that a seed keeps its board.
 */
function fillBlanks(
	laid: Board,
	{tiles: source, size, minLength, language}: Rules,
	random: Random,
	words: WordData,
): Board {
	const {lexicon, dealing} = words;
	const blanks = [...laid.tiles.keys()].filter(cell => laid.tiles[cell] === BLANK);
	const rolled = range(4)
		.flatMap(() => shake(source, size, random, lexicon.kit).tiles.filter(({length}) => length === 1))
		.filter(tile => tile !== BLANK);
	const commonOn = (board: Board) => countCommon(board, dealing('puzzle'), minLength);
	const unavoidable = rudeOn(laid, words).length;

	/** Withheld words are in another trie, and only lower a board's worth, so only a board that could win is searched. */
	function bestTile(base: Board, cell: number, tiles: readonly Tile[]) {
		const boards = tiles.map(tile => ({...base, tiles: base.tiles.with(cell, tile)}));
		const counted = boards.map(board => ({board, common: commonOn(board)})).sort((a, b) => b.common - a.common);
		let leader = {board: base, worth: -Infinity};
		for (const {board, common} of counted) {
			if (common <= leader.worth) break;
			const worth = common - WITHHELD_COST * (rudeOn(board, words).length - unavoidable);
			if (worth > leader.worth) leader = {board, worth};
		}
		return leader;
	}

	const otherLetters = [...language.letters].filter(letter => letter !== 'q');
	const passes = range(PASSES).flatMap(() => shuffle(random, blanks));
	let current = {board: laid, worth: commonOn(laid)};
	for (const cell of passes.slice(0, MOST_CHOICES)) {
		const chosen = bestTile(current.board, cell, [...new Set(shuffle(random, rolled))].slice(0, TRIES_PER_CELL));
		if (chosen.worth >= current.worth) current = chosen;
		// Every tile that was tried brings a withheld word, but a rarer one may not.
		else if (current.board.tiles[cell] === BLANK) current = bestTile(current.board, cell, otherLetters);
	}
	return current.board;
}

/** A finished board of a `set`. `planted` has its given words, in order, and `withheld` the offensive ones left on it. */
export type MadeBoard = {board: Board; rules: Rules; set: number; planted: GivenWord[]; withheld: string[]};

/** Whether `inner` lies inside a word, forwards or backwards, and so is on every board that the word is on. */
export const spellsOut = (word: string, inner: string) =>
	word.includes(inner) || word.includes([...inner].reverse().join(''));

/** Which of so many different sets to make, counted from 1. Each gets less of a search if there are more. */
type Order = {set?: number; sets?: number; fewestBoards?: number};

/** One set of boards, on which each word can be traced. */
export function makeBoards(
	given: readonly GivenWord[],
	base: Rules,
	seed: string,
	wordData: WordData,
	{set = 1, sets = 1, fewestBoards}: Order = {},
): MadeBoard[] {
	const rules = withMinLengthFor(base, given);
	const words = wordsOf(given);
	const random = seededRandom(`${seed} ${set - 1}`, 'make');
	function unwantedPath(board: Board, laid: readonly string[]): Path | undefined {
		const avoidable = rudeOn(board, wordData).find(rude => !laid.some(word => spellsOut(word, rude)));
		return avoidable === undefined ? undefined : findPath(board, avoidable);
	}
	const shape = {rows: rules.size, columns: rules.size};
	const firstWordOn = ({planted}: MadeBoard) => given.findIndex(each => planted.includes(each));
	return shareOut(words, {shape, qu: rules.language.qu, random, unwantedPath, fewestBoards}, 1 / Math.sqrt(sets))
		.map(layout => {
			const board = fillBlanks(layout.board, rules, random, wordData);
			const planted = given.filter(({word}) => layout.words.includes(word));
			return {board, rules, set, planted, withheld: rudeOn(board, wordData)};
		})
		.sort((a, b) => firstWordOn(a) - firstWordOn(b));
}

export const mostSetsOf = (words: number) =>
	Math.min(MAKER_LIMITS.sets, Math.floor(MAKER_LIMITS.wordsInAllSets / words));

export function challengeOfMade({board, rules, planted}: MadeBoard): Challenge {
	return {board, rules, planted: wordsOf(planted), initials: DEFAULT_INITIALS, guesses: []};
}

export const codeOfMade = (made: MadeBoard) => encodeChallenge(challengeOfMade(made));
