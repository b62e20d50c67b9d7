// Commands that begin with a slash, so that none can be a word. Each tells one thing and changes nothing.

import {type Board, columnOf, rowOf} from '../../core/board/board.ts';
import {isPuzzle, type Rules} from '../../core/game/rules.ts';
import {foldIn} from '../../core/words/language.ts';
import {say} from '../messages/temporary.ts';
import {spokenNeighbours, spokenPath, spokenTiles, wordListLines} from '../text/board.ts';
import {capitalised, upper} from '../text/format.ts';
import {stopwatchFace} from '../text/puzzle.ts';
import type {Answers, GameLink} from './game-link.ts';
import {leaderCommandsLine, obeyLeader} from './leader.ts';
import type {Scene} from './scene.ts';
import {foundSoFar, timeLeft} from './scene.ts';

type Answer = (game: GameLink, argument: string) => string[];

const HELP = [
	'/time gives the time left, and /words the words that you have found.',
	'/row 2 and /column 3 give one line of the board.',
	'/near 2 3 gives the tiles around row 2, column 3, and /near E those around every E.',
	'After a round, /all gives every word, and /path WORD says how it runs.',
	'? shows the board and the counts, +s is your last guess with an S, and q ends your turn.',
];

function hintHelp(rules: Rules): string[] {
	if (!rules.hints) return [];
	if (!isPuzzle(rules)) return ['! gives a hint, and asks first if you are sure.'];
	return [`! gives a hint.${rules.turns === 'together' ? '' : ' /giveup ends the puzzle, and tells the answers.'}`];
}

const aboutBoard =
	(answer: (board: Board, argument: string) => string[]): Answer =>
	(game, argument) => {
		const board = game.hasGame ? game.view.board : undefined;
		return board ? answer(board, argument) : ['The board is hidden now.'];
	};

const aboutLastRound =
	(answer: (round: Answers, argument: string) => string[]): Answer =>
	({answers}, argument) =>
		answers ? answer(answers, argument) : ['That is told once the round is over.'];

const line = (name: 'row' | 'column', placeOf: typeof rowOf) =>
	aboutBoard((board, argument) => {
		const cells = [...board.tiles.keys()].filter(cell => String(placeOf(board, cell) + 1) === argument);
		return cells.length > 0
			? [`${capitalised(name)} ${argument}: ${spokenTiles(say, board, cells)}.`]
			: [`Give a ${name} from 1 to ${board[`${name}s`]}, as in /${name} 2.`];
	});

const near = aboutBoard((board, argument) => {
	const place = argument.replace(/[\s,]/g, '');
	const cells = [...board.tiles.keys()].filter(cell =>
		[board.tiles[cell], board.tiles[cell]![0], `${rowOf(board, cell) + 1}${columnOf(board, cell) + 1}`].includes(place),
	);
	return cells.length > 0
		? cells.map(cell => spokenNeighbours(say, board, cell))
		: ['Give a row and a column, as in /near 2 3, or a letter that is on the board.'];
});

const ANSWERS = new Map<string, Answer>([
	['help', game => [...HELP, ...hintHelp(game.room?.rules ?? game.view.rules)]],
	[
		'time',
		game => {
			if (!game.hasGame) return ['No round has begun.'];
			if (game.view.puzzle) return [`Time so far: ${stopwatchFace(game.view.puzzle.elapsed)}`];
			return [timeLeft(game.view) ?? (game.view.remaining === null ? 'There is no clock.' : 'No time is left.')];
		},
	],
	['words', game => [(game.hasGame && foundSoFar(game.view)) || 'No words found yet.']],
	['row', line('row', rowOf)],
	['column', line('column', columnOf)],
	['col', line('column', columnOf)],
	['near', near],
	['all', aboutLastRound(({round, words}) => [`Every word of round ${round}:`, ...wordListLines(say, words)])],
	[
		'path',
		aboutLastRound(({round, board, words}, argument) => {
			const entry = words.find(({word}) => word === argument);
			return [
				entry
					? `${upper(entry.word)}: ${spokenPath(say, board, entry.path)}`
					: `Give a word of round ${round}, as in /path WORD. /all lists them.`,
			];
		}),
	],
]);

export const isCommand = (line: string) => line.startsWith('/');

/** Carries out a line if it is a command, and says whether it was one. */
export async function obey(scene: Scene, line: string): Promise<boolean> {
	if (!isCommand(line)) return false;
	const {dialogue, game} = scene;
	const [, command, argument] = /^\/(\S*)\s*(.*)$/s.exec(line.toLowerCase())!;
	const leads = game.room?.controls !== undefined;
	if (leads && (await obeyLeader(scene, command!, argument!))) return true;
	if (command === 'giveup' && !game.room && game.view.puzzle) return game.act({type: 'end'}).then(() => true);
	const answer = ANSWERS.get(command!);
	dialogue.say(
		...(answer?.(game, foldIn(game.hasGame ? game.view.rules.language : undefined, argument!)) ?? [
			'There is no such command. /help lists them.',
		]),
	);
	if (leads && (!answer || command === 'help')) dialogue.say(leaderCommandsLine(game.room!));
	dialogue.takesQuestions ||= answer !== undefined;
	return true;
}

/** Answers commands until something else comes, which is left to be read. */
export async function answerUntilOtherLine(scene: Scene, peek = () => scene.dialogue.peek()): Promise<void> {
	for (let heard = await peek(); heard.kind === 'line' && isCommand(heard.text); heard = await peek()) {
		await scene.dialogue.listen();
		await obey(scene, heard.text);
	}
}

/** Time for a line that is already on its way to be read. */
const WAITING_LINE_MS = 20;

/** Answers the commands that have been sent, and waits for no more. */
export const answerWaiting = (scene: Scene) =>
	answerUntilOtherLine(scene, () => scene.dialogue.peek(stop => scene.after(WAITING_LINE_MS, stop)));

/** A program may be waiting for the game to exit, so only a person who is known to want this is asked. */
export async function answerAtTheEnd(scene: Scene): Promise<void> {
	const {dialogue, game} = scene;
	if (!dialogue.interactive || !dialogue.takesQuestions || dialogue.ended || !game.answers) return answerWaiting(scene);
	dialogue.say('', '/all gives every word, and /path WORD says how it runs. Press Enter to leave.');
	await answerUntilOtherLine(scene);
}
