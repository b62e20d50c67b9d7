// A round on paper: all write at once, and then the lists are entered, corrected and compared.

import {BLANK, type Board, squareBoard} from '../board/board.ts';
import {cached} from '../cache.ts';
import {sum} from '../numbers.ts';
import {isSpelling, MAX_WORD_LENGTH} from '../words/letters.ts';
import type {Lexicon} from '../words/lexicon.ts';
import type {ListIntent, Step} from './actions.ts';
import {stopClock} from './clock.ts';
import {judgeFor, refuse, type Verdict} from './judge.ts';
import {isOpen} from './progress.ts';
import {setRuling} from './rulings.ts';
import {
	currentRound,
	type GameState,
	mapTurns,
	type Round,
	type Ruling,
	rulingOn,
	turnOf,
	withRound,
	withTurn,
} from './state.ts';
import {listedOn} from './word-list.ts';

/** `isGiven` marks a word of the match's own list. */
export type ListEntry = Verdict & {ruling?: Ruling; isGiven?: boolean};

/** An all-blank board, which stands in for the players' own dice until their letters are entered. */
export const unseenBoard = (size: number) => squareBoard(size, Array<string>(size * size).fill(BLANK));

export const isUnseen = ({tiles}: Board) => tiles.every(tile => tile === BLANK);

export const pointsOnList = (list: readonly ListEntry[]) =>
	sum(list.map(entry => (entry.kind === 'accepted' ? entry.points : 0)));

/** Whether a guess with this verdict goes on the list. Wrong words do, but not repeats or what cannot be a word. */
export const isListed = (verdict: Verdict) =>
	isSpelling(verdict.word) &&
	verdict.word.length <= MAX_WORD_LENGTH &&
	!(verdict.kind === 'refused' && verdict.refusal.code === 'repeat');

export const takesWords = (state: GameState, seat: number) =>
	turnOf(state, seat).status === 'listing' && !isUnseen(currentRound(state).board);

// Cached by list, since every view has all the lists and a new word changes only one.
const judged = new WeakMap<readonly string[], Pick<Round, 'board' | 'rulings'> & {entries: ListEntry[]}>();

/** Judges a seat's list. Verdicts are not stored, so that they follow a corrected board and every ruling. */
export function judgeList(state: GameState, seat: number, lexicon: Lexicon): ListEntry[] {
	const {board, rulings} = currentRound(state);
	const {list = []} = turnOf(state, seat);
	const entryFor = (word: string) => ({
		...judgeFor(state, seat, word, [], lexicon),
		ruling: rulingOn({rulings}, word),
		...(listedOn(state).some(given => given.word === word) && {isGiven: true}),
	});
	const make = () => ({board, rulings, entries: list.map(entryFor)});
	return cached(judged, list, make, known => known.board === board && known.rulings === rulings).entries;
}

export const putPensDown = (state: GameState, now: number) =>
	mapTurns(state, turn =>
		isOpen(turn) && turn.status !== 'listing' ? {...stopClock(turn, now), status: 'listing', ending: 'choice'} : turn,
	);

export function addToList(state: GameState, seat: number, guess: string, lexicon: Lexicon): Step {
	if (!takesWords(state, seat)) return {state};
	const {list = []} = turnOf(state, seat);
	const judgement = judgeFor(state, seat, guess, [], lexicon);
	const verdict = list.includes(judgement.word) ? refuse(judgement.word, {code: 'repeat'}) : judgement;
	const listed = isListed(verdict) ? withTurn(state, seat, {list: [...list, verdict.word]}) : state;
	if (verdict.kind === 'refused') return {state: listed, outcome: verdict};
	const total = pointsOnList(judgeList(listed, seat, lexicon));
	return {state: listed, outcome: {...verdict, total, overtime: false, bonusSeconds: 0, target: false}};
}

/** Ends the round: the accepted words on each list become that seat's finds. */
const compare = (state: GameState, lexicon: Lexicon) =>
	mapTurns(state, ({list, ...turn}, seat) => {
		if (turn.status !== 'listing') return turn;
		const accepted = judgeList(state, seat, lexicon).filter(({kind}) => kind === 'accepted');
		const refused = list?.filter(word => !accepted.some(entry => entry.word === word)).map(word => ({word, at: 0}));
		return {...turn, status: 'ended', found: accepted.map(({word}) => ({word, at: 0})), refused};
	});

/** Carries out a `ListIntent`, or gives the same state back if the lists are not being entered. */
export function applyListIntent(state: GameState, seat: number, intent: ListIntent, lexicon: Lexicon): GameState {
	const {status, list = []} = turnOf(state, seat);
	if (intent.type === 'give-board')
		return status === 'listing' && state.setup.rules.ownDice ? withRound(state, {board: intent.board}) : state;
	if (!takesWords(state, seat)) return state;
	switch (intent.type) {
		case 'erase':
			return withTurn(state, seat, {list: list.filter(word => word !== intent.word)});
		case 'rule':
			return setRuling(state, seat, intent.word, intent.ruling, lexicon);
		case 'compare':
			return compare(state, lexicon);
	}
}
