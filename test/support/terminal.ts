import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';
import {CLI, environment, until} from './program.ts';
import {pastLesson, scratchFolder} from './scratch.ts';

const running = [];

/** A program in a real pseudo-terminal, with an emulator to show what a player would see. */
export class PseudoTerminal {
	raw = '';
	ended;
	#process;
	#unparsed = 0;

	constructor(file, args, {columns = 80, rows = 24, home = scratchFolder(), env = {}, cwd = undefined} = {}) {
		running.push(this);
		this.home = home;
		this.emulator = new xterm.Terminal({cols: columns, rows, allowProposedApi: true});
		this.#process = pty.spawn(file, args, {cols: columns, rows, cwd, env: environment(home, env)});
		this.#process.onData(data => {
			this.raw += data;
			this.#unparsed++;
			this.emulator.write(data, () => this.#unparsed--);
		});
		this.#process.onExit(status => {
			this.ended = status;
		});
	}

	get pid() {
		return this.#process.pid;
	}

	get lines() {
		const {active} = this.emulator.buffer;
		return Array.from({length: this.emulator.rows}, (_, row) =>
			active
				.getLine(active.baseY + row)
				.translateToString(true)
				.trimEnd(),
		);
	}

	get text() {
		return this.lines.join('\n');
	}

	type(keys) {
		this.#process.write(keys);
	}

	/** Waits for the screen to show some text, match a pattern or pass a check. */
	see(wanted) {
		const passes = text =>
			typeof wanted === 'function'
				? wanted(text)
				: typeof wanted === 'string'
					? text.includes(wanted)
					: wanted.test(text);
		return until(
			() => this.#unparsed === 0 && !this.emulator.modes.synchronizedOutputMode && passes(this.text),
			() => `${wanted} in\n${this.text}`,
		);
	}

	press(keys, wanted) {
		this.type(keys);
		return this.see(wanted);
	}

	resize(columns, rows) {
		this.emulator.resize(columns, rows);
		this.#process.resize(columns, rows);
	}

	kill(signal = 'SIGKILL') {
		if (!this.ended) this.#process.kill(signal);
		return this.exit();
	}

	async exit() {
		await this.see(() => this.ended);
		return this.ended;
	}
}

/** Ends whatever a test left running. */
export const endAll = () => Promise.all(running.splice(0).map(terminal => terminal.kill()));

/** Starts the built program. For a first launch, give it an empty `home`. */
export const launch = (args, {home = pastLesson(), ...options} = {}) =>
	new PseudoTerminal(process.execPath, [CLI, ...args], {home, ...options});
