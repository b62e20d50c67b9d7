import {Text} from 'ink';
import {memo} from 'react';
import {bonusesOf, isMatch, secondsOf} from '../../../core/game/rules.ts';
import type {View} from '../../../core/game/view.ts';
import type {MemberView} from '../../../host/room/room-view.ts';
import {hintText} from '../../text/verdicts.ts';
import {cut, spread, wrapped} from '../columns.ts';
import {COUNTDOWN_ROWS, Countdown} from './Countdown.tsx';
import {inside, Panel} from './Panel.tsx';
import {Rivals, rivalRows} from './Rivals.tsx';
import {ScorePanel} from './ScorePanel.tsx';
import {Tint} from './Tint.tsx';

type Props = {
	view: View;
	members?: readonly MemberView[];
	secondsLeft: number | null;
	showCounts: boolean;
	width: number;
	height: number;
};

const MIN_SCORE_ROWS = 3;
const MAX_CLUE_ROWS = 5;

/** The answer to a guess speaks of a total too, which is this round's. */
function matchTitle(name: string, total: number, width: number): string {
	const tail = `, total ${total} before`;
	return cut(name, width - 6 - tail.length) + tail;
}

/** Everything beside the board. The list of words gives way to the other panels. */
export const Sidebar = memo(({view, members, secondsLeft, showCounts, width, height}: Props) => {
	const {rules, players, seat} = view;
	const room = inside(width);
	const overtime = view.phase === 'overtime';
	const timed = secondsLeft !== null && !overtime;
	const rivals = overtime ? 0 : rivalRows(view);
	let rows = height - (timed ? COUNTDOWN_ROWS : 0) - (rivals > 0 ? rivals + 2 : 0);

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
			{rivals > 0 && <Rivals view={view} members={members} width={width} />}
			{hint && (
				<Panel title="Hint" width={width} tone="warm">
					<Text bold>{spread([...hint.pattern].join(hint.pattern.length <= 8 ? ' ' : ''), hint.letters, room)}</Text>
					{clue.length > 0 && <Tint>{clue.join('\n')}</Tint>}
				</Panel>
			)}
			<ScorePanel
				title={overtime ? 'Overtime, counted apart' : isMatch(rules) ? matchTitle(name, total, width) : 'Score'}
				words={overtime ? view.overtime : view.words}
				left={showCounts ? view.left : undefined}
				width={width}
				height={rows}
			/>
		</>
	);
});
