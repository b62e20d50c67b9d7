// A round that is played on paper: the game keeps the time, and then each player's list is typed in.

import {parseOwnDice} from '../../core/board/own-dice.ts';
import type {Intent, Outcome} from '../../core/game/actions.ts';
import {meansQuit} from '../../core/game/judge.ts';
import {pointsOnList} from '../../core/game/paper.ts';
import {isUnnamed, printable} from '../../core/game/players.ts';
import {playerIn} from '../../core/game/view.ts';
import {foldIn} from '../../core/words/language.ts';
import {addressOf} from '../../protocol/messages.ts';
import {boardLines} from '../text/board.ts';
import {
	entryLine,
	intentsFor,
	listOf,
	nextListSeat,
	openingListSeat,
	readEntry,
	splitGuesses,
} from '../text/entries.ts';
import {boardFaultText} from '../text/faults.ts';
import {shortened} from '../text/format.ts';
import {roundCountLine} from '../text/game.ts';
import {outcomeLine} from '../text/verdicts.ts';
import {runCommand} from './commands.ts';
import {listenWhile, type Scene, timeLeft, visibleBoard} from './scene.ts';
import {warnOfTime} from './turn.ts';

const actFor = ({game}: Scene, seat: number, intent: Intent) => game.act(intent, {...addressOf(game.view), seat});

const showHelp = ({say, dialogue, game}: Scene) =>
	dialogue.print(say.plainTable.rulingsHelp(), say.plainTable.listHelp({ownDice: Boolean(game.view.rules.ownDice)}));

function showList({say, dialogue, game: {view}}: Scene, seat: number): void {
	const [player, list] = [playerIn(view, seat), listOf(view, seat)];
	const heading = say.plainTable.listSoFar({name: player.name, isYou: isUnnamed(player), points: pointsOnList(list)});
	if (list.length > 0) dialogue.print(heading, ...list.map(entry => `  ${entryLine(say, entry)}`));
}

/** Enters a word or a ruling on a seat's list, and gives the line that answers it. */
async function enter(scene: Scene, seat: number, typed: string): Promise<string> {
	const {say, game} = scene;
	const {word, ruling} = readEntry(typed, game.view.rules);
	let outcome: Outcome | undefined;
	for (const intent of intentsFor({word, ruling}, listOf(game.view, seat))) outcome = await actFor(scene, seat, intent);
	if (outcome?.kind === 'accepted') return outcomeLine(say, outcome, game.view.rules);
	const entries = [seat, ...game.view.players.keys()].flatMap(each => listOf(game.view, each));
	const entry = outcome?.kind === 'refused' ? outcome : entries.find(entry => entry.word === word);
	if (!entry) return say.plainTable.struckInAdvance({word: shortened(printable(say.spelled(word)), 20)});
	const verdict = entryLine(say, entry);
	return ruling === 'allowed' && entry.kind === 'refused' ? say.plainTable.cannotAllow({verdict}) : verdict;
}

/** Makes typed letters the board and prints it, or says what is wrong with them and gives false. */
async function setBoard({say, dialogue, game}: Scene, typed: string): Promise<boolean> {
	const board = parseOwnDice(typed, game.view.rules.language);
	if (board.ok) await game.act({type: 'give-board', board: board.value});
	dialogue.print(...(board.ok ? boardLines(say, board.value) : [boardFaultText(say, board.fault)]));
	return board.ok;
}

/** Runs /erase or /board. False if the line is neither. */
async function correct(scene: Scene, seat: number, line: string): Promise<boolean> {
	const {say, dialogue, game} = scene;
	const [, command, argument = ''] = /^\/(erase|board)\b\s*(.*)$/is.exec(line) ?? [];
	if (command?.toLowerCase() === 'erase') {
		const word = foldIn(game.view.rules.language, argument);
		const isThere = listOf(game.view, seat).some(entry => entry.word === word);
		await actFor(scene, seat, {type: 'erase', word});
		dialogue.print(isThere ? say.plainTable.erased({word: say.spelled(word)}) : say.plainTable.eraseUsage());
	} else if (command && game.view.rules.ownDice) {
		if (await setBoard(scene, argument)) dialogue.print(say.plainTable.judgedAgain());
	} else return false;
	return true;
}

