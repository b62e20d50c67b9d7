import type {Lobby} from '../../client/lobby.ts';
import {totalPoints} from '../../core/game/tally.ts';
import type {View} from '../../core/game/view.ts';
import {parseInitials} from '../../core/profile/top-ten.ts';
import type {Session} from '../../host/session.ts';
import {INITIALS_RULE} from '../text/faults.ts';
import {raceTotals} from '../text/game-text.ts';
import {plural, points} from '../text/phrases.ts';
import {dailyShare} from '../text/review-text.ts';
import {boardLines} from '../text/solution-text.ts';
import type {Dialogue} from './dialogue.ts';
import {reviewLines, sharedLine, uniqueLine} from './review.ts';
import {foundSoFar, takeGuesses, timeLeft} from './turn.ts';

const MISSES_SHOWN = 6;

function occasionLine({occasion, players}: View): string | undefined {
	if (occasion.kind === 'challenge') return `You are racing the recorded round of ${players[1]!.name}.`;
	if (occasion.kind !== 'practice') return undefined;
	return `This board holds ${plural(occasion.targets.length, 'word')} that you have missed before.`;
}

async function askInitials(dialogue: Dialogue, lobby: Lobby, session: Session): Promise<void> {
	let prompt = `${points(totalPoints(session.view.words))} is a new high score! Enter your initials: `;
	for (;;) {
		const answer = await dialogue.ask(prompt);
		if (!answer) return dialogue.say(`The score stands as ${lobby.initials}.`);
		const initials = parseInitials(answer);
		if (initials) return lobby.sign(session, initials);
		prompt = `${INITIALS_RULE} Enter your initials: `;
	}
}

function raceLines(view: View): (string | undefined)[] {
	const {straight, cancelled, verdict} = raceTotals(view);
	const [you, friend] = [view.tallies![0]!, view.tallies![1]!];
	return [
		uniqueLine('you', you),
		uniqueLine(view.players[1]!.name, friend),
		sharedLine('Found by both', you),
		cancelled,
		verdict,
		straight,
	];
}

async function playToTheEnd(dialogue: Dialogue, lobby: Lobby, session: Session): Promise<void> {
	session.dispatch({type: 'resume'});
	if (session.view.phase === 'playing') {
		const {view} = session;
		dialogue.say(occasionLine(view), foundSoFar(view), timeLeft(view), '', ...boardLines(view.board!));
		// Overtime comes before the prompt, so that a word finished after the buzzer can never become initials.
		if ((await takeGuesses(dialogue, session, lobby.define)) === 'buzzer') {
			dialogue.say(
				dialogue.interactive ? '' : undefined,
				`Time's up! Your final score is ${totalPoints(session.view.words)}.`,
				'Play on in overtime, counted apart, or enter q for the result.',
			);
			session.dispatch({type: 'overtime'});
			await takeGuesses(dialogue, session, lobby.define);
		}
	}
	session.dispatch({type: 'end'});
	session.dispatch({type: 'finish'});
}

export async function playSingleRound(dialogue: Dialogue, lobby: Lobby, session: Session): Promise<void> {
	await playToTheEnd(dialogue, lobby, session);
	const {topTen, streak} = await session.recorded;
	if (topTen?.saved && topTen.place !== undefined) await askInitials(dialogue, lobby, session);

	const {view} = session;
	const review = session.review();
	const share = dailyShare(view, review, streak);
	dialogue.say('', ...reviewLines(review, lobby.define, MISSES_SHOWN), '');
	if (share) dialogue.say(...share, '');
	dialogue.say(`Challenge code: ${session.challengeCode()}`);
	if (view.occasion.kind === 'challenge') dialogue.say('', ...raceLines(view));
}
