import type {Outcome} from '../../core/game/actions.ts';
import {meansQuit} from '../../core/game/judge.ts';
import {bonusFor} from '../../core/game/rules.ts';
import {totalPoints} from '../../core/game/tally.ts';
import type {View} from '../../core/game/view.ts';
import type {Session} from '../../host/session.ts';
import type {Define} from '../../host/store.ts';
import {clockFace, listed, plural, points} from '../text/phrases.ts';
import {boardLines} from '../text/solution-text.ts';
import {hintText, outcomeLine} from '../text/verdicts.ts';
import type {Dialogue} from './dialogue.ts';

const STATUS = '?';
const HINT = '!';

export const COMMANDS_LINE = `Type one word a line. ${STATUS} shows the board again, ${HINT} gives a hint, q ends the round.`;

export const foundSoFar = ({words}: View) =>
	words.length > 0 ? `Found so far, for ${points(totalPoints(words))}: ${listed(words)}` : undefined;

export const timeLeft = ({remaining}: View) => (remaining ? `Time left: ${clockFace(remaining)}` : undefined);

/** What a rival has so far: a recording's score, but only the word count of an opponent. */
function rivalsLine({players}: View): string | undefined {
	const rivals = players.filter(({kind, wordCount}) => kind !== 'person' && wordCount > 0);
	const progress = rivals.map(
		rival => `${rival.name} has ${rival.kind === 'recording' ? points(rival.points) : plural(rival.wordCount, 'word')}`,
	);
	return progress.length > 0 ? `${progress.join(', ')} so far.` : undefined;
}

function statusLines(view: View): (string | undefined)[] {
	const left = view.left.map(([length, count]) => `${count} of ${length} letters`).join(', ');
	return [foundSoFar(view), `Common words left: ${left || 'none'}`, timeLeft(view), ...boardLines(view.board!)];
}

function answer(outcome: Outcome | undefined, view: View, define: Define): (string | undefined)[] {
	if (!outcome) return [];
	if (outcome.kind === 'hint') {
		const {pattern, letters, clue} = hintText(view.hint!, define);
		return [`Hint: ${pattern} (${letters})${clue ? `, ${clue}` : ''}`];
	}
	const line = outcomeLine(outcome, view);
	if (outcome.kind === 'hint-warning') return [`${line} Enter ${HINT} again for a hint.`];
	const bonus = outcome.kind === 'accepted' && view.phase === 'playing' ? bonusFor(view.rules, outcome.word) : 0;
	return [line, bonus > 0 ? `${plural(bonus, 'second')} more. ${timeLeft(view)}` : undefined];
}

/** What stopped the guesses: `q`, the end of input, or the clock. */
type Ending = 'quit' | 'input' | 'buzzer';

export async function takeGuesses(dialogue: Dialogue, session: Session, define: Define): Promise<Ending> {
	const {phase} = session.view;
	let stopWaiting = () => {};
	let reported: string | undefined;

	function reportRivals(): void {
		const line = session.view.phase === 'playing' ? rivalsLine(session.view) : undefined;
		if (line !== reported) dialogue.say(line);
		reported = line;
	}

	const unsubscribe = session.subscribe(() => {
		if (session.view.phase !== phase) stopWaiting();
		// A race is reported as it happens. A table of opponents would interrupt every word, so it waits for a guess.
		else if (session.view.occasion.kind === 'challenge') queueMicrotask(reportRivals);
	});

	try {
		while (session.view.phase === phase) {
			const heard = await dialogue.listen(stop => {
				stopWaiting = stop;
			});
			if (heard.kind === 'interrupted') break;
			if (heard.kind === 'end') return 'input';
			if (meansQuit(heard.text)) return 'quit';
			if (heard.text === '') continue;
			if (heard.text === STATUS) dialogue.say(...statusLines(session.view));
			else {
				const outcome = session.dispatch(heard.text === HINT ? {type: 'hint'} : {type: 'guess', word: heard.text});
				dialogue.say(...answer(outcome, session.view, define));
			}
			reportRivals();
		}
		return 'buzzer';
	} finally {
		unsubscribe();
	}
}
