import {parseOwnDice} from '../../core/board/own-dice.ts';
import type {Intent, Outcome} from '../../core/game/actions.ts';
import {meansQuit} from '../../core/game/judge.ts';
import {pointsOnList} from '../../core/game/paper.ts';
import {printable} from '../../core/game/players.ts';
import {peopleOf} from '../../core/game/state.ts';
import {foldIn} from '../../core/words/language.ts';
import {addressOf} from '../../protocol/messages.ts';
import {boardFaultText} from '../text/faults.ts';
import {splitGuesses} from '../text/guesses.ts';
import {entryLine, intentsFor, possessive, readEntry} from '../text/lists.ts';
import {points, shortened, upper} from '../text/phrases.ts';
import {boardLines} from '../text/solution-text.ts';
import {outcomeLine} from '../text/verdicts.ts';
import {obey} from './questions.ts';
import type {Scene} from './scene.ts';

const listOf = ({game}: Scene, seat: number) => game.view.lists![seat]!;

const actFor = ({game}: Scene, seat: number, intent: Intent) => game.act(intent, {...addressOf(game.view), seat});

const helpLines = ({game}: Scene) => [
	'WORD! allows a word that the dictionary lacks, and -WORD strikes one out for everyone.',
	`? shows the list, /erase WORD takes a word off it, and /back goes to the list before.${game.view.rules.ownDice ? ' /board LETTERS corrects the board.' : ''}`,
];

function showList(scene: Scene, seat: number): void {
	const list = listOf(scene, seat);
	const heading = `${possessive(scene.game.view.players[seat]!.name)} list so far, for ${points(pointsOnList(list))}:`;
	if (list.length > 0) scene.dialogue.say(heading, ...list.map(entry => `  ${entryLine(entry)}`));
}

async function enter(scene: Scene, seat: number, typed: string): Promise<string> {
	const {rules} = scene.game.view;
	const {word, ruling} = readEntry(typed, rules);
	let outcome: Outcome | undefined;
	for (const intent of intentsFor({word, ruling}, listOf(scene, seat))) outcome = await actFor(scene, seat, intent);
	if (outcome?.kind === 'accepted') return outcomeLine(outcome, rules);
	const holders = [listOf(scene, seat), ...scene.game.view.lists!];
	const entry = outcome?.kind === 'refused' ? outcome : holders.flat().find(entry => entry.word === word);
	if (!entry) return `Nobody has ${shortened(printable(upper(word)), 20)} so far. If it comes, it will not count.`;
	return entryLine(entry) + (ruling === 'allowed' && entry.kind === 'refused' ? '. The table cannot allow that.' : '');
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
			...(board.ok ? [...boardLines(board.value), 'Every list is judged again.'] : [boardFaultText(board.fault)]),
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
export async function takeLists(scene: Scene): Promise<boolean> {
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
