import * as v from 'valibot';
import {lastOf} from '../../core/lists.ts';
import type {BadEntry, EntryKind, FileKind} from '../../host/notices.ts';
import type {Content, FileBackend} from './file-backend.ts';

type Key = string | number;
type Holder = Record<Key, unknown>;

/** The entries that can be bad alone, by where they stand, with `*` for any key. */
type EntryKinds = Record<string, EntryKind>;

type Salvageable<Value> = {schema: v.GenericSchema<unknown, Value>; entries: EntryKinds; empty: Value};
type Salvaged<Value> = {value: Value; badEntries: BadEntry[]};

const labelOf = (key: unknown) => (typeof key === 'number' ? key + 1 : String(key));

/** The smallest entry that holds what the schema refused. */
function entryWith({path}: v.BaseIssue<unknown>, kinds: EntryKinds) {
	if (!path) return undefined;
	const [place] = Object.entries(kinds)
		.map(([pattern, kind]) => ({steps: pattern.split('.'), kind}))
		.filter(({steps}) => steps.every((step, depth) => path[depth] && (step === '*' || step === path[depth].key)))
		.sort((a, b) => b.steps.length - a.steps.length);
	const own = place && path[place.steps.length - 1];
	if (!own) return undefined;
	const last = lastOf(path);
	const entry: BadEntry = {
		kind: place.kind,
		label: labelOf(own.key),
		within: labelOf(path[0].key),
		complaint: last.value === undefined ? 'missing' : last.origin === 'key' ? 'unknown' : 'wrong',
		field: last !== own && typeof last.key === 'string' ? last.key : undefined,
		value: JSON.stringify(last.value) ?? '',
	};
	return {holder: own.input as Holder, key: own.key as Key, entry};
}

/** Takes the bad entries out of `data`, and names them. Undefined if the fault is in no entry, but in the whole. */
function salvage<Value>(
	{schema, entries, empty}: Salvageable<Value>,
	data: unknown,
	issues: readonly v.BaseIssue<unknown>[],
): Salvaged<Value> | undefined {
	const bad = new Map<Holder, Map<Key, BadEntry>>();
	for (const issue of issues) {
		const found = entryWith(issue, entries);
		if (found) bad.set(found.holder, (bad.get(found.holder) ?? new Map()).set(found.key, found.entry));
	}
	for (const [holder, keys] of bad) {
		if (Array.isArray(holder))
			for (const index of [...keys.keys()].sort((a, b) => Number(b) - Number(a))) holder.splice(Number(index), 1);
		else {
			for (const key of keys.keys()) {
				const usual = holder === data && empty && Object.hasOwn(empty, key) ? (empty as Holder)[key] : undefined;
				if (usual === undefined) delete holder[key];
				else holder[key] = usual;
			}
		}
	}
	if (bad.size === 0) return undefined;

	// A check on a whole runs only once its parts are good, so it may find more.
	const parsed = v.safeParse(schema, data);
	const rest = parsed.success
		? {value: parsed.output, badEntries: []}
		: salvage({schema, entries, empty}, data, parsed.issues);
	return (
		rest && {
			value: rest.value,
			badEntries: [...[...bad.values()].flatMap(keys => [...keys.values()]), ...rest.badEntries],
		}
	);
}

/** Turns one version's data into the next one's. It runs before the schema, so it must pass junk through. */
type Migration = (data: unknown) => unknown;

export type Format<Value> = {
	what: FileKind;
	/** The first takes version 1 to version 2, and so on. */
	migrations: readonly Migration[];
	/** Of the current version. */
	schema: v.GenericSchema<unknown, Value>;
	entries: EntryKinds;
	empty: Value;
	backend: FileBackend;
	/** Whether it can hold a room's secrets, and so starts out readable only by its owner. */
	secret?: boolean;
};

type Named<Key extends string> = string extends Key ? '*' : Key;

/** Every field of a type at any depth, as in `game.rounds.turns.found`. */
type Fields<Type> = Type extends readonly (infer Item)[]
	? Fields<Item>
	: Type extends object
		? {[Key in keyof Type & string]-?: Named<Key> | `${Named<Key>}.${Fields<Type[Key]>}`}[keyof Type & string]
		: never;

type Lost<Value, Schema extends v.GenericSchema> = Exclude<Fields<Value>, Fields<v.InferOutput<Schema>>>;

/**
 * Makes a format for a type. A schema drops the fields that it does not name, so one that forgot an optional field
 * would lose it on every read. The compiler refuses such a schema here, and names the field as `lost`.
 */
export const formatOf =
	<Value>() =>
	<Schema extends v.GenericSchema<unknown, Value>>(
		format: Format<Value> & {schema: Schema} & ([Lost<Value, Schema>] extends [never]
				? unknown
				: {lost: Lost<Value, Schema>}),
	): Format<Value> =>
		format;

/** The migration for a version that only adds fields. The new number keeps an older release from dropping them. */
export const unchanged: Migration = data => data;

export const versionOf = ({migrations}: Pick<Format<unknown>, 'migrations'>) => migrations.length + 1;

export const isObject = (value: unknown): value is Record<string, unknown> =>
	typeof value === 'object' && value !== null && !Array.isArray(value);

/** The value in a file of this version or an older one, and its bad entries. Undefined if none of it can be used. */
export function decode<Value>(format: Format<Value>, {version, data}: Content) {
	const current = format.migrations.slice(version - 1).reduce((older, migrate) => migrate(older), data);
	const parsed = v.safeParse(format.schema, current);
	return parsed.success ? {value: parsed.output, badEntries: []} : salvage(format, current, parsed.issues);
}
