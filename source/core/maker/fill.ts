import {BLANK, type Board, MAX_SIDE, spell, type Tile} from '../board/board.ts';
import {shake} from '../board/deal.ts';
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

/** The common words on a board, by their count, and the withheld ones. */
export function wordsOn(board: Board, lexicon: Lexicon, minLength: number): {common: number; withheld: string[]} {
	const [common, withheld] = [new Set<number | string>(), new Set<string>()];
	// A rude word is seen even where it is too short to score.
	walkWords(board, lexicon, LIMITS.minLength.min, (node, path) => {
		const entry = entryOf(lexicon.nodes[node]!);
		if (entry.withheld) withheld.add(spell(board, path));
		else if (isCommon(entry) && path.length >= minLength) common.add(identityOf(lexicon, board, node, path));
	});
	return {common: common.size, withheld: [...withheld]};
}

/** Puts on each blank the tile that brings the most common words, and no withheld one. */
export function fillBlanks(
	laid: Board,
	{tiles: source, size, minLength, language = ENGLISH}: Rules,
	random: Random,
	lexicon: Lexicon,
): Board {
	const blanks = [...laid.tiles.keys()].filter(cell => laid.tiles[cell] === BLANK);
	const rolled = range(4)
		.flatMap(() => shake(source, size, random, lexicon.kit).tiles.filter(({length}) => length === 1))
		.filter(tile => tile !== BLANK);
	function rated(board: Board) {
		const {common, withheld} = wordsOn(board, lexicon, minLength);
		return {board, worth: common - WITHHELD_COST * withheld.length};
	}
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
