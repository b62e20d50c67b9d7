import {Text} from 'ink';
import {memo} from 'react';
import {foundCount} from '../../../core/game/puzzle-view.ts';
import {type PuzzleView, playerIn} from '../../../core/game/view.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {formatSeconds} from '../../text/format.ts';
import {nameOf} from '../../text/game.ts';
import {finders, puzzleProgress} from '../../text/puzzle.ts';
import {HintPanel, hintRows} from '../play/HintPanel.tsx';
import {isTight} from '../play/Sidebar.tsx';
import {Slots} from '../play/Slots.tsx';
import {Bar} from '../widgets/Bar.tsx';
import {cut, fitting} from '../widgets/columns.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {useSay} from '../widgets/say.ts';
import {Tint} from '../widgets/Tint.tsx';
import type {Extent} from '../widgets/tray/geometry.ts';

const MIN_PANEL_ROWS = 10;

type Props = {view: PuzzleView; seconds: number; page?: number} & Extent;

/** Who has found how many, and the latest find if it is somebody else's. */
function creditLines(say: Catalogue, view: PuzzleView, width: number): string[] {
	if (view.players.length < 2) return [];
	const {latest} = view.puzzle;
	const counts = finders(view).map(finder => `${cut(nameOf(say, finder), 10)} ${finder.count}`);
	const nameAt = (seat: number) => cut(nameOf(say, playerIn(view, seat)), 12);
	const isNews = latest && latest.by !== view.seat;
	const news = isNews ? say.puzzlePanel.foundBy({name: nameAt(latest.by), word: say.spelled(latest.word)}) : ' ';
	return [counts.join(' · '), ...(view.phase === 'finished' ? [] : [news])].map(line => cut(line, width));
}

/** How far a puzzle has come, with its stopwatch. */
export function PuzzlePanel({view, seconds, page, width, height}: Props) {
	const say = useSay();
	const {puzzle} = view;
	const room = inside(width);
	const [found, total] = [foundCount(puzzle), puzzle.slots.length];
	const face = formatSeconds(seconds);
	const credits = height >= MIN_PANEL_ROWS ? creditLines(say, view, room) : [];
	return (
		<Panel title={fitting(width - 6, puzzleProgress(say, puzzle), `${found}/${total}`)} width={width} height={height}>
			<Text wrap="truncate">
				<Text bold>{`${face} `}</Text>
				<Bar share={found / Math.max(1, total)} width={room - face.length - 1} tone="good" />
			</Text>
			{credits.map((line, row) => (
				<Tint key={row} tone={row === 0 ? 'muted' : 'accent'}>
					{line}
				</Tint>
			))}
			<Slots
				slots={puzzle.slots}
				others={puzzle.bonuses}
				mark="★"
				latest={puzzle.latest?.word}
				page={page}
				width={room}
				rows={height - 3 - credits.length}
			/>
		</Panel>
	);
}

/** Everything beside a puzzle's board. In a tight window a hint goes under the board. */
export const PuzzleSidebar = memo(({height, ...props}: Props) => {
	const say = useSay();
	const {view, width} = props;
	const hint = isTight({width, height}, view) ? undefined : view.hint;
	const forHint = {width, height: Math.max(3, Math.min(6, height - MIN_PANEL_ROWS))};
	return (
		<>
			{hint && <HintPanel hint={hint} {...forHint} />}
			<PuzzlePanel {...props} height={height - hintRows(say, hint, forHint)} />
		</>
	);
});
