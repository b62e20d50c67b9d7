import {puzzleProgress} from '../text/puzzle-text.ts';
import {boardLines} from '../text/solution-text.ts';
import {puzzleLines, puzzleResultLines} from './puzzle-lines.ts';
import type {Scene} from './scene.ts';
import {takeGuesses} from './turn.ts';

export const PUZZLE_LINE =
	'Type one word a line. ? shows the blanks, ! gives a hint, q leaves it saved, /giveup tells the answers.';

/** A puzzle that is left before its end stays saved. */
export async function playPuzzle(scene: Scene): Promise<void> {
	const {dialogue, game} = scene;
	await game.act({type: 'resume'});
	if (game.view.phase === 'playing') {
		dialogue.say(...puzzleLines(game.view), '', ...boardLines(game.view.board!));
		await takeGuesses(scene);
	}
	if (game.view.phase !== 'finished') return dialogue.say(`Left with ${puzzleProgress(game.view.puzzle!)} found.`);
	const {streak} = await game.recorded();
	dialogue.say(...puzzleResultLines(game.view, streak));
}
