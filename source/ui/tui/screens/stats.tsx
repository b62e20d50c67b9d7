import {Box, Text} from 'ink';
import {clamp, wrap} from '../../../core/numbers.ts';
import type {Stats} from '../../../core/profile/stats.ts';
import type {WindowSize} from '../../terminal/device.ts';
import {percent, plural} from '../../text/phrases.ts';
import {lengthLabel} from '../../text/review-text.ts';
import {bestWords, longestWords, modeTable, NO_STATS, opponentTable, streakText} from '../../text/stats-text.ts';
import {BACK, changing, on, sideKeys} from '../bindings.ts';
import {cut, fitting, spread} from '../columns.ts';
import {Bar} from '../components/Bar.tsx';
import {Chart, chartWidth} from '../components/Chart.tsx';
import {inside, Panel} from '../components/Panel.tsx';
import {Paragraph, Tint} from '../components/Tint.tsx';
import {bodyRows, widthWithin} from '../layout.ts';
import type {ScreenKind, ScreenProps} from '../screen.ts';
import {toneOfLength} from '../theme.ts';
import type {Extent} from '../tray/geometry.ts';

/** Four panels fit from this size. A smaller window shows one at a time. */
const ALL_AT_ONCE: WindowSize = {columns: 79, rows: 23};

const DATES_WIDTH = 28;

type PartProps = {stats: Stats} & Extent;

function Lines({lines: [head, ...rest], rows}: {lines: string[]; rows: number}) {
	return (
		<>
			<Tint tone="muted">{head}</Tint>
			{rest.length > 0 ? <Text>{rest.slice(0, rows - 1).join('\n')}</Text> : <Tint tone="muted">No matches yet.</Tint>}
		</>
	);
}

const Scores = ({stats, ...extent}: PartProps) => (
	<Panel title="Scores" {...extent}>
		<Lines lines={modeTable(stats)} rows={extent.height - 2} />
	</Panel>
);

const Trend = ({stats: {commonShare}, ...extent}: PartProps) => (
	<Panel title="Share of common words found" {...extent}>
		{commonShare.length > 0 && (
			<>
				<Chart shares={commonShare.map(({share}) => share)} width={inside(extent.width)} height={extent.height - 3} />
				<Tint tone="muted">
					{spread(
						`      ${commonShare[0]!.from}`,
						commonShare.at(-1)!.to,
						Math.max(DATES_WIDTH, chartWidth(commonShare.length, inside(extent.width))),
					)}
				</Tint>
			</>
		)}
	</Panel>
);

const Matches = ({stats, ...extent}: PartProps) => (
	<Panel title="Matches" {...extent}>
		<Lines lines={opponentTable(stats)} rows={extent.height - 2} />
	</Panel>
);

const ByLength = ({stats: {byLength}, ...extent}: PartProps) => (
	<Panel title="Found by length" {...extent}>
		{byLength.slice(2 - extent.height).map(({length, found, total}) => (
			<Text key={length}>
				{lengthLabel(length).padEnd(3)}
				<Bar
					share={found / total}
					width={inside(extent.width) - 8}
					tone={toneOfLength(' '.repeat(length)) ?? 'muted'}
				/>
				{percent(found / total).padStart(5)}
			</Text>
		))}
	</Panel>
);

const PARTS = [Scores, Trend, Matches, ByLength];

const showsAll = ({columns, rows}: WindowSize) => columns >= ALL_AT_ONCE.columns && rows >= ALL_AT_ONCE.rows;

function Panels({screen: {stats, shown}, ui: {window}}: ScreenProps<'stats'>) {
	if (stats.games === 0) return <Paragraph text={NO_STATS} width={window.columns} rows={2} />;
	const width = Math.min(window.columns, Math.max(ALL_AT_ONCE.columns, widthWithin(window, 150)));
	const rows = bodyRows(window) - 2;
	const [left, upper] = [Math.max(37, Math.floor(width * 0.3)), clamp(rows - 8, 10, 26)];
	const Only = PARTS[shown]!;
	return (
		<Box flexDirection="column" width={width}>
			{showsAll(window) ? (
				<>
					<Box>
						<Scores stats={stats} width={left} height={upper} />
						<Trend stats={stats} width={width - left} height={upper} />
					</Box>
					<Box>
						<Matches stats={stats} width={left} height={8} />
						<ByLength stats={stats} width={width - left} height={8} />
					</Box>
				</>
			) : (
				<Only stats={stats} width={width} height={Math.min(rows, 14)} />
			)}
			{[
				['Longest', longestWords(stats)],
				['Best', bestWords(stats)],
			].map(([label, words]) => (
				<Text key={label} wrap="truncate">
					<Tint tone="muted">{`  ${label!.padEnd(9)}`}</Tint>
					{cut(words!, width - 11)}
				</Text>
			))}
		</Box>
	);
}

export const statsKind: ScreenKind<'stats'> = {
	heading({stats}, {window}) {
		const [games, streak] = [plural(stats.games, 'game'), streakText(stats.dailyStreak)];
		return fitting(window.columns - 2, `${games} played · daily streak ${streak}`, `${games} · streak ${streak}`);
	},
	keys: ({stats, shown}, {window}) => [
		stats.games > 0 && !showsAll(window) && sideKeys('more', by => changing({shown: wrap(shown + by, PARTS.length)})),
		on(['escape', 'enter'], 'back', BACK),
	],
	Body: Panels,
};
