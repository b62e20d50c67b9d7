import type {Catalogue} from '../messages/catalogue.ts';

/** Plain mode's input and output. */
export type Console = {
	/** The next line: null if it was too long to keep, undefined at the end of input. It throws if a line never ends. */
	readLine(): Promise<string | null | undefined>;
	write(text: string): void;
	/** Whether a person is typing, whose terminal echoes their lines. */
	interactive: boolean;
	rows: number;
	ring(): void;
	/** Whether a screen reader is known to be in use. */
	spoken: boolean;
};

export type Heard = {kind: 'line'; text: string} | {kind: 'end'} | {kind: 'interrupted'};

/** Reads and prints lines. A wait for a line can be interrupted without losing that line. */
export class Dialogue {
	readonly #console: Console;
	readonly #say: Catalogue;
	#pending: Promise<Heard> | undefined;
	#ended = false;
	#linesHeard = 0;
	/** True if the player uses a screen reader or has typed a slash command, and so may want /all after the game. */
	wantsCommands: boolean;

	constructor(console: Console, say: Catalogue) {
		this.#say = say;
		this.#console = console;
		this.wantsCommands = console.spoken;
	}

	get interactive(): boolean {
		return this.#console.interactive;
	}

	get ended(): boolean {
		return this.#ended;
	}

	/** How many lines have been taken, not counting blank ones. */
	get linesHeard(): number {
		return this.#linesHeard;
	}

	print(...lines: (string | undefined)[]): void {
		const text = lines.flatMap(line => (line === undefined ? [] : [`${line}\n`])).join('');
		if (text !== '') this.#console.write(text);
	}

	ring(): void {
		this.#console.ring();
	}

	/** Pushes what is on the screen out of sight, which is all that can be done without escape codes. */
	scrollAway(): void {
		this.#console.write('\n'.repeat(this.#console.rows));
	}

	/** The next line, trimmed, without taking it. `interrupt` is given a function that ends the wait. */
	peek(interrupt?: (stop: () => void) => void): Promise<Heard> {
		this.#pending ??= this.#read();
		const pending = this.#pending;
		return new Promise((resolve, reject) => {
			interrupt?.(() => resolve({kind: 'interrupted'}));
			pending.then(resolve, reject);
		});
	}

	async listen(): Promise<Heard> {
		const heard = await this.peek();
		if (heard.kind === 'line') this.#pending = undefined;
		if (heard.kind === 'line' && heard.text !== '') this.#linesHeard++;
		if (heard.kind === 'end') this.#ended = true;
		return heard;
	}

	/** Makes the unused rest of a line the next line to be read. */
	putBack(text: string): void {
		if (text !== '') this.#pending = Promise.resolve({kind: 'line', text});
	}

	/** The answer to a prompt, or undefined at the end of input. Only a person can answer with a blank line. */
	async ask(prompt: string): Promise<string | undefined> {
		this.#console.write(`${prompt} `);
		let heard = await this.listen();
		while (!this.interactive && heard.kind === 'line' && heard.text === '') heard = await this.listen();
		if (!this.interactive || heard.kind !== 'line') this.#console.write('\n');
		return heard.kind === 'line' ? heard.text : undefined;
	}

	async #read(): Promise<Heard> {
		for (;;) {
			const line = await this.#console.readLine();
			if (line === undefined) return {kind: 'end'};
			if (line !== null) return {kind: 'line', text: line.trim()};
			this.print(this.#say.plainGame.lineTooLong());
		}
	}
}
