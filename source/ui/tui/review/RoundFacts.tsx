import {Box, Text} from 'ink';
import type {Recorded} from '../../../client/records.ts';
import type {Summary} from '../../../core/coach/review.ts';
import {totalPoints} from '../../../core/game/tally.ts';
import type {View} from '../../../core/game/view.ts';
import {signScore, TABLE_SIZE} from '../../../core/records/top-ten.ts';
import {rivalryLine} from '../../text/game-text.ts';
import {listed, ordinal, plural, points, streakLine} from '../../text/phrases.ts';
import {commonShare, nextRankLine, targetsLine} from '../../text/review-text.ts';
import {friendlyTableTitle} from '../../text/score-text.ts';
import {FoundWords} from '../play/FoundWords.tsx';
import {TopTenTable} from '../records/TopTenTable.tsx';
import {Bar} from '../widgets/Bar.tsx';
import {cut, fitting} from '../widgets/columns.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {Gap, Tint} from '../widgets/Tint.tsx';
import type {Tone} from '../widgets/theme.ts';
import type {Extent} from '../widgets/tray/geometry.ts';

const MIN_WORD_ROWS = 5;
export const FACTS_WIDTH = {least: 34, most: 64};

function factsOf(summary: Summary, {streak, rivalry}: Recorded = {}): {text: string; tone?: Tone}[] {
	const {targetCount, overtime, bonuses} = summary;
	const facts = [
		{text: rivalry && rivalryLine(rivalry), tone: 'accent' as const},
		{text: commonShare(summary)},
		{text: nextRankLine(summary), tone: 'muted' as const},
		{text: targetCount > 0 && targetsLine(summary)},
		{text: streak && streakLine(streak, 'Daily streak'), tone: 'good' as const},
		{text: overtime.length > 0 && `Overtime: ${points(totalPoints(overtime))}, apart`},
		{text: bonuses.length > 0 && `★ Rare: ${listed(bonuses)}`, tone: 'grand' as const},
	];
	return facts.flatMap(({text, tone}) => (text ? [{text, tone}] : []));
}

type Props = {view: View; recorded?: Recorded; initials: string} & Extent;

/** Beside the board after a single round: how it went, and its top ten with the initials so far. */
export function RoundFacts({view, recorded, initials, width, height}: Props) {
	const {topTen} = recorded ?? {};
	const summary = view.summary!;
	const room = inside(width);
	const share = summary.commonFound / Math.max(1, summary.commonTotal);
	if (width < FACTS_WIDTH.least) {
		const lines = [
			points(summary.score),
			plural(summary.found.length, 'word'),
			`${summary.commonFound} of ${summary.commonTotal}`,
			fitting(room, 'common words', 'common'),
		];
		return (
			<Panel width={width} height={height}>
				<Text>{lines.map(line => cut(line, room)).join('\n')}</Text>
				<Bar share={share} width={room} tone="good" />
				{topTen?.place !== undefined && <Tint tone="accent">{cut(`${ordinal(topTen.place + 1)} place`, room)}</Tint>}
			</Panel>
		);
	}
	const facts = factsOf(summary, recorded).slice(0, height - 3);
	const tableRows = Math.min(TABLE_SIZE, height - facts.length - 5);
	const factsHeight = tableRows > 0 ? height - tableRows - 2 : height;
	const wordRows = factsHeight - facts.length - 4;
	return (
		<Box flexDirection="column">
			<Panel title="This round" width={width} height={factsHeight}>
				<Bar share={share} width={room} tone="good" />
				{facts.map(({text, tone}) => (
					<Tint key={text} tone={tone}>
						{cut(text, room)}
					</Tint>
				))}
				{wordRows >= MIN_WORD_ROWS && (
					<>
						<Gap />
						<FoundWords words={summary.found} width={room} rows={wordRows} />
					</>
				)}
			</Panel>
			{tableRows > 0 && (
				<TopTenTable
					title={topTen ? friendlyTableTitle(topTen.key, view.kind.name === 'daily') : 'Top ten'}
					entries={topTen ? signScore([topTen], view.id, initials)[0]!.entries : []}
					own={topTen?.place}
					width={width}
					rows={tableRows}
				/>
			)}
		</Box>
	);
}
