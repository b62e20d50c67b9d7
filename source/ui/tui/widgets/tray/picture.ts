import type {Path, Shape, Tile} from '../../../../core/board/board.ts';
import type {DieState} from '../theme.ts';
import type {DieSize} from './geometry.ts';

export type Die = {
	/** Letters, a blank, or nothing while it tumbles. */
	tile: Tile | '';
	state: DieState;
	/** Its place in the lit path, from 1. */
	step?: number;
	/** One character for the top right. */
	mark?: string;
	value?: number;
	cursor?: boolean;
	/** Cells by which a shake has moved it sideways. */
	nudge?: number;
};

/** What a tray shows. `dice` and `path` go by place, as the board is turned. `bare` leaves the small letters out. */
export type TrayPicture = {
	shape: Shape;
	size: DieSize;
	dice: readonly Die[];
	path: Path;
	ribbon: DieState;
	bare?: boolean;
};

export const TUMBLING = '·';
