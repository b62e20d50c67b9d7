import * as v from 'valibot';
import {SIZES} from '../core/board/board.ts';
import {TILE_SOURCES} from '../core/board/deal.ts';
import {UNPRINTABLE} from '../core/game/players.ts';
import {LIMITS} from '../core/game/rules.ts';
import {isDate} from '../core/profile/calendar.ts';
import {parseInitials} from '../core/profile/top-ten.ts';
import {DENSITIES} from '../core/solver/density.ts';
import {MAX_WORD_LENGTH} from '../core/words/letters.ts';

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
