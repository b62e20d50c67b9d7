import type {Board, Path} from '../board/board.ts';
import {findPath} from '../board/trace.ts';
import {type Challenge, encodeChallenge} from '../challenge/challenge-code.ts';
import type {WordData} from '../game/dealing.ts';
import type {Rules} from '../game/rules.ts';
import {seededRandom} from '../random.ts';
import {DEFAULT_INITIALS} from '../records/top-ten.ts';
import {ENGLISH} from '../words/language.ts';
import {fillBlanks, withheldOn} from './fill.ts';
import {shareOut} from './share-out.ts';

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
	function objection(board: Board, laid: readonly string[]): Path | undefined {
		const avoidable = withheldOn(board, lexicon).find(rude => !laid.some(word => spellsOut(word, rude)));
		return avoidable === undefined ? undefined : findPath(board, avoidable);
	}
	const packing = {
		shape: {rows: rules.size, columns: rules.size},
		qu: (rules.language ?? ENGLISH).qu,
		random,
		objection,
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
