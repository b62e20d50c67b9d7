import {neighboursOf} from '../../source/core/board/board.ts';
import {range} from '../../source/core/numbers.ts';
import {pick, seededRandom} from '../../source/core/random.ts';
import {centreOf} from '../../source/ui/web/swipe.ts';

const SHAPE = {rows: 4, columns: 4};
const REPORTS_PER_TILE = 4;

/**
 * Swipes along random paths of five tiles. The finger aims at each centre and misses it by a normal error, of this
 * deviation in each axis, in tiles. It moves in straight lines.
 */
export function sloppySwipes(count, error) {
	const random = seededRandom('swipes', String(error));
	const miss = () => error * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
	function walk(path) {
		if (path.length === 5) return path;
		const free = neighboursOf(SHAPE)[path.at(-1)].filter(cell => !path.includes(cell));
		return walk(free.length > 0 ? [...path, pick(random, free)] : path.slice(0, 1));
	}
	return range(count).map(() => {
		const path = walk([pick(random, range(16))]);
		const aims = path.map(cell => centreOf(SHAPE, cell)).map(({x, y}) => ({x: x + miss(), y: y + miss()}));
		const between = (from, to) =>
			range(REPORTS_PER_TILE).map(step => {
				const share = (step + 1) / REPORTS_PER_TILE;
				return {x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share};
			});
		return {path, points: [aims[0], ...aims.slice(1).flatMap((aim, index) => between(aims[index], aim))]};
	});
}
