// Opens the player's files, for a game or for a report.

import {type Client, openClient} from '../client/launcher.ts';
import {realEnvironment} from '../host/environment.ts';
import type {Notify} from '../host/notices.ts';
import {homeFolder} from '../storage/home.ts';
import {openStore} from '../storage/store.ts';
import {ENGLISH_CATALOGUE} from '../ui/messages/catalogue.ts';
import {faultText, noticeText} from '../ui/text/faults.ts';
import {say} from './locale.ts';
import type {Flags} from './options.ts';
import {PACKED_FOLDER} from './packed.ts';
import {CommandError, warn} from './process/exit.ts';
import {stopYoungGrowth} from './process/heap.ts';
import {printLines} from './process/output.ts';

export function openHome(notify: Notify): Promise<Client> {
	const store = openStore(homeFolder(process.env), PACKED_FOLDER, notify);
	return openClient(store, realEnvironment, {
		async network() {
			const [{networkWith}, {threadDealer}, {pagesIn}] = await Promise.all([
				import('../net/network.ts'),
				import('./dealer.ts'),
				import('./page.ts'),
			]);
			await stopYoungGrowth();
			return {
				...networkWith(fault => faultText(ENGLISH_CATALOGUE, fault), pagesIn(PACKED_FOLDER)),
				dealer: threadDealer,
				listenSsh: async (place, rooms) => (await import('./ssh.ts')).openSshListener(place, rooms, store),
			};
		},
	});
}

/** Gives each notice once, however often its cause comes up. */
export function notifyOnce(tell: (text: string) => void, speaking = () => say): Notify {
	const told = new Set<string>();
	return notice => {
		const text = noticeText(speaking(), notice);
		if (!told.has(text)) tell(text);
		told.add(text);
	};
}

/** Prints a report as lines or JSON. It fails if a file cannot be read, since the report would pass for an empty one. */
export async function report<Data>(
	{json}: Flags,
	load: (client: Client) => Promise<Data>,
	lines: (data: Data, client: Client) => string[],
	asJson = (data: Data): unknown => data,
) {
	let failure: string | undefined;
	const tell = notifyOnce(warn);
	const client = await openHome(notice => {
		if (notice.code === 'newer' || notice.code === 'unreadable') failure = noticeText(say, notice);
		else tell(notice);
	});
	await client.launcher.catchUp();
	// A file that only catching up needed does not fail the report.
	failure = undefined;
	const data = await load(client);
	if (failure) throw new CommandError(failure);
	await printLines(json ? [JSON.stringify(asJson(data))] : lines(data, client));
}
