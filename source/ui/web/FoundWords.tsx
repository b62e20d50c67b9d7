// The words of a round in progress: a player's own, or a puzzle's.

import {foundCount} from '../../core/game/puzzle-view.ts';
import {type PuzzleView, playerIn, type View} from '../../core/game/view.ts';
import {nameOf} from '../text/game.ts';
import {slotsByLength} from '../text/puzzle.ts';
import {hintText, refusalReason} from '../text/verdicts.ts';
import {classes, Scroller, type SeatProps, useSay} from './controls.tsx';

/** The newest first: those on their way, those that scored, and last the refused ones, which a tap explains. */
export function FoundWords({state: {say, guesses}, seat, view}: SeatProps & {view: View}) {
	const latest = guesses.toReversed();
	const refused = latest.flatMap(({number, word, outcome}) =>
		outcome?.kind === 'refused' && !['short', 'repeat', 'withheld'].includes(outcome.refusal.code)
			? [{number, word, reason: refusalReason(say, outcome.refusal)}]
			: [],
	);
	return (
		<Scroller label={say.page.yourWords()}>
			<ul className="chips">
				{latest.map(
					({number, word, outcome}) =>
						!outcome && (
							<li key={number} className="chip pending" aria-label={say.guessBox.onItsWay({word})}>
								{say.spelled(word)}
							</li>
						),
				)}
				{view.words.toReversed().map(({word, points}) => (
					<li key={word} className="chip found">
						{say.spelled(word)} <small>{points}</small>
					</li>
				))}
				{refused.map(({number, word, reason}) => (
					<li key={number}>
						<button
							type="button"
							className="chip struck"
							title={reason}
							onClick={() => seat.dispatch({type: 'show', number})}
						>
							{say.spelled(word)}
						</button>
					</li>
				))}
			</ul>
		</Scroller>
	);
}

/** How many of a puzzle's words are left of each length, and those that are found, under its hint and the latest news. */
export function PuzzleWords({view, onHint}: {view: PuzzleView; onHint?(): void}) {
	const say = useSay();
	const {puzzle} = view;
	const {latest, bonuses, starts} = puzzle;
	const found = puzzle.slots
		.filter(({word}) => word)
		.sort((a, b) => Number(b.word === latest?.word) - Number(a.word === latest?.word));
	const hint = view.hint && hintText(say, view.hint);
	const news =
		latest &&
		latest.by !== view.seat &&
		say.puzzlePanel.foundBy({name: nameOf(say, playerIn(view, latest.by)), word: say.spelled(latest.word)});
	return (
		<>
			<div className="hint">
				{onHint && (
					<button type="button" onClick={onHint}>
						{say.page.hint()}
					</button>
				)}
				<div role="status">
					{hint && (
						<p className="warm">
							<b className="pattern">{hint.pattern} </b>
							{hint.clue ?? hint.letters}
						</p>
					)}
					<p className="muted">{news}</p>
				</div>
			</div>
			<Scroller label={say.page.yourWords()}>
				<ul className="lengths">
					{slotsByLength(puzzle).map(({length, slots}) => {
						const left = slots.length - foundCount({slots});
						return (
							<li key={length} className={classes(left === 0 && 'good')}>
								{say.page.leftOfLength({length, left})}
							</li>
						);
					})}
				</ul>
				<ul className="chips">
					{found.map(({word = '', by}) => (
						<li key={word} className={classes('chip found', by === view.seat && 'you')}>
							{say.spelled(word)}
						</li>
					))}
				</ul>
				{bonuses.length > 0 && <p className="muted">★ {bonuses.map(({word}) => say.spelled(word)).join(', ')}</p>}
				{starts && <p className="muted">{say.playScreen.tileCounts()}</p>}
			</Scroller>
		</>
	);
}
