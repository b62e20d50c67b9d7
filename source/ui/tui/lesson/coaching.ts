// What the coach says and shows at each point of the lesson.

import type {Path} from '../../../core/board/board.ts';
import {trace} from '../../../core/board/trace.ts';
import type {Lesson} from '../../../core/coach/lesson.ts';
import {refusalReason} from '../../text/verdicts.ts';
import {playIn, type UiState, viewIn} from '../state.ts';

type Coaching = {
	title: string;
	/** The rule that is being taught: in full for a panel, and briefly for the heading. */
	rule: string;
	briefRule: string;
	/** What to do now, from the longest wording to the shortest. */
	task: string[];
};

const lessonOf = ({lesson}: UiState): Pick<Lesson, 'steps'> & {step: number} => lesson ?? {steps: [], step: 0};

const stepIn = (ui: UiState) => lessonOf(ui).steps[lessonOf(ui).step];

/** Whether the steps are done, and the clock waits for Enter. */
export const isReady = (ui: UiState) => !stepIn(ui) && !viewIn(ui).running;

/** The last guess, if it was refused for letters that do not touch. */
function guessApart(ui: UiState) {
	const {outcome} = playIn(ui);
	return outcome?.kind === 'refused' && outcome.refusal.code === 'apart' ? outcome : undefined;
}

export function coachingIn(ui: UiState): Coaching {
	const text = ui.say.lesson;
	const {steps, step: index} = lessonOf(ui);
	const title = text.step({step: index + 1, steps: steps.length + 1});
	const step = stepIn(ui);
	if (step) {
		const [phrases, word] = [text[step.kind], ui.say.spelled(step.word)];
		return {
			title,
			rule: phrases.rule({word, minLength: viewIn(ui).rules.minLength}),
			briefRule: phrases.briefRule(),
			task: [phrases.task({word}), phrases.briefTask({word})],
		};
	}
	const apart = guessApart(ui);
	const why = apart && text.ready.why({word: ui.say.spelled(apart.word), reason: refusalReason(ui.say, apart.refusal)});
	const phrases = isReady(ui) ? text.ready : text.alone;
	return {
		title,
		rule: why ?? text.ready.rule(),
		briefRule: text.ready.briefRule(),
		task: [phrases.task(), phrases.briefTask()],
	};
}

/** The tiles that the coach lights in place of the guess's own, if any. Those still to be typed are `hinted`. */
export function coachedTiles(ui: UiState): {path: Path; hinted?: Path; broken?: boolean} | undefined {
	const {draft, view} = playIn(ui);
	const step = stepIn(ui);
	if (!step) {
		const apart = isReady(ui) && draft.text === '' && guessApart(ui);
		return apart && view.board ? {path: trace(view.board, apart.word).path, broken: true} : undefined;
	}
	if (step.kind === 'refused' || draft.fault || !step.word.startsWith(draft.text)) return undefined;
	if (draft.text === '') return {path: step.path};
	const path = draft.pointing ? draft.path : step.path.slice(0, draft.path.length);
	return {path, hinted: step.path.slice(path.length)};
}
