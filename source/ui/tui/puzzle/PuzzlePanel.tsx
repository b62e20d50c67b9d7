import {Box, Text} from 'ink';
import {Fragment, memo} from 'react';
import {foundCount, type PuzzleProgress, type Slot} from '../../../core/game/puzzle-view.ts';
import {type PuzzleView, playerIn} from '../../../core/game/view.ts';
import {wrap} from '../../../core/numbers.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {formatSeconds} from '../../text/format.ts';
import {nameOf} from '../../text/game.ts';
import {finders, puzzleProgress, slotsByLength, slotText} from '../../text/puzzle.ts';
import {HintPanel, hintRows} from '../play/HintPanel.tsx';
import {isTight} from '../play/Sidebar.tsx';
import {Bar} from '../widgets/Bar.tsx';
import {cut, fit, fitting} from '../widgets/columns.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {useSay} from '../widgets/say.ts';
import {Tint} from '../widgets/Tint.tsx';
import {type Tone, toneOfLength} from '../widgets/theme.ts';
import type {Extent} from '../widgets/tray/geometry.ts';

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

/** A puzzle's words as blanks that fill in, and then its bonus words. `page` wraps around. */
const Slots = memo(({puzzle, page = 0, width, rows}: SlotsProps) => {
	const say = useSay();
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

const MIN_PANEL_ROWS = 10;

type Props = {view: PuzzleView; seconds: number; page?: number} & Extent;

/** Who has found how many, and the latest find if it is somebody else's. */
function creditLines(say: Catalogue, view: PuzzleView, width: number): string[] {
	if (view.players.length < 2) return [];
	const {latest} = view.puzzle;
	const counts = finders(view).map(finder => `${cut(nameOf(say, finder), 10)} ${finder.count}`);
	const nameAt = (seat: number) => cut(nameOf(say, playerIn(view, seat)), 12);
	const isNews = latest && latest.by !== view.seat;
	const news = isNews ? say.puzzlePanel.foundBy({name: nameAt(latest.by), word: say.upper(latest.word)}) : ' ';
	return [counts.join(' · '), ...(view.phase === 'finished' ? [] : [news])].map(line => cut(line, width));
}

/** How far a puzzle has come, with its stopwatch. */
export function PuzzlePanel({view, seconds, page, width, height}: Props) {
	const say = useSay();
	const {puzzle} = view;
	const room = inside(width);
	const [found, total] = [foundCount(puzzle), puzzle.slots.length];
	const face = formatSeconds(seconds);
	const credits = height >= MIN_PANEL_ROWS ? creditLines(say, view, room) : [];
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
	const say = useSay();
	const {view, width} = props;
	const hint = isTight({width, height}, view) ? undefined : view.hint;
	const forHint = {width, height: Math.max(3, Math.min(6, height - MIN_PANEL_ROWS))};
	return (
		<>
			{hint && <HintPanel hint={hint} {...forHint} />}
			<PuzzlePanel {...props} height={height - hintRows(say, hint, forHint)} />
		</>
	);
});
