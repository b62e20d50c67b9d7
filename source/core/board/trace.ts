import {isNonEmpty} from '../lists.ts';
import {range} from '../numbers.ts';
import {BLANK, type Board, neighboursAt, type Path, spell, type Tile, tileAt, touches} from './board.ts';

/** Why text is not on a board: a letter is absent, is half of a two-letter tile, does not touch, or is used twice. */
export type TraceFault =
	| {code: 'missing'; letter: string}
	| {code: 'split'; tile: Tile}
	| {code: 'apart'; tile: Tile; previous: Tile; after?: string}
	| {code: 'reused'; tile: Tile; only: boolean};

/** The path of some text. If there is a fault, the path spells as much of the text as can be traced. */
type Trace = {path: Path; fault?: TraceFault};

type TraceOptions = {
	/** The text is still being typed, so it may stop halfway through a two-letter tile. */
	unfinished?: boolean;
	/** The cells to try first, step by step. */
	prefer?: Path;
};

// Caps the search from each starting tile: a long path through equal letters is NP-hard. Real words take dozens.
const STEPS_PER_START = 1500;

function hasLettersFor(board: Board, text: string): boolean {
	let supply = board.tiles.join('');
	for (const letter of text) {
		const place = supply.indexOf(letter);
		if (place < 0) return false;
		supply = supply.slice(0, place) + supply.slice(place + letter.length);
	}
	return true;
}

/** Makes a test, for pruning, of whether the text from a position on could start at a cell if tiles could be reused. */
function viabilityTest(board: Board, text: string, unfinished: boolean) {
	const viable = new Set<number>();
	const keyOf = (position: number, cell: number) => position * board.tiles.length + cell;
	const isViable = (position: number, cell: number) => viable.has(keyOf(position, cell));
	for (let position = text.length - 1; position >= 0; position--) {
		const rest = text.slice(position);
		for (let cell = 0; cell < board.tiles.length; cell++) {
			const tile = tileAt(board, cell);
			if (tile[0] !== rest[0]) continue;
			const leadsOn = rest.startsWith(tile)
				? tile === rest || neighboursAt(board, cell).some(next => isViable(position + tile.length, next))
				: unfinished && tile.startsWith(rest);
			if (leadsOn) viable.add(keyOf(position, cell));
		}
	}
	return isViable;
}

/** Any path that spells the text. */
export function findPath(board: Board, text: string, options: TraceOptions = {}): Path | undefined {
	if (text === '') return [];
	if (text.includes(BLANK) || !hasLettersFor(board, text)) return undefined;
	const isViable = viabilityTest(board, text, options.unfinished ?? false);
	const used = board.tiles.map(() => false);
	const path: number[] = [];
	let steps = 0;

	// Warnsdorff's rule: trying the cell with the fewest free neighbours first leads to the fewest dead ends.
	const order = (cell: number) =>
		cell === options.prefer?.[path.length] ? -1 : neighboursAt(board, cell).filter(next => !used[next]).length;
	const choices = (cells: Path, position: number) =>
		cells.filter(cell => !used[cell] && isViable(position, cell)).sort((a, b) => order(a) - order(b));

	function extend(cell: number, position: number): boolean {
		if (steps++ > STEPS_PER_START) return false;
		const reached = position + tileAt(board, cell).length;
		path.push(cell);
		used[cell] = true;
		if (reached >= text.length) return true;
		if (choices(neighboursAt(board, cell), reached).some(next => extend(next, reached))) return true;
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

/** A path that spells the word and passes through the `wanted` cell. */
export function findPathThrough(board: Board, word: string, wanted: number): Path | undefined {
	if (!word.includes(tileAt(board, wanted))) return undefined;
	let steps = 0;
	function extend(path: Path, cells: Path, position: number): Path | undefined {
		if (position === word.length) return path.includes(wanted) ? path : undefined;
		for (const cell of cells) {
			const tile = tileAt(board, cell);
			if (path.includes(cell) || !word.startsWith(tile, position) || steps++ > STEPS_PER_START) continue;
			const whole = extend([...path, cell], neighboursAt(board, cell), position + tile.length);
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
	const last = path.at(-1);
	if (last !== undefined && !text.startsWith(traced)) return {code: 'split', tile: tileAt(board, last)};

	const rest = text.slice(traced.length);
	const cells = range(board.tiles.length);
	const wanted = cells.filter(cell => rest.startsWith(tileAt(board, cell)));
	if (last === undefined || !isNonEmpty(wanted))
		return {code: 'split', tile: board.tiles.find(tile => tile.includes(rest.charAt(0)))!};

	const [previous, tile] = [tileAt(board, last), tileAt(board, wanted[0])];
	if (wanted.every(cell => path.includes(cell)) || wanted.some(cell => touches(board, last, cell)))
		return {code: 'reused', tile, only: wanted.length === 1};
	const touchElsewhere = cells.some(a => board.tiles[a] === previous && wanted.some(b => touches(board, a, b)));
	return {code: 'apart', tile, previous, ...(touchElsewhere && {after: traced})};
}

/** Finds the text's path on the board, or why it has none. Judging a guess and highlighting it both use this. */
export function trace(board: Board, text: string, options: TraceOptions = {}): Trace {
	const whole = findPath(board, text, options);
	if (whole) return {path: whole};
	const path = longestPrefixPath(board, text, options.prefer);
	return {path, fault: diagnose(board, text, path)};
}
