import {zip} from '../../../core/lists.ts';
import {historyCells, historyHeadings} from '../../text/records.ts';
import {BACK, doing, on, selectionKeys} from '../bindings.ts';
import type {ScreenKind} from '../screen.ts';
import type {UiState} from '../state.ts';
import {fit} from '../widgets/columns.ts';
import {bodyRows, scrollTop, widthWithin} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {Paragraph, pointed, Selectable, Tint} from '../widgets/Tint.tsx';

/** The rows that hold no game: the borders, the headings and the remark. */
const CHROME_ROWS = 4;
const COLUMN_WIDTHS = [11, 18, 22, 11];

const rowsIn = ({window}: UiState) => Math.min(bodyRows(window), 40) - CHROME_ROWS;

/** One row of the table. A narrow window keeps only the day, the game and the result. */
function line(cells: readonly string[], width: number): string {
	const widths = width >= 72 ? COLUMN_WIDTHS : [11, 9];
	const padded = zip(cells, widths).map(([cell, each]) => fit(cell, each));
	return fit(padded.join('') + cells[widths.length], width);
}

export const historyKind: ScreenKind<'history'> = {
	heading: (_, {say}) => say.pastGames.latestFirst(),
	keys: ({games, selected}, ui) => [
		selectionKeys({selected, length: games.length, page: rowsIn(ui), does: ui.say.keys.move()}),
		games[selected]?.rounds && on('enter', ui.say.keys.review(), doing({type: 'past-game', record: games[selected]})),
		on('escape', ui.say.keys.back(), BACK),
	],
	Body({screen: {games, selected}, ui}) {
		const {say} = ui;
		const chosen = games[selected];
		if (!chosen) return <Paragraph text={say.pastGames.none()} width={ui.window.columns} rows={2} />;
		const width = widthWithin(ui.window, 80);
		const room = inside(width) - 2;
		const top = scrollTop(selected, games.length, rowsIn(ui));
		const place = say.count.partOf({found: selected + 1, total: games.length});
		return (
			<>
				<Panel title={say.historyScreen.title()} note={place} width={width} tone="cool">
					<Tint tone="muted">{`  ${line(historyHeadings(say), room)}`}</Tint>
					{games.slice(top, top + rowsIn(ui)).map((game, row) => (
						<Selectable key={row} selected={top + row === selected} tone={game.rounds ? undefined : 'muted'}>
							{pointed(top + row === selected, line(historyCells(say, game), room))}
						</Selectable>
					))}
				</Panel>
				<Tint tone="muted">{chosen.rounds ? ' ' : say.historyScreen.noReview()}</Tint>
			</>
		);
	},
};
