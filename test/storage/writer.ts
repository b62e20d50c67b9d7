// Writes the top ten and the history for ever, printing how many writes are done, until a test kills it.
import {writeSync} from 'node:fs';
import {openStore} from '../../source/storage/store.ts';

const store = openStore(process.argv[2], '', notice => writeSync(2, JSON.stringify(notice)));
for (;;) {
	const {value} = await store.scores.update(([{table, entries}, ...rest]) => [
		{table, entries: [{...entries[0], score: entries[0].score + 1}]},
		...rest,
	]);
	await store.history.update(history => [...history, history[0]]);
	writeSync(1, `${value[0].entries[0].score}\n`);
}
