// Writes the top ten and the history for ever, printing how many writes are done, until a test kills it.

import {writeSync} from 'node:fs';
import {openStore} from '../../source/storage/store.ts';

const store = openStore(process.argv[2], '', notice => writeSync(2, JSON.stringify(notice)));
const [record] = await store.history.read();
for (;;) {
	const {value} = await store.scores.update(([{key, entries}, ...rest]) => [
		{key, entries: [{...entries[0], score: entries[0].score + 1}]},
		...rest,
	]);
	await store.history.add({...record, id: `${value[0].entries[0].score}`}, false);
	writeSync(1, `${value[0].entries[0].score}\n`);
}
