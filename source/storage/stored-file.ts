import {existsSync} from 'node:fs';
import {rename} from 'node:fs/promises';
import * as v from 'valibot';
import type {Notice, Stored} from '../host/store.ts';
import {causeOf} from './causes.ts';
import type {FileBackend} from './file-backend.ts';
import {withLock} from './lock.ts';

export type Format<Value> = {
	/** What the player would call it. */
	what: string;
	version: number;
	schema: v.GenericSchema<unknown, Value>;
	empty: Value;
	backend: FileBackend;
};

export type Notify = (notice: Notice) => void;

type Reading<Value> = {status: 'good' | 'damaged' | 'off-limits'; value: Value};

function unusedName(stem: string): string {
	let number = 1;
	while (existsSync(`${stem}-${number}`)) number++;
	return `${stem}-${number}`;
}

/** A file of the form `{version, data}`, under the rules that all stored data follows. */
export function storedFile<Value>(path: string, format: Format<Value>, notify: Notify): Stored<Value> {
	const {what, version, schema, empty, backend} = format;
	let queue: Promise<unknown> = Promise.resolve();

	async function inspect(): Promise<Reading<Value>> {
		try {
			const content = await backend.read(path);
			if (!content) return {status: 'good', value: empty};
			if ((content.version as number) <= version) {
				const parsed = v.safeParse(schema, content.data, {abortEarly: true});
				if (parsed.success && content.version === version) return {status: 'good', value: parsed.output};
				return {status: 'damaged', value: empty};
			}
			notify({code: 'newer', what, path});
		} catch (error) {
			if (error instanceof SyntaxError) return {status: 'damaged', value: empty};
			notify({code: 'unreadable', what, path, cause: causeOf(error)});
		}
		return {status: 'off-limits', value: empty};
	}

	/** Only under the lock: another program may just have replaced the damaged file with a good one. */
	async function inspectAndRepair(): Promise<Reading<Value>> {
		const reading = await inspect();
		if (reading.status !== 'damaged') return reading;
		const to = unusedName(`${path}.damaged`);
		await rename(path, to);
		notify({code: 'moved-aside', what, to});
		return {status: 'good', value: empty};
	}

	async function read(): Promise<Value> {
		const reading = await inspect();
		if (reading.status !== 'damaged') return reading.value;
		try {
			return (await withLock(path, inspectAndRepair)).value;
		} catch (error) {
			notify({code: 'unreadable', what, path, cause: `it is damaged and cannot be moved aside (${causeOf(error)})`});
			return empty;
		}
	}

	async function update(change: (value: Value) => Value) {
		try {
			return await withLock(path, async () => {
				const before = await inspectAndRepair();
				const value = change(before.value);
				if (before.status !== 'good') return {value, saved: false};
				if (value !== before.value) await backend.write(path, {version, data: value});
				return {value, saved: true};
			});
		} catch (error) {
			const value = change((await inspect()).value);
			notify({code: 'unsaved', what, path, cause: causeOf(error)});
			return {value, saved: false};
		}
	}

	// One program's own reads and writes keep their order.
	function inTurn<Answer>(work: () => Promise<Answer>): Promise<Answer> {
		const answer = queue.then(work);
		queue = answer.catch(() => {});
		return answer;
	}

	return {read: () => inTurn(read), update: change => inTurn(() => update(change))};
}
