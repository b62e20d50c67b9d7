import {Box, Text} from 'ink';
import {Fragment, memo} from 'react';
import type {PuzzleView, Slot} from '../../../core/game/puzzle-view.ts';
import {wrap} from '../../../core/numbers.ts';
import {slotsByLength, slotText} from '../../text/puzzle-text.ts';
import {cut, fit} from '../widgets/columns.ts';
import {Tint} from '../widgets/Tint.tsx';
import {type Tone, toneOfLength} from '../widgets/theme.ts';

const LABEL_WIDTH = 3;

type Line = {label: string; slots: Slot[]; isBonus?: boolean};

function flow(label: string, slots: readonly Slot[], width: number): Line[] {
	const lines: Line[] = [];
	let used = Infinity;
	for (const slot of slots) {
		if (used + slot.length > width) {
			lines.push({label: lines.length === 0 ? label : '', slots: []});
			used = 0;
		}
		lines.at(-1)!.slots.push(slot);
		used += slot.length + 1;
	}
	return lines;
}

function linesOf(puzzle: PuzzleView, width: number): Line[] {
	const bonuses = puzzle.bonuses.toReversed().map(find => ({...find, length: find.word.length}));
	return [
		...slotsByLength(puzzle).flatMap(({length, slots}) => flow(String(length), slots, width)),
		...flow('★', bonuses, width).map(line => ({...line, isBonus: true})),
	];
}

function toneOf({word, by}: Slot, isBonus: boolean | undefined): Tone | undefined {
	if (word === undefined) return 'muted';
	return by === undefined ? 'bad' : isBonus ? 'muted' : toneOfLength(word);
}

type Props = {puzzle: PuzzleView; page?: number; width: number; rows: number};

/** A puzzle's words as blanks that fill in, and then its bonus words. `page` goes round. */
export const Slots = memo(({puzzle, page = 0, width, rows}: Props) => {
	if (rows < 1) return null;
	const labelWidth = width >= 20 ? LABEL_WIDTH : 0;
	const lines = linesOf(puzzle, width - labelWidth);
	const each = lines.length > rows ? Math.max(1, rows - 1) : rows;
	const pages = Math.ceil(lines.length / each);
	const shown = wrap(page, pages);
	return (
		<>
			<Box flexDirection="column" height={Math.min(each, lines.length)}>
				{lines.slice(shown * each, (shown + 1) * each).map(({label, slots, isBonus}, row) => (
					<Text key={row} wrap="truncate">
						{labelWidth > 0 && <Tint tone="muted">{label.padEnd(labelWidth)}</Tint>}
						{slots.map((slot, place) => (
							<Fragment key={place}>
								{place > 0 && ' '}
								<Tint
									tone={toneOf(slot, isBonus)}
									underline={slot.word !== undefined && slot.by === undefined}
									bold={slot.word !== undefined && slot.word === puzzle.latest?.word}
								>
									{cut(slotText(slot), width - labelWidth)}
								</Tint>
							</Fragment>
						))}
					</Text>
				))}
			</Box>
			{each < rows && <Tint tone="muted">{fit(cut(`PgDn ${shown + 1}/${pages}`, width), width, 'right')}</Tint>}
		</>
	);
});
