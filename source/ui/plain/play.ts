import {PlayerError} from '../../core/faults.ts';
import {isMatch, isOnPaper, isPuzzle} from '../../core/game/rules.ts';
import {isPuzzleView, type PuzzleView} from '../../core/game/view.ts';
import {isOwnRoom} from '../../protocol/room.ts';
import {directions, gameTitle, scoringRules} from '../text/game.ts';
import {puzzleProgress} from '../text/puzzle.ts';
import {answerAtTheEnd, answerWaiting} from './commands.ts';
import {playMatch} from './match.ts';
import {puzzleLines, puzzleResultLines} from './puzzle-lines.ts';
import {playRoom} from './room.ts';
import {isInRoom, type Scene, timeLeft, visibleBoard} from './scene.ts';
import {playSingleRound} from './single-round.ts';
import {takeGuesses} from './turn.ts';

type PuzzleScene = Scene & {game: {view: PuzzleView}};
const isInPuzzle = (scene: Scene): scene is PuzzleScene => isPuzzleView(scene.game.view);

/** Plays a puzzle. One that is left before its end stays saved. */
async function playPuzzle(scene: PuzzleScene): Promise<void> {
	const {say, dialogue, game} = scene;
	await game.act({type: 'resume'});
	if (game.view.phase === 'playing') {
		dialogue.print(...puzzleLines(say, game.view), '', ...visibleBoard(say, game.view));
		await takeGuesses(scene);
	}
	if (game.view.phase !== 'finished')
		return dialogue.print(say.plainPuzzle.left({progress: puzzleProgress(say, game.view.puzzle)}));
	const {streak} = await game.recorded();
	dialogue.print(...puzzleResultLines(say, game.view, streak));
}

/** Plays one game to its end, line by line. */
export async function playPlain(scene: Scene): Promise<void> {
	// After a room's match nobody is asked for more commands, since waiting would hold the room open.
	if (isInRoom(scene)) return playRoom(scene).then(() => answerWaiting(scene));
	const {say, dialogue, game} = scene;
	if (game.closing) throw new PlayerError({code: 'quoted', text: say.roomNews.closed[game.closing]()});
	const {rules, kind} = game.view;
	dialogue.print(
		say.plainGame.title({game: gameTitle(say, rules, kind)}),
		directions(say, rules),
		...scoringRules(say, rules),
		(isOnPaper(rules) ? say.plainTable : isPuzzle(rules) ? say.plainPuzzle : say.plainGame).howToPlay(),
		say.plainGame.moreCommands(),
	);
	await (isMatch(rules) ? playMatch(scene) : isInPuzzle(scene) ? playPuzzle(scene) : playSingleRound(scene));
	await answerAtTheEnd(scene);
}

/** Stops the clock while the program is suspended. Gives a function that starts it again. */
export async function pausePlain({say, dialogue, game}: Scene): Promise<() => Promise<void>> {
	// A room in another program plays on meanwhile.
	if (!game.hasGame || !game.view.running || (game.room && !isOwnRoom(game.room))) return async () => {};
	await game.act({type: 'pause'});
	return async () => {
		await game.act({type: 'resume'});
		const {view} = game;
		if (view.phase === 'playing' && !game.room)
			dialogue.print(say.plainGame.resumed(), timeLeft(say, view), ...visibleBoard(say, view));
	};
}
