import * as v from 'valibot';
import {SIZES} from '../../core/board/board.ts';
import {TILE_SOURCES} from '../../core/board/deal.ts';
import {BOT_LEVELS, nameFault, UNPRINTABLE} from '../../core/game/players.ts';
import {CLOCK_NAMES, LIMITS, SHARED_RULES} from '../../core/game/rules.ts';
import {PLAYED_LIST_LIMITS} from '../../core/game/word-list.ts';
import {isWithin} from '../../core/numbers.ts';
import {isDate} from '../../core/records/calendar.ts';
import {parseInitials} from '../../core/records/top-ten.ts';
import {DENSITIES} from '../../core/solver/fair-boards.ts';
import {isLanguage, isLanguageId, type Language} from '../../core/words/language.ts';
import {isSpelling, MAX_WORD_LENGTH} from '../../core/words/letters.ts';

import {parseUrl} from '../invite.ts';

// Text from a file or a peer is checked here, once. After that it is trusted, and drawn as it is.

// Each field is one predicate, since a pipe of checks would double the time that a long history takes to read.

const textWhere = (accepts: (text: string) => boolean) =>
	v.custom<string>(value => typeof value === 'string' && accepts(value));

const isText = (value: string) => value.length <= 200 && !UNPRINTABLE.test(value);

export const text = textWhere(isText);
export const word = textWhere(value => value.length <= MAX_WORD_LENGTH && isSpelling(value));
export const playerName = textWhere(value => isText(value) && !nameFault(value));
export const secretText = textWhere(value => /^[\w-]{16,64}$/.test(value));
/** A server's URL. It ends in a slash, and has nothing that a shell would act on, since an invite is made of it. */
export const serverUrl = textWhere(
	value => /^wss?:\/\/[\w:/.[\]-]{1,150}\/$/.test(value) && parseUrl(value) !== undefined,
);
/** A room's page, with the secret. */
export const pageUrl = textWhere(value => /^https?:\/\/[\w:/.[\]-]{1,170}#\w{1,12}$/.test(value));
export const languageId = textWhere(isLanguageId);
export const challengeCode = textWhere(value => /^[0-9A-Za-z]+$/.test(value));
export const date = textWhere(isDate);
export const initials = textWhere(value => parseInitials(value) === value);

export const between = (limits: {min: number; max: number}) => v.custom<number>(value => isWithin(value, limits));
export const count = between({min: 0, max: Number.MAX_SAFE_INTEGER});

export const listOf = <Item>(item: v.GenericSchema<unknown, Item>, most: number) =>
	v.pipe(v.array(v.unknown()), v.maxLength(most), v.array(item));

export const perPlayer = <Item>(item: v.GenericSchema<unknown, Item>) => listOf(item, LIMITS.roomPlayers.max);

export const level = v.picklist(BOT_LEVELS);

/** The rules that a player can choose. */
export const choosableRules = {
	tiles: v.picklist(TILE_SOURCES),
	size: v.picklist(SIZES),
	density: v.picklist(DENSITIES),
	minLength: between(LIMITS.minLength),
	seconds: v.nullable(between(LIMITS.seconds)),
	target: v.nullable(between(LIMITS.target)),
	rounds: between(LIMITS.rounds),
	family: v.boolean(),
	shared: v.picklist(SHARED_RULES),
	ownDice: v.boolean(),
	clock: v.picklist(CLOCK_NAMES),
	puzzle: v.boolean(),
	language: v.pipe(
		v.custom<Language>(isLanguage),
		v.transform(
			({id, name, letters, spellings, capitals, ignored, values, qu}): Language => ({
				id,
				name,
				letters,
				spellings,
				...(capitals && {capitals}),
				...(ignored && {ignored}),
				values,
				qu,
			}),
		),
	),
	skipCapitalised: v.literal(true),
};

export const ruleChoices = v.partial(v.object(choosableRules));

export const handicapped = {minLength: v.optional(choosableRules.minLength)};

export const playerSpec = v.union([v.object({name: text, ...handicapped}), v.object({level, ...handicapped})]);

export const givenWord = v.object({word, text});

/** The words of a list to play, as they were typed. */
export const givenTexts = listOf(v.pipe(text, v.maxLength(MAX_WORD_LENGTH)), 2 * PLAYED_LIST_LIMITS.words);

export const handicap = v.object({name: playerName, minLength: choosableRules.minLength});
