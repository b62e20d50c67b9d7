import {rm} from 'node:fs/promises';
import pLimit from 'p-limit';
import {faultOf} from '../../core/faults.ts';
import type {BadEntry, Notify} from '../../host/notices.ts';
import type {Stored} from '../../host/store.ts';
import {retryWhileBusy} from './errors.ts';
import {decode, type Format, versionOf} from './format.ts';
import {withLock} from './lock.ts';
import {followLinks, keepCopy, replaceFile, sweep} from './replace-file.ts';

type Reading<Value> = {value: Value} & (
	| {status: 'good'; version: number}
	/** With no bad entries named, the whole file is damaged. */
	| {status: 'damaged'; badEntries: BadEntry[]}
	| {status: 'off-limits'}
);

/** Writes a value in the current version. Only under the file's lock. */
export const writeStored = <Value>(path: string, format: Format<Value>, data: Value) =>
	replaceFile(path, (temporary, mode) =>
		format.backend.write(temporary, {version: versionOf(format), data}, format.secret ? 0o600 : mode),
	);

/** A file of the form `{version, data}`, under the rules that all stored data follows. */
export function storedFile<Value>(path: string, format: Format<Value>, notify: Notify): Stored<Value> {
	const {what, empty, backend} = format;
	const current = versionOf(format);

	async function inspect(): Promise<Reading<Value>> {
		try {
			const content = await retryWhileBusy(() => backend.read(followLinks(path)));
			if (!content) return {status: 'good', value: empty, version: current};
			if (content.version <= current) {
				const decoded = decode(format, content);
				if (decoded?.badEntries.length === 0) return {status: 'good', value: decoded.value, version: content.version};
				return {status: 'damaged', value: empty, badEntries: [], ...decoded};
			}
			notify({code: 'newer', what, path});
		} catch (error) {
			if (error instanceof SyntaxError) return {status: 'damaged', value: empty, badEntries: []};
			notify({code: 'unreadable', what, path, cause: faultOf(error)});
		}
		return {status: 'off-limits', value: empty};
	}

	/** Reads the file, and moves damage aside. It needs the lock: another program may just have repaired the file. */
	async function inspectAndRepair(): Promise<Reading<Value>> {
		const reading = await inspect();
		if (reading.status !== 'damaged') return reading;
		const {value, badEntries} = reading;
		const original = await keepCopy(path, number => `${path}.damaged-${number}`);
		await (value === null ? rm(path) : writeStored(path, format, value));
		notify({code: 'damaged', what, original, badEntries});
		return {status: 'good', value, version: current};
	}

	async function read(): Promise<Value> {
		const reading = await inspect();
		if (reading.status !== 'damaged') return reading.value;
		try {
			return (await withLock(path, inspectAndRepair)).value;
		} catch (error) {
			const {badEntries} = reading;
			const cause = {code: 'stuck-damaged', cause: faultOf(error)} as const;
			notify(
				badEntries.length > 0
					? {code: 'damaged', what, original: path, badEntries}
					: {code: 'unreadable', what, path, cause},
			);
			return reading.value;
		}
	}

	async function updateLocked(change: (value: Value) => Value) {
		await sweep(path).catch(() => {});
		const before = await inspectAndRepair();
		const value = change(before.value);
		if (before.status !== 'good') return {value, saved: false};
		if (value === before.value) return {value, saved: true};
		const {version} = before;
		if (version < current)
			await keepCopy(path, number => `${path}.version-${version}${number > 1 ? `-${number}` : ''}`);
		await writeStored(path, format, value);
		return {value, saved: true};
	}

	async function update(change: (value: Value) => Value) {
		try {
			return await withLock(path, () => updateLocked(change));
		} catch (error) {
			const value = change((await inspect()).value);
			notify({code: 'unsaved', what, path, cause: faultOf(error)});
			return {value, saved: false};
		}
	}

	// One program's own reads and writes keep their order.
	const inTurn = pLimit(1);
	return {read: () => inTurn(read), update: change => inTurn(() => update(change))};
}
