import {Box} from 'ink';
import {rotate} from '../../../core/board/board.ts';
import {isComplete} from '../../../core/game/puzzle-view.ts';
import {isPuzzleView, isShown, type PuzzleView, type ShownView, type View} from '../../../core/game/view.ts';
import {puzzleVerdict} from '../../text/puzzle.ts';
import {changing, on, opening} from '../bindings.ts';
import {finaleFrame, finaleTone} from '../play/motion.ts';
import {exitKey} from '../play/pause.tsx';
import {pageKeys} from '../play/play-keys.ts';
import {afterGameKeys, allWordsKey, revealScreen} from '../review/after-round.ts';
import {reviewScreen} from '../review/review-keys.ts';
import {RoomLine} from '../room/RoomLine.tsx';
import type {ScreenKind, ScreenProps} from '../screen.ts';
import {playIn, type UiState, viewAs, viewIn} from '../state.ts';
import {BigText, headlineIn} from '../widgets/BigText.tsx';
import {cut, fitting} from '../widgets/columns.ts';
import {Grid} from '../widgets/Grid.tsx';
import {bodyRows, widthWithin} from '../widgets/layout.ts';
import {Tint} from '../widgets/Tint.tsx';
import {dieSizeWithin, trayExtent} from '../widgets/tray/geometry.ts';
import {PuzzlePanel} from './PuzzlePanel.tsx';

const PANEL_WIDTH = {least: 15, most: 56};

const isShownPuzzle = (view: View): view is PuzzleView & ShownView => isPuzzleView(view) && isShown(view);

const wordingIn = (ui: UiState) =>
	ui.say.puzzleResultScreen[isComplete(viewAs(ui, isPuzzleView).puzzle) ? 'solved' : 'givenUp'];

function PuzzleResult({screen, ui}: ScreenProps<'puzzle-result'>) {
	const {draft, recorded} = playIn(ui);
	const {say, window} = ui;
	const view = viewAs(ui, isShownPuzzle);
	const {puzzle, board} = view;
	const isSolved = isComplete(puzzle);
	const frame = finaleFrame(ui.motion, ui.now);
	const headline = wordingIn(ui).headline();
	const big = headlineIn(window, headline);
	// The verdict and the last line have a row each.
	const room = bodyRows(window) - (big.scale > 0 ? big.rows : 0) - 2;
	const shape = rotate(board, draft.quarterTurns);
	const size = dieSizeWithin(shape, {
		width: window.columns - (window.columns >= 70 ? 40 : PANEL_WIDTH.least),
		height: Math.min(room, 36),
	});
	const tray = trayExtent(shape, size);
	const verdict = puzzleVerdict(say, puzzle);
	const withHelp = say.puzzleResultScreen.verdictWithHelp({verdict, help: say.puzzleProgress.help(puzzle)});
	const days = recorded?.streak && say.count.days({count: recorded.streak.current});
	const streak = days ? say.statistics.puzzleStreak({streak: days}) : ' ';
	return (
		<>
			{big.scale > 0 && <BigText text={headline} tone={isSolved ? finaleTone(frame) : 'cool'} scale={big.scale} />}
			<Tint tone={isSolved && big.scale === 0 ? finaleTone(frame) : undefined} bold>
				{cut(fitting(window.columns, withHelp, verdict), window.columns)}
			</Tint>
			<Box alignItems="center">
				<Grid board={board} size={size} quarterTurns={draft.quarterTurns} cheered={isSolved ? frame : 0} />
				<PuzzlePanel
					view={view}
					seconds={Math.floor(puzzle.elapsed / 1000)}
					page={screen.page}
					width={Math.min(PANEL_WIDTH.most, widthWithin(window, Infinity) - tray.width)}
					height={Math.max(tray.height, Math.min(room, 14))}
				/>
			</Box>
			{ui.room ? <RoomLine ui={ui} /> : <Tint tone="good">{cut(streak, window.columns)}</Tint>}
		</>
	);
}

export const puzzleResultKind: ScreenKind<'puzzle-result'> = {
	heading: (_, ui) => wordingIn(ui).heading(),
	keys: ({page}, ui) => [
		on(['enter', 'r'], ui.say.keys.review(), opening(reviewScreen(ui))),
		...afterGameKeys(ui),
		allWordsKey(ui, opening(revealScreen(viewIn(ui)))),
		// The panel names the key, where there is more than one page.
		...pageKeys(ui.say, by => changing({page: page + by})).map(key => ({...key, footer: undefined})),
		exitKey(ui),
	],
	Body: PuzzleResult,
};
