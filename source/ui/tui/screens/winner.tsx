import {Box, Text} from 'ink';
import {clamp} from '../../../core/numbers.ts';
import {winnerLine} from '../../text/game-text.ts';
import {plural} from '../../text/phrases.ts';
import {on, opening, scrollKeys, TO_MENU} from '../bindings.ts';
import {fit} from '../columns.ts';
import {BigText} from '../components/BigText.tsx';
import {Gap, Tint} from '../components/Tint.tsx';
import {bodyRows} from '../layout.ts';
import type {ScreenKind, ScreenProps} from '../screen.ts';
import {type UiState, viewIn} from '../state.ts';
import {afterGameKeys} from './after-round.ts';
import {reviewScreen} from './review.tsx';

const COLUMN_WIDTH = 11;
/** The banner above the rounds, and the table's head and foot. */
const CHROME_ROWS = 11;

const rowsIn = (ui: UiState) => Math.min(viewIn(ui).scores.length, bodyRows(ui.window) - CHROME_ROWS);

function Winner({screen, ui}: ScreenProps<'winner'>) {
	const view = viewIn(ui);
	const {players, scores, winner} = view;
	const rows = rowsIn(ui);
	const first = clamp(screen.top, 0, scores.length - rows);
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
		<>
			<BigText text="winner" tone="warm" />
			<Gap />
			<Text bold>{`★ ${winnerLine(view)} ★`}</Text>
			<Gap />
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
		</>
	);
}

export const winnerKind: ScreenKind<'winner'> = {
	heading: (_, ui) => `The match is over after ${plural(viewIn(ui).scores.length, 'round')}.`,
	keys: ({top}, ui) => [
		on(['enter', 'r'], 'review', opening(reviewScreen(ui))),
		scrollKeys(top, viewIn(ui).scores.length, rowsIn(ui)),
		...afterGameKeys(ui),
		on('escape', 'menu', TO_MENU),
	],
	Body: Winner,
};
