import {Text} from 'ink';
import {rotate} from '../../../core/board/board.ts';
import {secondsOf} from '../../../core/game/rules.ts';
import type {View} from '../../../core/game/view.ts';
import {formatSeconds} from '../../text/format.ts';
import {handicapsLine, nameOf} from '../../text/game.ts';
import {acting, on, opening} from '../bindings.ts';
import {Countdown, countdownRows, largestClock} from '../play/Countdown.tsx';
import {turnKey} from '../play/play-keys.ts';
import {type PlayEvent, updatePlay} from '../play/play-update.ts';
import {own, type ScreenKind, type ScreenProps} from '../screen.ts';
import {playIn, remainingIn, type UiState, viewIn} from '../state.ts';
import {cut, spread} from '../widgets/columns.ts';
import {Grid} from '../widgets/Grid.tsx';
import {widthWithin} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {PlayLayout} from '../widgets/PlayLayout.tsx';
import {Gap, Paragraph, Tint} from '../widgets/Tint.tsx';
import type {Extent} from '../widgets/tray/geometry.ts';
import {tableAreas} from './table-areas.ts';

/** The scale of the clock's digits. It goes by the longest time that they will show, so that it never changes. */
const scaleFor = ({rules}: View, room: Extent) => largestClock(formatSeconds(secondsOf(rules) ?? 0), room);

/** The rows that the clock takes in some room. */
export const clockRows = (view: View, room: Extent) =>
	countdownRows(view.remaining === null ? 0 : scaleFor(view, room));

export function Clock({ui, ...room}: {ui: UiState} & Extent) {
	const [view, remaining] = [viewIn(ui), remainingIn(ui)];
	if (remaining === null)
		return (
			<Panel title={ui.say.playSidebar.time()} width={room.width} height={3}>
				<Text>{cut(ui.say.tableScreen.noClock(), inside(room.width))}</Text>
			</Panel>
		);
	const secondsLeft = Math.ceil(remaining / 1000);
	return <Countdown secondsLeft={secondsLeft} rules={view.rules} width={room.width} scale={scaleFor(view, room)} />;
}

/** Each player's total in the match, for as many of them as fit. */
function Totals({ui, width, height}: {ui: UiState} & Extent) {
	const {say} = ui;
	const {players, rules} = viewIn(ui);
	const shown = players.length > height - 2 ? players.slice(0, height - 3) : players;
	const hidden = players.length - shown.length;
	const rows = Math.min(height, players.length + 2);
	return (
		<Panel title={say.tableScreen.totals()} note={say.tableScreen.minLength(rules)} width={width} height={rows}>
			{shown.map(({name, minLength, total}) => (
				<Text key={name}>
					{spread(nameOf(say, {name}) + (minLength ? ` (${minLength}+)` : ''), String(total), inside(width))}
				</Text>
			))}
			{hidden > 0 && <Tint tone="muted">{cut(`+${say.count.more({count: hidden})}`, inside(width))}</Tint>}
		</Panel>
	);
}

function Table({ui}: ScreenProps<'table'>) {
	const {view, draft} = playIn(ui);
	const {say, window} = ui;
	if (view.rules.ownDice) {
		const width = widthWithin(window, Infinity);
		const advice = handicapsLine(say, view.players) ?? say.tableScreen.write();
		return (
			<>
				<Clock ui={ui} width={width} height={window.rows - 4} />
				<Gap />
				<Paragraph text={advice} width={width} rows={1} tone="muted" />
			</>
		);
	}
	// The board is hidden for a moment between a pause and the next screen.
	if (!view.board) return null;
	const areas = tableAreas(window, rotate(view.shape, draft.quarterTurns));
	const rest = areas.panel.height - clockRows(view, areas.panel);
	return (
		<PlayLayout
			areas={areas}
			board={<Grid board={view.board} size={areas.size} quarterTurns={draft.quarterTurns} />}
			panel={
				<>
					<Clock ui={ui} {...areas.panel} />
					{rest >= 3 && <Totals ui={ui} width={areas.panel.width} height={rest} />}
				</>
			}
			caption={null}
		/>
	);
}

/** The board and the clock, while everyone writes their words on paper. */
export const tableKind: ScreenKind<'table', PlayEvent> = {
	header: () => 'one-row',
	heading: () => '',
	keys: (_, ui) => [
		on('q', ui.say.tableScreen.keys.end(), opening({name: 'end-question', selected: 1})),
		viewIn(ui).board && turnKey(ui.say),
		on('escape', ui.say.keys.pause(), acting('pause')),
		on('?', ui.say.keys.help(), own('help')),
	],
	update: (_, ui, event) => updatePlay(ui, event),
	Body: Table,
};
