import {Box, Text} from 'ink';
import {isNonEmpty, lastOf} from '../../../core/lists.ts';
import {clamp, range, sum} from '../../../core/numbers.ts';
import type {Stats} from '../../../core/records/stats.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {habitEvidence} from '../../text/coach.ts';
import {percent} from '../../text/format.ts';
import {modeName} from '../../text/records.ts';
import {lengthLabel} from '../../text/review.ts';
import {friendTable, modeTable, opponentTable, type PersonRow, personCells, personHeadings} from '../../text/stats.ts';
import {Bar} from '../widgets/Bar.tsx';
import {cut, fit, spread, widthOf, wrapped} from '../widgets/columns.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {pointed, Tint} from '../widgets/Tint.tsx';
import {toneOfLength} from '../widgets/theme.ts';
import type {Extent} from '../widgets/tray/geometry.ts';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const AXIS_WIDTH = 6;

/** The width of each of a chart's columns, with its gap. */
const stepFor = (count: number, width: number) => clamp(Math.floor((width - AXIS_WIDTH) / count), 1, 4);

/** How much of a width the axis and the columns take. */
const chartWidth = (count: number, width: number) => Math.min(width, AXIS_WIDTH + count * stepFor(count, width));

/** Shares as columns, under an axis that ends at the next tenth above the highest. */
function Chart({shares: all, width, height}: {shares: readonly number[]; width: number; height: number}) {
	const shares = all.slice(AXIS_WIDTH - width);
	const top = Math.max(0.1, Math.ceil(Math.max(...shares) * 10) / 10);
	const step = stepFor(shares.length, width);
	const column = (share: number, row: number) => {
		const eighths = Math.max(1, Math.round((share / top) * height * 8)) - (height - 1 - row) * 8;
		return EIGHTHS.charAt(clamp(eighths, 0, 8))
			.repeat(Math.max(1, step - 1))
			.padEnd(step);
	};
	return (
		<Box flexDirection="column">
			{range(height).map(row => (
				<Text key={row}>
					<Tint tone="muted">{`${(row === 0 ? percent(top) : row === height - 1 ? '0%' : '').padStart(4)} │`}</Tint>
					<Tint tone="cool">{shares.map(share => column(share, row)).join('')}</Tint>
				</Text>
			))}
		</Box>
	);
}

/** The trends are of `mode` alone, if one is given. `top` is the first person shown, and `selected` a habit. */
type PageProps = {say: Catalogue; stats: Stats; mode?: string; top: number; selected: number} & Extent;

/** The rows of the players' table that hold no player: the borders and the headings. */
export const PEOPLE_CHROME_ROWS = 3;

export function People({say, stats: {players}, top, width, height}: PageProps) {
	const {statistics, statsScreen: text} = say;
	const room = inside(width);
	const rows = height - PEOPLE_CHROME_ROWS;
	const isWide = room >= 60;
	const headings: PersonRow = isWide
		? personHeadings(say)
		: [statistics.name(), statistics.games(), statistics.won(), text.bestRoundShort(), text.bestWordShort()];
	const numbers = ([1, 2, 3] as const).map(column => ({
		column,
		width: isWide ? Math.max(7, widthOf(headings[column]) + 2) : widthOf(headings[column]) + 1,
	}));
	const gap = isWide ? 3 : 1;
	const rest = room - sum(numbers.map(({width}) => width)) - gap;
	const nameWidth = Math.min(24, Math.floor(rest * 0.45));
	const line = (cells: PersonRow) =>
		fit(cells[0], nameWidth) +
		numbers.map(({column, width}) => fit(cells[column], width, 'right')).join('') +
		' '.repeat(gap) +
		fit(cells[4], rest - nameWidth);
	const shown = text.rowsShown({first: top + 1, last: top + rows, count: players.length});
	return (
		<Panel title={text.people()} note={players.length > rows ? shown : undefined} width={width} height={height}>
			<Tint tone="muted">{line(headings)}</Tint>
			{players.slice(top, top + rows).map(person => (
				<Text key={person.name}>{line(personCells(say, person))}</Text>
			))}
		</Panel>
	);
}

