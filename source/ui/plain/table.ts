import {parseOwnDice} from '../../core/board/own-dice.ts';
import type {Intent, Outcome} from '../../core/game/actions.ts';
import {meansQuit} from '../../core/game/judge.ts';
import {pointsOnList} from '../../core/game/paper.ts';
import {printable} from '../../core/game/players.ts';
import {peopleOf} from '../../core/game/state.ts';
import {foldIn} from '../../core/words/language.ts';
import {addressOf} from '../../protocol/messages.ts';
import {say} from '../messages/temporary.ts';
import {boardLines} from '../text/board.ts';
import {entryLine, intentsFor, possessive, readEntry, splitGuesses} from '../text/entries.ts';
import {boardFaultText} from '../text/faults.ts';
import {points, shortened, upper} from '../text/format.ts';
import {outcomeLine} from '../text/verdicts.ts';
import {obey} from './questions.ts';
import {listenWhile, type Scene, timeLeft} from './scene.ts';
import {warnOfTime} from './turn.ts';

const listOf = ({game}: Scene, seat: number) => game.view.lists![seat]!;

const actFor = ({game}: Scene, seat: number, intent: Intent) => game.act(intent, {...addressOf(game.view), seat});

const helpLines = ({game}: Scene) => [
	'WORD! allows a word that the dictionary lacks, and -WORD strikes one out for everyone.',
	`? shows the list, /erase WORD takes a word off it, and /back goes to the list before.${game.view.rules.ownDice ? ' /board LETTERS corrects the board.' : ''}`,
];

function showList(scene: Scene, seat: number): void {
	const list = listOf(scene, seat);
	const heading = `${possessive(scene.game.view.players[seat]!.name)} list so far, for ${points(pointsOnList(list))}:`;
	if (list.length > 0) scene.dialogue.say(heading, ...list.map(entry => `  ${entryLine(say, entry)}`));
}

async function enter(scene: Scene, seat: number, typed: string): Promise<string> {
	const {rules} = scene.game.view;
	const {word, ruling} = readEntry(typed, rules);
	let outcome: Outcome | undefined;
	for (const intent of intentsFor({word, ruling}, listOf(scene, seat))) outcome = await actFor(scene, seat, intent);
	if (outcome?.kind === 'accepted') return outcomeLine(say, outcome, rules);
	const holders = [listOf(scene, seat), ...scene.game.view.lists!];
	const entry = outcome?.kind === 'refused' ? outcome : holders.flat().find(entry => entry.word === word);
	if (!entry) return `Nobody has ${shortened(printable(upper(word)), 20)} so far. If it comes, it will not count.`;
	return (
		entryLine(say, entry) + (ruling === 'allowed' && entry.kind === 'refused' ? '. The table cannot allow that.' : '')
	);
}

/** Says whether the line is one of the commands that change a list or the board. */
async function correct(scene: Scene, seat: number, line: string): Promise<boolean> {
	const {dialogue, game} = scene;
	const [, command, argument = ''] = /^\/(erase|board)\b\s*(.*)$/is.exec(line) ?? [];
	if (command?.toLowerCase() === 'erase') {
		const word = foldIn(game.view.rules.language, argument);
		const isThere = listOf(scene, seat).some(entry => entry.word === word);
		await actFor(scene, seat, {type: 'erase', word});
		dialogue.say(isThere ? `${upper(word)} is off the list.` : 'Give a word of this list, as in /erase WORD.');
	} else if (command && game.view.rules.ownDice) {
		const board = parseOwnDice(argument, game.view.rules.language);
		if (board.ok) await game.act({type: 'give-board', board: board.value});
		dialogue.say(
			...(board.ok ? [...boardLines(board.value), 'Every list is judged again.'] : [boardFaultText(say, board.fault)]),
		);
	} else return false;
	return true;
}

/** `waiting` holds what is left of a line, since one line may run on from a list into the next. */
async function takeList(scene: Scene, seat: number, waiting: string[]): Promise<'done' | 'back' | 'input'> {
	const {dialogue, game} = scene;
	const {name, minLength} = game.view.players[seat]!;
	dialogue.say(
		'',
		`${possessive(name)} words${minLength ? `, of ${minLength} letters or more` : ''}: any number to a line, then q.`,
	);
	showList(scene, seat);
	for (;;) {
		for (let typed = waiting.shift(); typed !== undefined; typed = waiting.shift()) {
			if (meansQuit(typed)) return 'done';
			if (typed !== '?') dialogue.say(await enter(scene, seat, typed));
			else {
				dialogue.say(...boardLines(game.view.board!));
				showList(scene, seat);
			}
		}
		const heard = await dialogue.listen();
		if (heard.kind !== 'line') return 'input';
		const line = heard.text;
		if (line.toLowerCase() === '/back') return 'back';
		if (line.toLowerCase() === '/words') showList(scene, seat);
		else if (!(await correct(scene, seat, line)) && !(await obey(scene, line)))
			waiting.push(...splitGuesses(line).filter(typed => typed !== ''));
		if (line.toLowerCase() === '/help') dialogue.say(...helpLines(scene));
	}
}

