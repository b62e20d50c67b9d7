import type {View} from '../../../core/game/view.ts';
import {ownRules} from '../../../core/game/view.ts';
import {say} from '../../messages/temporary.ts';
import {plural} from '../../text/format.ts';
import {directions} from '../../text/game.ts';
import {PuzzleSidebar} from '../puzzle/PuzzlePanel.tsx';
import type {ScreenKind, ScreenProps} from '../screen.ts';
import {elapsedIn, isGuest, remainingIn, type UiState, viewIn} from '../state.ts';
import {fitting} from '../widgets/columns.ts';
import {Grid} from '../widgets/Grid.tsx';
import type {PlayAreas} from '../widgets/layout.ts';
import {PlayLayout} from '../widgets/PlayLayout.tsx';
import {Paragraph, Tint} from '../widgets/Tint.tsx';
import {boardAreas, boardHeader} from './board-areas.ts';
import {Guess, isRepeat} from './Guess.tsx';
import {frameOf} from './motion.ts';
import {playKeys} from './play-keys.ts';
import {guessFocus, isGuessing, type PlayEvent, updatePlay} from './play-update.ts';
import {isTight, Sidebar} from './Sidebar.tsx';

function idleLine({phase, players}: View): string {
	if (phase === 'watching') return 'You are watching this round, and will play from the next.';
	const busy = players.filter(({kind, status}) => kind === 'person' && status === 'playing');
	return `You are done. Waiting for ${busy.length > 3 ? plural(busy.length, 'player') : busy.map(({name}) => name).join(', ')}.`;
}

function Caption({ui, areas}: {ui: UiState; areas: PlayAreas}) {
	const {view, draft, outcome, lastGuess, unanswered} = ui.play!;
	const {width} = areas.caption;
	if (isGuessing(view)) {
		const onItsWay = unanswered && (isGuest(ui) || ui.room?.view.onServer) ? lastGuess : undefined;
		return (
			<Guess
				draft={draft}
				outcome={outcome}
				onItsWay={onItsWay}
				view={view}
				width={width}
				tight={isTight(areas.panel, view)}
			/>
		);
	}
	return (
		<>
			<Paragraph text={idleLine(view)} width={width} rows={isGuest(ui) ? 2 : 1} tone="warm" />
			{!isGuest(ui) && (
				<Tint tone="muted">
					{fitting(width, 'From the pause you can end the round for everyone.', 'Esc can end the round for everyone.')}
				</Tint>
			)}
		</>
	);
}

function Play({ui}: ScreenProps<'play'>) {
	const {view, draft, page} = ui.play!;
	// For the moment between a pause and the next screen.
	if (!view.board) return null;
	const areas = boardAreas(ui);
	const remaining = remainingIn(ui);
	const cheer = ui.motion?.kind === 'cheer' ? {...ui.motion, frame: frameOf(ui.motion, ui.now)} : undefined;
	// A long word runs once more along its path.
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
					<PuzzleSidebar
						view={view}
						seconds={Math.floor(elapsedIn(ui) / 1000)}
						page={page}
						width={areas.panel.width}
						height={areas.panel.height}
					/>
				) : (
					<Sidebar
						view={view}
						members={ui.room?.view.members}
						secondsLeft={remaining === null ? null : Math.ceil(remaining / 1000)}
						showCounts={ui.settings.lengthCounts}
						cheer={cheer}
						page={page}
						width={areas.panel.width}
						height={areas.panel.height}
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
		const {phase, puzzle} = viewIn(ui);
		if (puzzle?.starts)
			return [
				'A number counts the words left that start there. No word left needs a faded tile.',
				'A number counts the words left that start there. Faded tiles are done with.',
				'Numbers count words that start there.',
			];
		const rules = ownRules(viewIn(ui));
		return phase === 'overtime'
			? 'Overtime: no clock. These words do not change your score.'
			: [directions(say, rules), `Words of ${rules.minLength} letters or more.`];
	},
	keys: (_, ui) => playKeys(ui),
	focus: (_, ui) => guessFocus(ui),
	update: (_, ui, event) => updatePlay(ui, event),
	Body: Play,
};
