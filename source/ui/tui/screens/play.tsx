import {rotate} from '../../../core/board/board.ts';
import type {View} from '../../../core/game/view.ts';
import {directions} from '../../text/game-text.ts';
import {plural} from '../../text/phrases.ts';
import {cut} from '../columns.ts';
import {Grid} from '../components/Grid.tsx';
import {Guess, isRepeat} from '../components/Guess.tsx';
import {PlayLayout} from '../components/PlayLayout.tsx';
import {Sidebar} from '../components/Sidebar.tsx';
import {Tint} from '../components/Tint.tsx';
import {playAreas} from '../layout.ts';
import type {ScreenKind, ScreenProps} from '../screen.ts';
import {isGuest, remainingIn, viewIn} from '../state.ts';
import {playKeys} from './play-keys.ts';
import {guessFocus, isGuessing, type PlayEvent, updatePlay} from './play-update.ts';

function idleLine({phase, players}: View): string {
	if (phase === 'watching') return 'You are watching this round, and will play from the next.';
	const busy = players.filter(({kind, status}) => kind === 'person' && status === 'playing');
	return `You are done. Waiting for ${busy.length > 3 ? plural(busy.length, 'player') : busy.map(({name}) => name).join(', ')}.`;
}

function Play({ui}: ScreenProps<'play'>) {
	const {view, draft, outcome, lastGuess, unanswered} = ui.play!;
	// For the moment between a pause and the next screen.
	if (!view.board) return null;
	const layout = playAreas(ui.window, rotate(view.board, draft.quarterTurns));
	const remaining = remainingIn(ui);
	return (
		<PlayLayout
			layout={layout}
			board={
				<Grid
					board={view.board}
					size={layout.tile}
					quarterTurns={draft.quarterTurns}
					path={draft.path}
					tone={isRepeat(draft, view) ? 'warm' : 'accent'}
					broken={Boolean(draft.fault)}
					hinted={view.hint?.path}
					cursor={draft.cursor}
					showValues={view.rules.scoring === 'letters'}
				/>
			}
			panel={
				<Sidebar
					view={view}
					members={ui.room?.view.members}
					secondsLeft={remaining === null ? null : Math.ceil(remaining / 1000)}
					showCounts={ui.settings.lengthCounts}
					width={layout.panel.width}
					height={layout.panel.height}
				/>
			}
			caption={
				isGuessing(view) ? (
					<Guess
						draft={draft}
						outcome={outcome}
						onItsWay={unanswered && isGuest(ui) ? lastGuess : undefined}
						view={view}
						width={layout.caption.width}
					/>
				) : (
					<>
						<Tint tone="warm">{cut(idleLine(view), layout.caption.width)}</Tint>
						{!isGuest(ui) && <Tint tone="muted">From the pause you can end the round for everyone.</Tint>}
					</>
				)
			}
		/>
	);
}

export const playKind: ScreenKind<'play', PlayEvent> = {
	usesMouse: true,
	heading(_, ui) {
		const {phase, rules} = viewIn(ui);
		return phase === 'overtime' ? 'Overtime: no clock. These words do not change your score.' : directions(rules);
	},
	keys: (_, ui) => playKeys(ui),
	focus: (_, ui) => guessFocus(ui),
	update: (_, ui, event) => updatePlay(ui, event),
	Body: Play,
};
