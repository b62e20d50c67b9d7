import * as v from 'valibot';
import {RULE_SET_NAMES} from '../../core/game/rules.ts';
import {type ScoreTable, TABLE_SIZE} from '../../core/records/top-ten.ts';
import {choosableRules, count, date, initials, text, word} from '../../protocol/schemas/fields.ts';
import {confBackend} from '../files/file-backend.ts';
import {formatOf, isObject} from '../files/format.ts';

const name = v.picklist(RULE_SET_NAMES);
const {tiles, size, density, minLength, seconds} = choosableRules;

const language = v.optional(text);

const tableKey = v.variant('kind', [
	v.object({
		kind: v.literal('standard'),
		name,
		size,
		seconds,
		minLength,
		tiles,
		density,
		language,
		clock: v.optional(choosableRules.clock),
	}),
	v.object({kind: v.literal('custom'), name, language}),
	v.object({kind: v.literal('titled'), title: text}),
]);

const VERSION_1_TITLE =
	/^(Classic|Freeplay|Rush) (?:custom|(\d)x\2, (?:no clock|(0|[1-9]\d*):([0-5]\d)), ([1-9]\d*)\+ letters(, modern dice)?(?:, (low|medium|high) density)?)$/;

function keyOfTitle(title: unknown): unknown {
	const [, name, size, minutes, seconds, minLength, modern, density = 'any'] =
		VERSION_1_TITLE.exec(String(title)) ?? [];
	const key = {
		kind: size ? 'standard' : 'custom',
		name: name?.toLowerCase(),
		size: Number(size),
		seconds: minutes ? 60 * Number(minutes) + Number(seconds) : null,
		minLength: Number(minLength),
		tiles: modern ? 'modern' : name === 'Freeplay' ? 'letters' : 'classic',
		density,
	};
	return v.is(tableKey, key) ? key : {kind: 'titled', title};
}

/** Version 1 knew a table by its English title. */
const keyByRules = (tables: unknown) =>
	Array.isArray(tables)
		? tables.map(table => (isObject(table) ? {key: keyOfTitle(table.table), entries: table.entries} : table))
		: tables;

const entries = v.pipe(
	v.array(v.object({initials, score: count, date, bestWord: word, game: text})),
	v.checkItems((_, place) => place < TABLE_SIZE),
);

export const SCORES = formatOf<ScoreTable[]>()({
	what: 'high scores',
	migrations: [keyByRules],
	schema: v.array(v.object({key: tableKey, entries})),
	entries: {
		'*': table => `table ${Number(table) + 1}`,
		'*.entries.*': (place, [tables, table]) =>
			`entry ${Number(place) + 1} of table ${(tables as unknown[]).indexOf(table) + 1}`,
	},
	empty: [],
	backend: confBackend,
});
