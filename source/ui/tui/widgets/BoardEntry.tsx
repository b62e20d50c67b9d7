import {BLANK, type Board, type Shape} from '../../../core/board/board.ts';
import {MAX_NOTATION_LENGTH, TILE} from '../../../core/board/notation.ts';
import type {Rules} from '../../../core/game/rules.ts';
import {range} from '../../../core/numbers.ts';
import {bareQFor} from '../../../core/solver/scoring.ts';
import {foldIn} from '../../../core/words/language.ts';
import type {WindowSize} from '../../terminal/device.ts';
import {type Field, upTo} from '../field.ts';
import {Tray} from './Grid.tsx';
import {bodyRows, widthWithin} from './layout.ts';
import {useSay} from './say.ts';
import {Prompt} from './TextField.tsx';
import {Paragraph} from './Tint.tsx';
import {dieSizeWithin, trayExtent} from './tray/geometry.ts';

const REMARK_ROWS = 3;

/** The letters so far, laid out row by row. */
function lettersSoFar(typed: string, shape: Shape, {scoring, language}: Rules): Board {
	const tiles = foldIn(language, typed).replaceAll('.', BLANK).match(TILE) ?? [];
	const faces = tiles.map(tile => (tile === 'q' ? bareQFor(scoring, language) : tile.replace(/[[\]]/g, '')));
	return {...shape, tiles: range(shape.rows * shape.columns).map(cell => faces[cell] ?? '')};
}

export const acceptNotation = upTo(MAX_NOTATION_LENGTH);

/** `board` is what the text stands for, once it can be read. Until then `shape` is the one that is expected. */
type Props = {field: Field; problem?: string; board?: Board; shape: Shape; rules: Rules; window: WindowSize};

/** A board being typed, under the dice that it makes. */
export function BoardEntry({field, problem, board, shape: expected, rules, window}: Props) {
	const say = useSay();
	const {tiles, ...shape} = board ?? lettersSoFar(field.text, expected, rules);
	const width = widthWithin(window, 72);
	const height = bodyRows(window) - 1 - (problem ? REMARK_ROWS : 2);
	const size = dieSizeWithin(shape, {width, height: bodyRows(window) - 1 - REMARK_ROWS});
	const dice = tiles.map(tile => ({tile, state: 'plain' as const}));
	const remark = problem ? `✗ ${problem}` : say.boardEntry.notation({blank: BLANK});
	return (
		<>
			{trayExtent(shape, size).height <= height && <Tray picture={{shape, size, dice, path: [], ribbon: 'lit'}} />}
			<Prompt field={field} width={width} />
			<Paragraph text={remark} width={width} rows={problem ? REMARK_ROWS : 2} tone={problem ? 'bad' : 'muted'} />
		</>
	);
}
