// How a guess is put together from letters, picks and drags, on the full screen and on the page.

import {BLANK, type Board, columnOf, type Path, rotate, rowOf, spell, touches} from '../core/board/board.ts';
import {type TraceFault, trace} from '../core/board/trace.ts';
import type {View} from '../core/game/view.ts';
import {clamp} from '../core/numbers.ts';

/** The guess being made, and how the player is looking at the board. */
export type Draft = {
	/** In lower case, as it is sent to be judged. */
	readonly text: string;
	/** The cells that are lit: the whole text, or as much of it as can be traced. */
	readonly path: Path;
	/** Why the rest cannot be traced, or why the last pick was refused. */
	readonly fault?: TraceFault;
	/** Whether the last change came from the arrows or a pointer, not from a letter. */
	readonly pointing: boolean;
	/** The cell under the arrows' cursor, while it shows. */
	readonly cursor?: number;
	/** Whether letting go submits. */
	readonly releaseSubmits: boolean;
	readonly quarterTurns: number;
};

export type Step = {across: number; down: number};

export type DraftAction =
	| {type: 'type'; text: string}
	| {type: 'turn' | 'pick' | 'unpick'}
	| ({type: 'move'} & Step)
	| {type: 'press' | 'drag'; cell: number};

export const EMPTY_DRAFT: Draft = {
	text: '',
	path: [],
	pointing: false,
	releaseSubmits: false,
	quarterTurns: 0,
};

function withText(draft: Draft, board: Board, text: string): Draft {
	const {path, fault} = trace(board, text, {unfinished: true, prefer: draft.path});
	// The tile cursor outlasts a word, so that the next one can be picked from where it is.
	const cursor = text === '' ? draft.cursor : undefined;
	return {...draft, text, path, fault, cursor, pointing: false, releaseSubmits: false};
}

const withPath = (draft: Draft, board: Board, path: Path): Draft => ({
	...draft,

	text: spell(board, path),
	path,
	fault: undefined,
	pointing: true,
});

/** Why a cell cannot be added to a path, if it cannot. */
function obstacle(board: Board, path: Path, cell: number): TraceFault | undefined {
	const [tile, last] = [board.tiles[cell]!, path.at(-1)];
	if (path.includes(cell)) return {code: 'reused', tile, only: false};
	if (last !== undefined && !touches(board, last, cell)) return {code: 'apart', tile, previous: board.tiles[last]!};
	return undefined;
}

/** The cell that an arrow leads to, as the board is turned. */
export function cellBeside(board: Board, quarterTurns: number, cell: number, {across, down}: Step): number {
	const grid = rotate(board, quarterTurns);
	const from = Math.max(0, grid.cells.indexOf(cell));
	const row = clamp(rowOf(grid, from) + down, 0, grid.rows - 1);
	const column = clamp(columnOf(grid, from) + across, 0, grid.columns - 1);
	return grid.cells[row * grid.columns + column]!;
}

function pick(draft: Draft, board: Board): Draft {
	const {cursor, path} = draft;
	if (cursor === undefined || board.tiles[cursor] === BLANK) return draft;
	if (cursor === path.at(-1)) return withPath(draft, board, path.slice(0, -1));
	const fault = obstacle(board, path, cursor);
	return fault ? {...draft, fault} : withPath(draft, board, [...path, cursor]);
}

/** A press on the last tile will submit, on an earlier one goes back to it, and on a distant one starts afresh. */
function press(draft: Draft, board: Board, cell: number): Draft {
	const {path} = draft;
	if (board.tiles[cell] === BLANK) return draft;
	const pressed = {...draft, cursor: undefined, releaseSubmits: cell === path.at(-1)};
	if (path.includes(cell)) return withPath(pressed, board, path.slice(0, path.indexOf(cell) + 1));
	return withPath(pressed, board, obstacle(board, path, cell) ? [cell] : [...path, cell]);
}

function drag(draft: Draft, board: Board, cell: number): Draft {
	const {path} = draft;
	if (cell === path.at(-2)) return withPath({...draft, releaseSubmits: path.length > 2}, board, path.slice(0, -1));
	if (board.tiles[cell] === BLANK || obstacle(board, path, cell)) return draft;
	return withPath({...draft, releaseSubmits: path.length > 0}, board, [...path, cell]);
}

export function reduceDraft(draft: Draft, action: DraftAction, board: Board): Draft {
	switch (action.type) {
		case 'type':
			return withText(draft, board, action.text);
		case 'unpick':
			return withPath(draft, board, draft.path.slice(0, -1));
		case 'turn':
			return {...draft, quarterTurns: (draft.quarterTurns + 1) % 4};
		case 'move':
			return {...draft, cursor: cellBeside(board, draft.quarterTurns, draft.cursor ?? draft.path.at(-1) ?? -1, action)};
		case 'pick':
			return pick(draft, board);
		case 'press':
			return press(draft, board, action.cell);
		case 'drag':
			return drag(draft, board, action.cell);
	}
}

/** Whether a draft is a word that has been found already. */
export const isRepeat = ({text}: Draft, {words, overtime, puzzle}: View) =>
	text !== '' &&
	[...words, ...overtime, ...(puzzle ? [...puzzle.slots, ...puzzle.bonuses] : [])].some(({word}) => word === text);
