import {Box} from 'ink';
import {zip} from '../../../core/lists.ts';
import {type GameRecord, isHinted} from '../../../core/records/history.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {shortDate} from '../../text/format.ts';
import {gameDetails, HINT_MARK, historyCells, historyHeadings, outcomeWithPar} from '../../text/records.ts';
import {doing, on, opening, selectionKeys} from '../bindings.ts';
import type {UiState} from '../state.ts';
import {fit} from '../widgets/columns.ts';
import {bodyRows, scrollTop, widthWithin} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {Paragraph, pointed, Selectable, Tint} from '../widgets/Tint.tsx';
import {recordsTab} from './tabs.tsx';

const WIDEST = 80;
const COLUMN_WIDTHS = [11, 19, 22, 11];
/** A narrow window keeps only the day without its year, the game and the result. */
const NARROW_WIDTHS = [7, 11];

const rowWidth = ({window}: UiState) => inside(widthWithin(window, WIDEST)) - 2;

const isWide = (ui: UiState) => rowWidth(ui) >= 72;

/** The rows under the table, which tell all about the selected game. */
const detailRows = (ui: UiState) => (isWide(ui) ? 2 : 3);

/** The borders and the headings. */
const CHROME_ROWS = 3;

const rowsIn = (ui: UiState) => Math.min(bodyRows(ui.window), 40) - CHROME_ROWS - detailRows(ui);

function line(cells: readonly string[], ui: UiState): string {
	const widths = isWide(ui) ? COLUMN_WIDTHS : NARROW_WIDTHS;
	const padded = zip(cells, widths).map(([cell, each]) => `${fit(cell, each - 1)} `);
	return fit(padded.join('') + cells[widths.length], rowWidth(ui));
}

function cellsOf(say: Catalogue, game: GameRecord, wide: boolean): string[] {
	const [day, name, outcome, ...rest] = historyCells(say, game);
	const result = wide ? outcomeWithPar(say, game) : outcome;
	// The mark comes first, where no cut can take it.
	return [wide ? day : shortDate(say, game.day), name, isHinted(game) ? `${HINT_MARK} ${result}` : result, ...rest];
}

export const historyKind = recordsTab('history', {
	keys: ({games, selected}, ui) => [
		games[selected]?.rounds && on('enter', ui.say.keys.review(), doing({type: 'past-game', record: games[selected]})),
		games[selected]?.results &&
			on('v', ui.say.afterGame.allWords(), opening({name: 'past-results', record: games[selected], top: 0})),
		games[selected]?.results && on('d', ui.say.show.keys.save(), doing({type: 'save-results', id: games[selected].id})),
		selectionKeys({selected, length: games.length, page: rowsIn(ui), does: ui.say.keys.move()}),
	],
	Body({screen: {games, selected}, ui}) {
		const {say} = ui;
		const chosen = games[selected];
		if (!chosen) return <Paragraph text={say.pastGames.none()} width={ui.window.columns} rows={2} />;
		const width = widthWithin(ui.window, WIDEST);
		const top = scrollTop(selected, games.length, rowsIn(ui));
		const place = say.recordsScreen.place({number: selected + 1, count: games.length});
		const details = [
			...gameDetails(say, chosen, ui.languages, !isWide(ui)),
			...(chosen.rounds ? [] : [say.historyScreen.noReview()]),
		];
		return (
			<>
				<Panel title={say.historyScreen.title()} note={place} width={width} tone="cool">
					<Tint tone="muted">{`  ${line(historyHeadings(say), ui)}`}</Tint>
					{games.slice(top, top + rowsIn(ui)).map((game, row) => (
						<Selectable key={row} selected={top + row === selected} tone={game.rounds ? undefined : 'muted'}>
							{pointed(top + row === selected, line(cellsOf(say, game, isWide(ui)), ui))}
						</Selectable>
					))}
				</Panel>
				<Box flexDirection="column" alignItems="center" height={detailRows(ui)}>
					<Paragraph text={details.join(' · ')} width={width} rows={detailRows(ui)} tone="muted" />
				</Box>
			</>
		);
	},
});
