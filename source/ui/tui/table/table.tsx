import {Text} from 'ink';
import {rotate} from '../../../core/board/board.ts';
import {secondsOf} from '../../../core/game/rules.ts';
import type {View} from '../../../core/game/view.ts';
import {say} from '../../messages/temporary.ts';
import {formatSeconds} from '../../text/format.ts';
import {handicapsLine} from '../../text/game.ts';
import {acting, on} from '../bindings.ts';
import {Countdown, countdownRows, largestClock} from '../play/Countdown.tsx';
import {turnKey} from '../play/play-keys.ts';
import {type PlayEvent, updatePlay} from '../play/play-update.ts';
import {own, type ScreenKind, type ScreenProps} from '../screen.ts';
import {remainingIn, type UiState, viewIn} from '../state.ts';
import {spread} from '../widgets/columns.ts';
import {Grid} from '../widgets/Grid.tsx';
import {widthWithin} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {PlayLayout} from '../widgets/PlayLayout.tsx';
import {Gap, Paragraph, Tint} from '../widgets/Tint.tsx';
import type {Extent} from '../widgets/tray/geometry.ts';
import {tableAreas} from './table-areas.ts';

/** By the longest time that it will show, so that it never changes size. */
const scaleFor = ({rules}: View, room: Extent) => largestClock(formatSeconds(secondsOf(rules) ?? 0), room);

function Clock({ui, ...room}: {ui: UiState} & Extent) {
	const [view, remaining] = [viewIn(ui), remainingIn(ui)];
	return remaining === null ? (
		<Panel title="Time" width={room.width} height={3}>
			<Text>No clock</Text>
		</Panel>
	) : (
		<Countdown
			secondsLeft={Math.ceil(remaining / 1000)}
			rules={view.rules}
			width={room.width}
			scale={scaleFor(view, room)}
		/>
	);
}

function Side({ui, width, height}: {ui: UiState} & Extent) {
	const view = viewIn(ui);
	const rest = height - countdownRows(view.remaining === null ? 0 : scaleFor(view, {width, height}));
	return (
		<>
			<Clock ui={ui} width={width} height={height} />
			{rest >= 3 && (
				<Panel
					title="Totals"
					note={`words of ${view.rules.minLength}+`}
					width={width}
					height={Math.min(rest, view.players.length + 2)}
				>
					{view.players
						.slice(0, view.players.length > rest - 2 ? rest - 3 : undefined)
						.map(({name, minLength, total}) => (
							<Text key={name}>
								{spread(minLength ? `${name} (${minLength}+)` : name, String(total), inside(width))}
							</Text>
						))}
					{view.players.length > rest - 2 && <Tint tone="muted">{`+${view.players.length - rest + 3} more`}</Tint>}
				</Panel>
			)}
		</>
	);
}

function Table({ui}: ScreenProps<'table'>) {
	const {view, draft} = ui.play!;
	const {window} = ui;
	if (view.rules.ownDice) {
		const width = widthWithin(window, Infinity);
		return (
			<>
				<Clock ui={ui} width={width} height={window.rows - 4} />
				<Gap />
				<Paragraph
					text={handicapsLine(say, view.players) ?? 'Write your words on paper.'}
					width={width}
					rows={1}
					tone="muted"
				/>
			</>
		);
	}
	// For the moment between a pause and the next screen.
	if (!view.board) return null;
	const areas = tableAreas(window, rotate(view.shape, draft.quarterTurns));
	return (
		<PlayLayout
			areas={areas}
			board={<Grid board={view.board} size={areas.size} quarterTurns={draft.quarterTurns} />}
			panel={<Side ui={ui} {...areas.panel} />}
			caption={null}
		/>
	);
}

/** While everyone writes on paper. */
export const tableKind: ScreenKind<'table', PlayEvent> = {
	header: () => 'one-row',
	heading: () => '',
	keys: (_, ui) => [
		on('q', 'end the round', acting('end')),
		viewIn(ui).board && turnKey(say),
		on('escape', 'pause', acting('pause')),
		on('?', 'help', own('help')),
	],
	update: (_, ui, event) => updatePlay(ui, event),
	Body: Table,
};
