import * as v from 'valibot';
import type {Content, FileBackend} from './file-backend.ts';

type Key = string | number;
type Holder = Record<Key, unknown>;

/** By where such an entry stands, with `*` for any key: what to call it, given its key and all that encloses it. */
type EntryNames = Record<string, (key: Key, enclosing: readonly unknown[]) => string>;

type Salvageable<Value> = {schema: v.GenericSchema<unknown, Value>; entries: EntryNames; empty: Value};

type Salvaged<Value> = {value: Value; badEntries: string[]};

const MAX_SHOWN = 24;

function complaint(field: unknown, value: unknown): string {
	const subject = typeof field === 'string' ? `"${field}"` : 'it';
	if (value === undefined) return `${subject} is missing`;
	const shown = JSON.stringify(value);
	return `${subject} cannot be ${shown.length > MAX_SHOWN ? `${shown.slice(0, MAX_SHOWN)}...` : shown}`;
}

/** The smallest entry that holds what the schema refused. */
function entryWith(issue: v.BaseIssue<unknown>, names: EntryNames) {
	const path = issue.path ?? [];
	const [place] = Object.keys(names)
		.map(pattern => pattern.split('.'))
		.filter(steps => steps.every((step, depth) => path[depth] && (step === '*' || step === path[depth].key)))
		.sort((a, b) => b.length - a.length);
	if (!place) return undefined;
	const enclosing = path.slice(0, place.length).map(({input}) => input);
	const key = path[place.length - 1]!.key as Key;
	const last = path.at(-1)!;
	const why =
		last.origin === 'key' && last.value !== undefined
			? 'no such name'
			: complaint(path.length > place.length && last.key, last.value);
	return {holder: enclosing.at(-1) as Holder, key, description: `${names[place.join('.')]!(key, enclosing)} (${why})`};
}

/** Takes the bad entries out of `data`, and names them. Undefined if the fault is in no entry, but in the whole. */
function salvage<Value>(
	{schema, entries, empty}: Salvageable<Value>,
	data: unknown,
	issues: readonly v.BaseIssue<unknown>[],
): Salvaged<Value> | undefined {
	const bad = new Map<Holder, Map<Key, string>>();
	for (const issue of issues) {
		const entry = entryWith(issue, entries);
		if (entry) bad.set(entry.holder, (bad.get(entry.holder) ?? new Map()).set(entry.key, entry.description));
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
	/** What the player would call it. */
	what: string;
	/** The first takes version 1 to version 2, and so on. */
	migrations: readonly Migration[];
	/** Of the current version. */
	schema: v.GenericSchema<unknown, Value>;
	/** The parts that can be bad alone. */
	entries: EntryNames;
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

/** For a version that only adds what older data may lack. Its number keeps an older release from dropping that. */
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
