import {range} from '../numbers.ts';
import {BLANK, type Board, neighboursOf, type Path, spell, type Tile, touches} from './board.ts';

export type TraceFault =
	| {code: 'missing'; letter: string}
	| {code: 'split'; tile: Tile}
	| {code: 'apart'; tile: Tile; previous: Tile; after?: string}
	| {code: 'reused'; tile: Tile; only: boolean};

/** With a fault, the path spells as much of the text as can be traced. */
type Trace = {path: Path; fault?: TraceFault};

type TraceOptions = {
	/** The text is still being typed, so it may stop halfway through a two-letter tile. */
	unfinished?: boolean;
	/** The cells to try first, step by step. */
	prefer?: Path;
};

// Finding a long path through equal letters is NP-hard, so each starting tile gets this many steps.
// Real words take a few dozen.
const STEPS_PER_START = 1500;

function hasLettersFor(board: Board, text: string): boolean {
	const supply = board.tiles.join('');
	return [...new Set(text)].every(letter => text.split(letter).length <= supply.split(letter).length);
}

/** For each position in the text, the cells from which the rest could be spelled if tiles could be reused. */
function viableCells(board: Board, text: string, unfinished: boolean): Set<number>[] {
	const neighbours = neighboursOf(board);
	const viable: Set<number>[] = [];
	for (let position = text.length - 1; position >= 0; position--) {
		const rest = text.slice(position);
		const leadsOn = (tile: Tile, cell: number) =>
			rest.startsWith(tile)
				? tile === rest || neighbours[cell]!.some(next => viable[position + tile.length]!.has(next))
				: unfinished && tile.startsWith(rest);
		viable[position] = new Set(range(board.tiles.length).filter(cell => leadsOn(board.tiles[cell]!, cell)));
	}
	return viable;
}

/** Any path that spells the text. */
export function findPath(board: Board, text: string, options: TraceOptions = {}): Path | undefined {
	if (text === '') return [];
	if (text.includes(BLANK) || !hasLettersFor(board, text)) return undefined;
	const neighbours = neighboursOf(board);
	const viable = viableCells(board, text, options.unfinished ?? false);
	const used = board.tiles.map(() => false);
	const path: number[] = [];
	let steps = 0;

	// Taking the most hemmed-in tile first strands the fewest (Warnsdorff's rule).
	const order = (cell: number) =>
		cell === options.prefer?.[path.length] ? -1 : neighbours[cell]!.filter(next => !used[next]).length;
	const choices = (cells: Path, position: number) =>
		cells.filter(cell => !used[cell] && viable[position]!.has(cell)).sort((a, b) => order(a) - order(b));

	function extend(cell: number, position: number): boolean {
		if (steps++ > STEPS_PER_START) return false;
		const reached = position + board.tiles[cell]!.length;
		path.push(cell);
		used[cell] = true;
		if (reached >= text.length || choices(neighbours[cell]!, reached).some(next => extend(next, reached))) return true;
		used[cell] = false;
		path.pop();
		return false;
	}

	for (const start of choices(range(board.tiles.length), 0)) {
		steps = 0;
		if (extend(start, 0)) return path;
	}
	return undefined;
}

/** A path that spells the word and uses one cell. */
export function findPathThrough(board: Board, word: string, wanted: number): Path | undefined {
	if (!word.includes(board.tiles[wanted]!)) return undefined;
	const neighbours = neighboursOf(board);
	let steps = 0;
	function extend(path: Path, cells: Path, position: number): Path | undefined {
		if (position === word.length) return path.includes(wanted) ? path : undefined;
		for (const cell of cells) {
			const tile = board.tiles[cell]!;
			if (path.includes(cell) || !word.startsWith(tile, position) || steps++ > STEPS_PER_START) continue;
			const whole = extend([...path, cell], neighbours[cell]!, position + tile.length);
			if (whole) return whole;
		}
		return undefined;
	}
	return extend([], range(board.tiles.length), 0);
}

function longestPrefixPath(board: Board, text: string, prefer?: Path): Path {
	let longest: Path = [];
	let [low, high] = [1, text.length];
	while (low <= high) {
		const middle = (low + high) >> 1;
		const path = findPath(board, text.slice(0, middle), {unfinished: true, prefer});
		if (path) [longest, low] = [path, middle + 1];
		else high = middle - 1;
	}
	return longest;
}

function diagnose(board: Board, text: string, path: Path): TraceFault {
	const letter = [...text].find(letter => letter === BLANK || !board.tiles.join('').includes(letter));
	if (letter) return {code: 'missing', letter};
	const traced = spell(board, path);
	const last = path.at(-1)!;
	if (!text.startsWith(traced)) return {code: 'split', tile: board.tiles[last]!};

	const rest = text.slice(traced.length);
	const cells = range(board.tiles.length);
	const wanted = cells.filter(cell => rest.startsWith(board.tiles[cell]!));
	if (wanted.length === 0) return {code: 'split', tile: board.tiles.find(tile => tile.includes(rest[0]!))!};

	const tile = board.tiles[wanted[0]!]!;
	if (wanted.every(cell => path.includes(cell)) || wanted.some(cell => touches(board, last, cell))) {
		return {code: 'reused', tile, only: wanted.length === 1};
	}
	const previous = board.tiles[last]!;
	const touchElsewhere = cells.some(a => board.tiles[a] === previous && wanted.some(b => touches(board, a, b)));
	return {code: 'apart', tile, previous, ...(touchElsewhere && {after: traced})};
}

/** The one tracer, for judging a guess and for lighting it up. */
export function trace(board: Board, text: string, options: TraceOptions = {}): Trace {
	const whole = findPath(board, text, options);
	if (whole) return {path: whole};
	const path = longestPrefixPath(board, text, options.prefer);
	return {path, fault: diagnose(board, text, path)};
}
