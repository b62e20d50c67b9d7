import {join} from 'node:path';
import * as v from 'valibot';
import type {Notify} from '../host/notices.ts';
import {jsonBackend} from './files/file-backend.ts';
import type {Format} from './files/format.ts';
import {storedFile} from './files/stored-file.ts';

type KeyMaker = {make(): string; isUsable(key: string): boolean};

const formatFor = ({isUsable}: KeyMaker): Format<string | null> => ({
	what: 'host-key',
	migrations: [],
	schema: v.pipe(v.string(), v.check(isUsable)),
	entries: {},
	empty: null,
	backend: jsonBackend,
	secret: true,
});

/** This machine's private key, made on first use. If it changed, `ssh` would refuse to let returning guests in. */
export async function keptHostKey(home: string, keys: KeyMaker, notify: Notify): Promise<string> {
	const file = storedFile(join(home, 'ssh-host-key.json'), formatFor(keys), notify);
	return (await file.read()) ?? (await file.update(key => key ?? keys.make())).value!;
}
