import {Box, Text} from 'ink';
import {clamp, range, sum} from '../../../core/numbers.ts';
import type {PersonStats} from '../../../core/records/people.ts';
import type {Stats} from '../../../core/records/stats.ts';
import {say} from '../../messages/temporary.ts';
import {habitEvidence} from '../../text/coach.ts';
import {capitalised, percent} from '../../text/format.ts';
import {lengthLabel} from '../../text/review.ts';
import {friendTable, modeTable, opponentTable, personCells, personHeadings} from '../../text/stats.ts';
import {Bar} from '../widgets/Bar.tsx';
import {fit, spread, wrapped} from '../widgets/columns.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {Tint} from '../widgets/Tint.tsx';
import {toneOfLength} from '../widgets/theme.ts';
import type {Extent} from '../widgets/tray/geometry.ts';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const AXIS_WIDTH = 6;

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
		return EIGHTHS[clamp(eighths, 0, 8)]!.repeat(Math.max(1, step - 1)).padEnd(step);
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

const SHORT_HEADINGS = ['Name', 'Games', 'Won', 'Round', 'Word'];

/** Beside the people: the borders and the headings. */
export const PEOPLE_CHROME_ROWS = 3;

function PeopleTable({people, top, width, height}: {people: readonly PersonStats[]; top: number} & Extent) {
	const room = inside(width);
	const rows = height - PEOPLE_CHROME_ROWS;
	const [headings, numbers] = room >= 60 ? [personHeadings(say), [9, 7, 12]] : [SHORT_HEADINGS, [6, 4, 6]];
	const gap = room >= 60 ? 3 : 1;
	const rest = room - sum(numbers) - gap;
	const nameWidth = Math.min(24, Math.floor(rest * 0.45));
	const line = ([name, ...cells]: readonly string[]) =>
		fit(name!, nameWidth) +
		numbers.map((each, column) => fit(cells[column]!, each, 'right')).join('') +
		' '.repeat(gap) +
		fit(cells[3]!, rest - nameWidth);
	return (
		<Panel
			title="Players"
			note={people.length > rows ? `${top + 1} to ${top + rows} of ${people.length}` : undefined}
			width={width}
			height={height}
		>
			<Tint tone="muted">{line(headings)}</Tint>
			{people.slice(top, top + rows).map(person => (
				<Text key={person.name}>{line(personCells(say, person))}</Text>
			))}
		</Panel>
	);
}

const DATES_WIDTH = 28;

/** `mode` names the one that the trends are of. `selected` is a habit. */
type PartProps = {stats: Stats; mode?: string; top?: number; selected?: number} & Extent;

function Lines({lines: [head, ...rest], rows}: {lines: string[]; rows: number}) {
	return (
		<>
			<Tint tone="muted">{head}</Tint>
			{rest.length > 0 ? <Text>{rest.slice(0, rows - 1).join('\n')}</Text> : <Tint tone="muted">None met yet.</Tint>}
		</>
	);
}

export const Scores = ({stats, width, height}: PartProps) => (
	<Panel title="Scores" width={width} height={height}>
		<Lines lines={modeTable(say, stats)} rows={height - 2} />
	</Panel>
);

export const Trend = ({stats: {commonShare}, mode, width, height}: PartProps) => (
	<Panel
		title={mode ? `Common words in ${capitalised(mode)}` : 'Share of common words found'}
		width={width}
		height={height}
	>
		{commonShare.length > 0 && (
			<>
				<Chart shares={commonShare.map(({share}) => share)} width={inside(width)} height={height - 3} />
				<Tint tone="muted">
					{spread(
						`      ${commonShare[0]!.from}`,
						commonShare.at(-1)!.to,
						Math.max(DATES_WIDTH, chartWidth(commonShare.length, inside(width))),
					)}
				</Tint>
			</>
		)}
	</Panel>
);

export const Matches = ({stats, width, height}: PartProps) => (
	<Panel title="Against the computer" width={width} height={height}>
		<Lines lines={opponentTable(say, stats)} rows={height - 2} />
	</Panel>
);

export const ByLength = ({stats: {byLength}, mode, width, height}: PartProps) => (
	<Panel title={mode ? `By length in ${capitalised(mode)}` : 'Found by length'} width={width} height={height}>
		{byLength.slice(2 - height).map(({length, found, total}) => (
			<Text key={length}>
				{lengthLabel(length).padEnd(3)}
				<Bar share={found / total} width={inside(width) - 8} tone={toneOfLength(' '.repeat(length)) ?? 'muted'} />
				{percent(found / total).padStart(5)}
			</Text>
		))}
	</Panel>
);

export const Friends = ({stats, width, height}: PartProps) => (
	<Panel title="Challenges" width={width} height={height}>
		<Lines lines={friendTable(say, stats)} rows={height - 2} />
	</Panel>
);

export const People = ({stats, top = 0, width, height}: PartProps) => (
	<PeopleTable people={stats.players} top={top} width={width} height={height} />
);

export function Overview({stats, mode, width, height}: PartProps) {
	const [left, upper] = [Math.max(37, Math.floor(width * 0.3)), height - 8];
	return (
		<>
			<Box>
				<Scores stats={stats} width={left} height={upper} />
				<Trend stats={stats} mode={mode} width={width - left} height={upper} />
			</Box>
			<Box>
				<Matches stats={stats} width={left} height={8} />
				<ByLength stats={stats} mode={mode} width={width - left} height={8} />
			</Box>
		</>
	);
}

export function Habits({stats: {habits}, selected = 0, width, height}: PartProps) {
	const room = inside(width) - 2;
	const rows = clamp(Math.floor((height - 2) / habits.length), 1, 5);
	return (
		<Panel title="Your costliest habits" width={width} height={height}>
			{habits.map((habit, index) => {
				const evidence = wrapped(habitEvidence(say, habit), room, Math.min(rows, 3));
				const cost = rows - evidence.length >= 2 ? wrapped(say.coach.cost(habit), room, rows - evidence.length) : [];
				return (
					<Box key={habit.id} flexDirection="column" height={Math.min(rows, evidence.length + cost.length + 1)}>
						<Tint tone={index === selected ? 'accent' : undefined} bold={index === selected}>
							{`${index === selected ? '›' : ' '} ${evidence.join('\n  ')}`}
						</Tint>
						{cost.length > 0 && <Tint tone="muted">{`  ${cost.join('\n  ')}`}</Tint>}
					</Box>
				);
			})}
		</Panel>
	);
}
