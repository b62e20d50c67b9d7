import {PlayerError} from '../../core/faults.ts';
import {contestants, isLastRound, playerIn, presents, type View} from '../../core/game/view.ts';
import {addressOf} from '../../protocol/messages.ts';
import {hasGuestsHere, isOwnRoom, isPresenting, leaderOf} from '../../protocol/room.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {handicapsLine, roundCountLine, winnerLine} from '../text/game.ts';
import {unclaimedLine} from '../text/room.ts';
import {answerUntilOtherLine, isCommand, runCommand} from './commands.ts';
import type {Snapshot} from './game-link.ts';
import {sayingFaults} from './leader.ts';
import {playersLine, revealLines, unfinishedLine} from './match.ts';
import {puzzleLines, puzzleResultLines} from './puzzle-lines.ts';
import {introduceRoom, printRunningTable, reportRoom} from './room-news.ts';
import {foundSoFar, peekWhile, type RoomScene, timeLeft, visibleBoard} from './scene.ts';
import {type Stop, takeGuesses} from './turn.ts';

/** A key that changes whenever the room moves on, which ends a wait. */
function stateKey({game}: RoomScene): string {
	const view = game.hasGame ? game.view : undefined;
	return [
		game.room.stage,
		leaderOf(game.room).id,
		game.closing,
		view?.id,
		view?.round,
		view?.phase,
		view && resultOf(view),
	].join();
}

const roundOf = ({id, round}: View) => `${id} ${round}`;

/** A key that changes with a round's result, as it does on a ruling, or when a player with words in it is removed. */
const resultOf = (view: View) => `${roundOf(view)} ${view.phase} ${view.tallies?.flatMap(({words}) => words).length}`;

function waitingLine({say: {plainRoom, roomNews}, game}: RoomScene): string {
	const {stage, controls} = game.room;
	if (stage === 'countdown') return plainRoom.countdown();
	if (stage === 'playing' && presents(game.view)) return plainRoom.presenting();
	if (stage === 'playing' && game.view.phase === 'watching' && isLastRound(game.view)) return roomNews.watchingLast();
	if (stage === 'playing') return game.view.phase === 'watching' ? plainRoom.watching() : plainRoom.waitingForOthers();
	const next = stage !== 'scored' ? stage : game.view.phase === 'finished' ? 'rematch' : 'nextRound';
	return controls ? plainRoom.pressEnter[next]() : roomNews.waitingFor[next](leaderOf(game.room));
}

/** What the leader's Enter does: it resumes, or starts a match or its next round. */
function goOn({game}: RoomScene): Promise<unknown> {
	const {stage} = game.room;
	return stage === 'paused'
		? game.act({type: 'resume'})
		: game.send({type: stage === 'lobby' || game.view.phase === 'finished' ? 'start' : 'next-round'});
}

/**
 * Waits until the room moves on. With `keepLines`, what is typed stays for the next round; otherwise it is
 * dropped. False if the input has ended, and the room would not move on without it.
 */
async function wait(scene: RoomScene, keepLines: boolean): Promise<boolean> {
	const {say, dialogue, game} = scene;
	const key = stateKey(scene);
	const holds = () => stateKey(scene) === key;
	const {stage, controls} = game.room;
	const leads = controls !== undefined && stage !== 'playing' && stage !== 'countdown';
	let hasWarned = false;
	dialogue.print(waitingLine(scene));
	for (;;) {
		const heard = await peekWhile(scene, holds);
		if (heard.kind === 'interrupted') return true;
		if (heard.kind === 'end' && (leads || stage === 'scored' || (dialogue.interactive && stage !== 'playing')))
			return false;
		const answersCommands = controls || dialogue.interactive;
		// A presenter's script is always ahead of the round, since it has no words to give.
		const isEarly = !leads && (isPresenting(game.room) ? !dialogue.interactive : keepLines);
		if (heard.kind === 'end' || (isEarly && !(answersCommands && isCommand(heard.text))))
			return game.until(() => !holds()).then(() => true);
		await dialogue.listen();
		if (await runCommand(scene, heard.text)) continue;
		const warning = hasWarned ? undefined : unclaimedLine(say, game.room);
		if (heard.text === '' && warning) {
			hasWarned = true;
			dialogue.print(warning, say.plainRoom.startWithoutHandicap());
		} else if (leads && heard.text === '') await (game.room.presented ? sayingFaults(scene, goOn(scene)) : goOn(scene));
		else if (heard.text !== '') dialogue.print(waitingLine(scene));
	}
}

async function playTurn(scene: RoomScene, opening: boolean): Promise<Stop> {
	const {say, dialogue, game} = scene;
	const {view} = game;
	dialogue.print(
		'',
		opening && view.round === 1 ? playersLine(say, contestants(view)) : undefined,
		opening ? handicapsLine(say, view.players) : undefined,
		opening ? say.plainRoom.round(view) : say.plainRoom.roundGoesOn(),
		roundCountLine(say, view),
		...(view.puzzle ? puzzleLines(say, view) : [foundSoFar(say, view), timeLeft(say, view)]),
		...visibleBoard(say, view),
	);
	const stop = await takeGuesses(scene);
	if (stop !== 'buzzer') await game.act({type: 'end'}, addressOf(view));
	else if (game.view.ending === 'buzzer') dialogue.print(dialogue.interactive ? '' : undefined, say.game.timeIsUp());
	return stop;
}

