import {type Board, neighboursOf, type Path, type Tile, tilesOf} from '../board/board.ts';
import {findPath} from '../board/trace.ts';
import {type Random, shuffle} from '../random.ts';

const STEPS_PER_WORD = 300;

/** Lays a word on the free cells and on tiles that already match. */
function lay(tiles: (Tile | undefined)[], board: Board, wanted: readonly Tile[], random: Random): void {
	const neighbours = neighboursOf(board);
	let steps = 0;

	function extend(path: Path, cells: Path): Path | undefined {
		if (path.length === wanted.length) return path;
		if (steps++ > STEPS_PER_WORD) return undefined;
		const open = shuffle(random, cells).filter(cell => !path.includes(cell));
		// Sharing a tile leaves more room for the next word.
		const shared = open.filter(cell => tiles[cell] === wanted[path.length]);
		for (const cell of [...shared, ...open.filter(cell => !tiles[cell])]) {
			const whole = extend([...path, cell], neighbours[cell]!);
			if (whole) return whole;
		}
		return undefined;
	}

	for (const [step, cell] of (extend([], [...tiles.keys()]) ?? []).entries()) tiles[cell] = wanted[step];
}

/** Writes as many of the words as fit over a shaken board, the earlier ones first, and says which it then holds. */
export function plant(
	shaken: Board,
	words: readonly string[],
	random: Random,
	qu = true,
): {board: Board; holds: string[]} {
	const tiles = shaken.tiles.map((): Tile | undefined => undefined);
	for (const word of words) lay(tiles, shaken, tilesOf(word, qu), random);
	const board = {...shaken, tiles: tiles.map((tile, cell) => tile ?? shaken.tiles[cell]!)};
	return {board, holds: words.filter(word => findPath(board, word))};
}
