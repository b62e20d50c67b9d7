import {Box, Text} from 'ink';
import {clamp} from '../../../core/numbers.ts';
import type {Stats} from '../../../core/records/stats.ts';
import {habitCost, habitEvidence} from '../../text/coach-text.ts';
import {capitalised, percent} from '../../text/phrases.ts';
import {lengthLabel} from '../../text/review-text.ts';
import {friendTable, modeTable, opponentTable} from '../../text/stats-text.ts';
import {Bar} from '../widgets/Bar.tsx';
import {spread, wrapped} from '../widgets/columns.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {Tint} from '../widgets/Tint.tsx';
import {toneOfLength} from '../widgets/theme.ts';
import type {Extent} from '../widgets/tray/geometry.ts';
import {Chart, chartWidth} from './Chart.tsx';
import {PeopleTable} from './PeopleTable.tsx';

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
		<Lines lines={modeTable(stats)} rows={height - 2} />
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
		<Lines lines={opponentTable(stats)} rows={height - 2} />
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
		<Lines lines={friendTable(stats)} rows={height - 2} />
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
				const evidence = wrapped(habitEvidence(habit), room, Math.min(rows, 3));
				const cost = rows - evidence.length >= 2 ? wrapped(habitCost(habit), room, rows - evidence.length) : [];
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