/** Takes one player's list. `waiting` holds the rest of a line, since one line may run on into the next list. */
async function takeList(scene: Scene, seat: number, waiting: string[]): Promise<'done' | 'back' | 'input'> {
	const {say, dialogue, game} = scene;
	const {name, minLength = 0} = playerIn(game.view, seat);
	dialogue.print('', say.plainTable.askList({name, isYou: isUnnamed({name}), minLength}));
	showList(scene, seat);
	for (;;) {
		for (let typed = waiting.shift(); typed !== undefined; typed = waiting.shift()) {
			if (meansQuit(typed)) return 'done';
			if (typed !== '?') dialogue.print(await enter(scene, seat, typed));
			else {
				dialogue.print(...visibleBoard(say, game.view));
				showList(scene, seat);
			}
		}
		const heard = await dialogue.listen();
		if (heard.kind !== 'line') return 'input';
		const line = heard.text;
		if (line.toLowerCase() === '/back') return 'back';
		if (line.toLowerCase() === '/words') showList(scene, seat);
		else if (!(await correct(scene, seat, line)) && !(await runCommand(scene, line)))
			waiting.push(...splitGuesses(line).filter(typed => typed !== ''));
		if (line.toLowerCase() === '/help') showHelp(scene);
	}
}

/** Takes each person's list in order. False if the input ends before the last of them has entered a word. */
async function takeLists(scene: Scene): Promise<boolean> {
	const {game} = scene;
	const waiting: string[] = [];
	showHelp(scene);
	for (let seat: number | undefined = openingListSeat(game.view); seat !== undefined; ) {
		const before = listOf(game.view, seat).length;
		const stop = await takeList(scene, seat, waiting);
		const hasGrown = listOf(game.view, seat).length > before;
		seat = nextListSeat(game.view, seat, stop === 'back' ? -1 : 1);
		if (stop === 'input') return seat === undefined && hasGrown;
	}
	return true;
}

const showRound = ({say, dialogue, game: {view}}: Scene) =>
	dialogue.print(timeLeft(say, view), ...visibleBoard(say, view));

/** Waits for the Enter that starts the round. False if the players would rather stop. */
async function awaitStart(scene: Scene): Promise<boolean> {
	const {say, dialogue, game} = scene;
	const {round, phase, rules} = game.view;
	const prompt = say.plainTable.prompt[phase === 'paused' ? 'resume' : rules.ownDice ? 'shake' : 'start']({round});
	dialogue.print('', roundCountLine(say, game.view), prompt);
	for (;;) {
		const heard = await dialogue.listen();
		if (heard.kind !== 'line' || meansQuit(heard.text)) return false;
		if (heard.text === '') return true;
		if (!(await runCommand(scene, heard.text))) dialogue.print(prompt);
	}
}

/** Times the round while the players write. False if the input ends first. */
async function runClock(scene: Scene): Promise<boolean> {
	const {say, dialogue, game} = scene;
	await game.act({type: 'resume'});
	dialogue.print(say.plainTable.go());
	showRound(scene);
	const stopWarning = warnOfTime(scene);
	try {
		while (game.view.phase !== 'listing') {
			const heard = await listenWhile(scene, () => game.view.phase !== 'listing');
			if (heard.kind === 'end') return false;
			if (heard.kind !== 'line' || heard.text === '' || (await runCommand(scene, heard.text))) continue;
			if (meansQuit(heard.text)) await game.act({type: 'end'});
			else if (heard.text === '?') showRound(scene);
			else dialogue.print(say.plainTable.writeOnPaper());
		}
	} finally {
		stopWarning();
	}
	const timeIsUp = game.view.ending === 'buzzer';
	if (timeIsUp && scene.profile.settings.bell) dialogue.ring();
	dialogue.print(say.plainTable.pensDown({timeIsUp}));
	return true;
}

/** Asks for the letters on the players' own dice, unless the board is known. False if they quit instead. */
async function askForBoard(scene: Scene): Promise<boolean> {
	const {say, dialogue, game} = scene;
	while (!game.view.board) {
		dialogue.print(say.plainTable.boardHelp());
		const typed = await dialogue.ask(say.plainTable.askBoard());
		if (typed === undefined || meansQuit(typed)) return false;
		if (!(await runCommand(scene, typed))) await setBoard(scene, typed);
	}
	return true;
}

/** Plays a round. False if it is left before the lists are compared; all that was typed is saved with the game. */
export async function playRoundOnPaper(scene: Scene): Promise<boolean> {
	const {say, dialogue, game} = scene;
	if (game.view.tallies) return true;
	if (game.view.phase === 'listing')
		dialogue.print('', say.plainTable.listsUnderWay(game.view), ...visibleBoard(say, game.view));
	else if (!(await awaitStart(scene)) || !(await runClock(scene))) return false;
	if (!(await askForBoard(scene)) || !(await takeLists(scene))) return false;
	await game.act({type: 'compare'});
	return true;
}
