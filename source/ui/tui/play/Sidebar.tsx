import {memo} from 'react';
import {isMatch} from '../../../core/game/rules.ts';
import type {View} from '../../../core/game/view.ts';
import type {MemberView} from '../../../protocol/room-view.ts';
import {triesText} from '../../text/clock-text.ts';
import {formatSeconds} from '../../text/phrases.ts';
import {cut, fitting} from '../widgets/columns.ts';
import {FULL_PANEL} from '../widgets/layout.ts';
import {inside} from '../widgets/Panel.tsx';
import {Tint} from '../widgets/Tint.tsx';
import type {Extent} from '../widgets/tray/geometry.ts';
import {Countdown, clockScale, countdownRows, isUrgent} from './Countdown.tsx';
import {HintPanel, hintRows} from './HintPanel.tsx';
import {leadingRivalLine, Rivals, rivalRows} from './Rivals.tsx';
import {type Cheer, ScorePanel} from './ScorePanel.tsx';
import {isNearlyOut, TRIES_ROWS, TriesLeft} from './TriesLeft.tsx';

type Props = {
	view: View;
	members?: readonly MemberView[];
	secondsLeft: number | null;
	showCounts: boolean;
	cheer?: Cheer;
	page: number;
	width: number;
	height: number;
};

const MIN_SCORE_ROWS = 4;

/** Whether the clock and the rivals must share the score's panel, and a hint go under the board. */
export const isTight = ({width, height}: Extent, view: View) =>
	width < FULL_PANEL.width || height < countdownRows(0) + rivalRows(view) + 2 + 3 + MIN_SCORE_ROWS;

/** The answer to a guess speaks of a total too, which is this round's. */
function titleOf({phase, rules, players, seat}: View, width: number): string {
	if (phase === 'overtime') return fitting(width - 16, 'Overtime, counted apart', 'Overtime');
	if (!isMatch(rules) || width < FULL_PANEL.width) return 'Score';
	const tail = `: ${players[seat]!.total} in the match`;
	return cut(players[seat]!.name, width - 6 - tail.length) + tail;
}

/** Everything beside the board. The list of words gives way to the other panels. */
export const Sidebar = memo(({view, members, secondsLeft, showCounts, cheer, page, width, height}: Props) => {
	const room = inside(width);
	const overtime = view.phase === 'overtime';
	const clock = overtime ? null : secondsLeft;
	const hasTries = !overtime && view.triesLeft !== undefined;
	const score = {
		title: titleOf(view, width),
		words: overtime ? view.overtime : view.words,
		ranking: overtime ? undefined : view.ranking,
		left: showCounts ? view.left : undefined,
		cheer,
		page,
		width,
	};

	if (isTight({width, height}, view)) {
		const rival = overtime ? undefined : leadingRivalLine(view, room);
		const above = rival
			? [
					<Tint key="rival" tone="muted">
						{rival}
					</Tint>,
				]
			: [];
		if (hasTries) {
			const title = fitting(width - 6, triesText(view)!, `${view.triesLeft} left`);
			return (
				<ScorePanel
					{...score}
					title={title}
					tone={isNearlyOut(view) ? 'bad' : undefined}
					above={above}
					height={height}
				/>
			);
		}
		if (clock === null) return <ScorePanel {...score} above={above} height={height} />;
		const urgent = isUrgent(clock, view.rules);
		return (
			<ScorePanel
				{...score}
				title={formatSeconds(clock) + (urgent ? ' hurry' : '')}
				tone={urgent ? 'bad' : undefined}
				above={above}
				height={height}
			/>
		);
	}

	const rivals = overtime ? 0 : rivalRows(view);
	const scale = clockScale(height);
	const free =
		height - (hasTries ? TRIES_ROWS : clock === null ? 0 : countdownRows(scale)) - (rivals > 0 ? rivals + 2 : 0);
	const forHint = {width, height: free - MIN_SCORE_ROWS};
	return (
		<>
			{clock !== null && <Countdown secondsLeft={clock} rules={view.rules} width={width} scale={scale} />}
			{hasTries && <TriesLeft view={view} width={width} />}
			{rivals > 0 && <Rivals view={view} members={members} width={width} />}
			{view.hint && <HintPanel hint={view.hint} {...forHint} />}
			<ScorePanel {...score} height={free - hintRows(view.hint, forHint)} />
		</>
	);
});
