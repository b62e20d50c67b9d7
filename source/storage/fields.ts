import * as v from 'valibot';
import {SIZES} from '../core/board.ts';
import {TILE_SOURCES} from '../core/deal.ts';
import {DENSITIES} from '../core/density.ts';
import {MAX_WORD_LENGTH} from '../core/letters.ts';
import {isDate} from '../game/calendar.ts';
import {UNPRINTABLE} from '../game/players.ts';
import {LIMITS} from '../game/rules.ts';
import {parseInitials} from '../game/top-ten.ts';

// Text from a file is checked here, once. After that it is trusted, and drawn as it is.

export const text = v.pipe(
	v.string(),
	v.check(value => value.length <= 200 && !UNPRINTABLE.test(value)),
);
export const word = v.pipe(v.string(), v.regex(/^[a-z]+$/), v.maxLength(MAX_WORD_LENGTH));
export const date = v.pipe(v.string(), v.check(isDate));
export const initials = v.pipe(
	v.string(),
	v.check(value => parseInitials(value) === value),
);

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const between = ({min, max}: {min: number; max: number}) => v.pipe(count, v.minValue(min), v.maxValue(max));

/** The rules that a player can choose. */
export const choosableRules = {
	tiles: v.picklist(TILE_SOURCES),
	size: v.picklist(SIZES),
	density: v.picklist(DENSITIES),
	minLength: between(LIMITS.minLength),
	seconds: v.nullable(between(LIMITS.seconds)),
	target: v.nullable(between(LIMITS.target)),
};
