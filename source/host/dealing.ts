import {PlayerError} from '../core/faults.ts';
import type {HostEvent} from '../core/game/actions.ts';
import {boardFor, type WordData} from '../core/game/dealing.ts';
import {isDecided, isRoundOver} from '../core/game/progress.ts';
import {newGame, reduce} from '../core/game/reducer.ts';
import {isOnPaper, isPuzzle} from '../core/game/rules.ts';
import {answersOn} from '../core/game/solution.ts';
import {currentRound, type GameState, type Setup} from '../core/game/state.ts';
import {wordsOf} from '../core/game/tally.ts';
import {checkedWords} from '../core/maker/given-words.ts';
import {makeBoards} from '../core/maker/make.ts';
import {playRivals} from '../core/opponents/bot.ts';

/** Plans the opponents' round. On paper they wait for the lists, when the board and the rulings are final. */
const withRivals = (dealt: GameState, {lexicon}: WordData) =>
	isOnPaper(dealt.setup.rules) ? dealt : playRivals(dealt, lexicon);

/** A set-up with the boards that hide its list, unless it has boards. They are no fewer than its rounds. */
function withListHidden(setup: Setup, words: WordData): Setup {
	const {list, rules, seed, boards} = setup;
	if (!list || boards.length > 0 || rules.ownDice) return setup;
	const checked = checkedWords(wordsOf(list), {size: rules.size, language: rules.language});
	if (!checked.ok)
		throw new PlayerError({
			code: 'list-unfit',
			word: (checked.fault.code === 'words' && checked.fault.faults[0]?.text) || '',
		});
	const fewestBoards = rules.goal.kind === 'rounds' ? rules.goal.count : undefined;
	return {...setup, boards: makeBoards(list, rules, seed, words, {fewestBoards}).map(({board}) => board)};
}

export function dealGame(id: string, day: string, asked: Setup, words: WordData): GameState {
	const setup = withListHidden(asked, words);
	const {rules} = setup;
	const board = boardFor(setup, 0, words);
	const game = newGame(id, day, setup, board);
	if (!isPuzzle(rules)) return withRivals(game, words);
	const answers = answersOn(board, words.lexicon, rules);
	if (answers.length === 0) throw new PlayerError({code: 'no-puzzle', minLength: rules.minLength});
	return withRivals({...game, answers}, words);
}

/** Deals the next round, if the game stands between two. The `absent` seats sit it out. */
export function withNextRound(state: GameState, absent: readonly number[], now: number, words: WordData): GameState {
	if (!isRoundOver(currentRound(state)) || isDecided(state)) return state;
	const event: HostEvent = {type: 'next-round', board: boardFor(state.setup, state.rounds.length, words), absent};
	return withRivals(reduce(state, {event, now}, words.lexicon).state, words);
}
