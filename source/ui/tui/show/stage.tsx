// A round on the big screen: the board, the clock, and how far everyone has come. It shows no word.
import {rotate} from '../../../core/board/board.ts';
import {playingIn} from '../../../core/game/view.ts';
import {nameOf} from '../../text/game.ts';
import {acting, on, opening} from '../bindings.ts';
import {ADD_TIME, endingScreen, manageKey} from '../room/manage.tsx';
import type {ScreenKind, ScreenProps} from '../screen.ts';
import {playIn, viewIn} from '../state.ts';
import {Clock, clockRows} from '../table/table.tsx';
import {tableAreas} from '../table/table-areas.ts';
import {Grid} from '../widgets/Grid.tsx';
import {inside, Panel} from '../widgets/Panel.tsx';
import {PlayLayout} from '../widgets/PlayLayout.tsx';
import {Roster, type RosterEntry, rosterSize} from './Roster.tsx';

function Stage({ui}: ScreenProps<'stage'>) {
	const {view, draft} = playIn(ui);
	const {say} = ui;
	// The board is hidden for a moment between a pause and the next screen.
	if (!view.board) return null;
	const areas = tableAreas(ui.window, rotate(view.shape, draft.quarterTurns));
	const {width, height} = areas.panel;
	const forClock = {width, height: Math.max(3, Math.floor(0.4 * height))};
	const rest = height - clockRows(view, forClock);
	const players = playingIn(view);
	const room = {width: inside(width), height: rest - 2};
	// Names stay in their places, unless there is room only for those with the most words.
	const listed = players.length > rosterSize(room) ? players.toSorted((a, b) => b.wordCount - a.wordCount) : players;
	const entries = listed.map(
		(player): RosterEntry => ({
			name: nameOf(say, player),
			note: `${player.wordCount}${player.status === 'done' ? '✓' : ' '}`,
			tone: player.status === 'done' ? 'good' : undefined,
		}),
	);
	const done = say.show.done({done: players.filter(({status}) => status === 'done').length, count: players.length});
	return (
		<PlayLayout
			areas={areas}
			board={<Grid board={view.board} size={areas.size} quarterTurns={draft.quarterTurns} />}
			panel={
				<>
					<Clock ui={ui} {...forClock} />
					{rest >= 3 && (
						<Panel title={done} note={say.show.words()} width={width} height={rest}>
							<Roster entries={entries} {...room} />
						</Panel>
					)}
				</>
			}
			caption={null}
		/>
	);
}

export const stageKind: ScreenKind<'stage'> = {
	header: () => 'one-row',
	heading: () => '',
	keys: (_, ui) => [
		viewIn(ui).remaining !== null && on('a', ui.say.show.keys.addTime(), ADD_TIME),
		on('q', ui.say.tableScreen.keys.end(), opening(endingScreen(ui))),
		manageKey(ui),
		on('escape', ui.say.keys.pause(), acting('pause')),
	],
	Body: Stage,
};