/** Asks each person in order. False if the input ends before the last has had their say. */
async function takeLists(scene: Scene): Promise<boolean> {
	const people = peopleOf(scene.game.view);
	const waiting: string[] = [];
	scene.dialogue.say(...helpLines(scene));
	// A game that is continued goes on with the last list that was begun.
	const begun = people.findLastIndex(seat => listOf(scene, seat).length > 0);
	for (let place = Math.max(0, begun); place < people.length; ) {
		const seat = people[place]!;
		const before = listOf(scene, seat).length;
		const stop = await takeList(scene, seat, waiting);
		if (stop === 'input') return place === people.length - 1 && listOf(scene, seat).length > before;
		place = stop === 'back' ? Math.max(0, place - 1) : place + 1;
	}
	return true;
}

export const TABLE_LINE = 'Everyone writes on paper. An empty line starts a round, and q ends it early.';

const showRound = ({dialogue, game: {view}}: Scene) =>
	dialogue.say(timeLeft(view), ...(view.board ? boardLines(view.board) : []));

/** False if the players would rather stop. */
async function awaitStart(scene: Scene): Promise<boolean> {
	const {dialogue, game} = scene;
	const {round, phase, rules} = game.view;
	const first = rules.ownDice && phase !== 'paused' ? 'Shake your dice, and press' : 'Press';
	const prompt = `Round ${round}. ${first} Enter to ${phase === 'paused' ? 'go on' : 'start'}, or enter q to stop for now.`;
	dialogue.say('', prompt);
	for (;;) {
		const heard = await dialogue.listen();
		if (heard.kind !== 'line' || meansQuit(heard.text)) return false;
		if (heard.text === '') return true;
		if (!(await obey(scene, heard.text))) dialogue.say(prompt);
	}
}

/** False if the input ends first. */
async function runClock(scene: Scene): Promise<boolean> {
	const {dialogue, game} = scene;
	await game.act({type: 'resume'});
	dialogue.say('Go!');
	showRound(scene);
	const stopWarning = warnOfTime(scene);
	try {
		while (game.view.phase !== 'listing') {
			const heard = await listenWhile(scene, () => game.view.phase !== 'listing');
			if (heard.kind === 'end') return false;
			if (heard.kind !== 'line' || heard.text === '' || (await obey(scene, heard.text))) continue;
			if (meansQuit(heard.text)) await game.act({type: 'end'});
			else if (heard.text === '?') showRound(scene);
			else dialogue.say('Write your words on paper for now. q ends the round, and then the lists are typed in.');
		}
	} finally {
		stopWarning();
	}
	const rang = game.view.ending === 'buzzer';
	if (rang && scene.profile.settings.bell) dialogue.ring();
	dialogue.say(rang ? "Time's up! Pens down." : 'Pens down.');
	return true;
}

/** False if the players give up on it. */
async function askForBoard(scene: Scene): Promise<boolean> {
	const {dialogue, game} = scene;
	while (!game.view.board) {
		dialogue.say('Enter the letters on your dice, on one line, as in OTHU/JXPN/WAWY/EUYT.');
		const typed = await dialogue.ask('Board: ');
		if (typed === undefined || meansQuit(typed)) return false;
		if (await obey(scene, typed)) continue;
		const board = parseOwnDice(typed, game.view.rules.language);
		if (!board.ok) dialogue.say(boardFaultText(say, board.fault));
		else {
			await game.act({type: 'give-board', board: board.value});
			dialogue.say(...boardLines(board.value));
		}
	}
	return true;
}

/** False if it is left before the lists are compared. All that was typed is saved with the game. */
export async function playRoundOnPaper(scene: Scene): Promise<boolean> {
	const {dialogue, game} = scene;
	if (game.view.tallies) return true;
	if (game.view.phase === 'listing') {
		dialogue.say('', `Round ${game.view.round} is over, and its lists are being entered.`);
		if (game.view.board) dialogue.say(...boardLines(game.view.board));
	} else if (!(await awaitStart(scene)) || !(await runClock(scene))) return false;
	if (!(await askForBoard(scene)) || !(await takeLists(scene))) return false;
	await game.act({type: 'compare'});
	return true;
}
