import type {Client} from '../client/client.ts';
import {PlayerError} from '../core/result.ts';
import {noticeText} from '../ui/text/faults.ts';
import {openHome, tellingOnce} from './front-ends.ts';
import type {Flags} from './options.ts';
import {warn} from './process/exit.ts';
import {printLines} from './process/output.ts';

/** A report from a file that could not be read would pass for an empty one, so that is a failure. */
export async function report<Data>(
	{json}: Flags,
	load: (client: Client) => Promise<Data>,
	lines: (data: Data, client: Client) => string[],
	asJson = (data: Data): unknown => data,
) {
	let failure: string | undefined;
	const tell = tellingOnce(warn);
	const client = await openHome(notice => {
		if (notice.code === 'newer' || notice.code === 'unreadable') failure = noticeText(notice);
		else tell(notice);
	});
	await client.launcher.catchUp();
	// Only the report's own files matter.
	failure = undefined;
	const data = await load(client);
	if (failure) throw new PlayerError(failure);
	await printLines(json ? [JSON.stringify(asJson(data))] : lines(data, client));
}
