import {meansQuit} from '../../core/game/judge.ts';
import {isOnPaper} from '../../core/game/rules.ts';
import {peopleOf} from '../../core/game/state.ts';
import {wordsOf} from '../../core/game/tally.ts';
import {contestants, type PlayerView, playerIn, presents, type View} from '../../core/game/view.ts';
import {zip} from '../../core/lists.ts';
import {defineIn} from '../../core/words/dictionary.ts';
import {addressOf} from '../../protocol/messages.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {
	handicapsLine,
	levelFinishLine,
	nameOf,
	playerLabel,
	roundCountLine,
	roundScoreLines,
	winnerLine,
} from '../text/game.ts';
import {awardLine, fewestLine, highlightLine} from '../text/show.ts';
import {listResultLine} from '../text/word-list.ts';
import {answerUntilOtherLine, answerWaiting, runCommand} from './commands.ts';
import type {Snapshot} from './game-link.ts';
import {reviewLines, sharedWords, uniqueWords, wordsLine} from './review.ts';
import {foundSoFar, type Scene, timeLeft, visibleBoard} from './scene.ts';
import {playRoundOnPaper} from './table.ts';
import {takeGuesses} from './turn.ts';

const MISSES_SHOWN = 3;

/** Reads on until q after the buzzer, so that late words do not become the next player's guesses. */
async function discardLateWords(scene: Scene): Promise<void> {
	const {say, dialogue} = scene;
	dialogue.print(dialogue.interactive ? '' : undefined, say.plainMatch.timeIsUp());
	for (;;) {
		const heard = await dialogue.listen();
		if (heard.kind !== 'line' || meansQuit(heard.text)) return;
		if (heard.text !== '' && !(await runCommand(scene, heard.text))) dialogue.print(say.plainMatch.tooLate());
	}
}

/** Opens a turn. A person at a terminal says when their clock starts; a word on that line is their first guess. */
async function openTurn(scene: Scene, first: boolean): Promise<void> {
	const {say, dialogue, game} = scene;
	const {round, remaining} = game.view;
	const name = nameOf(say, playerIn(game.view));
	const sharing = peopleOf(game.view).length > 1;
	if (dialogue.interactive && !first && !dialogue.ended && (sharing || remaining !== null)) {
		dialogue.print('', say.plainMatch.getReady({name}));
		await answerUntilOtherLine(scene);
	}
	await game.act({type: 'resume'});
	const {view} = game;
	const heading = sharing ? say.plainMatch.playersTurn({round, name}) : say.plainMatch.yourTurn({round});
	dialogue.print(
		'',
		roundCountLine(say, view),
		heading,
		foundSoFar(say, view),
		timeLeft(say, view),
		...visibleBoard(say, view),
	);
}

/** Plays each person's turn. False if the input ended before anybody typed, and the round is then not scored. */
async function playRound(scene: Scene, first: boolean): Promise<boolean> {
	const {dialogue, game} = scene;
	const linesBefore = dialogue.linesHeard;
	for (let turns = 0; !game.view.tallies; turns++) {
		await openTurn(scene, first && turns === 0);
		const turn = addressOf(game.view);
		const stop = await takeGuesses(scene);
		if (stop === 'input' && dialogue.linesHeard === linesBefore) return false;
		if (stop === 'buzzer') await discardLateWords(scene);
		else await game.act({type: 'end'}, turn);
		if (dialogue.interactive && game.view.phase === 'handover') dialogue.scrollAway();
	}
	return true;
}

/** The result of a round: the reviews, who found what, and the scores. */
export function revealLines({say, define}: Scene, {view, reviews}: Snapshot): (string | undefined)[] {
	const {players, tallies = [], highlights = [], awards = [], rules} = view;
	const lists = tallies.map(({words}) => wordsOf(words));
	const cancels = rules.shared === 'cancel';
	const shared = cancels ? say.plainMatch.sharedCancelled : say.plainMatch.sharedCounted;
	const present = zip(players, tallies).filter(([{status}]) => status !== 'absent');
	return [
		...(presents(view)
			? [
					'',
					...highlights.map(each => highlightLine(say, view, each)),
					...fewestLine(say, reviews[0]?.all ?? [], lists, view.list?.words),
				]
			: []),
		...(presents(view) ? [] : reviews).flatMap(review => [
			'',
			say.plainMatch.review({name: nameOf(say, playerIn(view, review.seat)), cancels}),
			...reviewLines(say, review, defineIn(rules, define), MISSES_SHOWN),
		]),
		'',
		...present.flatMap(([player, tally]) => [
			say.plainReview.foundOnlyBy({name: nameOf(say, player), words: uniqueWords(say, tally)}),
			wordsLine(say, values => `  ${shared(values)}`, sharedWords(tally)),
		]),
		listResultLine(say, view),
		'',
		...roundScoreLines(say, view),
		levelFinishLine(say, view),
		...awards.map(award => awardLine(say, view, award)),
	];
}

export function unfinishedLine(say: Catalogue, view: View): string {
	const standings = contestants(view)
		.sort((a, b) => b.total - a.total)
		.map(each => `${nameOf(say, each)} ${each.total}`);
	return say.plainMatch.unfinished({standings: standings.join(', ')});
}

export const playersLine = (say: Catalogue, players: readonly Pick<PlayerView, 'name' | 'level'>[]) =>
	say.plainMatch.players({players: players.map(each => playerLabel(say, each)).join(', ')});

export async function playMatch(scene: Scene): Promise<void> {
	const {say, dialogue, game} = scene;
	const play = isOnPaper(game.view.rules) ? playRoundOnPaper : playRound;
	dialogue.print(playersLine(say, game.view.players), handicapsLine(say, game.view.players));
	for (let first = true; await play(scene, first); first = false) {
		dialogue.print(...revealLines(scene, game));
		if (game.view.phase === 'finished') return dialogue.print(winnerLine(say, game.view));
		await answerWaiting(scene);
		if (dialogue.ended) break;
		await game.send({type: 'next-round'});
	}
	dialogue.print(unfinishedLine(say, game.view));
}
