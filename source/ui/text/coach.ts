import type {Board} from '../../core/board/board.ts';
import type {Habit} from '../../core/coach/habits.ts';
import type {Pace, TileUse} from '../../core/coach/pace.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {rowAndColumn, spokenTiles} from './board.ts';
import {formatSeconds, upper} from './format.ts';

/** A habit by its id. An ending or a prefix, such as `-ed`, is its own name. */
export const habitName = (say: Catalogue, id: string) =>
	id === 'anagrams' || id === 'corners' ? say.coach[id]() : upper(id);

export function habitEvidence(say: Catalogue, {id, family, missed, chances, example}: Habit): string {
	const phrase = say.coach.missed[family === 'ending' || family === 'prefix' ? 'affix' : family];
	return phrase({affix: upper(id), missed, chances, example: say.spelled(example)});
}

export const partName = ({secondsEach}: Pace, part: number) => formatSeconds(part * secondsEach);

export const lullLine = (say: Catalogue, {lull: {from, to}}: Pace) =>
	say.coach.lull({from: formatSeconds(from), to: formatSeconds(to)});

export const neglectLine = (say: Catalogue, board: Board, {cell, found, total}: TileUse) =>
	say.coach.neglected({tile: spokenTiles(say, board, [cell]), place: rowAndColumn(say, board, cell), found, total});
