import stringWidth from 'string-width';
import {usesUtf8} from './locale.ts';

export type Capabilities = {
	colours: 0 | 16 | 256;
	unicode: boolean;
	/** Where the terminal says. */
	background?: 'dark' | 'light';
};

type Variables = NodeJS.ProcessEnv;

/** Node takes these for less, unless COLORTERM is set too, which it seldom is over SSH. */
const RICH_TERMINALS = /256|direct|alacritty|foot|wezterm|kitty|ghostty|contour|^rio/;

function coloursOf(environment: Variables, depthOf: (environment: Variables) => number): Capabilities['colours'] {
	// Node takes CI to mean a log without colour, but we only get here with a terminal. FORCE_COLOR may only add colours.
	const {NO_COLOR, FORCE_COLOR, CI: _, ...rest} = environment;
	if (NO_COLOR) return 0;
	const forced = FORCE_COLOR === undefined ? 1 : depthOf({FORCE_COLOR});
	const depth = Math.max(forced, RICH_TERMINALS.test(rest.TERM ?? '') ? 8 : depthOf(rest));
	return depth >= 8 ? 256 : depth >= 4 ? 16 : 0;
}

export function detectCapabilities(
	environment: Variables,
	platform: NodeJS.Platform,
	depthOf: (environment: Variables) => number,
): Capabilities {
	const paper = Number.parseInt(environment.COLORFGBG?.split(';').at(-1) ?? '', 10);
	return {
		colours: coloursOf(environment, depthOf),
		// The Linux console's font lacks our borders.
		unicode: usesUtf8(environment, platform) && environment.TERM !== 'linux',
		background: Number.isNaN(paper) ? undefined : paper === 7 || paper > 8 ? 'light' : 'dark',
	};
}

const STAND_INS: [string, string][] = [
	['╭╮╰╯╔╗╚╝✓', '+'],
	['┏┓┗┛┃█▇▆▅', '#'],
	['─·', '-'],
	['━═▄▃', '='],
	['│║', '|'],
	['╱', '/'],
	['╲', '\\'],
	['╳×✗', 'x'],
	['›→', '>'],
	['‹←', '<'],
	['↑', '^'],
	['↓', 'v'],
	['░', '.'],
	['▁▂', '_'],
	['…', '~'],
	['★◆', '*'],
	['●', 'o'],
];
const ASCII = new Map(STAND_INS.flatMap(([glyphs, standIn]) => [...glyphs].map(glyph => [glyph, standIn] as const)));

function toAscii(run: string): string {
	const known = [...run.normalize('NFD').replace(/\p{M}/gu, '')].map(glyph => ASCII.get(glyph) ?? glyph).join('');
	return known.replace(/[^ -~]+/g, rest => '?'.repeat(stringWidth(rest)));
}

const COLOUR = /\x1b\[(?:[349]\d|10\d)(?:;\d+)*m/g;

/**
 * Fits a finished frame to the terminal, column for column, so that no screen has to remember to. The `kept` letters
 * have no stand-in, since the game could not be played with one.
 */
export function degrade(frame: string, {colours, unicode}: Capabilities, kept = ''): string {
	const coloured = colours === 0 ? frame.replace(COLOUR, '') : frame;
	return unicode ? coloured : coloured.replace(new RegExp(`[^\\0-\\x7f${kept}]+`, 'g'), toAscii);
}
