import type {Outcome} from '../../core/game/actions.ts';
import {meansQuit} from '../../core/game/judge.ts';
import {bonusFor, secondsOf} from '../../core/game/rules.ts';
import type {View} from '../../core/game/view.ts';
import {MAX_WORD_LENGTH} from '../../core/words/letters.ts';
import {addressOf, isSameTurn} from '../../protocol/messages.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {splitGuesses, withRecall} from '../text/entries.ts';
import {nameOf} from '../text/game.ts';
import {puzzleNews} from '../text/puzzle.ts';
import {hintText, outcomeLine} from '../text/verdicts.ts';
import {listLeftLine} from '../text/word-list.ts';
import {runCommand} from './commands.ts';
import {blanksLine} from './drill.ts';
import {puzzleLines} from './puzzle-lines.ts';
import {foundSoFar, listenWhile, type Scene, timeLeft, visibleBoard} from './scene.ts';

/** The times left at which the player is warned. */
const WARNINGS_MS = [60_000, 30_000, 10_000];
/** How much time must be won back, as in Rush, for a warning to repeat. A host's clock and ours differ by less. */
const SLACK_MS = 1000;
/** A warning this late, as after a suspension, is dropped because it would mislead. */
const STALE_MS = 5000;

/** Says when the turn's time runs low. Gives a function that stops it. */
export function warnOfTime({say, dialogue, game, after}: Scene): () => void {
	const marks = WARNINGS_MS.filter(mark => mark < 1000 * (secondsOf(game.view.rules) ?? 0));
	let due: number | undefined;
	let warned: number | undefined;
	let cancel = () => {};

	function check(): void {
		cancel();
		const {remaining, running, phase, stillFor = 0} = game.view;
		if (phase !== 'playing' || !remaining) return;
		if (due !== undefined && remaining <= due) {
			if (due - remaining < STALE_MS) dialogue.print(say.plainTurn.timeWarning({seconds: due / 1000}));
			warned = due;
		}
		if (warned !== undefined && remaining > warned + SLACK_MS) warned = undefined;
		due = marks.find(mark => remaining > mark && mark !== warned);
		if (due !== undefined && running) cancel = after(stillFor + remaining - due, check);
	}

	check();
	const unsubscribe = game.subscribe(check);
	return () => {
		unsubscribe();
		cancel();
	};
}

const STATUS = '?';
const HINT = '!';
const RIVALS_REPORTED = 5;
/** In a room, words go on being read while this many wait for their verdicts. */
const MAX_UNANSWERED = 32;

/** What the busiest rivals have so far: a recording's score, but only the word count of anyone else. */
function rivalsLine(say: Catalogue, {players, seat, rules, puzzle}: View): string | undefined {
	if (puzzle) return undefined;
	const live = players.filter(
		({kind, wordCount}, index) => index !== seat && wordCount > 0 && (kind !== 'person' || rules.turns === 'together'),
	);
	const rivals =
		live.length > RIVALS_REPORTED ? live.toSorted((a, b) => b.wordCount - a.wordCount).slice(0, RIVALS_REPORTED) : live;
	const progress = rivals.map(({points, wordCount, ...rival}) =>
		say.plainTurn[points === undefined ? 'rivalWords' : 'rivalPoints']({
			name: nameOf(say, rival),
			count: points ?? wordCount,
		}),
	);
	return progress.length > 0 ? say.plainTurn.rivals({rivals: progress.join(', ')}) : undefined;
}

function statusLines(say: Catalogue, view: View): (string | undefined)[] {
	if (view.puzzle) return puzzleLines(say, view);
	const counts = view.left.map(([length, count]) => say.plainTurn.leftOfLength({count, length})).join(', ');
	const left = counts ? say.plainTurn.wordsLeft({counts}) : say.plainTurn.noWordsLeft();
	return [blanksLine(say, view), foundSoFar(say, view), left, timeLeft(say, view)];
}

