// Plays a few words in the built program and saves its screen as the README's picture.

import {writeFileSync} from 'node:fs';
import {range} from '../../source/core/numbers.ts';
import {removeScratch} from '../support/scratch.ts';
import {endAll, launch} from '../support/terminal.ts';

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

function drawCell(cell, x, y) {
	const glyph = cell.getChars().trim();
	const colours = [
		cell.isFgDefault() ? INK : paletteColour(cell.getFgColor()),
		cell.isBgDefault() ? PAPER : paletteColour(cell.getBgColor()),
	];
	const [ink, paper] = cell.isInverse() ? colours.reverse() : colours;
	const block = (colour, top, height) =>
		`<path d="M${x} ${y + top}h10v${height}h-10z" fill="${colour}" shape-rendering="crispEdges"/>`;
	const ground = paper === PAPER ? '' : block(paper, 0, HEIGHT);
	const stroke = LIGHT[glyph] ?? HEAVY[glyph];
	if (stroke)
		return `${ground}<path d="M${x} ${y}${stroke}" fill="none" stroke="${ink}" stroke-width="${HEAVY[glyph] ? 2.5 : 1}"/>`;
	if (BLOCKS[glyph]) return ground + block(ink, ...BLOCKS[glyph]);
	const text = glyph.replace(/[&<]/, sign => `&#${sign.charCodeAt(0)};`);
	return (
		ground +
		(text &&
			`<text x="${x + 5}" y="${y + 15}" fill="${ink}"${cell.isBold() ? ' font-weight="bold"' : ''}>${text}</text>`)
	);
}

function drawScreen({cols, rows, buffer}) {
	const [width, height] = [cols * WIDTH + 2 * MARGIN, rows * HEIGHT + 2 * MARGIN];
	const lines = range(rows).map(row =>
		range(cols)
			.map(column =>
				drawCell(buffer.active.getLine(row).getCell(column), MARGIN + column * WIDTH, MARGIN + row * HEIGHT),
			)
			.join(''),
	);
	return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="16" text-anchor="middle">
<title>A round of Boggle in a terminal</title>
<rect width="100%" height="100%" rx="8" fill="${PAPER}"/>
${lines.join('\n')}
</svg>
`;
}

const game = launch(['classic', '--board', 'SERS/PATG/LINE/SERS', '--theme', 'dark']);
await game.see('2:48');
await game.press(
	'rat rats stare paint paints liners painters pale line lines sail snail rain train trains tins planet',
	'PLANET',
);
writeFileSync(new URL('../../docs/play.svg', import.meta.url), drawScreen(game.emulator));
await endAll();
removeScratch();
