import {createContext, useContext} from 'react';
import type {ThemeName} from '../../core/profile/settings.ts';
import type {Capabilities} from '../terminal/capabilities.ts';

export type Tone = 'accent' | 'good' | 'bad' | 'warm' | 'muted' | 'line';

/** A tone without a colour is drawn in the terminal's own text colour. */
export type Theme = {colours: Partial<Record<Tone, string>>; dims: boolean; unicode: boolean};

const RICH: Record<ThemeName, Partial<Record<Tone, number>>> = {
	// Middle tones, which read on black and on white alike.
	auto: {accent: 32, good: 29, bad: 167, warm: 166, muted: 244, line: 243},
	dark: {accent: 81, good: 114, bad: 210, warm: 221, muted: 247, line: 241},
	light: {accent: 25, good: 28, bad: 160, warm: 130, muted: 241, line: 247},
	// Blue against orange is the pair that every common colour blindness keeps apart.
	contrast: {good: 32, bad: 166},
};

const BASIC: Record<ThemeName, Theme['colours']> = {
	auto: {accent: 'cyan', good: 'green', bad: 'red', warm: 'magenta'},
	dark: {accent: 'cyanBright', good: 'greenBright', bad: 'redBright', warm: 'yellowBright'},
	light: {accent: 'blue', good: 'green', bad: 'red', warm: 'magenta'},
	contrast: {},
};

export function themeFor(chosen: ThemeName, {colours, unicode, background}: Capabilities): Theme {
	const name = chosen === 'auto' ? (background ?? chosen) : chosen;
	const rich = Object.fromEntries(Object.entries(RICH[name]).map(([tone, code]) => [tone, `ansi256(${code})`]));
	return {colours: colours === 256 ? rich : BASIC[name], dims: colours < 256 && name !== 'contrast', unicode};
}

export const ThemeContext = createContext(themeFor('auto', {colours: 256, unicode: true}));

export const useTheme = () => useContext(ThemeContext);
