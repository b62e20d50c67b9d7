import {Text} from 'ink';
import {memo} from 'react';
import {bonusesOf, isMatch, secondsOf} from '../../../core/game/rules.ts';
import type {PlayerView, View} from '../../../core/game/view.ts';
import {plural, points} from '../../text/phrases.ts';
import {hintText} from '../../text/verdicts.ts';
import {spread, wrapped} from '../columns.ts';
import {COUNTDOWN_ROWS, Countdown} from './Countdown.tsx';
import {inside, Panel} from './Panel.tsx';
import {ScorePanel} from './ScorePanel.tsx';
import {Tint} from './Tint.tsx';

type Props = {view: View; secondsLeft: number | null; showCounts: boolean; width: number; height: number};

const MIN_SCORE_ROWS = 3;
const MAX_CLUE_ROWS = 5;

function rivalLine(rival: PlayerView, view: View, width: number): string {
	if (rival.kind === 'recording')
		return spread(rival.name, `${points(rival.points!)}, ${plural(rival.wordCount, 'word')}`, width);
	const total = isMatch(view.rules) ? String(rival.total).padStart(5) : '';
	return spread(rival.name, plural(rival.wordCount, 'word') + total, width);
}

/** Everything beside the board. The list of words gives way to the other panels. */
export const Sidebar = memo(({view, secondsLeft, showCounts, width, height}: Props) => {
	const {rules, players, seat} = view;
	const room = inside(width);
	const overtime = view.phase === 'overtime';
	const timed = secondsLeft !== null && !overtime;
	const rivals = overtime ? [] : players.filter((_, index) => index !== seat);
	let rows = height - (timed ? COUNTDOWN_ROWS : 0) - (rivals.length > 0 ? rivals.length + 2 : 0);

	const hint = view.hint && hintText(view.hint);
	const clue = hint?.clue ? wrapped(hint.clue, room, Math.min(MAX_CLUE_ROWS, rows - MIN_SCORE_ROWS - 3)) : [];
	if (hint) rows -= 3 + clue.length;
	const {name, total} = players[seat]!;

	return (
		<>
			{timed && (
				<Countdown
					remaining={1000 * secondsLeft}
					seconds={secondsOf(rules)!}
					extendable={bonusesOf(rules).length > 0}
					width={width}
				/>
			)}
			{rivals.length > 0 && (
				<Panel title={isMatch(rules) ? 'Rivals, and their totals' : 'Racing'} width={width}>
					<Text>{rivals.map(rival => rivalLine(rival, view, room)).join('\n')}</Text>
				</Panel>
			)}
			{hint && (
				<Panel title="Hint" width={width} tone="warm">
					<Text bold>{spread([...hint.pattern].join(hint.pattern.length <= 8 ? ' ' : ''), hint.letters, room)}</Text>
					{clue.length > 0 && <Tint>{clue.join('\n')}</Tint>}
				</Panel>
			)}
			<ScorePanel
				title={overtime ? 'Overtime, counted apart' : isMatch(rules) ? `${name}, total ${total}` : 'Score'}
				words={overtime ? view.overtime : view.words}
				left={showCounts ? view.left : undefined}
				width={width}
				height={rows}
			/>
		</>
	);
});
