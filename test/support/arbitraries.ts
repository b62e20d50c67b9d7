import fc from 'fast-check';

const USUAL_TILES = [...'aaeeeiioourrssttllnndgpcmhbyq#', 'qu', 'th', 'in', 'er', 'he', 'an'];

export const boardsOf = (rows, columns, tiles = USUAL_TILES) =>
	fc
		.array(fc.constantFrom(...tiles), {minLength: rows * columns, maxLength: rows * columns})
		.map(tiles => ({rows, columns, tiles}));

export const SHAPES = [3, 4, 5, 6].flatMap(rows => [3, 4, 5, 6].map(columns => [rows, columns]));

export const anyBoard = fc.constantFrom(...SHAPES).chain(([rows, columns]) => boardsOf(rows, columns));

export const anyBytes = fc.uint8Array({maxLength: 200, size: 'max'}).map(bytes => Buffer.from(bytes));

/** Noise, and text made of the pieces that a parser cares about. */
export const anyTextWith = pieces =>
	fc.oneof(
		anyBytes.map(String),
		fc.string({unit: 'binary'}),
		fc.string({unit: fc.constantFrom(...pieces), maxLength: 50, size: 'max'}),
	);

/** Cuts text or bytes into chunks at some points. */
export function cutAt(whole, points) {
	const edges = [0, ...points.map(point => point % (whole.length + 1)).sort((a, b) => a - b), whole.length];
	return edges.slice(1).map((end, index) => whole.slice(edges[index], end));
}
