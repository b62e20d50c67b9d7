import {BLANK, type Board, MAX_SIDE, spell, type Tile} from '../board/board.ts';
import {shake} from '../board/deal.ts';
import type {WordData} from '../game/dealing.ts';
import {LIMITS, type Rules} from '../game/rules.ts';
import {best, range} from '../numbers.ts';
import {type Random, shuffle} from '../random.ts';
import {identityOf, walkWords} from '../solver/walk.ts';
import {ENGLISH} from '../words/language.ts';
import {entryOf, isCommon, type Lexicon} from '../words/lexicon.ts';

const TRIES_PER_CELL = 9;
const PASSES = 3;
/** One pass over the largest board, whose every tile brings many words to count. */
const MOST_CHOICES = MAX_SIDE ** 2;
/** In common words: more than any board has. */
const WITHHELD_COST = 100_000;

/** The withheld words on a board. A rude word is seen even where it is too short to score. */
export function withheldOn(board: Board, lexicon: Lexicon): string[] {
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
export function fillBlanks(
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
