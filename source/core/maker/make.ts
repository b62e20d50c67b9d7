import {BLANK, type Board, MAX_SIDE, type Path, spell, type Tile} from '../board/board.ts';
import {shake} from '../board/deal.ts';
import {findPath} from '../board/trace.ts';
import {type Challenge, encodeChallenge} from '../challenge/challenge-code.ts';
import type {WordData} from '../game/dealing.ts';
import {LIMITS, type Rules} from '../game/rules.ts';
import {best, range} from '../numbers.ts';
import {type Random, seededRandom, shuffle} from '../random.ts';
import {DEFAULT_INITIALS} from '../records/top-ten.ts';
import {identityOf, walkWords} from '../solver/walk.ts';
import {ENGLISH} from '../words/language.ts';
import {entryOf, isCommon, type Lexicon} from '../words/lexicon.ts';
import {shareOut} from './share-out.ts';

const TRIES_PER_CELL = 9;
const PASSES = 3;
/** One pass over the largest board, whose every tile brings many words to count. */
const MOST_CHOICES = MAX_SIDE ** 2;
/** In common words: more than any board has. */
const WITHHELD_COST = 100_000;

/** The withheld words on a board. A rude word is seen even where it is too short to score. */
function withheldOn(board: Board, lexicon: Lexicon): string[] {
	const withheld = new Set<string>();
	walkWords(board, lexicon, LIMITS.minLength.min, (node, path) => {
		if (entryOf(lexicon.nodes[node]!).withheld) withheld.add(spell(board, path));
	});
	return [...withheld];
}

function countCommon(board: Board, lexicon: Lexicon, minTiles: number): number {
	const common = new Set<number | string>();
	walkWords(board, lexicon, minTiles, (node, path) => {
		if (isCommon(entryOf(lexicon.nodes[node]!)) && path.length >= minTiles)
			common.add(identityOf(lexicon, board, node, path));
	});
	return common.size;
}

/** Puts on each blank the tile that brings no withheld word, and the most of the frozen ones, so that a seed keeps its board. */
function fillBlanks(
	laid: Board,
	{tiles: source, size, minLength, language = ENGLISH}: Rules,
	random: Random,
	{lexicon, dealing}: WordData,
): Board {
	const blanks = [...laid.tiles.keys()].filter(cell => laid.tiles[cell] === BLANK);
	const rolled = range(4)
		.flatMap(() => shake(source, size, random, lexicon.kit).tiles.filter(({length}) => length === 1))
		.filter(tile => tile !== BLANK);
	const rated = (board: Board) => ({
		board,
		worth: countCommon(board, dealing('puzzle'), minLength) - WITHHELD_COST * withheldOn(board, lexicon).length,
	});
	let current = rated(laid);
	for (const cell of range(PASSES)
		.flatMap(() => shuffle(random, blanks))
		.slice(0, MOST_CHOICES)) {
		const {board, worth} = current;
		const bestOf = (tiles: readonly Tile[]) =>
			best(
				tiles.map(tile => rated({...board, tiles: board.tiles.with(cell, tile)})),
				each => each.worth,
			)!;
		const chosen = bestOf([...new Set(shuffle(random, rolled))].slice(0, TRIES_PER_CELL));
		if (chosen.worth >= worth) current = chosen;
		// Every tile that was tried brings a withheld word, but a rarer one may not.
		else if (board.tiles[cell] === BLANK) current = bestOf([...language.letters].filter(letter => letter !== 'q'));
	}
	return current.board;
}

/** `planted` is in the order in which the words were given. `withheld` has those that could not be kept off. */
export type MadeBoard = {board: Board; rules: Rules; planted: string[]; withheld: string[]};

/** A word that lies inside another, forwards or backwards, is on every board that the other is on. */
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
	const packing = {
		shape: {rows: rules.size, columns: rules.size},
		qu: (rules.language ?? ENGLISH).qu,
		random,
		unwantedPath,
	};
	return shareOut(words, packing, effort)
		.map(layout => {
			const board = fillBlanks(layout.board, rules, random, wordData);
			return {
				board,
				rules,
				planted: words.filter(word => layout.words.includes(word)),
				withheld: withheldOn(board, lexicon),
			};
		})
		.sort((a, b) => words.indexOf(a.planted[0]!) - words.indexOf(b.planted[0]!));
}

export const challengeOfMade = ({board, rules, planted}: MadeBoard): Challenge => ({
	board,
	rules,
	planted,
	initials: DEFAULT_INITIALS,
	guesses: [],
});

export const codeOfMade = (made: MadeBoard) => encodeChallenge(challengeOfMade(made));
