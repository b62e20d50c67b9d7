import {createContext, useContext} from 'react';
import {LONG_WORD} from '../../../core/coach/review.ts';
import {wrap} from '../../../core/numbers.ts';
import type {ThemeName} from '../../../core/records/settings.ts';
import type {Capabilities} from '../../terminal/capabilities.ts';

export type Tone = 'accent' | 'good' | 'bad' | 'warm' | 'cool' | 'grand' | 'muted' | 'line';

/** What a die can be: at rest, in the guess, in a word already found, where the guess breaks, and so on. */
export type DieState = 'plain' | 'lit' | 'repeat' | 'broken' | 'cheered' | 'hinted' | 'pointed' | 'faded';

/** The tray has a floor of its own, so the dice stand out whatever the terminal's background is. */
export type TrayPalette = {floor: number; ink: number; faint: number; edge: number; dice: Record<DieState, number>};

/** Colours are numbers of the 256-colour palette. A tone without one is drawn in the terminal's own text colour. */
export type Theme = {
	colours: Partial<Record<Tone, number>>;
	tray?: TrayPalette;
	isRich: boolean;
	dims: boolean;
	unicode: boolean;
};

const RICH: Record<ThemeName, Theme['colours']> = {
	// Middle tones, which read on black and on white alike.
	auto: {accent: 172, good: 35, bad: 167, warm: 169, cool: 33, grand: 135, muted: 244, line: 243},
	dark: {accent: 214, good: 114, bad: 210, warm: 211, cool: 75, grand: 177, muted: 247, line: 240},
	light: {accent: 130, good: 28, bad: 160, warm: 125, cool: 25, grand: 91, muted: 241, line: 248},
	// Blue against orange is the pair that every common colour blindness keeps apart.
	contrast: {good: 32, bad: 166},
};

const BASIC: Record<ThemeName, Theme['colours']> = {
	auto: {accent: 6, good: 2, bad: 1, warm: 5, cool: 6, grand: 5},
	dark: {accent: 11, good: 10, bad: 9, warm: 13, cool: 14, grand: 13},
	light: {accent: 4, good: 2, bad: 1, warm: 5, cool: 4, grand: 5},
	contrast: {},
};

const TRAY: TrayPalette = {
	floor: 24,
	ink: 16,
	faint: 94,
	edge: 187,
	dice: {plain: 230, lit: 214, repeat: 146, broken: 203, cheered: 114, hinted: 218, pointed: 159, faded: 67},
};
const CONTRAST_TRAY: TrayPalette = {
	...TRAY,
	floor: 16,
	faint: 16,
	edge: 231,
	dice: {...TRAY.dice, plain: 231, repeat: 246, cheered: 39, faded: 241},
};
const BASIC_TRAY: TrayPalette = {
	floor: 4,
	ink: 0,
	faint: 0,
	edge: 7,
	dice: {plain: 7, lit: 3, repeat: 6, broken: 1, cheered: 2, hinted: 5, pointed: 6, faded: 8},
};

export function themeFor(chosen: ThemeName, {colours, unicode, background}: Capabilities): Theme {
	const name = chosen === 'auto' ? (background ?? chosen) : chosen;
	const rich = colours === 256;
	const tray = rich ? (name === 'contrast' ? CONTRAST_TRAY : TRAY) : BASIC_TRAY;
	return {
		colours: colours === 0 ? {} : (rich ? RICH : BASIC)[name],
		// Solid dice take colour, and half blocks for their edges.
		tray: colours > 0 && unicode ? tray : undefined,
		isRich: rich,
		dims: !rich && name !== 'contrast',
		unicode,
	};
}

const NAMES = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];

/** A colour as Ink takes it. The first 16 go by name, since a terminal with no more knows no other way. */
export function inkColour(colour: number | undefined): string | undefined {
	if (colour === undefined) return undefined;
	return colour < 16 ? NAMES[colour % 8] + (colour < 8 ? '' : 'Bright') : `ansi256(${colour})`;
}

/** The tone at one step of a celebration, which cycles through the bright ones. */
export const sparkle = (step: number) => (['accent', 'warm', 'grand', 'cool', 'good'] as const)[wrap(step, 5)]!;

const LENGTH_TONES: (Tone | undefined)[] = ['good', 'cool', 'grand', 'accent'];

/** Words of five, six, seven, and eight or more letters each have a colour. */
export const toneOfLength = ({length}: string) => LENGTH_TONES[Math.min(length, LONG_WORD) - 5];

export const ThemeContext = createContext(themeFor('auto', {colours: 0, unicode: true}));

export const useTheme = () => useContext(ThemeContext);
