import {isRepeat} from '../../../client/draft.ts';
import type {Outcome} from '../../../core/game/actions.ts';
import {meansQuit} from '../../../core/game/judge.ts';
import {bonusFor, isMatch} from '../../../core/game/rules.ts';
import {peopleOf} from '../../../core/game/state.ts';
import type {View} from '../../../core/game/view.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {triesText} from '../../text/game.ts';
import {isLeftSaved, puzzleNews, puzzleProgress} from '../../text/puzzle.ts';
import {hintText, outcomeLine, refusalReason} from '../../text/verdicts.ts';
import {cut, fitting, widthOf} from '../widgets/columns.ts';
import {useSay} from '../widgets/say.ts';
import {Prompt} from '../widgets/TextField.tsx';
import {Tint} from '../widgets/Tint.tsx';
import type {Tone} from '../widgets/theme.ts';
import type {Draft} from './draft.ts';

/** `onItsWay` is a guess that a distant host has not answered yet. `tight` means that a hint has no panel. */
type Props = {draft: Draft; outcome?: Outcome; onItsWay?: string; view: View; width: number; tight: boolean};
type Remark = {tone: Tone; text: string};

/** The remark beside a guess while it is typed. It never gives away whether the guess is a word. */
function warning(say: Catalogue, draft: Draft, view: View): Remark | undefined {
	if (meansQuit(draft.text) && !draft.pointing) {
		const ended = view.phase === 'overtime' ? 'overtime' : peopleOf(view).length > 1 ? 'turn' : 'round';
		return {tone: 'muted', text: say.guessBox.enterEnds[isLeftSaved(view) ? 'puzzle' : ended]()};
	}
	if (draft.fault) return {tone: 'bad', text: `✗ ${refusalReason(say, draft.fault)}`};
	return isRepeat(draft, view) ? {tone: 'warm', text: say.guessBox.repeat()} : undefined;
}

const promptFor = ({guessBox}: Catalogue, view: View, width: number) =>
	isLeftSaved(view)
		? fitting(width, guessBox.puzzlePrompt(), guessBox.puzzlePromptShort())
		: fitting(width, guessBox.prompt(), guessBox.promptShort());

/** The line under the guess box: the answer to the last guess or request for a hint, or else how to begin. */
function answer(say: Catalogue, {outcome, onItsWay, view, width, tight}: Props): Remark {
	const {guessBox} = say;
	if (onItsWay) return {tone: 'muted', text: `… ${guessBox.onItsWay({word: say.upper(onItsWay)})}`};
	if (!outcome) {
		const isFresh = view.words.length === 0 || view.phase === 'overtime';
		return {tone: 'muted', text: isFresh ? promptFor(say, view, width) : ' '};
	}
	if (outcome.kind === 'hint') {
		const hint = tight && view.hint && hintText(say, view.hint);
		return hint ? {tone: 'warm', text: `${hint.pattern} ${hint.clue ?? hint.letters}`} : {tone: 'muted', text: ' '};
	}
	const line = outcomeLine(say, outcome, view.rules, say.spelled);
	if (outcome.kind === 'refused') {
		const lost = outcome.counted ? bonusFor(view.rules, outcome.word) : 0;
		const cost = lost > 0 ? `-${guessBox.seconds({count: lost})}` : outcome.counted && triesText(say, view);
		return {tone: 'bad', text: `✗ ${line}${cost ? `  ${cost}` : ''}`};
	}
	if (outcome.kind === 'hint-warning') {
		const warning = isMatch(view.rules) ? line : guessBox.hintUnranked();
		return {tone: 'warm', text: fitting(width, guessBox.confirmHint({warning}), guessBox.confirmHintShort())};
	}
	if (outcome.kind !== 'accepted') return {tone: 'warm', text: line};
	const {word, points, bonusSeconds, rare, target} = outcome;
	if (view.puzzle) {
		const isRare = view.puzzle.bonuses.some(bonus => bonus.word === word);
		const progress = puzzleProgress(say, view.puzzle);
		const news = isRare
			? [guessBox.rareInPuzzle({progress}), `★ ${guessBox.rare()}`]
			: [puzzleNews(say, word, view.puzzle)];
		return {tone: 'good', text: fitting(width, ...news.map(text => `✓ ${say.spelled(word)}  ${text}`))};
	}
	const extras = [
		bonusSeconds > 0 && `+${guessBox.seconds({count: bonusSeconds})}`,
		rare && `★ ${guessBox.rare()}`,
		target && `★ ${view.list ? say.wordList.mark() : guessBox.target()}`,
	];
	const withExtras = (start: string) => [start, ...extras.filter(Boolean)].join('  ');
	return {tone: 'good', text: fitting(width, withExtras(`✓ ${line}`), withExtras(`✓ ${say.spelled(word)} +${points}`))};
}

/** The guess box, and under it the answer to the last guess. */
export function Guess(props: Props) {
	const {draft, view, width} = props;
	const say = useSay();
	const [before, after] = [warning(say, draft, view), answer(say, props)];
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
