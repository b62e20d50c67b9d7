import {Box, Text} from 'ink';
import {clamp} from '../../../core/numbers.ts';
import {winnerLine} from '../../text/game-text.ts';
import {plural} from '../../text/phrases.ts';
import {listKeys, on} from '../bindings.ts';
import {fit} from '../columns.ts';
import {BigText} from '../components/BigText.tsx';
import {Gap, Tint} from '../components/Tint.tsx';
import type {Screen} from '../controller.ts';
import {bodyRows} from '../layout.ts';
import type {Sitting} from '../sitting.ts';
import {playAgain} from './after-round.ts';
import {showMenu} from './menu.tsx';
import {reviewScreen} from './review.tsx';

const COLUMN_WIDTH = 11;
/** The banner above the rounds, and the table's head and foot. */
const CHROME_ROWS = 11;

export function winnerScreen(sitting: Sitting, top = 0): Screen {
	const {app, session} = sitting;
	const {view} = session;
	const {players, scores, winner} = view;
	const rows = () => Math.min(scores.length, bodyRows(app.window) - CHROME_ROWS);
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

	return {
		heading: () => `The match is over after ${plural(scores.length, 'round')}.`,
		keys: () => [
			on('enter', 'rematch', () => playAgain(sitting)),
			scores.length > rows() &&
				listKeys({selected: top, length: scores.length - rows() + 1, page: rows(), does: 'scroll'}, row =>
					app.show(winnerScreen(sitting, row)),
				),
			on('r', 'review', () => app.show(reviewScreen(sitting, app.screen))),
			on('escape', 'menu', () => showMenu(app)),
		],
		body() {
			const first = clamp(top, 0, scores.length - rows());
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
						{scores.slice(first, first + rows()).map((round, index) => line(String(first + index + 1), round, false))}
						{rule}
						{line(
							'Total',
							players.map(({total}) => total),
							true,
						)}
					</Box>
				</>
			);
		},
	};
}
