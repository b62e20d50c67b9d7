import * as v from 'valibot';
import {checkLineUp} from '../../core/game/players.ts';
import {RULE_SET_NAMES} from '../../core/game/rules.ts';
import {DEFAULT_SETTINGS, type Settings, THEME_NAMES} from '../../core/records/settings.ts';
import {ENGLISH} from '../../core/words/language.ts';
import {initials, languageId, playerName, playerSpec, ruleChoices, serverUrl} from '../../protocol/schemas/fields.ts';
import {jsonBackend} from '../files/file-backend.ts';
import {formatOf, isObject} from '../files/format.ts';

/** Adds version 2's settings: a name and a server for rooms, and three switches. The schema fills in the rest. */
const withNewSettings = (settings: unknown) =>
	isObject(settings) ? {...settings, name: null, server: null, ascii: false, motion: true, bell: true} : settings;

const seats = v.pipe(
	v.array(playerSpec),
	v.check(specs => !checkLineUp(specs)),
);

export const SETTINGS = formatOf<Settings>()({
	what: 'settings',
	migrations: [withNewSettings],
	schema: v.pipe(
		v.custom(isObject),
		v.object({
			initials: v.nullable(initials),
			name: v.nullable(playerName),
			server: v.nullable(serverUrl),
			language: v.optional(languageId, ENGLISH.id),
			theme: v.picklist(THEME_NAMES),
			ascii: v.boolean(),
			motion: v.boolean(),
			bell: v.boolean(),
			lengthCounts: v.boolean(),
			lastPlayed: v.picklist(RULE_SET_NAMES),
			setups: v.record(v.picklist(RULE_SET_NAMES), ruleChoices),
			seats,
			tableSeats: v.optional(v.nullable(seats), null),
		}),
	),
	entries: {'*': 'setting', 'setups.*': 'setup'},
	empty: DEFAULT_SETTINGS,
	backend: jsonBackend,
});
