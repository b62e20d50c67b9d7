// Runs a game in plain mode or on the full screen.

import {setImmediate} from 'node:timers/promises';
import type {Client} from '../client/launcher.ts';
import {ENGLISH} from '../core/words/language.ts';
import {readLineBatches} from '../storage/files/lines.ts';
import {withWordsOf} from '../ui/messages/catalogue.ts';
import {type Console, Dialogue} from '../ui/plain/dialogue.ts';
import {GameLink} from '../ui/plain/game-link.ts';
import {pausePlain, playPlain} from '../ui/plain/play.ts';
import type {Opening} from '../ui/tui/runtime/effects.ts';
import {notifyOnce, openHome} from './home.ts';
import {CHOSEN_INTERFACE, say, screenCatalogue} from './locale.ts';
import type {Flags} from './options.ts';
import {exitNormally, hangUpWith, isLeaving, onExit, warn} from './process/exit.ts';
import {keepHeapSmall} from './process/heap.ts';
import {handleSuspension} from './process/job-control.ts';
import {queueTerminalOutput} from './process/non-blocking.ts';

/**
 * Puts text on the system's clipboard, for the many terminals that ignore OSC 52. Over SSH that would be the wrong
 * machine's. A system with no clipboard program is no failure, since the text is on the screen too.
 */
export async function copyToSystem(text: string): Promise<void> {
	if (process.env.SSH_CONNECTION || process.env.SSH_CLIENT || process.env.SSH_TTY) return;
	await (await import('tinyclip')).writeText(text).catch(() => {});
}

/** How long to read lines before yielding to the event loop. Endless input would otherwise starve signals and timers. */
const BUSY_MS = 20;

const usesScreenReader = () => process.env.INK_SCREEN_READER === 'true';

/** Standard input and output, for plain mode. */
function standardConsole(language: () => string): Console {
	const lines = (async function* () {
		for await (const batch of readLineBatches(process.stdin, language())) yield* batch;
	})();
	let yieldedAt = performance.now();

	return {
		async readLine() {
			// A slow reader holds the game back, instead of filling the memory.
			if (process.stdout.writableNeedDrain) await new Promise(resolve => process.stdout.once('drain', resolve));
			if (performance.now() - yieldedAt > BUSY_MS) {
				await setImmediate();
				yieldedAt = performance.now();
			}
			const next = await lines.next();
			return next.done ? undefined : next.value;
		},
		write: text => process.stdout.write(text),
		interactive: Boolean(process.stdin.isTTY),
		rows: process.stdout.rows || 24,
		ring: () => process.stdout.isTTY && process.stdout.write('\x07'),
		spoken: usesScreenReader(),
	};
}

export const isPlain = ({plain}: Flags) =>
	Boolean(plain) || !process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb' || usesScreenReader();

/** Launches the game, if there is one, and returns what the front end should open with. In plain mode it may `ask` a person. */
type Begin = (client: Client, ask?: Dialogue['ask']) => Promise<Opening>;

function saveOnExit({launcher}: Client, speaking = () => say): void {
	onExit(async byChoice => {
		if (await launcher.leave(!byChoice)) process.stdout.write(`${speaking().programExit.saved()}\n`);
	});
}

async function runPlain(begin: Begin): Promise<void> {
	// A room in this program must play on while its terminal is stopped.
	queueTerminalOutput();
	const client = await openHome(notifyOnce(warn));
	saveOnExit(client);
	let {language} = client.profile.settings;
	const dialogue = new Dialogue(
		standardConsole(() => language),
		say,
	);
	const opening = await begin(client, dialogue.interactive ? prompt => dialogue.ask(prompt) : undefined);
	if (opening.name !== 'game' || isLeaving()) return;
	void client.launcher.catchUp();
	const game = await GameLink.open(opening.connection, client.environment.now);
	const rules = () => (game.hasGame ? game.view : game.room)?.rules;
	language = rules()?.language.id ?? language;
	const scene = {
		get say() {
			return withWordsOf(say, rules()?.language ?? ENGLISH, client.store.spell);
		},
		dialogue,
		game,
		profile: client.profile,
		define: client.store.define,
		after: client.environment.after,
		saved: () => client.launcher.saved(),
	};

	let resume = async () => {};
	handleSuspension({
		async pause() {
			resume = await pausePlain(scene);
			await client.launcher.saved();
		},
		resume: () => resume(),
	});
	await playPlain(scene);
}

async function runFullScreen(begin: Begin, flags: Flags): Promise<void> {
	const {theme, ascii, family} = flags;
	// Imported first, so that Yoga's WebAssembly compiles on another core while the rest loads.
	const {yogaLoaded} = await import('../ui/terminal/ink/fast-paths/yoga-layout.ts');
	const notices: string[] = [];
	let show: ((text: string) => void) | undefined;
	const first = screenCatalogue(CHOSEN_INTERFACE ?? null);
	let speaking = () => first;
	const client = await openHome(
		notifyOnce(
			text => {
				notices.push(text);
				show?.(text);
			},
			() => speaking(),
		),
	);
	// The screen shows a notice briefly and may cut it, so each is printed in full at exit.
	onExit(() => notices.forEach(warn));
	saveOnExit(client, () => speaking());
	const [{openFullScreen}, {settleLanguages}] = await Promise.all([
		import('../ui/tui/runtime/interface.tsx'),
		import('../ui/tui/runtime/first-launch.ts'),
	]);
	// A board, a seed or a list means what it always has, whatever the locale.
	const namesWords =
		(flags.language ??
			flags.board ??
			flags.seed ??
			flags.date ??
			flags.dictionary ??
			flags.words ??
			flags.wordsFile) !== undefined;
	const offersInterface = !namesWords && (await settleLanguages(client, first.tag));
	if (isLeaving()) return;
	const [opening] = await Promise.all([begin(client), yogaLoaded]);
	if (isLeaving()) return;
	void client.launcher.catchUp();

	hangUpWith(process.stdin);
	const {terminal, ...screen} = openFullScreen(client, {
		say: first,
		catalogueFor: screenCatalogue,
		overrides: {
			...(flags.interface && {interface: flags.interface}),
			...(theme && {theme}),
			...(ascii && {ascii}),
			...(family && {family}),
		},
		suspend: () => suspend(),
		copyToSystem,
	});
	const suspend = handleSuspension({
		needsTerminal: true,
		pause: () => screen.pause().then(() => client.launcher.saved()),
		release: () => terminal.leave(),
		resume() {
			terminal.enter();
			// A resize meanwhile was told only to the shell.
			process.kill(process.pid, 'SIGWINCH');
		},
	});
	onExit(() => {
		terminal.close();
		for (const line of screen.exitMessage()) process.stdout.write(`${line}\n`);
	});
	show = screen.notify;
	speaking = screen.say;
	notices.forEach(show);
	if (offersInterface) show(first.frame.interfaceOffer());
	await Promise.all([screen.run(opening), keepHeapSmall()]);
}

export async function play(flags: Flags, begin: Begin): Promise<void> {
	const prepared: Begin = (client, ask) => {
		if (flags.family) client.profile.playAsFamily();
		return begin(client, ask);
	};
	await (isPlain(flags) ? runPlain(prepared) : runFullScreen(prepared, flags));
	await exitNormally();
}
