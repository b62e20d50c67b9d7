import {Box} from 'ink';
import {BLANK, type Board, columnOf, type Path, rotate, rowOf, type Shape} from '../../../core/board/board.ts';
import {letterPoints} from '../../../core/solver/scoring.ts';
import type {TileSize} from '../layout.ts';
import type {Tone} from '../theme.ts';
import {Tile} from './Tile.tsx';
import {Tint} from './Tint.tsx';

type Props = {
	board: Board;
	size: TileSize;
	quarterTurns?: number;
	path?: Path;
	tone?: Tone;
	/** Whether the guess goes on where the path cannot. */
	broken?: boolean;
	hinted?: Path;
	cursor?: number;
	showValues?: boolean;
};

type Link = {x: number; y: number; text: string};

/** The strokes in the gaps between one place and the next. */
function linksOf(places: Path, grid: Shape, {width, height, gapX, gapY}: TileSize): Link[] {
	if (gapY === 0) return [];
	const links = new Map<string, Link>();
	for (const [step, to] of places.slice(1).entries()) {
		const [upper, lower] = [Math.min(places[step]!, to), Math.max(places[step]!, to)];
		const across = columnOf(grid, lower) - columnOf(grid, upper);
		const left = (columnOf(grid, upper) + Math.min(0, across)) * (width + gapX);
		const top = rowOf(grid, upper) * (height + gapY);
		let link: Link;
		if (rowOf(grid, upper) === rowOf(grid, lower))
			link = {x: left + width, y: top + (height >> 1), text: '━'.repeat(gapX)};
		else if (across === 0) link = {x: left + (width >> 1), y: top + height, text: '┃'};
		else link = {x: left + width + (gapX >> 1), y: top + height, text: across > 0 ? '╲' : '╱'};
		const spot = `${link.x} ${link.y}`;
		links.set(spot, links.has(spot) ? {...link, text: '╳'} : link);
	}
	return [...links.values()];
}

/** The board. A path reads without colour: heavy borders, step numbers, and links where there is room. */
export function Grid({
	board,
	size,
	quarterTurns = 0,
	path = [],
	tone = 'accent',
	broken,
	hinted = [],
	cursor,
	showValues,
}: Props) {
	const grid = rotate(board, quarterTurns);
	const places = path.map(cell => grid.cells.indexOf(cell));
	const {width, height, gapX, gapY} = size;
	return (
		<Box width={grid.columns * (width + gapX) - gapX} height={grid.rows * (height + gapY) - gapY}>
			{grid.cells.map((cell, place) => {
				const tile = board.tiles[cell]!;
				const step = path.indexOf(cell) + 1 || undefined;
				const mark = broken && step === path.length ? '✗' : hinted.includes(cell) ? '?' : undefined;
				return (
					<Box
						key={place}
						position="absolute"
						marginLeft={columnOf(grid, place) * (width + gapX)}
						marginTop={rowOf(grid, place) * (height + gapY)}
						width={width}
						height={height}
					>
						<Tile
							tile={tile}
							width={width}
							height={height}
							step={step}
							tone={mark === '✗' ? 'bad' : step ? tone : 'warm'}
							mark={mark}
							value={showValues && tile !== BLANK ? letterPoints(tile) : undefined}
							cursor={cell === cursor}
						/>
					</Box>
				);
			})}
			{linksOf(places, grid, size).map(({x, y, text}) => (
				<Box key={`${x} ${y}`} position="absolute" marginLeft={x} marginTop={y}>
					<Tint tone={tone} bold>
						{text}
					</Tint>
				</Box>
			))}
		</Box>
	);
}
