import type {View} from '../../core/game/view.ts';
import {PlayerError} from '../../core/result.ts';
import {addressOf} from '../../protocol/messages.ts';
import {isOwnRoom, leaderOf} from '../../protocol/room.ts';
import {say} from '../messages/temporary.ts';
import {boardLines} from '../text/board.ts';
import {handicapsLine, winnerLine} from '../text/game.ts';
import {unclaimedLine} from '../text/room.ts';
import {playersLine, revealLines, unfinishedLine} from './match.ts';
import {puzzleLines, puzzleResultLines} from './puzzle-lines.ts';
import {answerUntilOtherLine, isCommand, obey} from './questions.ts';
import {introduceRoom, reportRoom} from './room-news.ts';
import {foundSoFar, peekWhile, type Scene, timeLeft} from './scene.ts';
import {type Stop, takeGuesses} from './turn.ts';

/** Tells one state of the room from the next. */
function momentOf({game}: Scene): string {
	const view = game.hasGame ? game.view : undefined;
	return [game.room?.stage, leaderOf(game.room!).id, game.closing, view?.id, view?.round, view?.phase].join();
}

const roundOf = ({id, round}: View) => `${id} ${round}`;

function waitingLine({game}: Scene): string {
	const room = game.room!;
	const next =
		room.stage === 'paused'
			? 'go on'
			: room.stage === 'lobby'
				? 'start'
				: `start ${game.view.phase === 'finished' ? 'a rematch' : 'the next round'}`;
	if (room.stage === 'countdown') return 'Get ready: 3, 2, 1...';
	if (room.stage === 'playing')
		return game.view.phase === 'watching'
			? 'A round is under way. You will play from the next one.'
			: 'Waiting for the others to finish.';
	return `${room.stage === 'paused' ? 'Paused. ' : ''}${room.controls ? `Press Enter to ${next}.` : `Waiting for ${leaderOf(room).name} to ${next}.`}`;
}

function goOn({game}: Scene): Promise<unknown> {
	const {stage} = game.room!;
	return stage === 'paused'
		? game.act({type: 'resume'})
		: game.send({type: stage === 'lobby' || game.view.phase === 'finished' ? 'start' : 'next-round'});
}

/**
 * Passes the time until the room moves on. With `keepLines`, what is typed stays for the next round; otherwise it is
 * nobody's. False if the input has ended, and the room would not move on without it.
 */
async function wait(scene: Scene, keepLines: boolean): Promise<boolean> {
	const {dialogue, game} = scene;
	const moment = momentOf(scene);
	const holds = () => momentOf(scene) === moment;
	const {stage, controls} = game.room!;
	const leads = controls !== undefined && stage !== 'playing' && stage !== 'countdown';
	let hasWarned = false;
	dialogue.say(waitingLine(scene));
	for (;;) {
		const heard = await peekWhile(scene, holds);
		if (heard.kind === 'interrupted') return true;
		if (heard.kind === 'end' && (leads || stage === 'scored' || (dialogue.interactive && stage !== 'playing')))
			return false;
		if (
			heard.kind === 'end' ||
			(keepLines && !leads && !((controls || dialogue.interactive) && isCommand(heard.text)))
		) {
			await game.until(() => !holds());
			return true;
		}
		await dialogue.listen();
		if (await obey(scene, heard.text)) continue;
		const warning = hasWarned ? undefined : unclaimedLine(say, game.room!);
		if (heard.text === '' && warning) {
			hasWarned = true;
			dialogue.say(warning, 'Give it anew with /handicap NAME=5, or press Enter again to start without it.');
		} else if (leads && heard.text === '') await goOn(scene);
		else if (heard.text !== '') dialogue.say(waitingLine(scene));
	}
}

async function playTurn(scene: Scene, opening: boolean): Promise<Stop> {
	const {dialogue, game} = scene;
	const {view} = game;
	const heading = opening ? `Round ${view.round}.` : 'The round goes on.';
	dialogue.say(
		'',
		opening && view.round === 1 ? playersLine(view.players) : undefined,
		opening ? handicapsLine(say, view.players) : undefined,
		heading,
		...(view.puzzle ? puzzleLines(view) : [foundSoFar(view), timeLeft(view)]),
		...boardLines(view.board!),
	);
	const stop = await takeGuesses(scene);
	if (stop !== 'buzzer') await game.act({type: 'end'}, addressOf(view));
	else if (game.view.ending === 'buzzer') dialogue.say(dialogue.interactive ? '' : undefined, "Time's up!");
	return stop;
}

async function playMatchInRoom(scene: Scene): Promise<void> {
	const {dialogue, game} = scene;
	let [opened, revealed] = ['', ''];
	// Whoever arrives after the end has come for the rematch, unless it is a script that was cut off before its result.
	const arrival = game.hasGame && game.view.phase === 'finished' ? game.view : undefined;
	const waitsForRematch = arrival && (dialogue.interactive || arrival.players[arrival.seat]!.status === 'absent');
	// A script's lines are meant for the next round, unless the last one ended before the script was done with it.
	let scriptIsAhead = !dialogue.interactive;
	for (;;) {
		const view = game.hasGame && game.room!.stage !== 'lobby' ? game.view : undefined;
		if (view?.tallies && revealed !== roundOf(view)) {
			revealed = roundOf(view);
			dialogue.say(...(view.puzzle ? puzzleResultLines(view) : revealLines(scene)));
			if (view.phase !== 'finished') continue;
			if (!view.puzzle) dialogue.say(winnerLine(say, view));
			if (!waitsForRematch || view.id !== arrival.id) return;
		} else if (game.closing) throw new PlayerError(say.roomNews.closed[game.closing]());
		else if (view?.phase === 'playing') {
			const stop = await playTurn(scene, opened !== roundOf(view));
			opened = roundOf(view);
			scriptIsAhead = !dialogue.interactive && stop !== 'buzzer';
		} else {
			const {stage} = game.room!;
			if (await wait(scene, scriptIsAhead || stage === 'countdown' || view?.phase === 'paused')) continue;
			return dialogue.say(view && !view.puzzle ? unfinishedLine(view) : 'You have left the room.');
		}
	}
}

/** Guests over SSH lose their screens when this program ends, and may still be reading their reviews. */
async function waitForSshGuests(scene: Scene): Promise<void> {
	const {dialogue, game} = scene;
	const room = game.room!;
	const hasGuests = room.members.slice(1).some(({presence}) => presence === 'here');
	if (!dialogue.interactive || dialogue.ended || !isOwnRoom(room) || !room.ssh || !hasGuests) return;
	if (!game.hasGame || game.view.phase !== 'finished') return;
	dialogue.say('Guests over SSH may still be reading. Press Enter to close the room.');
	await answerUntilOtherLine(scene);
}

/** Plays one match in a room, as its leader or as a guest. */
export async function playRoom(scene: Scene): Promise<void> {
	const {room, closing} = scene.game;
	if (!room) throw new PlayerError(say.roomNews.closed[closing!]());
	introduceRoom(scene, room);
	const stopReporting = reportRoom(scene);
	await playMatchInRoom(scene).finally(stopReporting);
	await waitForSshGuests(scene);
}
