import {Box, Text} from 'ink';
import {Fragment} from 'react';
import type {ScoredWord} from '../../../core/game/tally.ts';
import {range, sum, wrap} from '../../../core/numbers.ts';
import {cut, fit} from '../widgets/columns.ts';
import {useSay} from '../widgets/say.ts';
import {Tint} from '../widgets/Tint.tsx';
import {toneOfLength} from '../widgets/theme.ts';

const COLUMN_GAP = 2;

type Column = {words: ScoredWord[]; width: number};

/** Pages of columns, each as wide as it needs. The longest words come first, and of one length the newest. */
function pagesOf(words: readonly ScoredWord[], width: number, rows: number): Column[][] {
	const sorted = words.toReversed().sort((a, b) => b.word.length - a.word.length);
	const pages: Column[][] = [];
	for (let first = 0; first < sorted.length; first += rows) {
		const part = sorted.slice(first, first + rows);
		const widest = Math.max(...part.map(({word, points}) => `${word} ${points}`.length));
		const column = {words: part, width: Math.min(width, widest)};
		const last = pages.at(-1);
		if (last && sum(last.map(({width}) => width + COLUMN_GAP)) + column.width <= width) last.push(column);
		else pages.push([column]);
	}
	return pages;
}

type Props = {words: readonly ScoredWord[]; page?: number; width: number; rows: number};

/** One page of the words found. `page` wraps around; without it only the best words are shown, and no pager. */
export function FoundWords({words, page, width, rows}: Props) {
	const say = useSay();
	if (rows < 1 || words.length === 0) return null;
	const hasPager = page !== undefined && rows > 1 && pagesOf(words, width, rows).length > 1;
	const pages = pagesOf(words, width, hasPager ? rows - 1 : rows);
	const shown = wrap(page ?? 0, pages.length);
	const columns = pages[shown]!;
	const newest = words.at(-1)?.word;
	const pager = say.playSidebar.pager({page: shown + 1, pages: pages.length});

	const cell = ({words, width}: Column, row: number, column: number) => {
		const entry = words[row];
		if (!entry) return null;
		const word = cut(say.spelled(entry.word), width);
		const points = word.length + String(entry.points).length < width ? String(entry.points) : '';
		return (
			<Fragment key={column}>
				{column > 0 && ' '.repeat(COLUMN_GAP)}
				<Tint tone={toneOfLength(entry.word)} bold={entry.word === newest}>
					{word}
				</Tint>
				<Tint tone="muted">{points.padStart(width - word.length)}</Tint>
			</Fragment>
		);
	};
	return (
		<>
			<Box flexDirection="column" height={hasPager ? rows - 1 : undefined}>
				{range(Math.max(...columns.map(({words}) => words.length))).map(row => (
					<Text key={row} wrap="truncate">
						{columns.map((column, index) => cell(column, row, index))}
					</Text>
				))}
			</Box>
			{hasPager && <Tint tone="muted">{fit(pager, width, 'right')}</Tint>}
		</>
	);
}
