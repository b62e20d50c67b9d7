import * as v from 'valibot';
import type {Content, FileBackend} from './file-backend.ts';
import {type EntryNames, salvage} from './salvage.ts';

/** Turns one version's data into the next one's. It runs before the schema, so it must pass junk through. */
export type Migration = (data: unknown) => unknown;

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
