import {readdirSync} from 'node:fs';
import {open, readFile, stat} from 'node:fs/promises';
import {join} from 'node:path';
import pLimit from 'p-limit';
import {faultOf} from '../core/faults.ts';
import {addRecord, type GameRecord} from '../core/records/history.ts';
import type {Notify} from '../host/notices.ts';
import type {History} from '../host/store.ts';
import {isAbsent, retryWhileBusy} from './files/errors.ts';
import {versionOf} from './files/format.ts';
import {withLock} from './files/lock.ts';
import {makeFolder} from './files/make-folder.ts';
import {copyWhole, sweep} from './files/replace-file.ts';
import {storedFile, writeStored} from './files/stored-file.ts';
import {HISTORY} from './formats/records.ts';

/** The size at which the latest games are archived: about 80, few enough to rewrite between two keys. */
export const FULL_BYTES = 48 * 1024;

/** A file's version, if that comes first in it. The rest is not read, since version 1 can be of any size. */
async function leadingVersion(path: string): Promise<number | undefined> {
	const file = await retryWhileBusy(() => open(path, 'r'));
	const {buffer} = await file.read(Buffer.alloc(64), 0, 64, 0).finally(() => file.close());
	const [, version] = /^\ufeff?\s*{\s*"version"\s*:\s*(\d+)\s*,/.exec(buffer.toString()) ?? [];
	return version === undefined ? undefined : Number(version);
}

/** Opens the history. The latest games are in `history.json`, which when full becomes the next file in `history/`. */
export function openHistory(home: string, notify: Notify): History {
	const {what} = HISTORY;
	const [path, archive] = [join(home, 'history.json'), join(home, 'history')];
	const latest = storedFile(path, HISTORY, notify);
	const partPath = (number: number) => join(archive, `${String(number).padStart(6, '0')}.json`);

	function partNumbers(): number[] {
		try {
			const names = readdirSync(archive).filter(name => /^\d{6}\.json$/.test(name));
			return names.map(name => Number.parseInt(name, 10)).sort((a, b) => a - b);
		} catch (error) {
			if (isAbsent(error)) return [];
			throw error;
		}
	}

	async function isFull(): Promise<boolean> {
		const {size} = await stat(path).catch(() => ({size: 0}));
		return size >= FULL_BYTES && ((await leadingVersion(path)) ?? Infinity) <= versionOf(HISTORY);
	}

	async function archiveIfFull(): Promise<void> {
		if (!(await isFull())) return;
		await makeFolder(archive);
		const part = partPath((partNumbers().at(-1) ?? 0) + 1);
		await sweep(part);
		await copyWhole(path, part);
		await writeStored(path, HISTORY, []);
	}

	/** Whether a game is in the archive. Searching the bytes takes a fraction of the time of reading the games. */
	async function isArchived(id: string): Promise<boolean> {
		for (const number of partNumbers().reverse()) {
			if ((await readFile(partPath(number))).includes(JSON.stringify(id))) return true;
		}
		return false;
	}

	async function add(record: GameRecord, maybeAdded: boolean): Promise<boolean> {
		try {
			if (await isFull()) await withLock(path, archiveIfFull);
			if (maybeAdded && (await isArchived(record.id))) return true;
		} catch (error) {
			notify({code: 'unsaved', what, path, cause: faultOf(error)});
			return false;
		}
		return (await latest.update(history => addRecord(history, record))).saved;
	}

	async function read(): Promise<GameRecord[]> {
		// The latest first: if another program archives them meanwhile, they are read twice and not missed.
		const newest = await latest.read();
		const parts: GameRecord[][] = [];
		try {
			for (const number of partNumbers()) parts.push(await storedFile(partPath(number), HISTORY, notify).read());
		} catch (error) {
			notify({code: 'unreadable', what, path: archive, cause: faultOf(error)});
		}
		// A program killed while archiving leaves the same games in two files.
		const seen = new Set<string>();
		return [...parts, newest].flatMap(part => {
			const fresh = part.filter(({id}) => !seen.has(id));
			for (const {id} of fresh) seen.add(id);
			return fresh;
		});
	}

	async function amend(id: string, change: Partial<GameRecord>): Promise<void> {
		await latest.update(games =>
			games.some(game => game.id === id) ? games.map(game => (game.id === id ? {...game, ...change} : game)) : games,
		);
	}

	const inTurn = pLimit(1);
	return {
		read: () => inTurn(read),
		add: (record, maybeAdded) => inTurn(() => add(record, maybeAdded)),
		amend: (id, change) => inTurn(() => amend(id, change)),
	};
}
