import {Box, Text} from 'ink';
import {LIMITS} from '../../../core/game/rules.ts';
import type {View} from '../../../core/game/view.ts';
import {clamp} from '../../../core/numbers.ts';
import {say} from '../../messages/temporary.ts';
import {ordinal, plural} from '../../text/format.ts';
import {winnerLine} from '../../text/game.ts';
import {on, opening, scrollKeys} from '../bindings.ts';
import {exitKey} from '../play/pause.tsx';
import {RoomLine} from '../room/RoomLine.tsx';
import type {ScreenKind, ScreenProps} from '../screen.ts';
import {type UiState, viewIn} from '../state.ts';
import {BigText, headlineIn} from '../widgets/BigText.tsx';
import {cut, fit} from '../widgets/columns.ts';
import {bodyRows, widthWithin} from '../widgets/layout.ts';
import {Gap, Tint} from '../widgets/Tint.tsx';
import {afterGameKeys} from './after-round.ts';
import {reviewScreen} from './review-keys.ts';
import {placeOf, Standings, seatsByTotal} from './Standings.tsx';

const COLUMN_WIDTH = 12;
const LABEL_WIDTH = 5;
/** The table's head and foot, each with a rule. */
const TABLE_CHROME_ROWS = 4;

/** "You" is only clear where one person looks at the screen. */
function headlineOf(ui: UiState): string {
	const {players, seat, winner} = viewIn(ui);
	if (!ui.room && players.filter(({kind}) => kind === 'person').length > 1) return 'winner';
	return winner === seat ? 'you win' : 'game over';
}

/** Round by round where each player has room for a column, and otherwise the standings. */
function tableOf(ui: UiState) {
	const {players, scores} = viewIn(ui);
	const headline = headlineIn(ui.window, headlineOf(ui));
	const room = bodyRows(ui.window) - (headline.scale > 0 ? headline.rows + 1 : 0) - 2 - (ui.room ? 1 : 0);
	const byRound =
		players.length <= LIMITS.players.max && LABEL_WIDTH + players.length * COLUMN_WIDTH <= ui.window.columns;
	const length = byRound ? scores.length : players.length;
	return {headline, byRound, length, rows: Math.min(length, room - (byRound ? TABLE_CHROME_ROWS : 0))};
}

function Rounds({view: {players, scores, winner}, top, rows}: {view: View; top: number; rows: number}) {
	const rule = <Tint tone="line">{'─'.repeat(LABEL_WIDTH + players.length * COLUMN_WIDTH)}</Tint>;
	const line = (label: string, cells: readonly (string | number)[], bold: boolean) => (
		<Text key={label} bold={bold}>
			{label.padEnd(LABEL_WIDTH)}
			{cells.map((cell, seat) => (
				<Tint
					key={seat}
					tone={seat === winner ? 'good' : undefined}
				>{` ${fit(String(cell), COLUMN_WIDTH - 1, 'right')}`}</Tint>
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
			{scores.slice(top, top + rows).map((round, index) => line(String(top + index + 1), round, false))}
			{rule}
			{line(
				'Total',
				players.map(({total}) => total),
				true,
			)}
		</Box>
	);
}

function Winner({screen, ui}: ScreenProps<'winner'>) {
	const view = viewIn(ui);
	const {headline, byRound, length, rows} = tableOf(ui);
	const top = clamp(screen.top, 0, length - rows);
	return (
		<>
			{headline.scale > 0 && (
				<>
					<BigText text={headlineOf(ui)} tone="accent" scale={headline.scale} />
					<Gap />
				</>
			)}
			<Tint
				tone={headline.scale > 0 ? undefined : 'accent'}
				bold
			>{`★ ${cut(winnerLine(say, view), ui.window.columns - 4)} ★`}</Tint>
			<Gap />
			{byRound ? (
				<Rounds view={view} top={top} rows={rows} />
			) : (
				<Standings
					view={view}
					width={widthWithin(ui.window, 100)}
					rows={rows}
					around={seatsByTotal(view)[top + (rows >> 1)]}
					plain
				/>
			)}
			<RoomLine ui={ui} />
		</>
	);
}

export const winnerKind: ScreenKind<'winner'> = {
	heading(_, ui) {
		const view = viewIn(ui);
		const place = ui.room ? ` You came ${ordinal(placeOf(view, view.seat))} of ${view.players.length}.` : '';
		const over = `The match is over after ${plural(view.scores.length, 'round')}.`;
		return [over + place, place.trim() || over];
	},
	keys({top}, ui) {
		const {length, rows} = tableOf(ui);
		return [
			on(['enter', 'r'], 'review', opening(reviewScreen(ui))),
			scrollKeys(say, top, length, rows),
			...afterGameKeys(ui),
			exitKey(ui),
		];
	},
	Body: Winner,
};
