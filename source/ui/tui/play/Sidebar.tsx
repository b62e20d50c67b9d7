import {Text} from 'ink';
import {memo} from 'react';
import {isMatch} from '../../../core/game/rules.ts';
import {contestants, type PlayerView, playerIn, type View} from '../../../core/game/view.ts';
import {clamp} from '../../../core/numbers.ts';
import {isAway, type MemberView} from '../../../protocol/room.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {formatSeconds} from '../../text/format.ts';
import {isUrgent, nameOf, triesText} from '../../text/game.ts';
import {Bar} from '../widgets/Bar.tsx';
import {cut, fitting, spread, widthOf} from '../widgets/columns.ts';
import {FULL_PANEL} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {useSay} from '../widgets/say.ts';
import {Tint} from '../widgets/Tint.tsx';
import type {Extent} from '../widgets/tray/geometry.ts';
import {Countdown, clockScale, countdownRows} from './Countdown.tsx';
import {HintPanel, hintRows} from './HintPanel.tsx';
import {type Cheer, ScorePanel} from './ScorePanel.tsx';

const MAX_RIVAL_ROWS = 5;
/** The columns to which a name is cut before the words beside it give way. */
const SHORTEST_NAME = 8;

const rivalRows = (view: View) => Math.min(MAX_RIVAL_ROWS, contestants(view).length - 1);

/** How far a rival has come. A recording or a bot is replayed as the clock runs, so its count is only "so far". */
function progressOf(say: Catalogue, {rules}: View, {kind, status, wordCount, points}: PlayerView, isAway: boolean) {
	const text = say.rivalsPanel;
	if (points !== undefined) return text.pointsSoFar({points});
	if (status === 'done') return `✓ ${say.count.words({count: wordCount})}`;
	if (isAway) return text.away();
	if (status === 'absent') return text.watching();
	return kind === 'person' && rules.turns !== 'together' ? text.playsLater() : text.wordsSoFarShort({count: wordCount});
}

const rivalsIn = (view: View) => contestants(view).filter(({seat}) => seat !== view.seat);

/** The rows that a tight panel keeps for its border, the score and some words. */
const TIGHT_SCORE_ROWS = 7;

/** A line for each of the others, in a window with no panel for them. If some must go, it is those with the fewest words. */
function tightRivalLines(say: Catalogue, view: View, width: number, height: number): string[] {
	const rivals = rivalsIn(view);
	const rows = clamp(height - TIGHT_SCORE_ROWS, 2, MAX_RIVAL_ROWS);
	const shown = rivals.length > rows ? rivals.toSorted((a, b) => b.wordCount - a.wordCount).slice(0, rows - 1) : rivals;
	const room = width - 1 - Math.min(SHORTEST_NAME, Math.max(...shown.map(rival => widthOf(nameOf(say, rival)))));
	const long = ({points, wordCount: count}: PlayerView) =>
		points === undefined ? say.count.words({count}) : say.count.points({count: points});
	const isRoomy = shown.every(rival => widthOf(long(rival)) <= room);
	const lines = shown.map(rival =>
		spread(nameOf(say, rival), isRoomy ? long(rival) : String(rival.points ?? rival.wordCount), width),
	);
	const hidden = rivals.length - shown.length;
	return hidden > 0 ? [...lines, cut(`+${say.count.more({count: hidden})}`, width)] : lines;
}

/** How far everyone else has come. Of a crowd it shows those with the most words, and the player's own place. */
function Rivals({view, members = [], width}: Pick<Props, 'view' | 'members' | 'width'>) {
	const say = useSay();
	const text = say.rivalsPanel;
	const [rivals, room, inMatch] = [rivalsIn(view), inside(width), isMatch(view.rules)];
	const isCrowd = rivals.length > MAX_RIVAL_ROWS;
	const shown = isCrowd ? rivals.toSorted((a, b) => b.wordCount - a.wordCount).slice(0, MAX_RIVAL_ROWS - 1) : rivals;
	const lines = shown.map(rival => {
		const progress =
			progressOf(say, view, rival, isAway(members, rival.seat)) + (inMatch ? String(rival.total).padStart(5) : '');
		return spread(nameOf(say, rival), cut(progress, room - 1), room);
	});
	const place = say.count.place({place: 1 + rivals.filter(rival => rival.wordCount > playerIn(view).wordCount).length});
	return (
		<Panel
			title={inMatch ? text[rivals.every(({kind}) => kind === 'bot') ? 'opponents' : 'others']() : text.raceTitle()}
			note={inMatch ? text.columns() : undefined}
			width={width}
		>
			<Text>{lines.join('\n')}</Text>
			{isCrowd && <Tint tone="muted">{cut(text.ownPlace({place, count: rivals.length + 1}), room)}</Tint>}
		</Panel>
	);
}

