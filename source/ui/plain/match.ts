import {meansQuit} from '../../core/game/judge.ts';
import {isOnPaper} from '../../core/game/rules.ts';
import {peopleOf} from '../../core/game/state.ts';
import type {PlayerView, View} from '../../core/game/view.ts';
import {defineIn} from '../../core/words/dictionary.ts';
import {addressOf} from '../../protocol/messages.ts';
import {say} from '../messages/temporary.ts';
import {boardLines} from '../text/board.ts';
import {handicapsLine, levelFinishLine, playerLabel, winnerLine} from '../text/game.ts';
import {roundScoreLines} from '../text/records.ts';
import {refusalReason} from '../text/verdicts.ts';
import {answerUntilOtherLine, answerWaiting, obey} from './questions.ts';
import {reviewLines, sharedLine, uniqueLine} from './review.ts';
import type {Scene} from './scene.ts';
import {foundSoFar, timeLeft} from './scene.ts';
import {playRoundOnPaper} from './table.ts';
import {takeGuesses} from './turn.ts';

const MISSES_SHOWN = 3;

/** Words typed after the buzzer belong to nobody, least of all to the next player. */
async function waitOutLateWords(scene: Scene): Promise<void> {
	const {dialogue} = scene;
	dialogue.say(dialogue.interactive ? '' : undefined, "Time's up! Enter q to go on.");
	for (;;) {
		const heard = await dialogue.listen();
		if (heard.kind !== 'line' || meansQuit(heard.text)) return;
		if (await obey(scene, heard.text)) continue;
		if (heard.text !== '') dialogue.say(`That is ${refusalReason(say, {code: 'late'})}. Enter q to go on.`);
	}
}

/** Opens a turn. A person at a terminal says when their clock starts; a word on that line is their first guess. */
async function openTurn(scene: Scene, first: boolean): Promise<void> {
	const {dialogue, game} = scene;
	const {players, seat, round, remaining} = game.view;
	const {name} = players[seat]!;
	const sharing = peopleOf(game.view).length > 1;
	if (dialogue.interactive && !first && !dialogue.ended && (sharing || remaining !== null)) {
		dialogue.say('', `${name}, press Enter when you are ready.`);
		await answerUntilOtherLine(scene);
	}
	await game.act({type: 'resume'});
	const {view} = game;
	const heading = `Round ${round}, ${sharing ? `${name} to play` : 'your turn'}.`;
	dialogue.say('', heading, foundSoFar(view), timeLeft(view), ...boardLines(view.board!));
}

/** False if the input ended before anybody touched the round, which then is not scored. */
async function playRound(scene: Scene, first: boolean): Promise<boolean> {
	const {dialogue, game} = scene;
	const linesBefore = dialogue.linesHeard;
	const untouched = () => dialogue.linesHeard === linesBefore;
	for (let turns = 0; !game.view.tallies; turns++) {
		await openTurn(scene, first && turns === 0);
		const turn = addressOf(game.view);
		const stop = await takeGuesses(scene);
		if (stop === 'input' && untouched()) return false;
		if (stop === 'buzzer') await waitOutLateWords(scene);
		else await game.act({type: 'end'}, turn);
		if (dialogue.interactive && game.view.phase === 'handover') dialogue.scrollAway();
	}
	return true;
}

export function revealLines({game: {view, reviews}, define}: Scene): (string | undefined)[] {
	const {players, tallies, rules} = view;
	const cancels = rules.shared === 'cancel';
	return [
		...reviews.flatMap(review => [
			'',
			`Review for ${players[review.seat]!.name}${cancels ? ', before cancelling' : ''}`,
			...reviewLines(review, defineIn(rules, define), MISSES_SHOWN),
		]),
		'',
		...players.flatMap(({name, status}, seat) =>
			status === 'absent'
				? []
				: [
						uniqueLine(name, tallies![seat]!),
						sharedLine(cancels ? '  Shared, so cancelled' : '  Shared, and counted', tallies![seat]!),
					],
		),
		'',
		...roundScoreLines(say, view),
		levelFinishLine(say, view),
	];
}

export function unfinishedLine({players}: View): string {
	const standings = players.toSorted((a, b) => b.total - a.total);
	return `The match is left unfinished. Standings: ${standings.map(({name, total}) => `${name} ${total}`).join(', ')}`;
}

export const playersLine = (players: readonly Pick<PlayerView, 'name' | 'level'>[]) =>
	`Players: ${players.map(each => playerLabel(say, each)).join(', ')}`;

export async function playMatch(scene: Scene): Promise<void> {
	const {dialogue, game} = scene;
	const play = isOnPaper(game.view.rules) ? playRoundOnPaper : playRound;
	dialogue.say(playersLine(game.view.players), handicapsLine(say, game.view.players));
	for (let first = true; await play(scene, first); first = false) {
		dialogue.say(...revealLines(scene));
		if (game.view.phase === 'finished') return dialogue.say(winnerLine(say, game.view));
		await answerWaiting(scene);
		if (dialogue.ended) break;
		await game.send({type: 'next-round'});
	}
	dialogue.say(unfinishedLine(game.view));
}
