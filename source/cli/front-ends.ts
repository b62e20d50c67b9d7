import {Lobby} from '../client/lobby.ts';
import {realEnvironment} from '../host/environment.ts';
import type {Notice} from '../host/store.ts';
import {homeFolder} from '../storage/home.ts';
import {readLineBatches} from '../storage/lines.ts';
import {openStore} from '../storage/store.ts';
import type {Console} from '../ui/plain/dialogue.ts';
import {playPlain} from '../ui/plain/play.ts';
import {noticeText} from '../ui/text/faults.ts';
import type {Opening} from '../ui/tui/opening.ts';
import {exitNormally, hangUpWith, onExit, warn} from './exit.ts';
import {keepHeapSmall} from './heap.ts';
import type {Flags} from './options.ts';
import {PACKED_FOLDER} from './packed.ts';

export const isPlain = ({plain}: Flags) =>
	Boolean(plain) || !process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb';

/** Each notice is given once, however often its cause comes up. */
export function openLobby(tell: (text: string, notice: Notice) => void): Promise<Lobby> {
	const told = new Set<string>();
	const store = openStore(homeFolder(process.env), PACKED_FOLDER, notice => {
		const text = noticeText(notice);
		if (!told.has(text)) tell(text, notice);
		told.add(text);
	});
	return Lobby.open(store, realEnvironment);
}

function standardConsole(): Console {
	const lines = (async function* () {
		for await (const batch of readLineBatches(process.stdin)) yield* batch;
	})();
	return {
		readLine: async () => (await lines.next()).value as string | null | undefined,
		write: text => process.stdout.write(text),
		interactive: Boolean(process.stdin.isTTY),
		rows: process.stdout.rows || 24,
	};
}

/** Says what to open, starting a game in the lobby if there is one to start. */
type Begin = (lobby: Lobby) => Promise<Opening>;

function saveOnExit(lobby: Lobby): void {
	onExit(async () => {
		if (await lobby.leave()) process.stdout.write('The game is saved. Continue it with: boggle resume\n');
	});
}

async function runPlain(begin: Begin): Promise<void> {
	const lobby = await openLobby(warn);
	saveOnExit(lobby);
	await begin(lobby);
	await playPlain(standardConsole(), lobby, lobby.session!);
}

async function runFullScreen(begin: Begin, {theme}: Flags): Promise<void> {
	const notices: string[] = [];
	let show: ((text: string) => void) | undefined;
	const lobby = await openLobby(text => {
		notices.push(text);
		show?.(text);
	});
	// On the screen a notice has one line and a few seconds. Here it stands whole.
	onExit(() => notices.forEach(warn));
	saveOnExit(lobby);
	const {openFullScreen} = await import('../ui/tui/run.tsx');
	const opening = await begin(lobby);

	hangUpWith(process.stdin);
	const screen = openFullScreen(lobby, theme);
	onExit(screen.close);
	show = screen.notify;
	notices.forEach(show);
	await Promise.all([screen.run(opening), keepHeapSmall()]);
}

export async function play(flags: Flags, begin: Begin): Promise<void> {
	await (isPlain(flags) ? runPlain(begin) : runFullScreen(begin, flags));
	await exitNormally();
}
