import {Box, Text} from 'ink';
import type {View} from '../../../core/game/view.ts';
import {clamp} from '../../../core/numbers.ts';
import {winnerLine} from '../../text/game-text.ts';
import {plural} from '../../text/phrases.ts';
import {on, opening, scrollKeys} from '../bindings.ts';
import {fit} from '../columns.ts';
import {BigText} from '../components/BigText.tsx';
import {Leaderboard} from '../components/Leaderboard.tsx';
import {RoomLine} from '../components/RoomLine.tsx';
import {Gap, Tint} from '../components/Tint.tsx';
import {bodyRows} from '../layout.ts';
import type {ScreenKind, ScreenProps} from '../screen.ts';
import {type UiState, viewIn} from '../state.ts';
import {afterGameKeys} from './after-round.ts';
import {leaving} from './leave.tsx';
import {isCrowd} from './reveal.tsx';
import {reviewScreen} from './review.tsx';

const COLUMN_WIDTH = 11;
/** The banner above the rounds, and the table's head and foot. */
const CHROME_ROWS = 11;

const CROWD_WIDTH = 44;

const roomFor = (ui: UiState) => bodyRows(ui.window) - CHROME_ROWS - (ui.room ? 1 : 0);

/** A crowd's table has a row for each player, and any other a row for each round. */
const lengthOf = (view: View) => (isCrowd(view) ? view.players.length : view.scores.length);

const rowsIn = (ui: UiState) => Math.min(lengthOf(viewIn(ui)), roomFor(ui));

function Rounds({view, top, rows}: {view: View; top: number; rows: number}) {
	const {players, scores, winner} = view;
	const first = clamp(top, 0, scores.length - rows);
	const rule = <Tint tone="line">{'─'.repeat(5 + players.length * (COLUMN_WIDTH + 1))}</Tint>;
	const line = (label: string, cells: readonly (string | number)[], bold: boolean) => (
		<Text key={label} bold={bold}>
			{label.padEnd(5)}
			{cells.map((cell, seat) => (
				<Tint
					key={seat}
					tone={seat === winner ? 'good' : undefined}
				>{` ${fit(String(cell), COLUMN_WIDTH, 'right')}`}</Tint>
			))}
		</Text>
	);

	return (
		<Box flexDirection="column">
			{line(
				'Round',
				players.map(({name}) => name),
				true,
			)}
			{rule}
			{scores.slice(first, first + rows).map((round, index) => line(String(first + index + 1), round, false))}
			{rule}
			{line(
				'Total',
				players.map(({total}) => total),
				true,
			)}
		</Box>
	);
}

function Winner({screen: {top}, ui}: ScreenProps<'winner'>) {
	const view = viewIn(ui);
	return (
		<>
			<BigText text="winner" tone="warm" />
			<Gap />
			<Text bold>{`★ ${winnerLine(view)} ★`}</Text>
			<Gap />
			{isCrowd(view) ? (
				<Leaderboard view={view} selected={top} width={CROWD_WIDTH} height={rowsIn(ui) + 2} />
			) : (
				<Rounds view={view} top={top} rows={rowsIn(ui)} />
			)}
			<RoomLine ui={ui} />
		</>
	);
}

export const winnerKind: ScreenKind<'winner'> = {
	heading: (_, ui) => `The match is over after ${plural(viewIn(ui).scores.length, 'round')}.`,
	keys: ({top}, ui) => [
		on(['enter', 'r'], 'review', opening(reviewScreen(ui))),
		scrollKeys(top, lengthOf(viewIn(ui)), isCrowd(viewIn(ui)) ? 1 : rowsIn(ui)),
		...afterGameKeys(ui),
		on('escape', 'menu', leaving(ui)),
	],
	Body: Winner,
};
