import {Text} from 'ink';
import {memo} from 'react';
import {isMatch} from '../../../core/game/rules.ts';
import type {View} from '../../../core/game/view.ts';
import {best} from '../../../core/numbers.ts';
import type {MemberView} from '../../../protocol/room.ts';
import {say} from '../../messages/temporary.ts';
import {formatSeconds, ordinal, plural, points} from '../../text/format.ts';
import {triesText} from '../../text/game.ts';
import {Bar} from '../widgets/Bar.tsx';
import {cut, fitting, spread} from '../widgets/columns.ts';
import {FULL_PANEL} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {Tint} from '../widgets/Tint.tsx';
import type {Extent} from '../widgets/tray/geometry.ts';
import {Countdown, clockScale, countdownRows, isUrgent} from './Countdown.tsx';
import {HintPanel, hintRows} from './HintPanel.tsx';
import {type Cheer, ScorePanel} from './ScorePanel.tsx';

const MAX_RIVAL_ROWS = 5;

const rivalRows = ({players}: View) => Math.min(MAX_RIVAL_ROWS, players.length - 1);

/** A recording or an opponent is replayed as the clock runs, so its count is only "so far". */
function progressOf(view: View, seat: number, members: readonly MemberView[]): string {
	const {kind, status, wordCount, points: scored} = view.players[seat]!;
	if (kind === 'recording') return `${points(scored!)} so far`;
	if (status === 'done') return `✓ ${plural(wordCount, 'word')}`;
	if (members.some(member => member.seat === seat && member.presence !== 'here')) return 'away';
	if (status === 'absent') return 'watching';
	return kind === 'person' && view.rules.turns !== 'together' ? 'plays later' : `${wordCount} so far`;
}

function rivalLine(view: View, seat: number, members: readonly MemberView[], width: number): string {
	const {name, total} = view.players[seat]!;
	return spread(name, progressOf(view, seat, members) + (isMatch(view.rules) ? String(total).padStart(5) : ''), width);
}

/** The busiest rival, for a window with room for one line. */
function leadingRivalLine({players, seat}: View, width: number): string | undefined {
	const rival = best(
		players.filter((_, index) => index !== seat),
		({wordCount}) => wordCount,
	);
	if (!rival) return undefined;
	const count = rival.kind === 'recording' ? points(rival.points!) : plural(rival.wordCount, 'word');
	return spread(rival.name, width >= 20 ? `${count} so far` : String(rival.points ?? rival.wordCount), width);
}

type RivalsProps = {view: View; members?: readonly MemberView[]; width: number};

/** How far everyone else has come. Of a crowd it shows the busiest, and the player's own place. */
export function Rivals({view, members = [], width}: RivalsProps) {
	const {players, seat, rules} = view;
	const rivals = [...players.keys()].filter(other => other !== seat);
	const isCrowd = rivals.length > MAX_RIVAL_ROWS;
	const shown = isCrowd
		? rivals.sort((a, b) => players[b]!.wordCount - players[a]!.wordCount).slice(0, MAX_RIVAL_ROWS - 1)
		: rivals;
	const place = 1 + players.filter(({wordCount}) => wordCount > players[seat]!.wordCount).length;
	return (
		<Panel
			title={isMatch(rules) ? 'Rivals' : 'Racing'}
			note={isMatch(rules) ? 'words, total' : undefined}
			width={width}
		>
			<Text>{shown.map(rival => rivalLine(view, rival, members, inside(width))).join('\n')}</Text>
			{isCrowd && (
				<Tint tone="muted">{cut(`You: ${ordinal(place)} of ${players.length} by words`, inside(width))}</Tint>
			)}
		</Panel>
	);
}

const TRIES_ROWS = 3;

const isNearlyOut = ({triesLeft, rules: {clock}}: View) => 'tries' in clock && triesLeft! <= Math.ceil(clock.tries / 6);

/** In the clock's place, where that counts strikes or guesses. */
function TriesLeft({view, width}: {view: View; width: number}) {
	const {clock} = view.rules;
	const text = `${triesText(say, view)}  `;
	const tone = isNearlyOut(view) ? 'bad' : undefined;
	return (
		<Panel title={clock.kind === 'strikes' ? 'Strikes' : 'Guesses'} width={width} height={TRIES_ROWS} tone={tone}>
			<Text>
				<Text bold>{text}</Text>
				<Bar
					share={'tries' in clock ? view.triesLeft! / clock.tries : 0}
					width={inside(width) - text.length}
					tone={tone ?? 'cool'}
				/>
			</Text>
		</Panel>
	);
}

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
			const title = fitting(width - 6, triesText(say, view)!, `${view.triesLeft} left`);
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
