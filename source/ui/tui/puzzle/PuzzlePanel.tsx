import {Text} from 'ink';
import {memo} from 'react';
import {foundCount} from '../../../core/game/puzzle-view.ts';
import type {View} from '../../../core/game/view.ts';
import {formatSeconds, upper} from '../../text/phrases.ts';
import {finders, puzzleProgress} from '../../text/puzzle-text.ts';
import {HintPanel, hintRows} from '../play/HintPanel.tsx';
import {isTight} from '../play/Sidebar.tsx';
import {Bar} from '../widgets/Bar.tsx';
import {cut, fitting} from '../widgets/columns.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {Tint} from '../widgets/Tint.tsx';
import type {Extent} from '../widgets/tray/geometry.ts';
import {Slots} from './Slots.tsx';

const MIN_PANEL_ROWS = 10;

type Props = {view: View; seconds: number; page?: number} & Extent;

/** Who has found how many, and the latest find if it is somebody else's. */
function creditLines(view: View, width: number): string[] {
	const {players, seat, puzzle, phase} = view;
	if (players.length < 2) return [];
	const {latest} = puzzle!;
	const counts = finders(view).map(({name, count}) => `${cut(name, 10)} ${count}`);
	const news = latest && latest.by !== seat ? `${cut(players[latest.by]!.name, 12)} found ${upper(latest.word)}` : ' ';
	return [counts.join(' · '), ...(phase === 'finished' ? [] : [news])].map(line => cut(line, width));
}

/** How far a puzzle has come, with its stopwatch. */
export function PuzzlePanel({view, seconds, page, width, height}: Props) {
	const puzzle = view.puzzle!;
	const room = inside(width);
	const [found, total] = [foundCount(puzzle), puzzle.slots.length];
	const face = formatSeconds(seconds);
	const credits = height >= MIN_PANEL_ROWS ? creditLines(view, room) : [];
	return (
		<Panel title={fitting(width - 6, puzzleProgress(puzzle), `${found}/${total}`)} width={width} height={height}>
			<Text wrap="truncate">
				<Text bold>{`${face} `}</Text>
				<Bar share={found / Math.max(1, total)} width={room - face.length - 1} tone="good" />
			</Text>
			{credits.map((line, row) => (
				<Tint key={row} tone={row === 0 ? 'muted' : 'accent'}>
					{line}
				</Tint>
			))}
			<Slots puzzle={puzzle} page={page} width={room} rows={height - 3 - credits.length} />
		</Panel>
	);
}

/** Everything beside a puzzle's board. In a tight window a hint goes under the board. */
export const PuzzleSidebar = memo(({height, ...props}: Props) => {
	const {view, width} = props;
	const hint = isTight({width, height}, view) ? undefined : view.hint;
	const forHint = {width, height: Math.max(3, Math.min(6, height - MIN_PANEL_ROWS))};
	return (
		<>
			{hint && <HintPanel hint={hint} {...forHint} />}
			<PuzzlePanel {...props} height={height - hintRows(hint, forHint)} />
		</>
	);
});
