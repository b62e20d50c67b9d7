// Follows the lesson's round as any other game, but on the lesson's own screens.

import type {GameMessage} from '../../../client/recorder.ts';
import {stepAfter} from '../../../core/coach/lesson.ts';
import type {Transition} from '../events.ts';
import {followGame} from '../follow-game.ts';
import type {Screen} from '../screen-data.ts';
import type {UiState} from '../state.ts';
import {withPlay} from '../transitions.ts';

/** The screens of a round, and those that stand in for them, since they speak of saves, top tens and next games. */
const STAND_INS: Partial<Record<Screen['name'], Screen>> = {
	play: {name: 'lesson'},
	pause: {name: 'lesson-pause'},
	result: {name: 'lesson-end', reviewed: false},
};

/** Takes in what the host says of the game on the screen, whether or not that is a lesson. */
export function followGameOrLesson(before: UiState, message: GameMessage): Transition {
	const {lesson, lastResult} = before;
	const [ui, effects] = followGame(before, message);
	if (message.type !== 'update' || message.view.id !== lesson?.game) return [ui, effects];
	const outcome = message.reply?.outcome;
	const step = outcome ? stepAfter(lesson, lesson.step, outcome) : lesson.step;
	const screens = ui.screens.map(screen => STAND_INS[screen.name] ?? screen);
	// No record of it will come for the keys to wait for, and it leaves no challenge code to print at the exit.
	return [withPlay({...ui, screens, lesson: {...lesson, step}, lastResult}, {recorded: {}}), effects];
}
