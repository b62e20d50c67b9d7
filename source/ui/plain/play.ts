import {isMatch, isOnPaper, isPuzzle} from '../../core/game/rules.ts';
import {isOwnRoom} from '../../protocol/room.ts';
import {say} from '../messages/temporary.ts';
import {boardLines} from '../text/board.ts';
import {directions, gameTitle, scoringRules} from '../text/game.ts';
import {puzzleProgress} from '../text/puzzle.ts';
import {playMatch} from './match.ts';
import {puzzleLines, puzzleResultLines} from './puzzle-lines.ts';
import {answerAtTheEnd, answerWaiting} from './questions.ts';
import {playRoom} from './room.ts';
import {QUESTIONS_LINE, type Scene, timeLeft} from './scene.ts';
import {playSingleRound} from './single-round.ts';
import {TABLE_LINE} from './table.ts';
import {COMMANDS_LINE, takeGuesses} from './turn.ts';

const PUZZLE_LINE =
	'Type one word a line. ? shows the blanks, ! gives a hint, q leaves it saved, /giveup tells the answers.';

/** A puzzle that is left before its end stays saved. */
async function playPuzzle(scene: Scene): Promise<void> {
	const {dialogue, game} = scene;
	await game.act({type: 'resume'});
	if (game.view.phase === 'playing') {
		dialogue.say(...puzzleLines(game.view), '', ...boardLines(game.view.board!));
		await takeGuesses(scene);
	}
	if (game.view.phase !== 'finished') return dialogue.say(`Left with ${puzzleProgress(say, game.view.puzzle!)} found.`);
	const {streak} = await game.recorded();
	dialogue.say(...puzzleResultLines(game.view, streak));
}

/** Plays one game to its end, line by line. */
export async function playPlain(scene: Scene): Promise<void> {
	await (scene.game.room || scene.game.closing ? playRoom : playHere)(scene);
	// Staying would hold a room open.
	await (scene.game.room ? answerWaiting : answerAtTheEnd)(scene);
}

function playHere(scene: Scene): Promise<void> {
	const {rules, kind} = scene.game.view;
	scene.dialogue.say(
		`Boggle: ${gameTitle(say, rules, kind)}`,
		directions(say, rules),
		...scoringRules(say, rules),
		isOnPaper(rules) ? TABLE_LINE : isPuzzle(rules) ? PUZZLE_LINE : COMMANDS_LINE,
		QUESTIONS_LINE,
	);
	return (isMatch(rules) ? playMatch : isPuzzle(rules) ? playPuzzle : playSingleRound)(scene);
}

/** Stops the clock while the program is suspended. Gives a function that starts it again. */
export async function pausePlain({dialogue, game}: Scene): Promise<() => Promise<void>> {
	// A room in another program plays on meanwhile.
	if (!game.hasGame || !game.view.running || (game.room && !isOwnRoom(game.room))) return async () => {};
	await game.act({type: 'pause'});
	return async () => {
		await game.act({type: 'resume'});
		const {view} = game;
		if (view.phase === 'playing' && !game.room)
			dialogue.say(
				'The game was paused, and now goes on.',
				timeLeft(view),
				...(view.board ? boardLines(view.board) : []),
			);
	};
}
