import type {Lobby} from '../../client/lobby.ts';
import {meansQuit} from '../../core/game/judge.ts';
import {peopleOf} from '../../core/game/state.ts';
import type {Session} from '../../host/session.ts';
import {levelFinishLine, playerLabel, winnerLine} from '../text/game-text.ts';
import {boardLines} from '../text/solution-text.ts';
import {refusalReason} from '../text/verdicts.ts';
import type {Dialogue} from './dialogue.ts';
import {reviewLines, sharedLine, uniqueLine} from './review.ts';
import {foundSoFar, takeGuesses, timeLeft} from './turn.ts';

const MISSES_SHOWN = 3;

/** Words typed after the buzzer belong to nobody, least of all to the next player. */
async function waitOutLateWords(dialogue: Dialogue): Promise<void> {
	dialogue.say(dialogue.interactive ? '' : undefined, "Time's up! Enter q to go on.");
	for (;;) {
		const heard = await dialogue.listen();
		if (heard.kind !== 'line' || meansQuit(heard.text)) return;
		if (heard.text !== '') dialogue.say(`That is ${refusalReason({code: 'late'})}. Enter q to go on.`);
	}
}

/** Opens a turn. A person at a terminal says when their clock starts; a word on that line is their first guess. */
async function openTurn(dialogue: Dialogue, session: Session, first: boolean): Promise<void> {
	const {players, seat, round, remaining} = session.view;
	const {name} = players[seat]!;
	const sharing = peopleOf(session.view).length > 1;
	if (dialogue.interactive && !first && !dialogue.ended && (sharing || remaining !== null)) {
		dialogue.say('', `${name}, press Enter when you are ready.`);
		await dialogue.peek();
	}
	session.dispatch({type: 'resume'});
	const {view} = session;
	const heading = `Round ${round}, ${sharing ? `${name} to play` : 'your turn'}.`;
	dialogue.say('', heading, foundSoFar(view), timeLeft(view), ...boardLines(view.board!));
}

/** False if the input ended before anybody touched the round, which then is not scored. */
async function playRound(dialogue: Dialogue, lobby: Lobby, session: Session, first: boolean): Promise<boolean> {
	const linesBefore = dialogue.linesHeard;
	const untouched = () => dialogue.linesHeard === linesBefore;
	for (let turns = 0; !session.view.tallies; turns++) {
		await openTurn(dialogue, session, first && turns === 0);
		const ending = await takeGuesses(dialogue, session, lobby.define);
		if (ending === 'input' && untouched()) return false;
		if (ending === 'buzzer') await waitOutLateWords(dialogue);
		else session.dispatch({type: 'end'});
		if (dialogue.interactive && session.view.phase === 'handover') dialogue.scrollAway();
	}
	return true;
}

function revealLines(lobby: Lobby, session: Session): (string | undefined)[] {
	const {view} = session;
	const reviews = peopleOf(view).flatMap(seat => [
		'',
		`Review for ${view.players[seat]!.name}, before cancelling`,
		...reviewLines(session.review(seat), lobby.define, MISSES_SHOWN),
	]);
	return [
		...reviews,
		'',
		...view.players.flatMap(({name}, seat) => [
			uniqueLine(name, view.tallies![seat]!),
			sharedLine('  Shared, so cancelled', view.tallies![seat]!),
		]),
		'',
		...view.players.map(({name, total}, seat) => `${name}: ${view.tallies![seat]!.score} this round, ${total} in all`),
		levelFinishLine(view),
	];
}

export async function playMatch(dialogue: Dialogue, lobby: Lobby, session: Session): Promise<void> {
	dialogue.say(`Players: ${session.view.players.map(playerLabel).join(', ')}`);
	for (let first = true; await playRound(dialogue, lobby, session, first); first = false) {
		dialogue.say(...revealLines(lobby, session));
		if (session.view.phase === 'finished') return dialogue.say(winnerLine(session.view));
		if (dialogue.ended) break;
		session.nextRound();
	}
	const standings = session.view.players.toSorted((a, b) => b.total - a.total);
	dialogue.say(
		`The match is left unfinished. Standings: ${standings.map(({name, total}) => `${name} ${total}`).join(', ')}`,
	);
}
