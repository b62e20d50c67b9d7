import {Box, Text} from 'ink';
import {clamp, wrap} from '../../../core/numbers.ts';
import type {Stats} from '../../../core/profile/stats.ts';
import type {WindowSize} from '../../terminal/device.ts';
import {percent, plural} from '../../text/phrases.ts';
import {lengthLabel} from '../../text/review-text.ts';
import {
	bestWords,
	friendTable,
	longestWords,
	modeTable,
	NO_STATS,
	opponentTable,
	streakText,
} from '../../text/stats-text.ts';
import {BACK, changing, on, scrollKeys, sideKeys} from '../bindings.ts';
import {cut, fitting, spread} from '../columns.ts';
import {Bar} from '../components/Bar.tsx';
import {Chart, chartWidth} from '../components/Chart.tsx';
import {inside, Panel} from '../components/Panel.tsx';
import {PEOPLE_CHROME_ROWS, PeopleTable} from '../components/PeopleTable.tsx';
import {Paragraph, Tint} from '../components/Tint.tsx';
import {bodyRows, widthWithin} from '../layout.ts';
import type {ScreenKind, ScreenProps} from '../screen.ts';
import type {Screen} from '../state.ts';
import {toneOfLength} from '../theme.ts';
import type {Extent} from '../tray/geometry.ts';

/** Four panels fit from this size. A smaller window shows one at a time. */
const ALL_AT_ONCE: WindowSize = {columns: 79, rows: 23};

const DATES_WIDTH = 28;

type PartProps = {stats: Stats; top?: number} & Extent;

function Lines({lines: [head, ...rest], rows}: {lines: string[]; rows: number}) {
	return (
		<>
			<Tint tone="muted">{head}</Tint>
			{rest.length > 0 ? <Text>{rest.slice(0, rows - 1).join('\n')}</Text> : <Tint tone="muted">None met yet.</Tint>}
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
	<Panel title="Against the computer" {...extent}>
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

const Friends = ({stats, ...extent}: PartProps) => (
	<Panel title="Challenges" {...extent}>
		<Lines lines={friendTable(stats)} rows={extent.height - 2} />
	</Panel>
);

const People = ({stats, top = 0, ...extent}: PartProps) => <PeopleTable people={stats.players} top={top} {...extent} />;

function Overview({stats, width, height}: PartProps) {
	const [left, upper] = [Math.max(37, Math.floor(width * 0.3)), height - 8];
	return (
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
	);
}

const showsAll = ({columns, rows}: WindowSize) => columns >= ALL_AT_ONCE.columns && rows >= ALL_AT_ONCE.rows;

function pageOf({stats, shown, top}: Screen<'stats'>, window: WindowSize) {
	const pages = [
		...(showsAll(window) ? [Overview] : [Scores, Trend, Matches, ByLength]),
		...(stats.players.length > 0 ? [People] : []),
		...(stats.friends.length > 0 ? [Friends] : []),
	];
	const Page = pages[wrap(shown, pages.length)]!;
	const rows = bodyRows(window) - 2;
	const height = showsAll(window) ? clamp(rows, 18, 34) : Math.min(rows, 14);
	const [length, room] = [Page === People ? stats.players.length : 0, height - PEOPLE_CHROME_ROWS];
	const next = pages[wrap(shown + 1, pages.length)];
	const more = pages.length > 1 && (next === People ? 'players' : next === Friends ? 'challenges' : 'more');
	return {Page, height, more, length, room, top: clamp(top, 0, Math.max(0, length - room))};
}

function Panels({screen, ui: {window}}: ScreenProps<'stats'>) {
	const {stats} = screen;
	if (stats.games === 0) return <Paragraph text={NO_STATS} width={window.columns} rows={2} />;
	const width = Math.min(window.columns, Math.max(ALL_AT_ONCE.columns, widthWithin(window, 150)));
	const {Page, height, top} = pageOf(screen, window);
	return (
		<Box flexDirection="column" width={width}>
			<Page stats={stats} width={width} height={height} {...(Page === People && {top})} />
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
	keys(screen, {window}) {
		const {more, top, length, room} = pageOf(screen, window);
		return [
			screen.stats.games > 0 && more !== false && sideKeys(more, by => changing({shown: screen.shown + by})),
			scrollKeys(top, length, room),
			on(['escape', 'enter'], 'back', BACK),
		];
	},
	Body: Panels,
};
