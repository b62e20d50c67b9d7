import {Box, Text} from 'ink';
import {Fragment, memo} from 'react';
import type {Slot} from '../../../core/game/puzzle-view.ts';
import {wrap} from '../../../core/numbers.ts';
import {slotsByLength, slotText} from '../../text/puzzle.ts';
import {cut, fit} from '../widgets/columns.ts';
import {useSay} from '../widgets/say.ts';
import {Tint} from '../widgets/Tint.tsx';
import {type Tone, toneOfLength} from '../widgets/theme.ts';

const LABEL_WIDTH = 3;

type Line = {label: string; slots: Slot[]; isBonus?: boolean};

/** Wraps slots into lines, the first of which has the label. */
function flow(label: string, slots: readonly Slot[], width: number): Line[] {
	const lines: Line[] = [];
	let used = 0;
	for (const slot of slots) {
		const line = used + slot.length > width ? undefined : lines.at(-1);
		if (line) line.slots.push(slot);
		else lines.push({label: lines.length === 0 ? label : '', slots: [slot]});
		used = (line ? used : 0) + slot.length + 1;
	}
	return lines;
}

function linesOf({slots, others, mark}: SlotsProps, width: number): Line[] {
	const bonuses = others.toReversed().map(({word}) => ({word, length: word.length, by: 0}));
	return [
		...slotsByLength({slots}).flatMap(({length, slots}) => flow(String(length), slots, width)),
		...flow(mark, bonuses, width).map(line => ({...line, isBonus: true})),
	];
}

function toneOf({word, by}: Slot, isBonus: boolean | undefined): Tone | undefined {
	if (word === undefined) return 'muted';
	return by === undefined ? 'bad' : isBonus ? 'muted' : toneOfLength(word);
}

/** `others` are the words found that have no blank, oldest first. `mark` stands before them. */
type SlotsProps = {
	slots: Slot[];
	others: readonly {word: string}[];
	mark: string;
	latest?: string;
	page?: number;
	width: number;
	rows: number;
};

/** Words as blanks that fill in, and then the other words found. `page` wraps around. */
export const Slots = memo((props: SlotsProps) => {
	const {latest, page = 0, width, rows} = props;
	const say = useSay();
	if (rows < 1) return null;
	const labelWidth = width >= 20 ? LABEL_WIDTH : 0;
	const lines = linesOf(props, width - labelWidth);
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
									bold={slot.word !== undefined && slot.word === latest}
								>
									{cut(slotText(say, slot), width - labelWidth)}
								</Tint>
							</Fragment>
						))}
					</Text>
				))}
			</Box>
			{each < rows && <Tint tone="muted">{fit(say.playSidebar.pager({page: shown + 1, pages}), width, 'right')}</Tint>}
		</>
	);
});
