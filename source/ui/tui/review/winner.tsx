import {Box, Text} from 'ink';
import {LIMITS} from '../../../core/game/rules.ts';
import {byTotal, contestants, winnersIn} from '../../../core/game/view.ts';
import {clamp} from '../../../core/numbers.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {nameOf, winnerLine} from '../../text/game.ts';
import {placeLine} from '../../text/room.ts';
import {awardLine} from '../../text/show.ts';
import {listResultLine} from '../../text/word-list.ts';
import {on, opening, scrollKeys} from '../bindings.ts';
import {exitKey} from '../play/pause.tsx';
import {RoomLine} from '../room/RoomLine.tsx';
import {rulingKeys} from '../room/rulings.tsx';
import type {ScreenKind, ScreenProps} from '../screen.ts';
import {type UiState, viewIn} from '../state.ts';
import {BigText, headlineIn} from '../widgets/BigText.tsx';
import {cut, fit, widthOf} from '../widgets/columns.ts';
import {bodyRows, widthWithin} from '../widgets/layout.ts';
import {Gap, Tint} from '../widgets/Tint.tsx';
import {afterGameKeys, allWordsKey, revealScreen} from './after-round.ts';
import {reviewScreen} from './review-keys.ts';
import {Standings} from './Standings.tsx';

const COLUMN_WIDTH = 12;
/** The table's head and foot, each with a rule. */
const TABLE_CHROME_ROWS = 4;

const labelWidth = ({winnerScreen: {round, total}}: Catalogue) => Math.max(widthOf(round()), widthOf(total()));

/** The words in large letters. They say "you" only where one person looks at the screen. */
function headlineOf(ui: UiState): string {
	const {players, seat, winner} = viewIn(ui);
	if (!ui.room && players.filter(({kind}) => kind === 'person').length > 1) return ui.say.winnerScreen.winner();
	return winner === seat ? ui.say.roundResult.race.won() : ui.say.winnerScreen.gameOver();
}

/** Round by round where each player has room for a column, and otherwise the standings. */
function tableOf(ui: UiState) {
	const [{scores}, players] = [viewIn(ui), contestants(viewIn(ui))];
	const headline = headlineIn(ui.window, headlineOf(ui));
	const room = bodyRows(ui.window) - (headline.scale > 0 ? headline.rows + 1 : 0) - 2 - (ui.room ? 1 : 0);
	const byRound =
		players.length <= LIMITS.players.max && labelWidth(ui.say) + players.length * COLUMN_WIDTH <= ui.window.columns;
	const length = byRound ? scores.length : players.length;
	return {headline, byRound, length, rows: Math.min(length, room - (byRound ? TABLE_CHROME_ROWS : 0))};
}

function Rounds({ui, top, rows}: {ui: UiState; top: number; rows: number}) {
	const {say} = ui;
	const [{scores}, players] = [viewIn(ui), contestants(viewIn(ui))];
	const winners = winnersIn(viewIn(ui)).map(({seat}) => seat);
	const names = players.map(player => nameOf(say, player));
	const totals = players.map(({total}) => total);
	const rule = (arrow: string, count: number) => (
		<Tint tone="line">
			{(count > 0 ? `${arrow} ${say.count.more({count})} ` : '').padEnd(
				labelWidth(say) + players.length * COLUMN_WIDTH,
				'─',
			)}
		</Tint>
	);
	const line = (label: string, cells: readonly (string | number)[], bold: boolean) => (
		<Text key={label} bold={bold}>
			{fit(label, labelWidth(say))}
			{cells.map((cell, column) => (
				<Tint key={column} tone={winners.includes(players[column]?.seat ?? -1) ? 'good' : undefined}>
					{` ${fit(String(cell), COLUMN_WIDTH - 1, 'right')}`}
				</Tint>
			))}
		</Text>
	);
	return (
		<Box flexDirection="column">
			{line(say.winnerScreen.round(), names, true)}
			{rule('↑', top)}
			{scores.slice(top, top + rows).map((round, index) =>
				line(
					String(top + index + 1),
					players.map(({seat}) => round[seat] ?? 0),
					false,
				),
			)}
			{rule('↓', scores.length - top - rows)}
			{line(say.winnerScreen.total(), totals, true)}
		</Box>
	);
}

/** The awards that the player has a share in, and what was missed of a list, or else a blank. */
function ownAwards(ui: UiState): string {
	const view = viewIn(ui);
	const own = view.awards?.filter(({seats}) => seats.includes(view.seat)) ?? [];
	return (
		[...own.map(award => awardLine(ui.say, view, award)), ...[listResultLine(ui.say, view) ?? []].flat()].join(' · ') ||
		' '
	);
}

function Winner({screen, ui}: ScreenProps<'winner'>) {
	const view = viewIn(ui);
	const {headline, byRound, length, rows} = tableOf(ui);
	const top = clamp(screen.top, 0, length - rows);
	const middle = byTotal(view)[top + (rows >> 1)]?.seat;
	return (
		<>
			{headline.scale > 0 && (
				<>
					<BigText text={headlineOf(ui)} tone="accent" scale={headline.scale} />
					<Gap />
				</>
			)}
			<Tint tone={headline.scale > 0 ? undefined : 'accent'} bold>
				{`★ ${cut(winnerLine(ui.say, view), ui.window.columns - 4)} ★`}
			</Tint>
			<Tint tone="warm">{cut(ownAwards(ui), ui.window.columns)}</Tint>
			{byRound ? (
				<Rounds ui={ui} top={top} rows={rows} />
			) : (
				<Standings view={view} width={widthWithin(ui.window, 100)} rows={rows} around={middle} plain />
			)}
			<RoomLine ui={ui} />
		</>
	);
}

/** The final result of a match. */
export const winnerKind: ScreenKind<'winner'> = {
	heading(_, ui) {
		const view = viewIn(ui);
		const over = ui.say.winnerScreen.over({rounds: view.scores.length});
		if (!ui.room) return over;
		const place = placeLine(ui.say, view);
		return [`${over} ${place}`, place];
	},
	keys({top}, ui) {
		const {length, rows} = tableOf(ui);
		return [
			on(['enter', 'r'], ui.say.keys.review(), opening(reviewScreen(ui))),
			...afterGameKeys(ui),
			allWordsKey(ui, opening(revealScreen(viewIn(ui)))),
			...rulingKeys(ui),
			scrollKeys(ui.say, top, length, rows),
			exitKey(ui),
		];
	},
	Body: Winner,
};
