import {isRepeat} from '../../../client/draft.ts';
import {ownRules} from '../../../core/game/view.ts';
import {directions} from '../../text/game.ts';
import {idleLine} from '../../text/room.ts';
import {DrillSidebar} from '../practice/DrillSidebar.tsx';
import {PuzzleSidebar} from '../puzzle/PuzzlePanel.tsx';
import type {ScreenKind, ScreenProps} from '../screen.ts';
import {elapsedIn, isGuest, playIn, remainingIn, type UiState, viewIn} from '../state.ts';
import {cut, fitting} from '../widgets/columns.ts';
import {Grid} from '../widgets/Grid.tsx';
import type {PlayAreas} from '../widgets/layout.ts';
import {PlayLayout} from '../widgets/PlayLayout.tsx';
import {Paragraph, Tint} from '../widgets/Tint.tsx';
import {boardAreas, boardHeader} from './board-areas.ts';
import {Guess} from './Guess.tsx';
import {frameOf} from './motion.ts';
import {playKeys} from './play-keys.ts';
import {guessFocus, isGuessing, type PlayEvent, updatePlay} from './play-update.ts';
import {isTight, Sidebar} from './Sidebar.tsx';

function Caption({ui, areas}: {ui: UiState; areas: PlayAreas}) {
	const {view, draft, outcome, lastGuess, unanswered} = playIn(ui);
	const {width} = areas.caption;
	if (isGuessing(view)) {
		const onItsWay = unanswered && (isGuest(ui) || ui.room?.view.onServer) ? lastGuess : undefined;
		const tight = isTight(areas.panel, view);
		return <Guess draft={draft} outcome={outcome} onItsWay={onItsWay} view={view} width={width} tight={tight} />;
	}
	const howToEnd = fitting(width, ui.say.playScreen.howToEnd(), ui.say.playScreen.howToEndShort());
	return (
		<>
			<Paragraph text={idleLine(ui.say, view)} width={width} rows={isGuest(ui) ? 2 : 1} tone="warm" />
			{!isGuest(ui) && <Tint tone="muted">{cut(howToEnd, width)}</Tint>}
		</>
	);
}

function Play({ui}: ScreenProps<'play'>) {
	const {view, draft, page} = playIn(ui);
	// The board is hidden for a moment between a pause and the next screen.
	if (!view.board) return null;
	const areas = boardAreas(ui);
	const sidebar = {page, width: areas.panel.width, height: areas.panel.height};
	const remaining = remainingIn(ui);
	const secondsLeft = remaining === null ? null : Math.ceil(remaining / 1000);
	const cheer = ui.motion?.kind === 'cheer' ? {...ui.motion, frame: frameOf(ui.motion, ui.now)} : undefined;
	// A long word is celebrated by lighting its path again, two tiles a frame.
	const cheered = cheer?.path?.slice(0, 2 * (cheer.frame + 1));
	return (
		<PlayLayout
			areas={areas}
			board={
				<Grid
					board={view.board}
					size={areas.size}
					quarterTurns={draft.quarterTurns}
					path={cheered ?? draft.path}
					ribbon={cheered ? 'cheered' : isRepeat(draft, view) ? 'repeat' : 'lit'}
					broken={Boolean(draft.fault)}
					hinted={view.hint?.path}
					cursor={draft.cursor}
					counts={view.puzzle?.starts}
					faded={view.puzzle?.spent}
					rules={view.rules}
				/>
			}
			panel={
				view.puzzle ? (
					<PuzzleSidebar view={view} seconds={Math.floor(elapsedIn(ui) / 1000)} {...sidebar} />
				) : view.blanks ? (
					<DrillSidebar view={view} blanks={view.blanks} secondsLeft={secondsLeft} {...sidebar} />
				) : (
					<Sidebar
						view={view}
						members={ui.room?.view.members}
						secondsLeft={secondsLeft}
						showCounts={ui.settings.lengthCounts}
						cheer={cheer}
						{...sidebar}
					/>
				)
			}
			caption={<Caption ui={ui} areas={areas} />}
		/>
	);
}

export const playKind: ScreenKind<'play', PlayEvent> = {
	usesMouse: true,
	header: (_, ui) => boardHeader(ui),
	heading(_, ui) {
		const view = viewIn(ui);
		const text = ui.say.playScreen;
		if (view.puzzle?.starts) return [text.tileCounts(), text.tileCountsShort(), text.tileCountsShortest()];
		if (view.blanks) return [ui.say.drill.directions(), ui.say.drill.directionsShort()];
		const rules = ownRules(view);
		return view.phase === 'overtime'
			? [text.overtime(), text.overtimeShort()]
			: [directions(ui.say, rules), text.directionsShort(rules)];
	},
	keys: (_, ui) => playKeys(ui),
	focus: (_, ui) => guessFocus(ui),
	update: (_, ui, event) => updatePlay(ui, event),
	Body: Play,
};
