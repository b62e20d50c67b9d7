import {Box, Text} from 'ink';
import type {Stats} from '../../../core/profile/stats.ts';
import {percent, plural} from '../../text/phrases.ts';
import {lengthLabel} from '../../text/review-text.ts';
import {bestWords, longestWords, modeTable, NO_STATS, opponentTable, streakText} from '../../text/stats-text.ts';
import {BACK, on} from '../bindings.ts';
import {spread} from '../columns.ts';
import {Bar} from '../components/Bar.tsx';
import {Chart} from '../components/Chart.tsx';
import {inside, Panel} from '../components/Panel.tsx';
import {Tint} from '../components/Tint.tsx';
import {bodyRows} from '../layout.ts';
import type {ScreenKind} from '../screen.ts';

const LEFT_WIDTH = 37;
const RIGHT_WIDTH = 42;
const LOWER_ROWS = 8;

function Lines({lines: [head, ...rest]}: {lines: string[]}) {
	return (
		<>
			<Tint tone="muted">{head}</Tint>
			{rest.length > 0 ? <Text>{rest.join('\n')}</Text> : <Tint tone="muted">No matches yet.</Tint>}
		</>
	);
}

function Panels({stats, upperRows}: {stats: Stats; upperRows: number}) {
	const {commonShare, byLength} = stats;
	const room = inside(RIGHT_WIDTH);
	return (
		<Box flexDirection="column" width={LEFT_WIDTH + RIGHT_WIDTH}>
			<Box>
				<Panel title="Scores" width={LEFT_WIDTH} height={upperRows}>
					<Lines lines={modeTable(stats)} />
				</Panel>
				<Panel title="Share of common words found" width={RIGHT_WIDTH} height={upperRows}>
					{commonShare.length > 0 && (
						<>
							<Chart shares={commonShare.map(({share}) => share)} width={room} height={upperRows - 3} />
							<Tint tone="muted">{spread(`      ${commonShare[0]!.from}`, commonShare.at(-1)!.to, room)}</Tint>
						</>
					)}
				</Panel>
			</Box>
			<Box>
				<Panel title="Matches" width={LEFT_WIDTH} height={LOWER_ROWS}>
					<Lines lines={opponentTable(stats)} />
				</Panel>
				<Panel title="Found by length" width={RIGHT_WIDTH} height={LOWER_ROWS}>
					{byLength.slice(2 - LOWER_ROWS).map(({length, found, total}) => (
						<Text key={length}>
							{lengthLabel(length).padEnd(3)}
							<Bar share={found / total} width={room - 8} tone="accent" />
							{percent(found / total).padStart(5)}
						</Text>
					))}
				</Panel>
			</Box>
			<Text wrap="truncate">
				<Tint tone="muted">{'  Longest  '}</Tint>
				{longestWords(stats)}
			</Text>
			<Text wrap="truncate">
				<Tint tone="muted">{'  Best     '}</Tint>
				{bestWords(stats)}
			</Text>
		</Box>
	);
}

export const statsKind: ScreenKind<'stats'> = {
	heading: ({stats}) => `${plural(stats.games, 'game')} played · daily streak ${streakText(stats.dailyStreak)}`,
	keys: () => [on(['escape', 'enter'], 'back', BACK)],
	Body: ({screen: {stats}, ui}) =>
		stats.games === 0 ? (
			<Text>{NO_STATS}</Text>
		) : (
			<Panels stats={stats} upperRows={bodyRows(ui.window) >= 28 ? 15 : 10} />
		),
};