function outcomeLines(say: Catalogue, outcome: Outcome | undefined, view: View): (string | undefined)[] {
	if (!outcome) return [];
	if (outcome.kind === 'hint') {
		// Somebody else may have found the word meanwhile.
		if (!view.hint) return [];
		const {pattern, letters, clue} = hintText(say, view.hint);
		return [clue ? say.plainTurn.hintWithClue({pattern, letters, clue}) : say.plainTurn.hint({pattern, letters})];
	}
	const line = outcomeLine(say, outcome, view.rules);
	if (outcome.kind === 'hint-warning') return [say.plainTurn.confirmHint({warning: line})];
	if (outcome.kind === 'accepted' && view.puzzle) return [line, puzzleNews(say, outcome.word, view.puzzle)];
	if (outcome.kind === 'accepted' && outcome.target && view.list) return [line, listLeftLine(say, view)];
	if (outcome.kind === 'accepted' && outcome.target && view.blanks) return [line, blanksLine(say, view)];
	const isWrong = outcome.kind === 'refused' && outcome.counted;
	const seconds = outcome.kind === 'accepted' ? outcome.bonusSeconds : isWrong ? bonusFor(view.rules, outcome.word) : 0;
	const change = isWrong ? say.plainTurn.secondsLost : say.plainTurn.secondsWon;
	if (seconds > 0) return [line, `${change({seconds})} ${timeLeft(say, view) ?? ''}`.trim()];
	const isSpent = isWrong || (outcome.kind === 'accepted' && view.rules.clock.kind === 'budget');
	return [line, isSpent ? timeLeft(say, view) : undefined];
}

/** The guesses on a line. A line of nothing but separators is one guess, so that it gets an answer. */
function entriesOn(line: string): string[] {
	const entries = splitGuesses(line).filter(entry => entry !== '');
	return entries.length > 0 || line === '' ? entries : [line];
}

/** Makes a function that prints how the rivals are doing, if that has changed. */
function rivalsReporter({say, dialogue, game}: Scene): () => void {
	let reported: string | undefined;
	return () => {
		const line = game.view.phase === 'playing' ? rivalsLine(say, game.view) : undefined;
		if (line !== reported) dialogue.print(line);
		reported = line;
	};
}

/** What stopped the guesses: `q`, the end of input, or the game itself. In a room `buzzer` may be only a pause. */
export type Stop = 'quit' | 'input' | 'buzzer';

/** Takes the guesses of a turn or its overtime, or those that a script still sends once every word is found. */
export async function takeGuesses(scene: Scene): Promise<Stop> {
	const {say, dialogue, game} = scene;
	const turn = addressOf(game.view);
	const {phase} = game.view;
	const isAfterTurn = phase === 'overtime' || phase === 'finished';
	const phases = game.room ? ['playing'] : isAfterTurn ? [phase] : ['playing', 'paused'];
	const goesOn = () =>
		!game.closing &&
		game.voided !== turn.game &&
		isSameTurn(addressOf(game.view), turn) &&
		phases.includes(game.view.phase);
	const reportRivals = rivalsReporter(scene);
	const unanswered: Promise<void>[] = [];
	let lastGuess = '';

	async function take(entry: string): Promise<void> {
		if (entry === STATUS) {
			await Promise.all(unanswered);
			dialogue.print(...statusLines(say, game.view), ...visibleBoard(say, game.view));
			return reportRivals();
		}
		if (entry !== HINT) lastGuess = withRecall(entry, lastGuess).slice(0, MAX_WORD_LENGTH + 1);
		const asked = game.act(entry === HINT ? {type: 'hint'} : {type: 'guess', word: lastGuess}, turn);
		unanswered.push(
			asked.then(outcome => {
				unanswered.shift();
				dialogue.print(...outcomeLines(say, outcome, game.view));
				reportRivals();
			}),
		);
		return unanswered.length > (game.room ? MAX_UNANSWERED : 0) ? unanswered[0] : undefined;
	}

	// A race is reported as it happens. A table of opponents would interrupt every word, so it waits for a guess.
	const unsubscribe = game.subscribe(
		() => unanswered.length === 0 && game.view.kind.name === 'challenge' && reportRivals(),
	);
	const stopWarning = warnOfTime(scene);
	try {
		for (;;) {
			const heard = await listenWhile(scene, goesOn);
			if (heard.kind !== 'line') return heard.kind === 'end' ? 'input' : 'buzzer';
			if (await runCommand(scene, heard.text)) continue;
			const entries = entriesOn(heard.text);
			for (const [index, entry] of entries.entries()) {
				if (meansQuit(entry)) return 'quit';
				await take(entry);
				// The rest of a line that has ended the round is overtime, like the lines after it.
				if (!game.room && !goesOn()) {
					dialogue.putBack(entries.slice(index + 1).join(' '));
					return 'buzzer';
				}
			}
		}
	} finally {
		unsubscribe();
		stopWarning();
		if (game.view.ending === 'buzzer' && !phases.includes('overtime') && scene.profile.settings.bell) dialogue.ring();
		await Promise.all(unanswered);
	}
}
