// The slash commands, such as /time and /row. The slash keeps them apart from guesses.

import {type Board, columnOf, rowOf} from '../../core/board/board.ts';
import {isPuzzle, type Rules} from '../../core/game/rules.ts';
import {ENGLISH, foldIn} from '../../core/words/language.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {spokenNeighbours, spokenPath, spokenTiles, wordListLines} from '../text/board.ts';
import {isLeftSaved, stopwatchFace} from '../text/puzzle.ts';
import type {Answers, GameLink} from './game-link.ts';
import {leaderCommandsLine, runLeaderCommand} from './leader.ts';
import {foundSoFar, isInRoom, type Scene, timeLeft} from './scene.ts';

/** The lines that answer a command which only asks something. */
type Answer = (say: Catalogue, game: GameLink, argument: string) => string[];

function hintHelp({plainCommands: say}: Catalogue, rules: Rules): string[] {
	if (!rules.hints) return [];
	return [isPuzzle(rules) ? say.puzzleHelp({canGiveUp: isLeftSaved({rules})}) : say.hintHelp()];
}

const help: Answer = (say, game) => [
	...Object.values(say.plainCommands.help).map(line => line()),
	...hintHelp(say, game.room?.rules ?? game.view.rules),
];

const time: Answer = (say, game) => {
	if (!game.hasGame) return [say.plainCommands.noRound()];
	const {view} = game;
	if (view.puzzle) return [say.plainCommands.timeSoFar({time: stopwatchFace(view.puzzle.elapsed)})];
	return [timeLeft(say, view) ?? (view.remaining === null ? say.game.untimed() : say.plainCommands.noTimeLeft())];
};

const words: Answer = (say, game) => [(game.hasGame && foundSoFar(say, game.view)) || say.plainCommands.noWords()];

const aboutBoard =
	(answer: (say: Catalogue, board: Board, argument: string) => string[]): Answer =>
	(say, game, argument) =>
		game.hasGame && game.view.board ? answer(say, game.view.board, argument) : [say.plainCommands.boardHidden()];

const aboutLastRound =
	(answer: (say: Catalogue, round: Answers, argument: string) => string[]): Answer =>
	(say, {answers}, argument) =>
		answers ? answer(say, answers, argument) : [say.plainCommands.roundNotOver()];

const boardLine = (name: 'row' | 'column', placeOf: typeof rowOf) =>
	aboutBoard((say, board, number) => {
		const cells = [...board.tiles.keys()].filter(cell => String(placeOf(board, cell) + 1) === number);
		if (cells.length === 0) return [say.plainCommands[name].usage({last: board[`${name}s`]})];
		return [say.plainCommands[name].tiles({number, tiles: spokenTiles(say, board, cells)})];
	});
const [row, column] = [boardLine('row', rowOf), boardLine('column', columnOf)];

const near = aboutBoard((say, board, argument) => {
	const place = argument.replace(/[\s,]/g, '');
	const lines = board.tiles.flatMap((tile, cell) => {
		const names = [tile, tile[0], `${rowOf(board, cell) + 1}${columnOf(board, cell) + 1}`];
		return names.includes(place) ? [spokenNeighbours(say, board, cell)] : [];
	});
	return lines.length > 0 ? lines : [say.plainCommands.nearUsage()];
});

const all = aboutLastRound((say, last) => [say.plainCommands.allWords(last), ...wordListLines(say, last.words)]);

const path = aboutLastRound((say, {round, board, words}, argument) => {
	const entry = words.find(({word}) => word === argument);
	return [
		entry ? `${say.spelled(entry.word)}: ${spokenPath(say, board, entry.path)}` : say.plainCommands.pathUsage({round}),
	];
});

const ANSWERS = new Map(Object.entries({help, time, words, row, column, col: column, near, all, path}));

export const isCommand = (line: string) => line.startsWith('/');

/** Runs a line as a slash command. False if it has no slash. */
export async function runCommand(scene: Scene, line: string): Promise<boolean> {
	const {say, dialogue, game} = scene;
	const [, name, argument = ''] = /^\/(\S*)\s*(.*)$/s.exec(line) ?? [];
	const command = name?.toLowerCase();
	if (command === undefined) return false;
	const leads = isInRoom(scene) && scene.game.room.controls !== undefined;
	if (leads && (await runLeaderCommand(scene, command, argument))) return true;
	if (command === 'giveup' && !game.room && game.view.puzzle) return game.act({type: 'end'}).then(() => true);
	const answer = ANSWERS.get(command);
	const folded = foldIn(game.hasGame ? game.view.rules.language : ENGLISH, argument.toLowerCase());
	dialogue.print(...(answer?.(say, game, folded) ?? [say.plainCommands.unknown()]));
	if (leads && (!answer || command === 'help')) dialogue.print(leaderCommandsLine(say, scene.game.room));
	dialogue.wantsCommands ||= answer !== undefined;
	return true;
}

/** Answers commands until something else comes, which is left to be read. */
export async function answerUntilOtherLine(scene: Scene, peek = () => scene.dialogue.peek()): Promise<void> {
	for (let heard = await peek(); heard.kind === 'line' && isCommand(heard.text); heard = await peek()) {
		await scene.dialogue.listen();
		await runCommand(scene, heard.text);
	}
}

/** How long to wait for a line that has been sent but not yet read. */
const WAITING_LINE_MS = 20;

/** Answers the commands that have been sent, and waits for no more. */
export const answerWaiting = (scene: Scene) =>
	answerUntilOtherLine(scene, () => scene.dialogue.peek(stop => scene.after(WAITING_LINE_MS, stop)));

/** Offers /all and /path after the game, only to a person who wants commands: a program may be waiting for the exit. */
export async function answerAtTheEnd(scene: Scene): Promise<void> {
	const {say, dialogue, game} = scene;
	if (!dialogue.interactive || !dialogue.wantsCommands || dialogue.ended || !game.answers) return answerWaiting(scene);
	dialogue.print('', say.plainCommands.beforeLeaving());
	await answerUntilOtherLine(scene);
}
