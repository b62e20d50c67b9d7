import {Box, Text} from 'ink';
import {Fragment, memo} from 'react';
import {foundCount, type PuzzleProgress, type Slot} from '../../../core/game/puzzle-view.ts';
import type {View} from '../../../core/game/view.ts';
import {wrap} from '../../../core/numbers.ts';
import {say} from '../../messages/temporary.ts';
import {formatSeconds, upper} from '../../text/format.ts';
import {finders, puzzleProgress, slotsByLength, slotText} from '../../text/puzzle.ts';
import {HintPanel, hintRows} from '../play/HintPanel.tsx';
import {isTight} from '../play/Sidebar.tsx';
import {Bar} from '../widgets/Bar.tsx';
import {cut, fit, fitting} from '../widgets/columns.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {Tint} from '../widgets/Tint.tsx';
import {type Tone, toneOfLength} from '../widgets/theme.ts';
import type {Extent} from '../widgets/tray/geometry.ts';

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

function linesOf(puzzle: PuzzleProgress, width: number): Line[] {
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

type SlotsProps = {puzzle: PuzzleProgress; page?: number; width: number; rows: number};

/** A puzzle's words as blanks that fill in, and then its bonus words. `page` goes round. */
const Slots = memo(({puzzle, page = 0, width, rows}: SlotsProps) => {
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

const MIN_PANEL_ROWS = 10;

type Props = {view: View; seconds: number; page?: number} & Extent;

/** Who has found how many, and the latest find if it is somebody else's. */
function creditLines(view: View, width: number): string[] {
	const {players, seat, puzzle, phase} = view;
	if (players.length < 2) return [];
	const {latest} = puzzle!;
	const counts = finders(view).map(({name, count}) => `${cut(name, 10)} ${count}`);
	const news = latest && latest.by !== seat ? `${cut(players[latest.by]!.name, 12)} found ${upper(latest.word)}` : ' ';
	return [counts.join(' · '), ...(phase === 'finished' ? [] : [news])].map(line => cut(line, width));
}

/** How far a puzzle has come, with its stopwatch. */
export function PuzzlePanel({view, seconds, page, width, height}: Props) {
	const puzzle = view.puzzle!;
	const room = inside(width);
	const [found, total] = [foundCount(puzzle), puzzle.slots.length];
	const face = formatSeconds(seconds);
	const credits = height >= MIN_PANEL_ROWS ? creditLines(view, room) : [];
	return (
		<Panel title={fitting(width - 6, puzzleProgress(say, puzzle), `${found}/${total}`)} width={width} height={height}>
			<Text wrap="truncate">
				<Text bold>{`${face} `}</Text>
				<Bar share={found / Math.max(1, total)} width={room - face.length - 1} tone="good" />
			</Text>
			{credits.map((line, row) => (
				<Tint key={row} tone={row === 0 ? 'muted' : 'accent'}>
					{line}
				</Tint>
			))}
			<Slots puzzle={puzzle} page={page} width={room} rows={height - 3 - credits.length} />
		</Panel>
	);
}

/** Everything beside a puzzle's board. In a tight window a hint goes under the board. */
export const PuzzleSidebar = memo(({height, ...props}: Props) => {
	const {view, width} = props;
	const hint = isTight({width, height}, view) ? undefined : view.hint;
	const forHint = {width, height: Math.max(3, Math.min(6, height - MIN_PANEL_ROWS))};
	return (
		<>
			{hint && <HintPanel hint={hint} {...forHint} />}
			<PuzzlePanel {...props} height={height - hintRows(hint, forHint)} />
		</>
	);
});
