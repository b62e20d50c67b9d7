import type {Board} from '../board/board.ts';
import {shake} from '../board/deal.ts';
import {seededRandom} from '../random.ts';
import {PlayerError} from '../result.ts';
import {bandFor, shakeFair} from '../solver/density.ts';
import type {Dictionary} from '../words/dictionary.ts';
import type {Lexicon} from '../words/lexicon.ts';
import type {Rules} from './rules.ts';
import type {Setup} from './state.ts';

export type WordData = Dictionary & {
	/** The words that fair boards are measured with. The built-in ones are frozen, so that no edit moves a board. */
	dealing: () => Lexicon;
};

/** The board that a seed gives for a round, counted from 0. */
export function dealBoard(rules: Rules, seed: string, round: number, dealing: WordData['dealing']): Board {
	const random = seededRandom(seed, `board ${round}`);
	if (rules.density === 'any') return shake(rules.tiles, rules.size, random);
	const band = bandFor(rules.size, rules.density);
	const board = shakeFair(rules.tiles, rules.size, random, dealing(), band);
	if (board) return board;
	throw new PlayerError(
		`This dictionary cannot make a ${rules.density}-density board: no shake had ${band.fewest} to ${band.most} ` +
			`common words, using every tile, with one of ${band.longWord} letters or more. Use --density any.`,
	);
}

export const boardFor = ({boards, rules, seed}: Setup, round: number, words: WordData) =>
	boards[round] ?? dealBoard(rules, seed, round, words.dealing);
