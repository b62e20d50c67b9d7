import {range} from '../../source/core/numbers.ts';

const [WIDTH, HEIGHT, MARGIN] = [10, 20, 14];
const [INK, PAPER] = ['#d8dee4', '#15181d'];

/** The 256-colour palette above its first 16: a colour cube, then greys. */
function paletteColour(code) {
	const levels =
		code >= 232
			? Array(3).fill(8 + 10 * (code - 232))
			: [36, 6, 1].map(place => [0, 95, 135, 175, 215, 255][Math.floor((code - 16) / place) % 6]);
	return `rgb(${levels})`;
}

// Fonts leave gaps between border characters, so these are drawn as strokes inside a cell.
const LIGHT = {
	'─': 'm0 10h10',
	'│': 'm5 0v20',
	'╭': 'm5 20v-5q0-5 5-5',
	'╮': 'm5 20v-5q0-5-5-5',
	'╰': 'm5 0v5q0 5 5 5',
	'╯': 'm5 0v5q0 5-5 5',
};
const HEAVY = {
	'━': 'm0 10h10',
	'┃': 'm5 0v20',
	'┏': 'm5 20v-10h5',
	'┓': 'm5 20v-10h-5',
	'┗': 'm5 0v10h5',
	'┛': 'm5 0v10h-5',
	'╲': 'm0 0l10 20',
	'╱': 'm10 0l-10 20',
};

/** The part of a cell that a block character fills, as its top and its height. */
const BLOCKS = {'▀': [0, 10], '▄': [10, 10], '█': [0, 20]};

function coloursOf(cell) {
	const colours = [
		cell.isFgDefault() ? INK : paletteColour(cell.getFgColor()),
		cell.isBgDefault() ? PAPER : paletteColour(cell.getBgColor()),
	];
	return cell.isInverse() ? colours.reverse() : colours;
}

/** One row of a screen, with one element for each kind of mark in it. */
function drawRow(line, columns, y) {
	const [grounds, marks, texts] = [new Map(), new Map(), new Map()];
	const add = (map, key, part) => map.set(key, [...(map.get(key) ?? []), part]);
	const block = (x, top, height) => `M${x} ${y + top}h10v${height}h-10z`;
	for (const column of range(columns)) {
		const [cell, x] = [line.getCell(column), MARGIN + column * WIDTH];
		const [glyph, [ink, paper]] = [cell.getChars().trim(), coloursOf(cell)];
		const stroke = LIGHT[glyph] ?? HEAVY[glyph];
		if (paper !== PAPER) add(grounds, `fill="${paper}" shape-rendering="crispEdges"`, block(x, 0, HEIGHT));
		if (stroke)
			add(marks, `fill="none" stroke="${ink}" stroke-width="${HEAVY[glyph] ? 2.5 : 1}"`, `M${x} ${y}${stroke}`);
		else if (BLOCKS[glyph]) add(marks, `fill="${ink}" shape-rendering="crispEdges"`, block(x, ...BLOCKS[glyph]));
		else if (glyph) add(texts, `fill="${ink}"${cell.isBold() ? ' font-weight="bold"' : ''}`, {x: x + 5, glyph});
	}
	const escaped = cells => cells.map(({glyph}) => glyph.replace(/[&<]/, sign => `&#${sign.charCodeAt(0)};`)).join('');
	return [
		...[...grounds, ...marks].map(([look, parts]) => `<path ${look} d="${parts.join('')}"/>`),
		...[...texts].map(
			([look, cells]) => `<text ${look} y="${y + 15}" x="${cells.map(({x}) => x).join(' ')}">${escaped(cells)}</text>`,
		),
	].join('');
}

export const frameOf = ({cols, rows, buffer}) =>
	range(rows).map(row => drawRow(buffer.active.getLine(row), cols, MARGIN + row * HEIGHT));

/**
 * An SVG that shows each frame for its `seconds`, round and round. A row is drawn once, however many frames have it.
 * A viewer that does not animate shows the frame `still`.
 */
export function filmOf(frames, {cols, rows}, still) {
	const [width, height] = [cols * WIDTH + 2 * MARGIN, rows * HEIGHT + 2 * MARGIN];
	const starts = frames.map((_, index) => frames.slice(0, index).reduce((time, {seconds}) => time + seconds, 0));
	const length = starts.at(-1) + frames.at(-1).seconds;
	const groups = [...new Set(frames.flatMap(frame => frame.rows))].filter(Boolean).map(row => {
		const shown = frames.map(frame => frame.rows.includes(row));
		const changes = range(frames.length).filter(index => shown[index] !== shown[index - 1]);
		const values = changes.map(index => (shown[index] ? 'inline' : 'none')).join(';');
		const times = changes.map(index => (starts[index] / length).toFixed(4)).join(';');
		const animation = `<animate attributeName="display" calcMode="discrete" values="${values}" keyTimes="${times}" dur="${length.toFixed(1)}s" repeatCount="indefinite"/>`;
		return `<g${still.rows.includes(row) ? '' : ' display="none"'}>${row}${animation}</g>`;
	});
	return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="16" text-anchor="middle">
<title>A round of Boggle in a terminal</title>
<rect width="100%" height="100%" rx="8" fill="${PAPER}"/>
${groups.join('\n')}
</svg>
`;
}
