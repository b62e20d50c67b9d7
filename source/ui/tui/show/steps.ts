// The steps of the show after a round, and the timer that runs through them.
import type {Highlight} from '../../../core/game/highlights.ts';
import type {View} from '../../../core/game/view.ts';
import type {Transition} from '../events.ts';
import {FRAME_MS} from '../play/motion.ts';
import type {Screen} from '../screen-data.ts';
import {topScreen, type UiState, viewIn} from '../state.ts';
import {show, stay} from '../transitions.ts';

type ShowStep = Highlight | {kind: 'list'} | {kind: 'standings'} | {kind: 'podium'};

/** How long each step stays. With three words that one found alone, the standings come to rest at 19 s. */
const LASTS_MS = {popular: 3500, alone: 3000, missed: 5000, list: 5000, standings: 5000, podium: Infinity};
/** How long a path takes to be traced, and the standings to move. */
const MOVES_MS = 1500;

const stepsOf = ({highlights = [], winner, list}: View): ShowStep[] => [
	...highlights,
	...(list?.hidden ? [{kind: 'list'} as const] : []),
	{kind: 'standings'},
	...(winner === undefined ? [] : [{kind: 'podium'} as const]),
];

/** The step on show. A ruling may have made the show shorter. */
export function stepOn({step}: Screen<'show'>, view: View) {
	const steps = stepsOf(view);
	const index = Math.min(step, steps.length - 1);
	return {index, count: steps.length, isLast: index === steps.length - 1, step: steps[index]!};
}

/** How far the step's movement has come, from 0 to 1. */
export const progressOf = ({since}: Screen<'show'>, {now, settings}: UiState) =>
	settings.motion ? Math.min(1, (now - since) / MOVES_MS) : 1;

/** Moves on if the step has had its time, and sets the timer for what is next. Under another screen the show waits for a key. */
export function runShow(ui: UiState): Transition {
	const screen = topScreen(ui);
	if (screen?.name !== 'show') return stay(ui);
	const {index, isLast, step} = stepOn(screen, viewIn(ui));
	const left = isLast || screen.isHeld ? Infinity : screen.since + LASTS_MS[step.kind] - ui.now;
	if (left <= 0) return runShow(show(ui, {...screen, step: index + 1, since: ui.now})[0]);
	const delay = progressOf(screen, ui) < 1 ? FRAME_MS : left;
	return [ui, delay < Infinity ? [{type: 'timer', name: 'show', delay}] : []];
}
