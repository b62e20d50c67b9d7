import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {BOT_LEVELS} from '../../../core/game/players.ts';
import {isNonEmpty, lastOf, type NonEmpty, zip} from '../../../core/lists.ts';
import {clamp, range, sum} from '../../../core/numbers.ts';
import {LEVEL_STEP, levelOfBot, TOP_LEVEL} from '../../../core/records/level.ts';
import type {GroupStats, Stats} from '../../../core/records/stats.ts';
import type {Language} from '../../../core/words/language.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {habitEvidence} from '../../text/coach.ts';
import {percent} from '../../text/format.ts';
import {levelText} from '../../text/practice.ts';
import {lengthLabel} from '../../text/review.ts';
import {
	bestWords,
	friendTable,
	type GroupRow,
	groupCells,
	groupHeadings,
	groupNotes,
	longestWords,
	markedGroupName,
	opponentTable,
	type PersonRow,
	personCells,
	personHeadings,
} from '../../text/stats.ts';
import {Bar} from '../widgets/Bar.tsx';
import {cut, fit, fitting, widthOf, wrapped} from '../widgets/columns.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {Paragraph, pointed, Tint} from '../widgets/Tint.tsx';
import {toneOfLength} from '../widgets/theme.ts';
import type {Extent} from '../widgets/tray/geometry.ts';
import {Chart} from './Chart.tsx';

/** The trends are those of `group`. `top` is the first row shown of a table, and `habit` the selected one. */
type PageProps = {
	say: Catalogue;
	stats: Stats;
	only?: Language;
	group?: GroupStats;
	top: number;
	habit: number;
} & Extent;

/** The rows of a table's panel that hold no entry: the borders and the headings. */
const CHROME_ROWS = 3;

/** Says which rows of a table are shown, unless all are. */
const rowsNote = (say: Catalogue, top: number, rows: number, count: number) =>
	count > rows ? say.statsScreen.rowsShown({first: top + 1, last: top + rows, count}) : undefined;

function People({say, stats, top, width, height}: PageProps) {
	const {players} = stats;
	const {statistics, statsScreen: text} = say;
	const room = inside(width);
	const rows = height - CHROME_ROWS;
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
	return (
		<Panel title={text.people()} note={rowsNote(say, top, rows, players.length)} width={width} height={height}>
			<Tint tone="muted">{line(headings)}</Tint>
			{players.slice(top, top + rows).map(person => (
				<Text key={person.name}>{line(personCells(say, person, stats))}</Text>
			))}
		</Panel>
	);
}

/** Makes a panel that shows a table, whose first line is its headings. */
function tablePanel(title: 'opponents' | 'friends', linesOf: (say: Catalogue, stats: Stats) => string[]) {
	return ({say, stats, top, width, height}: PageProps) => {
		const [head, ...rest] = linesOf(say, stats).map(line => cut(line, inside(width)));
		const rows = height - CHROME_ROWS;
		return (
			<Panel
				title={say.statsScreen[title]()}
				note={rowsNote(say, top, rows, rest.length)}
				width={width}
				height={height}
			>
				<Tint tone="muted">{head}</Tint>
				{rest.length === 0 && <Tint tone="muted">{say.statsScreen.noneMet()}</Tint>}
				<Text>{rest.slice(top, top + rows).join('\n')}</Text>
			</Panel>
		);
	};
}

const Opponents = tablePanel('opponents', opponentTable);
const Friends = tablePanel('friends', friendTable);

const hasNotes = ({groups}: Stats) => groups.some(({hinted, replays}) => hinted || replays > 0);

/** How many groups a panel of this height lists, above its notes. */
const groupRows = (stats: Stats, height: number) => height - CHROME_ROWS - Number(hasNotes(stats));

