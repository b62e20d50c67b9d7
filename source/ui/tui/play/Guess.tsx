import type {Outcome} from '../../../core/game/actions.ts';
import {meansQuit} from '../../../core/game/judge.ts';
import {bonusFor, isMatch} from '../../../core/game/rules.ts';
import {peopleOf} from '../../../core/game/state.ts';
import type {View} from '../../../core/game/view.ts';
import {say} from '../../messages/temporary.ts';
import {plural, upper} from '../../text/format.ts';
import {triesText} from '../../text/game.ts';
import {isLeftSaved, puzzleNews} from '../../text/puzzle.ts';
import {hintText, outcomeLine, refusalReason} from '../../text/verdicts.ts';
import {cut, fitting, widthOf} from '../widgets/columns.ts';
import {Prompt} from '../widgets/TextField.tsx';
import {Tint} from '../widgets/Tint.tsx';
import type {Tone} from '../widgets/theme.ts';
import type {Draft} from './draft.ts';

/** `onItsWay` is a guess that a distant host has not answered yet. */
type Props = {draft: Draft; outcome?: Outcome; onItsWay?: string; view: View; width: number; tight: boolean};
type Remark = {tone: Tone; text: string};

export const isRepeat = ({text}: Draft, {words, overtime, puzzle}: View) =>
	text !== '' &&
	[...words, ...overtime, ...(puzzle ? [...puzzle.slots, ...puzzle.bonuses] : [])].some(({word}) => word === text);

/** What can be said before Enter. Whether the guess is a word is not among it. */
function warning(draft: Draft, view: View): Remark | undefined {
	if (meansQuit(draft.text) && !draft.pointing) {
		const what = view.phase === 'overtime' ? 'overtime' : peopleOf(view).length > 1 ? 'your turn' : 'the round';
		return {tone: 'muted', text: isLeftSaved(view) ? 'Enter leaves the puzzle, saved' : `Enter ends ${what}`};
	}
	if (draft.fault) return {tone: 'bad', text: `✗ ${refusalReason(say, draft.fault)}`};
	return isRepeat(draft, view) ? {tone: 'warm', text: 'already found'} : undefined;
}

const HINT_WARNING = 'With hints, a score goes to the unranked table.';

const promptFor = (view: View, width: number) =>
	isLeftSaved(view)
		? fitting(
				width,
				'Type a word and press Enter. To go on another time, enter q.',
				'Type a word, then Enter. q leaves.',
			)
		: fitting(width, 'Type a word and press Enter. To finish, enter q.', 'Type a word, then Enter. q ends.');

/** `tight` says that there is no panel for a hint, and little room for anything else. */
function answer(outcome: Outcome | undefined, view: View, width: number, tight: boolean): Remark {
	if (view.hint && tight && outcome?.kind === 'hint') {
		const {pattern, letters, clue} = hintText(say, view.hint);
		return {tone: 'warm', text: `${pattern} ${clue ?? letters}`};
	}
	if (!outcome || outcome.kind === 'hint') {
		const fresh = view.words.length === 0 || view.phase === 'overtime';
		return {
			tone: 'muted',
			text: fresh && !outcome ? promptFor(view, width) : ' ',
		};
	}
	const line = outcomeLine(say, outcome, view.rules);
	if (outcome.kind === 'refused') {
		const lost = outcome.counted ? bonusFor(view.rules, outcome.word) : 0;
		const cost = lost > 0 ? `-${plural(lost, 'second')}` : outcome.counted && triesText(say, view);
		return {tone: 'bad', text: `✗ ${line}${cost ? `  ${cost}` : ''}`};
	}
	if (outcome.kind !== 'accepted') {
		return {
			tone: 'warm',
			text:
				outcome.kind === 'hint-warning'
					? fitting(
							width,
							`${isMatch(view.rules) ? line : HINT_WARNING} Tab again for a hint.`,
							'Hints are unranked. Tab again for one.',
						)
					: line,
		};
	}
	if (view.puzzle)
		return {tone: 'good', text: `✓ ${upper(outcome.word)}  ${puzzleNews(say, outcome.word, view.puzzle)}`};
	const {bonusSeconds, rare, target} = outcome;
	const extras = [bonusSeconds > 0 && `+${plural(bonusSeconds, 'second')}`, rare && '★ rare', target && '★ target'];
	const told = (start: string) => [start, ...extras.filter(Boolean)].join('  ');
	return {tone: 'good', text: fitting(width, told(`✓ ${line}`), told(`✓ ${upper(outcome.word)} +${outcome.points}`))};
}

/** The guess box, and under it the answer to the last guess. */
export function Guess({draft, outcome, onItsWay, view, width, tight}: Props) {
	const before = warning(draft, view);
	const after: Remark = onItsWay
		? {tone: 'muted', text: `… ${upper(onItsWay)} is on its way`}
		: answer(outcome, view, width, tight);
	const spare = width - widthOf(draft.field.text) - 5;
	return (
		<>
			<Prompt field={draft.field} width={width}>
				{before && spare > 1 && <Tint tone={before.tone}>{`  ${cut(before.text, spare)}`}</Tint>}
			</Prompt>
			<Tint tone={after.tone}>{cut(after.text, width)}</Tint>
		</>
	);
}
