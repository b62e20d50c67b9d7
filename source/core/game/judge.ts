import type {Board, Path} from '../board/board.ts';
import {type TraceFault, trace} from '../board/trace.ts';
import {inTiles} from '../maker/given-words.ts';
import {pointsFor} from '../solver/scoring.ts';
import {foldIn, strayIn} from '../words/language.ts';
import {fold, isSpelling, MAX_WORD_LENGTH} from '../words/letters.ts';
import {isCommon, isWithheld, type Lexicon, lookUp, type NonWord} from '../words/lexicon.ts';
import {rulesOfPlayer} from './players.ts';
import type {Rules} from './rules.ts';
import {currentRound, type GameState, plantedIn, playerAt, type Round, type RuledWord, rulingOn} from './state.ts';
import {listedOn} from './word-list.ts';

/** How a round ended before its time: as the rest were done while a player was away, by a room's leader, or otherwise. */
export const EARLY_ENDS = ['others-done', 'leader', 'ended'] as const;
export type EarlyEnd = (typeof EARLY_ENDS)[number];

export type Refusal =
	| TraceFault
	| {code: 'not-letters'}
	| {code: 'foreign'; letter: string; language: string}
	| {code: 'short'; minLength: number}
	| {code: 'long'}
	| {code: 'unknown'; why?: NonWord}
	/** Already found. In a puzzle, `by` names the other player who found it. */
	| {code: 'repeat'; by?: string}
	| {code: 'struck'}
	/** In a family game. Its verdict has no word, so that nothing can show it. */
	| {code: 'withheld'}
	/** Without `because`, the time was up. */
	| {code: 'late'; because?: EarlyEnd};

export type Verdict =
	| {kind: 'accepted'; word: string; path: Path; points: number; rare: boolean}
	| {kind: 'refused'; word: string; refusal: Refusal};

export const refuse = (word: string, refusal: Refusal) => ({kind: 'refused', word, refusal}) as const;

export const WITHHELD = refuse('', {code: 'withheld'});

export const refuseAsLate = (guess: string, {language}: Rules, because?: EarlyEnd) =>
	refuse(foldIn(language, guess).trim(), {code: 'late', ...(because && {because})});

/** Checks a guess's letters, length and path, and that it is new and a word. `rulings` overrule the lexicon. */
export function judge(
	guess: string,
	board: Board,
	rules: Rules,
	had: readonly string[],
	lexicon: Lexicon,
	rulings?: Round['rulings'],
): Verdict {
	const {language} = rules;
	const word = foldIn(language, guess).trim();
	if (rules.family && isWithheld(lexicon, word)) return WITHHELD;
	const letter = strayIn(language, word);
	if (letter)
		return refuse(word, isSpelling(word) ? {code: 'foreign', letter, language: language.name} : {code: 'not-letters'});
	if (word.length < rules.minLength) return refuse(word, {code: 'short', minLength: rules.minLength});
	if (word.length > MAX_WORD_LENGTH) return refuse(word, {code: 'long'});
	const {path, fault} = trace(board, word);
	if (fault) return refuse(word, fault);
	if (had.includes(word)) return refuse(word, {code: 'repeat'});
	const entry = lookUp(lexicon, word);
	const ruling = rulingOn({rulings}, word);
	if (ruling === 'struck') return refuse(word, {code: 'struck'});
	if (!entry && ruling !== 'allowed') return refuse(word, {code: 'unknown', why: lexicon.whyNot?.(word)});
	const rare = entry !== undefined && !isCommon(entry) && !entry.withheld && !lexicon.custom;
	return {kind: 'accepted', word, path, points: pointsFor(rules.scoring, word, language), rare};
}

/**
 * Judges a seat's guess on the current board, with its handicap. A made board's words are allowed, and so is a recorded
 * word that has since left the list. In a puzzle, a word is rare if it is not one of the answers.
 */
export function judgeFor(
	state: GameState,
	seat: number,
	guess: string,
	had: readonly string[],
	lexicon: Lexicon,
): Verdict {
	const {setup, answers} = state;
	const player = playerAt(state, seat);
	const isRetired = player.kind === 'recording' && !lookUp(lexicon, guess) && lexicon.isRetired?.(guess);
	const allowed = isRetired ? [guess] : (plantedIn(setup) ?? listedOn(state).map(({word}) => word));
	const {board, rulings: ruled = []} = currentRound(state);
	const rulings = [...ruled, ...allowed.map((word): RuledWord => ({word, ruling: 'allowed'}))];
	// A word of the list may be typed as it is spelled, with its apostrophe or hyphen.
	const bare = inTiles(setup.rules.language, guess);
	const verdict = judge(
		allowed.includes(bare) ? bare : guess,
		board,
		rulesOfPlayer(setup.rules, player),
		had,
		lexicon,
		rulings,
	);
	if (verdict.kind === 'accepted' && setup.list && allowed.includes(verdict.word)) return {...verdict, rare: false};
	if (verdict.kind === 'refused' || !answers || lexicon.custom) return verdict;
	return {...verdict, rare: !answers.includes(verdict.word) && !isWithheld(lexicon, verdict.word)};
}

/** Whether a guess asks to end the turn. That is `q` alone, so QUIT stays a word, or Й, on the same Cyrillic key. */
export const meansQuit = (guess: string) =>
	fold(guess).trim() === 'q' || guess.normalize().trim().toLowerCase() === 'й';
