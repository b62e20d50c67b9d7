import {Box, Text} from 'ink';
import {Fragment} from 'react';
import type {ScoredWord} from '../../../core/game/tally.ts';
import {sum, wrap} from '../../../core/numbers.ts';
import {upper} from '../../text/format.ts';
import {cut, fit} from '../widgets/columns.ts';
import {Tint} from '../widgets/Tint.tsx';
import {toneOfLength} from '../widgets/theme.ts';

const COLUMN_GAP = 2;

type Column = {words: ScoredWord[]; width: number};

/** The longest first, and of one length the newest, in columns that are each as wide as they need. */
function pagesOf(words: readonly ScoredWord[], width: number, rows: number): Column[][] {
	const sorted = words.toReversed().sort((a, b) => b.word.length - a.word.length);
	const pages: Column[][] = [[]];
	for (let first = 0; first < sorted.length; first += rows) {
		const part = sorted.slice(first, first + rows);
		const column = {
			words: part,
			width: Math.min(width, Math.max(...part.map(({word, points}) => `${word} ${points}`.length))),
		};
		if (sum(pages.at(-1)!.map(({width}) => width + COLUMN_GAP)) + column.width > width) pages.push([]);
		pages.at(-1)!.push(column);
	}
	return pages;
}

type Props = {words: readonly ScoredWord[]; page?: number; width: number; rows: number};

/** `page` may be any whole number: it goes round. Without one, only the best words are shown. */
export function FoundWords({words, page, width, rows}: Props) {
	if (rows < 1 || words.length === 0) return null;
	const hasPager = page !== undefined && rows > 1 && pagesOf(words, width, rows).length > 1;
	const pages = pagesOf(words, width, hasPager ? rows - 1 : rows);
	const shown = wrap(page ?? 0, pages.length);
	const columns = pages[shown]!;
	const newest = words.at(-1)!.word;
	const pager = `PgDn ${shown + 1}/${pages.length}`;

	const cell = ({words, width}: Column, row: number, column: number) => {
		const entry = words[row];
		if (!entry) return null;
		const word = cut(upper(entry.word), width);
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
				{columns[0]!.words.map((_, row) => (
					<Text key={row} wrap="truncate">
						{columns.map((column, index) => cell(column, row, index))}
					</Text>
				))}
			</Box>
			{hasPager && <Tint tone="muted">{fit(pager, width, 'right')}</Tint>}
		</>
	);
}
