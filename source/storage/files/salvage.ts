import * as v from 'valibot';

type Key = string | number;
type Holder = Record<Key, unknown>;

/** By where such an entry stands, with `*` for any key: what to call it, given its key and all that encloses it. */
export type EntryNames = Record<string, (key: Key, enclosing: readonly unknown[]) => string>;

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
export function salvage<Value>(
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