const TRIES_ROWS = 3;

type TriesGauge = {title: string; text: string; count: number; share: number; tone?: 'bad'};

/** The strikes or guesses that are left, under a clock that counts those in place of time. */
function triesOf(say: Catalogue, view: View): TriesGauge | undefined {
	const [count, {clock}, text] = [view.triesLeft, view.rules, triesText(say, view)];
	if (count === undefined || !text || !('tries' in clock)) return undefined;
	const title = say.playSidebar[clock.kind === 'strikes' ? 'strikes' : 'guesses']();
	return {
		title,
		text,
		count,
		share: count / clock.tries,
		tone: count <= Math.ceil(clock.tries / 6) ? 'bad' : undefined,
	};
}

const TriesLeft = ({title, text, share, tone, width}: TriesGauge & {width: number}) => (
	<Panel title={title} width={width} height={TRIES_ROWS} tone={tone}>
		<Text wrap="truncate">
			<Text bold>{`${text}  `}</Text>
			<Bar share={share} width={inside(width) - widthOf(text) - 2} tone={tone ?? 'cool'} />
		</Text>
	</Panel>
);

type Props = {
	view: View;
	members?: readonly MemberView[];
	secondsLeft: number | null;
	showCounts: boolean;
	cheer?: Cheer;
	page: number;
} & Extent;

const MIN_SCORE_ROWS = 4;

/** Whether the clock and the rivals must share the score's panel, and a hint go under the board. */
export const isTight = ({width, height}: Extent, view: View) =>
	width < FULL_PANEL.width || height < countdownRows(0) + rivalRows(view) + 2 + 3 + MIN_SCORE_ROWS;

/** The score panel's title. It says "in the match" since the total in the answer to a guess is only this round's. */
function titleOf(say: Catalogue, view: View, width: number): string {
	const text = say.playSidebar;
	// The border also holds the count of words.
	if (view.phase === 'overtime')
		return fitting(width - 9 - widthOf(say.count.words({count: 0})), text.overtime(), text.overtimeShort());
	if (!isMatch(view.rules) || width < FULL_PANEL.width) return text.score();
	const player = playerIn(view);
	const withName = (name: string) => text.matchScore({name, total: player.total});
	return withName(cut(nameOf(say, player), width - 6 - widthOf(withName(''))));
}

/** Everything beside the board. The list of words gives way to the other panels. */
export const Sidebar = memo(({view, members, secondsLeft, showCounts, cheer, page, width, height}: Props) => {
	const say = useSay();
	const overtime = view.phase === 'overtime';
	const clock = overtime ? null : secondsLeft;
	const tries = overtime ? undefined : triesOf(say, view);
	const score = {
		title: titleOf(say, view, width),
		words: overtime ? view.overtime : view.words,
		ranking: overtime ? undefined : view.ranking,
		left: showCounts ? view.left : undefined,
		cheer,
		page,
		width,
	};

	if (isTight({width, height}, view)) {
		const above = overtime ? undefined : tightRivalLines(say, view, inside(width), height);
		const panel = {...score, above, height};
		if (tries) {
			const title = fitting(width - 6, tries.text, say.playSidebar.triesLeftShort(tries));
			return <ScorePanel {...panel} title={title} tone={tries.tone} />;
		}
		if (clock === null) return <ScorePanel {...panel} />;
		const time = formatSeconds(clock);
		if (!isUrgent(clock, view.rules)) return <ScorePanel {...panel} title={time} />;
		return <ScorePanel {...panel} title={say.playSidebar.timeUrgentShort({time})} tone="bad" />;
	}

	const rivals = overtime ? 0 : rivalRows(view);
	const scale = clockScale(height);
	const free =
		height - (tries ? TRIES_ROWS : clock === null ? 0 : countdownRows(scale)) - (rivals > 0 ? rivals + 2 : 0);
	const forHint = {width, height: free - MIN_SCORE_ROWS};
	return (
		<>
			{clock !== null && <Countdown secondsLeft={clock} rules={view.rules} width={width} scale={scale} />}
			{tries && <TriesLeft {...tries} width={width} />}
			{rivals > 0 && <Rivals view={view} members={members} width={width} />}
			{view.hint && <HintPanel hint={view.hint} {...forHint} />}
			<ScorePanel {...score} height={free - hintRows(say, view.hint, forHint)} />
		</>
	);
});
