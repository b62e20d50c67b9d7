// The maker: lays given words out on as few boards as it can, and fills the other cells with letters that play well.

import {BLANK, type Board, MAX_SIDE, type Path, SIZES, type Size, type Tile, tilesOf} from '../board/board.ts';
import {shake} from '../board/deal.ts';
import {findPath} from '../board/trace.ts';
import {type Challenge, encodeChallenge} from '../challenge/challenge-code.ts';
import type {WordData} from '../game/dealing.ts';
import {LIMITS, type Rules} from '../game/rules.ts';
import {range} from '../numbers.ts';
import {type Random, seededRandom, shuffle} from '../random.ts';
import {DEFAULT_INITIALS} from '../records/top-ten.ts';
import {fail, type Result, succeed} from '../result.ts';
import {withheldOn} from '../solver/clean-boards.ts';
import {identityOf, walkWords} from '../solver/walk.ts';
import {ENGLISH, foldIn, type Language, strayIn} from '../words/language.ts';
import {entryAt, isCommon, type Lexicon} from '../words/lexicon.ts';
import {shareOut} from './share-out.ts';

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

const TRIES_PER_CELL = 9;
const PASSES = 3;
/** Caps the cells chosen for a board at one pass over the largest, where rating a tile is slowest. */
const MOST_CHOICES = MAX_SIDE ** 2;
/** The cost of a withheld word, in common words. It is more than any board has, so avoiding one always comes first. */
const WITHHELD_COST = 100_000;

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
	{lexicon, dealing}: WordData,
): Board {
	const blanks = [...laid.tiles.keys()].filter(cell => laid.tiles[cell] === BLANK);
	const rolled = range(4)
		.flatMap(() => shake(source, size, random, lexicon.kit).tiles.filter(({length}) => length === 1))
		.filter(tile => tile !== BLANK);
	const commonOn = (board: Board) => countCommon(board, dealing('puzzle'), minLength);
	const unavoidable = withheldOn(laid, lexicon).length;

	/** Withheld words are in another trie, and only lower a board's worth, so only a board that could win is searched. */
	function bestTile(base: Board, cell: number, tiles: readonly Tile[]) {
		const boards = tiles.map(tile => ({...base, tiles: base.tiles.with(cell, tile)}));
		const counted = boards.map(board => ({board, common: commonOn(board)})).sort((a, b) => b.common - a.common);
		let leader = {board: base, worth: -Infinity};
		for (const {board, common} of counted) {
			if (common <= leader.worth) break;
			const worth = common - WITHHELD_COST * (withheldOn(board, lexicon).length - unavoidable);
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

/** A finished board. `planted` has its given words, in order, and `withheld` the offensive ones left on it. */
export type MadeBoard = {board: Board; rules: Rules; planted: string[]; withheld: string[]};

/** Whether `inner` lies inside a word, forwards or backwards, and so is on every board that the word is on. */
export const spellsOut = (word: string, inner: string) =>
	word.includes(inner) || word.includes([...inner].reverse().join(''));

/** Boards on which each word can be traced. `effort` scales the search for fewer of them. */
export function makeBoards(
	words: readonly string[],
	base: Rules,
	seed: string,
	wordData: WordData,
	effort = 1,
): MadeBoard[] {
	const rules = {...base, minLength: Math.min(base.minLength, ...words.map(({length}) => length))};
	const random = seededRandom(seed, 'make');
	const {lexicon} = wordData;
	function unwantedPath(board: Board, laid: readonly string[]): Path | undefined {
		const avoidable = withheldOn(board, lexicon).find(rude => !laid.some(word => spellsOut(word, rude)));
		return avoidable === undefined ? undefined : findPath(board, avoidable);
	}
	const shape = {rows: rules.size, columns: rules.size};
	const firstWordOn = ({planted}: MadeBoard) => words.findIndex(word => planted.includes(word));
	return shareOut(words, {shape, qu: rules.language.qu, random, unwantedPath}, effort)
		.map(layout => {
			const board = fillBlanks(layout.board, rules, random, wordData);
			const planted = words.filter(word => layout.words.includes(word));
			return {board, rules, planted, withheld: withheldOn(board, lexicon)};
		})
		.sort((a, b) => firstWordOn(a) - firstWordOn(b));
}

export function challengeOfMade({board, rules, planted}: MadeBoard): Challenge {
	return {board, rules, planted, initials: DEFAULT_INITIALS, guesses: []};
}

export const codeOfMade = (made: MadeBoard) => encodeChallenge(challengeOfMade(made));
