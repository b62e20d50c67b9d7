import {Box} from 'ink';
import type {View} from '../../../core/game/view.ts';
import {clamp, range, wrap} from '../../../core/numbers.ts';
import {plural} from '../../text/phrases.ts';
import {changing, listKeys, sideKeys} from '../bindings.ts';
import {cut} from '../columns.ts';
import {Leaderboard, seatsByTotal} from '../components/Leaderboard.tsx';
import {inside, Panel} from '../components/Panel.tsx';
import {RoomLine} from '../components/RoomLine.tsx';
import {inRevealOrder, RevealedWord} from '../components/WordColumns.tsx';
import {bodyRows} from '../layout.ts';
import type {ScreenKind} from '../screen.ts';
import {type Screen, type UiState, viewIn} from '../state.ts';
import {matchRevealKeys, revealHeading} from './reveal.tsx';

const STANDINGS_WIDTH = 34;
const MAX_WIDTH = 120;
const COLUMN_GAP = 2;

/** One player's words, in pages of columns. */
function pagesOf({selected}: Screen<'crowd-reveal'>, ui: UiState) {
	const view = viewIn(ui);
	const seats = seatsByTotal(view);
	const seat = seats[Math.min(selected, seats.length - 1)]!;
	const tally = view.tallies![seat]!;
	const width = Math.min(MAX_WIDTH, ui.window.columns - 2) - STANDINGS_WIDTH;
	const height = clamp(seats.length + 2, 16, bodyRows(ui.window) - 2);
	const longest = Math.max(8, ...tally.words.map(({word, worth}) => `${word} = ${worth}`.length));
	const columns = Math.max(1, Math.floor((inside(width) + COLUMN_GAP) / (longest + COLUMN_GAP)));
	const perPage = columns * (height - 2);
	return {seat, tally, width, height, columns, perPage, pages: Math.max(1, Math.ceil(tally.words.length / perPage))};
}

export const crowdRevealScreen = (view: View): Screen => ({
	name: 'crowd-reveal',
	selected: seatsByTotal(view).indexOf(view.seat),
	page: 0,
});

/** The reveal for more players than have room for a column each: the standings, and one player's words at a time. */
export const crowdRevealKind: ScreenKind<'crowd-reveal'> = {
	heading: (_, ui) => revealHeading(viewIn(ui)),
	keys(screen, ui) {
		const {pages, height} = pagesOf(screen, ui);
		const list = {selected: screen.selected, length: viewIn(ui).players.length, page: height - 2, does: 'player'};
		return [
			listKeys(list, selected => changing({selected, page: 0})),
			pages > 1 && sideKeys('page', by => changing({page: wrap(screen.page + by, pages)})),
			...matchRevealKeys(ui),
		];
	},
	Body({screen, ui}) {
		const view = viewIn(ui);
		const {seat, tally, width, height, columns, perPage, pages} = pagesOf(screen, ui);
		const page = Math.min(screen.page, pages - 1);
		const words = inRevealOrder(tally).slice(page * perPage, (page + 1) * perPage);
		const columnWidth = Math.floor((inside(width) + COLUMN_GAP) / columns) - COLUMN_GAP;
		const title = `${cut(view.players[seat]!.name, 16)}: ${plural(tally.words.length, 'word')}${pages > 1 ? `, page ${page + 1}/${pages}` : ''}`;
		return (
			<>
				<Box>
					<Leaderboard view={view} selected={screen.selected} width={STANDINGS_WIDTH} height={height} />
					<Panel title={title} width={width} height={height}>
						<Box columnGap={COLUMN_GAP}>
							{range(columns).map(column => (
								<Box key={column} flexDirection="column" width={columnWidth}>
									{words.slice(column * (height - 2), (column + 1) * (height - 2)).map((entry, row) => (
										<RevealedWord
											key={row}
											entry={entry}
											cancelled={view.rules.shared === 'cancel'}
											width={columnWidth}
										/>
									))}
								</Box>
							))}
						</Box>
					</Panel>
				</Box>
				<RoomLine ui={ui} />
			</>
		);
	},
};
