import {Box, Transform} from 'ink';
import {memo} from 'react';
import {BLANK, type Board, columnOf, type Path, rotate, rowOf, type Shape} from '../../../core/board/board.ts';
import type {Rules} from '../../../core/game/rules.ts';
import {range} from '../../../core/numbers.ts';
import {pick, seededRandom} from '../../../core/random.ts';
import {letterPoints} from '../../../core/solver/scoring.ts';
import {useSay} from './say.ts';
import {type DieState, inkColour, useTheme} from './theme.ts';
import {type Die, type DieSize, type TrayPicture, trayExtent} from './tray/geometry.ts';
import {drawLineDice} from './tray/line-dice.ts';
import {drawSolidDice} from './tray/solid-dice.ts';

/** Dice inside a border: solid where the theme has a palette for them, and otherwise in outline. */
export function Tray({picture}: {picture: TrayPicture}) {
	const theme = useTheme();
	const {width, height} = trayExtent(picture.shape, picture.size);
	const lines = theme.tray ? drawSolidDice(picture, theme.tray) : drawLineDice(picture, theme);
	// Measuring a coloured picture is slow, so Ink measures blank lines and the picture goes in afterwards.
	return (
		<Box width={width} height={height} flexShrink={0} borderStyle="round" borderColor={inkColour(theme.colours.cool)}>
			<Transform transform={(_, row) => lines[row]!}>{lines.map(() => ' ').join('\n')}</Transform>
		</Box>
	);
}

type Props = {
	board: Board;
	size: DieSize;
	quarterTurns?: number;
	path?: Path;
	/** How the dice of the path look. */
	ribbon?: DieState;
	/** Whether the guess goes on where the path cannot. */
	broken?: boolean;
	hinted?: Path;
	cursor?: number;
	/** A number for each cell, shown where a letter's value would be. */
	counts?: readonly number[];
	faded?: Path;
	/** So many diagonals, from the top left, are lit for a board that is cleared. */
	cheered?: number;
	/** Under letter values, each die shows its own. */
	rules?: Pick<Rules, 'scoring' | 'language'>;
};

/** The board in its tray, with a path. Step numbers give its order, so it reads without colour. */
export const Grid = memo(({board, size, path = [], ribbon = 'lit', hinted = [], faded = [], ...rest}: Props) => {
	const {quarterTurns = 0, broken, cursor, counts, cheered = 0, rules} = rest;
	const {capitals} = useSay();
	const {cells, ...shape} = rotate(board, quarterTurns);
	const dice = cells.map((cell, place): Die => {
		const tile = board.tiles[cell]!;
		const step = path.indexOf(cell) + 1 || undefined;
		const breaks = broken && step === path.length;
		const isCheered = rowOf(shape, place) + columnOf(shape, place) < cheered;
		const idle = tile === BLANK ? 'plain' : isCheered ? 'cheered' : faded.includes(cell) ? 'faded' : 'plain';
		const atRest = cell === cursor ? 'pointed' : hinted.includes(cell) ? 'hinted' : idle;
		return {
			tile: capitals?.[tile] ?? tile,
			state: breaks ? 'broken' : step ? ribbon : atRest,
			step,
			mark: breaks ? '✗' : hinted.includes(cell) ? '?' : undefined,
			value:
				rules?.scoring === 'letters' && tile !== BLANK
					? letterPoints(tile, rules.language)
					: counts?.[cell] || undefined,
			cursor: cell === cursor,
		};
	});
	return <Tray picture={{shape, size, dice, path: path.map(cell => cells.indexOf(cell)), ribbon}} />;
});

/** Dice with no letters, since the board is still a secret. Each `frame` jostles them differently. */
export function TumblingDice({shape, size, frame}: {shape: Shape; size: DieSize; frame?: number}) {
	const random = seededRandom(String(frame), 'shake');
	const dice = range(shape.rows * shape.columns).map((): Die => {
		const moving = frame !== undefined;
		return {
			tile: '',
			state: moving && random() < 0.2 ? 'lit' : 'plain',
			nudge: moving && size.gapX > 1 ? pick(random, [-1, 0, 0, 1]) : 0,
		};
	});
	return <Tray picture={{shape, size, dice, path: [], ribbon: 'lit'}} />;
}
