import {realEnvironment} from '../host/environment.ts';
import type {Place, SshListener, SshRooms} from '../host/network.ts';
import type {Store} from '../host/store.ts';
import {hostKeys, listenSsh} from '../net/ssh/listener.ts';
import {homeFolder} from '../storage/home.ts';
import {keptHostKey} from '../storage/host-key.ts';
import {ENGLISH_CATALOGUE} from '../ui/messages/catalogue.ts';
import {interfaceAmong, localesIn} from '../ui/messages/interfaces.ts';
import {yogaLoaded} from '../ui/terminal/ink/fast-paths/yoga-layout.ts';
import {faultText} from '../ui/text/faults.ts';
import {openSshScreen} from '../ui/tui/ssh-guest/guest-screen.ts';
import {catalogueFor} from './locale.ts';

/** Listens for SSH guests, and gives each one a full screen. */
export async function openSshListener(
	place: Place,
	rooms: SshRooms,
	{define, spell, notify}: Pick<Store, 'define' | 'spell' | 'notify'>,
): Promise<SshListener> {
	const [hostKey] = await Promise.all([keptHostKey(homeFolder(process.env), hostKeys, notify), yogaLoaded]);
	const parts = {environment: realEnvironment, define, spell, report: rooms.report};
	return listenSsh(place, rooms, hostKey, {
		open: guest => openSshScreen(guest, {...parts, say: catalogueFor(interfaceAmong(localesIn(guest.variables)))}),
		describe: fault => faultText(ENGLISH_CATALOGUE, fault),
	});
}
