// A room's URL as a QR code, for a phone's camera.
import {Box, Transform} from 'ink';
import {generate} from 'lean-qr';
import {range} from '../../../core/numbers.ts';
import type {Theme} from '../widgets/theme.ts';
import type {Extent} from '../widgets/tray/geometry.ts';

/** The white border that a reader needs, in modules: what is given where there is room, and the least that scans. */
const MARGINS = [2, 1];

/** A code that fits somewhere, as lines of coloured cells. */
type DrawnCode = Extent & {lines: readonly string[]};

// The theme has no say in these, since a reader needs dark on light.
const RICH = {dark: ['38;5;16', '48;5;16'], light: ['38;5;231', '48;5;231']};
const BASIC = {dark: ['30', '40'], light: ['97', '107']};

function draw(url: string, isRich: boolean, room: Extent): DrawnCode | undefined {
	const code = generate(url);
	// A cell is one module wide and two high.
	const side = Math.min(room.width, 2 * room.height);
	const scale = Math.floor(side / (code.size + 2));
	const margin = MARGINS.find(margin => (code.size + 2 * margin) * scale <= side);
	if (scale < 1 || !margin) return undefined;
	const width = (code.size + 2 * margin) * scale;
	const colours = isRich ? RICH : BASIC;
	const colourAt = (x: number, y: number) =>
		code.get(Math.floor(x / scale) - margin, Math.floor(y / scale) - margin) ? colours.dark : colours.light;
	// A cell of one colour is all background, since a glyph leaves a gap where lines are spaced out.
	function cell(x: number, row: number): string {
		const [upper, lower] = [colourAt(x, 2 * row), colourAt(x, 2 * row + 1)];
		return `\x1b[${upper[1]}m${upper === lower ? ' ' : `\x1b[${lower[0]}m▄`}`;
	}
	const lines = range(Math.ceil(width / 2)).map(
		row =>
			`${range(width)
				.map(x => cell(x, row))
				.join('')}\x1b[39m\x1b[49m`,
	);
	return {width, height: lines.length, lines};
}

let last: {key: string; code: DrawnCode | undefined} | undefined;

/** The largest code that fits in some room. Without colour or half blocks none would scan, so there is none. */
export function qrCodeWithin(url: string | undefined, theme: Theme, room: Extent): DrawnCode | undefined {
	if (url === undefined || !theme.tray) return undefined;
	const key = [url, theme.isRich, room.width, room.height].join();
	if (last?.key !== key) last = {key, code: draw(url, theme.isRich, room)};
	return last.code;
}

export const QrCode = ({code: {width, height, lines}}: {code: DrawnCode}) => (
	<Box width={width} height={height} flexShrink={0}>
		<Transform transform={(_, row) => lines[row] ?? ''}>{lines.map(() => ' ').join('\n')}</Transform>
	</Box>
);