function Scores({say, stats, only, group: charted, top, width, height}: PageProps) {
	const {groups} = stats;
	const rows = groupRows(stats, height);
	const widths = groupHeadings(say)
		.slice(1)
		.map(heading => Math.max(6, widthOf(heading) + 1));
	const line = ([name, ...figures]: GroupRow) =>
		fit(name, inside(width) - sum(widths)) +
		zip(figures, widths)
			.map(([figure, each]) => fit(figure, each, 'right'))
			.join('');
	return (
		<Panel
			title={
				only ? say.game.inLanguage({text: say.statsScreen.scores(), language: only.name}) : say.statsScreen.scores()
			}
			note={rowsNote(say, top, rows, groups.length)}
			width={width}
			height={height}
		>
			<Tint tone="muted">{line(groupHeadings(say))}</Tint>
			{groups.slice(top, top + rows).map((group, row) => (
				<Tint key={row} tone={group === charted ? 'cool' : undefined} bold={group === charted}>
					{line(groupCells(say, group))}
				</Tint>
			))}
			{hasNotes(stats) && <Tint tone="muted">{cut(groupNotes(say, stats).join(' · '), inside(width))}</Tint>}
		</Panel>
	);
}

const trendTitle = (say: Catalogue, trend: 'trend' | 'byLength', group: GroupStats | undefined) =>
	group
		? say.statsScreen[trend === 'trend' ? 'trendInMode' : 'byLengthInMode']({mode: markedGroupName(say, group)})
		: say.statsScreen[trend]();

function Trend({say, group, width, height}: PageProps) {
	const runs = group?.commonShare ?? [];
	// The axis ends at the next tenth above the highest.
	const top = Math.max(0.1, Math.ceil(Math.max(...runs.map(({share}) => share)) * 10) / 10);
	const axis = range(height - 3).map(row => (row === 0 ? percent(top) : row === height - 4 ? '0%' : ''));
	return (
		<Panel title={trendTitle(say, 'trend', group)} width={width} height={height}>
			{isNonEmpty(runs) && (
				<Chart
					shares={runs.map(({share}) => share / top)}
					axis={axis}
					days={[runs[0].from, lastOf(runs).to]}
					width={inside(width)}
				/>
			)}
		</Panel>
	);
}

/** The level over time. Each opponent's name is on the row whose top is their landmark. */
function Level({say, stats: {level, levels}, width, height}: PageProps) {
	const perStep = Math.max(1, Math.floor((height - 3) / (TOP_LEVEL / LEVEL_STEP)));
	const axis = range((perStep * TOP_LEVEL) / LEVEL_STEP).map(row => {
		const bot = BOT_LEVELS.find(bot => (perStep * (TOP_LEVEL - levelOfBot(bot))) / LEVEL_STEP === row);
		return bot ? `${say.levels[bot]()} ${levelOfBot(bot)}` : row === 0 ? `${TOP_LEVEL}` : '';
	});
	const title = fitting(width - 6, ...[levelText(say, level), `${level}`].map(text => say.level.is({level: text})));
	return (
		<Panel title={title} width={width} height={height}>
			{isNonEmpty(levels) && (
				<Chart
					shares={levels.map(({level}) => level / TOP_LEVEL)}
					axis={axis}
					days={[levels[0].day, lastOf(levels).day]}
					width={inside(width)}
				/>
			)}
		</Panel>
	);
}

const ByLength = ({say, group, width, height}: PageProps) => (
	<Panel title={trendTitle(say, 'byLength', group)} width={width} height={height}>
		{group?.byLength.map(({length, found, total}) => (
			<Text key={length}>
				{lengthLabel(length).padEnd(3)}
				<Bar share={found / total} width={inside(width) - 8} tone={toneOfLength(' '.repeat(length)) ?? 'muted'} />
				{percent(found / total).padStart(5)}
			</Text>
		))}
	</Panel>
);

/** The height of the overview's lower panels, which hold every level of opponent and every length of word. */
const lowerHeight = ({groups}: Stats) => Math.max(8, ...groups.map(({byLength}) => byLength.length + 2));

