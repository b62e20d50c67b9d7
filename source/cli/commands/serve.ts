import {join} from 'node:path';
import type {Fault} from '../../core/faults.ts';
import {realEnvironment} from '../../host/environment.ts';
import type {SshListener} from '../../host/network.ts';
import type {Notify} from '../../host/notices.ts';
import {ServerRooms} from '../../host/server/server-rooms.ts';
import {secretText, serverKey} from '../../net/network.ts';
import {inviteOf} from '../../net/server-invites.ts';
import {listenAsServer} from '../../net/websocket/server-listener.ts';
import {USUAL_SSH_PORT} from '../../protocol/limits.ts';
import {tidy} from '../../storage/files/replace-file.ts';
import {homeFolder} from '../../storage/home.ts';
import {openWordData} from '../../storage/packs/word-data.ts';
import {claimServerHome} from '../../storage/server-owner.ts';
import {openServerSaves, prepareServerSaves} from '../../storage/server-saves.ts';
import {ENGLISH_CATALOGUE} from '../../ui/messages/catalogue.ts';
import {faultText, noticeText} from '../../ui/text/faults.ts';
import {threadDealer} from '../dealer.ts';
import {say} from '../locale.ts';
import {DEFAULT_MAX_ROOMS, type Flags} from '../options.ts';
import {PACKED_FOLDER} from '../packed.ts';
import {pagesIn} from '../page.ts';
import {isLeaving, onExit, runAsService, UsageError, warn} from '../process/exit.ts';
import {collectSooner, keepHeapSmall} from '../process/heap.ts';
import {queueTerminalOutput} from '../process/non-blocking.ts';
import {ServerLog} from '../process/server-log.ts';

const GOOD_KEY_LENGTH = 16;
/** How soon the same notice may be logged again. A full disk fails every save, every second. */
const NOTICE_REPEAT_MS = 60_000;

/** Scripts read the server's standard output, so all of it is in English whatever the locale. */
const output = new ServerLog();
const log = (line: string) => output.log(line);

/** Why rooms cannot be saved, for `/health`. Anybody may read that, so it names no path. */
const describeCause = (fault: Fault) =>
	fault.code === 'system' ? faultText(ENGLISH_CATALOGUE, {...fault, message: fault.errno ?? fault.code}) : fault.code;

function loggedNotices(): Notify {
	let last = {text: '', at: 0};
	return notice => {
		const [text, at] = [noticeText(ENGLISH_CATALOGUE, notice), performance.now()];
		if (text === last.text && at - last.at < NOTICE_REPEAT_MS) return;
		last = {text, at};
		log(text);
	};
}

/** The key that opening a room takes, or null if anyone may open one. */
function keyFor(flags: Flags): string | null {
	const key = serverKey();
	if (flags.public) return null;
	if (key === '') throw new UsageError(say.serveCommand.needsKey());
	if (key.length < GOOD_KEY_LENGTH) warn(say.serveCommand.weakKey({length: GOOD_KEY_LENGTH}));
	return key;
}

export async function serve(flags: Flags): Promise<void> {
	const {listen = null, port, maxRooms = DEFAULT_MAX_ROOMS} = flags;
	let allSaved = true;
	runAsService(() => (allSaved ? 0 : 1));
	onExit(() => output.flush());
	queueTerminalOutput();
	const key = keyFor(flags);
	const notify = loggedNotices();
	const home = homeFolder(process.env);
	const folder = join(home, 'server');
	// The home comes first, so that a second server started by mistake touches none of the first one's files.
	onExit(await claimServerHome(home));
	await prepareServerSaves(folder);
	const {words, define, spell, languages, rudeness} = openWordData(PACKED_FOLDER, notify, home);
	let ssh: SshListener | undefined;
	const rooms = new ServerRooms({
		saves: openServerSaves(folder, notify),
		environment: realEnvironment,
		words: ({language}) => words({language}),
		isRude: await rudeness(),
		// The words are loaded now, since a damaged pack met in the middle of a room would stop the server.
		speaks(id) {
			try {
				return languages().some(({language}) => language.id === id && Boolean(words({language})));
			} catch {
				return false;
			}
		},
		maxRooms,
		dealer: threadDealer,
		secretText,
		locationOf: access => ({
			onServer: true,
			invites: [inviteOf(access, flags.web)],
			get ssh() {
				return ssh;
			},
		}),
		log,
		droppedLogLines: () => output.dropped,
		describeCause,
	});

	const page = flags.web ? pagesIn(PACKED_FOLDER) : undefined;
	const listener = await listenAsServer(
		{listen, port},
		{rooms, key, log, page, describe: fault => faultText(ENGLISH_CATALOGUE, fault)},
	);
	if (flags.ssh || flags.sshPort !== undefined) {
		const place = {listen, port: flags.sshPort ?? (port === 0 ? 0 : USUAL_SSH_PORT)};
		const sshRooms = {find: (secret: string) => rooms.find(secret), guessable: false, report: log};
		ssh = await (await import('../ssh.ts')).openSshListener(place, sshRooms, {define, spell, notify});
	}
	await Promise.all([rooms.start(), tidy(folder)]);
	if (isLeaving()) return;
	listener.open();
	onExit(async () => {
		// The rooms are waited for alone, so that a port that fails to close cannot cut their saving short.
		const saving = rooms.stop();
		const closing = Promise.allSettled([listener.close(), ssh?.close()]);
		allSaved = await saving.catch(() => false);
		await closing;
		log(allSaved ? 'stopped, with every room saved' : 'stopped, with rooms that could not be saved');
	});
	output.print(`Serving at ${listener.url}`);
	if (ssh) log(`SSH on port ${ssh.port}, host key ${ssh.fingerprint}`);
	await Promise.all([keepHeapSmall(), collectSooner()]);
	log(
		`started with ${rooms.health.rooms} of ${maxRooms} rooms; ${key === null ? 'anyone may open one' : 'opening one needs the key'}`,
	);
}