/** Lets a presenter at a terminal rule on the last round's words, before the room closes. True if its result changed. */
async function rulesAfterTheEnd(scene: RoomScene, view: View): Promise<boolean> {
	const {say, dialogue, game} = scene;
	if (!dialogue.interactive || dialogue.ended || !isPresenting(game.room) || view.puzzle) return false;
	const result = resultOf(view);
	const holds = () => resultOf(game.view) === result && !game.closing;
	dialogue.print(say.plainRoom.beforeClosing());
	await answerUntilOtherLine(scene, () => peekWhile(scene, holds));
	return resultOf(game.view) !== result;
}

/**
 * Collects what must be announced: each result, and for a presenter each round's start. Messages may come several at
 * once, and then the latest view has already left these behind.
 */
function milestonesOf({game}: RoomScene): Snapshot[] {
	const milestones: Snapshot[] = [];
	let last: string | undefined;
	function collect(): void {
		if (!game.hasGame || game.room.stage === 'lobby') return;
		const {view, reviews} = game;
		const key = view.tallies ? resultOf(view) : presents(view) && view.running ? roundOf(view) : last;
		if (key !== last) milestones.push({view, reviews});
		last = key;
	}
	collect();
	game.subscribe(collect);
	return milestones;
}

const presentedRoundLines = (say: Catalogue, view: View) => [
	'',
	view.round === 1 ? playersLine(say, contestants(view)) : undefined,
	say.plainRoom.round(view),
	roundCountLine(say, view),
	timeLeft(say, view),
	...visibleBoard(say, view),
];

async function playMatchInRoom(scene: RoomScene): Promise<void> {
	const {dialogue, game} = scene;
	const milestones = milestonesOf(scene);
	let opened = '';
	// Whoever arrives after the end has come for the rematch, unless it is a script that was cut off before its result.
	const arrival = game.hasGame && game.view.phase === 'finished' ? game.view : undefined;
	const waitsForRematch = arrival && (dialogue.interactive || playerIn(arrival).status === 'absent');
	// A script's lines are meant for the next round, unless the last one ended before the script was done with it.
	let scriptIsAhead = !dialogue.interactive;
	for (;;) {
		// Read afresh, since it spells words in the room's language, which the leader may change.
		const {say} = scene;
		const milestone = milestones.shift();
		const view = milestone?.view ?? (game.hasGame && game.room.stage !== 'lobby' ? game.view : undefined);
		if (milestone && view?.tallies) {
			dialogue.print(...(view.puzzle ? puzzleResultLines(say, view) : revealLines(scene, milestone)));
			if (view.phase !== 'finished') continue;
			if (!view.puzzle) dialogue.print(winnerLine(say, view));
			if (await rulesAfterTheEnd(scene, view)) continue;
			if (!waitsForRematch || view.id !== arrival.id) return;
		} else if (milestone) dialogue.print(...presentedRoundLines(say, milestone.view));
		else if (game.closing === 'host-left' && game.room.controls) return dialogue.print(say.plainRoom.closed());
		else if (game.closing) throw new PlayerError({code: 'quoted', text: say.roomNews.closed[game.closing]()});
		else if (view?.phase === 'playing') {
			const stop = await playTurn(scene, opened !== roundOf(view));
			opened = roundOf(view);
			scriptIsAhead = !dialogue.interactive && stop !== 'buzzer';
		} else if (!(await wait(scene, scriptIsAhead || game.room.stage === 'countdown' || view?.phase === 'paused')))
			return dialogue.print(view && !view.puzzle ? unfinishedLine(say, view) : say.roomNews.youLeft());
	}
}

/** Keeps the room open for guests over SSH, who lose their screens when it ends and may be reading their reviews. */
async function waitForSshGuests(scene: RoomScene): Promise<void> {
	const {say, dialogue, game} = scene;
	const {room} = game;
	if (!dialogue.interactive || dialogue.ended || !isOwnRoom(room) || !room.ssh || !hasGuestsHere(room)) return;
	if (!game.hasGame || game.view.phase !== 'finished') return;
	dialogue.print(say.plainRoom.sshGuestsReading());
	await answerUntilOtherLine(scene);
}

const ABSENT_WAIT_MS = 10_000;

/** Keeps the room open a little for guests whose line was down at the end, so that they get the result. */
async function waitForAbsent({say, dialogue, game, after}: RoomScene): Promise<void> {
	if (!isOwnRoom(game.room) || !game.hasGame || game.view.phase !== 'finished') return;
	const awaited = game.room.members.filter(({presence}) => presence === 'away');
	if (awaited.length === 0) return;
	dialogue.print(say.roomNews.waitingForAbsent({names: awaited.map(({name}) => name).join(', ')}));
	const isAway = ({id}: {id: number}) => game.room.members.some(each => each.id === id && each.presence === 'away');
	await new Promise<void>(
		resolve =>
			void game
				.until(() => !awaited.some(isAway))
				.then(after(ABSENT_WAIT_MS, resolve))
				.then(resolve),
	);
}

/** Plays one match in a room, as its leader or as a guest. */
export async function playRoom(scene: RoomScene): Promise<void> {
	introduceRoom(scene);
	const stopReporting = reportRoom(scene);
	await playMatchInRoom(scene).finally(stopReporting);
	if (scene.game.room.runningTable && scene.game.hasGame && scene.dialogue.interactive) printRunningTable(scene);
	await waitForAbsent(scene);
	await waitForSshGuests(scene);
}
