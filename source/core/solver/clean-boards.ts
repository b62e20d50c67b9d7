// Finds the withheld (offensive) words on a board, and rids a board of them.

import {type Board, spell, tileAt} from '../board/board.ts';
import {findPath} from '../board/trace.ts';
import {isNonEmpty} from '../lists.ts';
import {pick, type Random} from '../random.ts';
import {descend, encode, entryAt, type Lexicon} from '../words/lexicon.ts';
import {walkWords} from './walk.ts';

/** The withheld words on a board. Those too short to score count too, since players still see them. */
export function withheldOn(board: Board, lexicon: Lexicon): string[] {
	const withheld = new Set<string>();
	walkWords(board, lexicon, 2, (node, path) => {
		if (entryAt(lexicon, node).withheld) withheld.add(spell(board, path));
	});
	return [...withheld];
}

export const withheldInAny = (board: Board, lexicons: readonly Lexicon[]) =>
	lexicons.flatMap(lexicon => withheldOn(board, lexicon));

/** Whether some run of these letters, read forwards, is a withheld word. */
function holdsWithheld(letters: readonly string[], lexicon: Lexicon): boolean {
	for (let start = 0; start < letters.length; start++)
		for (let [end, node] = [start, 0]; end < letters.length && node >= 0; end++) {
			node = descend(lexicon.nodes, node, encode(lexicon, letters[end]!));
			if (node >= 0 && entryAt(lexicon, node).withheld) return true;
		}
	return false;
}

/** Whether a withheld word lies inside a word, forwards or backwards, so that no clean board can hold that word. */
export const forcesWithheld = (word: string, lexicons: readonly Lexicon[]) =>
	lexicons.some(lexicon => holdsWithheld([...word], lexicon) || holdsWithheld([...word].reverse(), lexicon));

const MAX_SWAPS = 500;

/**
 * Swaps tiles until no lexicon has a withheld word on the board, or gives up. Shaking again would not do for large
 * boards, nearly all of which have one.
 */
export function withoutWithheld(dealt: Board, lexicons: readonly Lexicon[], random: Random): Board | undefined {
	const judged = (board: Board) => ({board, words: withheldInAny(board, lexicons)});
	let current = judged(dealt);
	for (let swaps = 0; swaps < MAX_SWAPS && isNonEmpty(current.words); swaps++) {
		const {board, words} = current;
		const from = pick(random, findPath(board, pick(random, words)) ?? [0]);
		const to = Math.floor(random() * board.tiles.length);
		const next = judged({...board, tiles: board.tiles.with(from, tileAt(board, to)).with(to, tileAt(board, from))});
		if (next.words.length <= words.length) current = next;
	}
	return current.words.length === 0 ? current.board : undefined;
}
