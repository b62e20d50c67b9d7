import type {Outcome} from '../../core/game/actions.ts';
import {meansQuit} from '../../core/game/judge.ts';
import {bonusFor, secondsOf} from '../../core/game/rules.ts';
import type {View} from '../../core/game/view.ts';
import {MAX_WORD_LENGTH} from '../../core/words/letters.ts';
import {addressOf, isSameTurn} from '../../protocol/messages.ts';
import {say} from '../messages/temporary.ts';
import {boardLines} from '../text/board.ts';
import {splitGuesses, withRecall} from '../text/entries.ts';
import {plural, points} from '../text/format.ts';
import {puzzleNews} from '../text/puzzle.ts';
import {hintText, outcomeLine} from '../text/verdicts.ts';
import {puzzleLines} from './puzzle-lines.ts';
import {obey} from './questions.ts';
import {foundSoFar, listenWhile, type Scene, timeLeft} from './scene.ts';

const WARNINGS = new Map([
	[60_000, 'One minute left.'],
	[30_000, '30 seconds left.'],
	[10_000, '10 seconds left.'],
]);

/** A host's clock and ours differ a little, which must not bring a warning twice. Time won in Rush may. */
const SLACK_MS = 1000;
/** After a suspension, a warning this late would mislead. */
const STALE_MS = 5000;

/** Says when the turn's time runs low. Gives a function that stops it. */
export function warnOfTime({dialogue, game, after}: Scene): () => void {
	const marks = [...WARNINGS.keys()].filter(mark => mark < 1000 * (secondsOf(game.view.rules) ?? 0));
	let due: number | undefined;
	let warned: number | undefined;
	let cancel = () => {};

	function check(): void {
		cancel();
		const {remaining, running, phase, stillFor = 0} = game.view;
		if (phase !== 'playing' || !remaining) return;
		if (due !== undefined && remaining <= due) {
			if (due - remaining < STALE_MS) dialogue.say(WARNINGS.get(due));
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

export const COMMANDS_LINE = `Type one word a line. ${STATUS} shows the board again, ${HINT} gives a hint, q ends the round.`;

const RIVALS_REPORTED = 5;
/** In a room, words go on being read while this many wait for their verdicts. */
const MAX_UNANSWERED = 32;

/** What the busiest rivals have so far: a recording's score, but only the word count of anyone else. */
function rivalsLine({players, seat, rules, puzzle}: View): string | undefined {
	if (puzzle) return undefined;
	const live = players.filter(
		({kind, wordCount}, index) => index !== seat && wordCount > 0 && (kind !== 'person' || rules.turns === 'together'),
	);
	const rivals =
		live.length > RIVALS_REPORTED ? live.toSorted((a, b) => b.wordCount - a.wordCount).slice(0, RIVALS_REPORTED) : live;
	const progress = rivals.map(
		rival =>
			`${rival.name} has ${rival.kind === 'recording' ? points(rival.points!) : plural(rival.wordCount, 'word')}`,
	);
	return progress.length > 0 ? `${progress.join(', ')} so far.` : undefined;
}

function statusLines(view: View): (string | undefined)[] {
	if (view.puzzle) return [...puzzleLines(view), ...(view.board ? boardLines(view.board) : [])];
	const left = view.left.map(([length, count]) => `${count} of ${length} letters`).join(', ');
	return [
		foundSoFar(view),
		`Common words left: ${left || 'none'}`,
		timeLeft(view),
		...(view.board ? boardLines(view.board) : []),
	];
}

function answer(outcome: Outcome | undefined, view: View): (string | undefined)[] {
	if (!outcome) return [];
	if (outcome.kind === 'hint') {
		// Somebody else may have found the word meanwhile.
		if (!view.hint) return [];
		const {pattern, letters, clue} = hintText(say, view.hint);
		return [`Hint: ${pattern} (${letters})${clue ? `, ${clue}` : ''}`];
	}
	const line = outcomeLine(say, outcome, view.rules);
	if (outcome.kind === 'hint-warning') return [`${line} Enter ${HINT} again for a hint.`];
	if (outcome.kind === 'accepted' && view.puzzle) return [line, puzzleNews(say, outcome.word, view.puzzle)];
	const bonus = outcome.kind === 'accepted' ? outcome.bonusSeconds : 0;
	if (bonus > 0) return [line, `${plural(bonus, 'second')} more. ${timeLeft(view)}`];
	const isWrong = outcome.kind === 'refused' && outcome.counted;
	const lost = isWrong ? bonusFor(view.rules, outcome.word) : 0;
	if (lost > 0) return [line, `${plural(lost, 'second')} less. ${timeLeft(view) ?? ''}`.trim()];
	const isSpent = isWrong || (outcome.kind === 'accepted' && view.rules.clock.kind === 'budget');
	return [line, isSpent ? timeLeft(view) : undefined];
}

function entriesOn(line: string): string[] {
	const entries = splitGuesses(line).filter(entry => entry !== '');
	return entries.length > 0 || line === '' ? entries : [line];
}

/** Says how the rivals are doing, when that has changed. */
function rivalsReporter({dialogue, game}: Scene): () => void {
	let reported: string | undefined;
	return () => {
		const line = game.view.phase === 'playing' ? rivalsLine(game.view) : undefined;
		if (line !== reported) dialogue.say(line);
		reported = line;
	};
}

/** What stopped the guesses: `q`, the end of input, or the game, whose clock in a room may only be paused. */
export type Stop = 'quit' | 'input' | 'buzzer';

/** Takes the guesses of one turn, of its overtime, or that a script still has after the last word. */
export async function takeGuesses(scene: Scene): Promise<Stop> {
	const {dialogue, game} = scene;
	const turn = addressOf(game.view);
	const {phase} = game.view;
	const phases = game.room
		? ['playing']
		: phase === 'overtime' || phase === 'finished'
			? [phase]
			: ['playing', 'paused'];
	const goesOn = () => !game.closing && isSameTurn(addressOf(game.view), turn) && phases.includes(game.view.phase);
	const reportRivals = rivalsReporter(scene);
	const unanswered: Promise<void>[] = [];
	let lastGuess = '';

	async function take(entry: string): Promise<void> {
		if (entry === STATUS) {
			await Promise.all(unanswered);
			dialogue.say(...statusLines(game.view));
			return reportRivals();
		}
		if (entry !== HINT) lastGuess = withRecall(entry, lastGuess).slice(0, MAX_WORD_LENGTH + 1);
		const asked = game.act(entry === HINT ? {type: 'hint'} : {type: 'guess', word: lastGuess}, turn);
		unanswered.push(
			asked.then(outcome => {
				unanswered.shift();
				dialogue.say(...answer(outcome, game.view));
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
			if (await obey(scene, heard.text)) continue;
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