/** Makes a panel that shows a table, whose first line is its headings. */
function tablePanel(title: 'scores' | 'opponents' | 'friends', linesOf: (say: Catalogue, stats: Stats) => string[]) {
	return ({say, stats, width, height}: PageProps) => {
		const [head, ...rest] = linesOf(say, stats).map(line => cut(line, inside(width)));
		return (
			<Panel title={say.statsScreen[title]()} width={width} height={height}>
				<Tint tone="muted">{head}</Tint>
				{rest.length === 0 && <Tint tone="muted">{say.statsScreen.noneMet()}</Tint>}
				<Text>{rest.slice(0, height - 3).join('\n')}</Text>
			</Panel>
		);
	};
}

const Scores = tablePanel('scores', modeTable);
const Matches = tablePanel('opponents', opponentTable);
const Friends = tablePanel('friends', friendTable);

function trendTitle(say: Catalogue, trend: 'trend' | 'byLength', mode: string | undefined): string {
	if (!mode) return say.statsScreen[trend]();
	return say.statsScreen[trend === 'trend' ? 'trendInMode' : 'byLengthInMode']({
		mode: mode === 'made' ? say.statistics.made() : modeName(say, mode),
	});
}

const DATES_WIDTH = 28;

function Trend({say, stats: {commonShare: runs}, mode, width, height}: PageProps) {
	const datesWidth = Math.max(DATES_WIDTH, chartWidth(runs.length, inside(width)));
	return (
		<Panel title={trendTitle(say, 'trend', mode)} width={width} height={height}>
			{isNonEmpty(runs) && (
				<>
					<Chart shares={runs.map(({share}) => share)} width={inside(width)} height={height - 3} />
					<Tint tone="muted">{spread(' '.repeat(AXIS_WIDTH) + runs[0].from, lastOf(runs).to, datesWidth)}</Tint>
				</>
			)}
		</Panel>
	);
}

const ByLength = ({say, stats: {byLength}, mode, width, height}: PageProps) => (
	<Panel title={trendTitle(say, 'byLength', mode)} width={width} height={height}>
		{byLength.slice(2 - height).map(({length, found, total}) => (
			<Text key={length}>
				{lengthLabel(length).padEnd(3)}
				<Bar share={found / total} width={inside(width) - 8} tone={toneOfLength(' '.repeat(length)) ?? 'muted'} />
				{percent(found / total).padStart(5)}
			</Text>
		))}
	</Panel>
);

/** Four panels at once, for a large window. */
function Overview({width, height, ...props}: PageProps) {
	const [left, upper] = [Math.max(37, Math.floor(width * 0.3)), height - 8];
	return (
		<>
			<Box>
				<Scores {...props} width={left} height={upper} />
				<Trend {...props} width={width - left} height={upper} />
			</Box>
			<Box>
				<Matches {...props} width={left} height={8} />
				<ByLength {...props} width={width - left} height={8} />
			</Box>
		</>
	);
}

export function Habits({say, stats: {habits}, selected, width, height}: PageProps) {
	const room = inside(width) - 2;
	const rows = clamp(Math.floor((height - 2) / habits.length), 1, 5);
	return (
		<Panel title={say.statsScreen.habits()} width={width} height={height}>
			{habits.map((habit, index) => {
				const evidence = wrapped(habitEvidence(say, habit), room, Math.min(rows, 3));
				const cost = rows - evidence.length >= 2 ? wrapped(say.coach.cost(habit), room, rows - evidence.length) : [];
				return (
					<Box key={habit.id} flexDirection="column" height={Math.min(rows, evidence.length + cost.length + 1)}>
						<Tint tone={index === selected ? 'accent' : undefined} bold={index === selected}>
							{pointed(index === selected, evidence.join('\n  '))}
						</Tint>
						{cost.length > 0 && <Tint tone="muted">{`  ${cost.join('\n  ')}`}</Tint>}
					</Box>
				);
			})}
		</Panel>
	);
}

/** The pages that there is something to show on. The footer gives a page's `name`, if any, when it comes next. */
export const pagesFor = ({habits, players, friends}: Stats, allAtOnce: boolean) => [
	...(allAtOnce ? [Overview] : [Scores, Trend, Matches, ByLength]).map(Page => ({Page, name: undefined})),
	...(habits.length > 0 ? [{Page: Habits, name: 'habits'} as const] : []),
	...(players.length > 0 ? [{Page: People, name: 'people'} as const] : []),
	...(friends.length > 0 ? [{Page: Friends, name: 'friends'} as const] : []),
];