/** Four panels at once, for a large window. Only the scores scroll. */
function Overview({width, height, ...props}: PageProps) {
	const [left, lower] = [Math.max(39, Math.floor(width * 0.3)), lowerHeight(props.stats)];
	return (
		<>
			<Box>
				<Scores {...props} width={left} height={height - lower} />
				<Trend {...props} width={width - left} height={height - lower} />
			</Box>
			<Box>
				<Opponents {...props} top={0} width={left} height={lower} />
				<ByLength {...props} width={width - left} height={lower} />
			</Box>
		</>
	);
}

const notesOn = (say: Catalogue, stats: Stats) => [
	{label: say.statsScreen.longest(), text: longestWords(say, stats)},
	{label: say.statistics.best(), text: bestWords(say, stats)},
];

export const NOTE_ROWS = 4;

/** The lines under every page in a large window. */
export function Notes({say, stats, habit, width}: PageProps) {
	const selected = stats.habits[habit];
	const notes = [
		{label: say.level.title(), text: levelText(say, stats.level)},
		...notesOn(say, stats),
		selected
			? {label: say.statsScreen.habit(), text: habitEvidence(say, selected)}
			: {label: say.statistics.games(), text: `${stats.games}`},
	];
	const labelWidth = Math.max(...notes.map(({label}) => widthOf(label))) + 2;
	return notes.map(({label, text}) => (
		<Text key={label} wrap="truncate">
			<Tint tone="muted">{`  ${fit(label, labelWidth)}`}</Tint>
			{cut(text, width - labelWidth - 2)}
		</Text>
	));
}

/** The longest and best words as a page, for a small window. */
const Words = ({say, stats, width, height}: PageProps) => (
	<Panel title={say.statistics.played({count: stats.games})} width={width} height={height}>
		{notesOn(say, stats).map(({label, text}) => (
			<Box key={label} flexDirection="column" marginBottom={1}>
				<Tint tone="muted">{cut(label, inside(width))}</Tint>
				<Paragraph text={text.replaceAll(', ', '\n')} width={inside(width)} rows={3} />
			</Box>
		))}
	</Panel>
);

function Habits({say, stats: {habits}, habit: selected, width, height}: PageProps) {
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

type PageView = (props: PageProps) => ReactNode;

type StatsPage = {
	Page: PageView;
	/** Whether it shows the trends of one group, or the habits. Each has keys of its own. */
	about?: 'group' | 'habits';
	/** The length of its table, and the rows that it has for that at some height. */
	scrolls?(height: number): {length: number; rows: number};
};

/** The pages that there is something to show on. */
export function pagesFor(stats: Stats, allAtOnce: boolean): NonEmpty<StatsPage> {
	const {groups, opponents, habits, players, friends} = stats;
	const groupsIn = (height: number) => ({length: groups.length, rows: groupRows(stats, height)});
	const table = (Page: PageView, {length}: readonly unknown[]): StatsPage[] =>
		length > 0 ? [{Page, scrolls: height => ({length, rows: height - CHROME_ROWS})}] : [];
	const rest: StatsPage[] = [
		...(stats.level === null ? [] : [{Page: Level}]),
		...(habits.length > 0 ? [{Page: Habits, about: 'habits'} as const] : []),
		...table(People, players),
		...table(Friends, friends),
	];
	if (allAtOnce)
		return [{Page: Overview, about: 'group', scrolls: height => groupsIn(height - lowerHeight(stats))}, ...rest];
	const trends = groups.some(({byLength}) => byLength.length > 0) ? [Trend, ByLength] : [];
	return [
		{Page: Scores, about: 'group', scrolls: groupsIn},
		...trends.map((Page): StatsPage => ({Page, about: 'group'})),
		{Page: Words},
		...table(Opponents, opponents),
		...rest,
	];
}
