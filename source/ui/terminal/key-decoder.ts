import type {Key, KeyName} from './keys.ts';

const ESCAPE = '\x1b';
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';

/** A lone Esc looks like the start of a sequence, so it is held this long. */
const ESCAPE_WAIT_MS = 30;
/** What can only be the start of a sequence or a paste is held longer, for slow connections. */
const SEQUENCE_WAIT_MS = 500;
const MAX_PASTE_LENGTH = 1 << 20;

const CONTROLS: Record<string, KeyName> = {
	'\r': 'enter',
	'\n': 'enter',
	'\t': 'tab',
	'\x7f': 'backspace',
	'\b': 'backspace',
};
const BY_FINAL: Record<string, KeyName> = {
	A: 'up',
	B: 'down',
	C: 'right',
	D: 'left',
	H: 'home',
	F: 'end',
	M: 'enter',
	Z: 'shift-tab',
};
const BY_NUMBER: Record<string, KeyName> = {
	1: 'home',
	3: 'delete',
	4: 'end',
	5: 'page-up',
	6: 'page-down',
	7: 'home',
	8: 'end',
};

// In order: an old-style mouse report, a Linux console function key, CSI, SS3, and a terminal's OSC or DCS reply.
const SEQUENCE =
	/\x1b(?:\[M.{3}|\[\[[A-E]|\[(?!M|\[$)[0-?]{0,40}[ -/]{0,4}[@-~]|O\d?[@-~]|[\]P][^\x07\x1b]{0,200}(?:\x07|\x1b\\))/sy;
const UNFINISHED_SEQUENCE = /\x1b(?:\[M.{0,2}|\[\[|\[[0-?]{0,40}[ -/]{0,4}|O\d?)?$/sy;
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\ufffd]/gu;

function matchAt(pattern: RegExp, text: string, position: number): string | undefined {
	pattern.lastIndex = position;
	return pattern.exec(text)?.[0];
}

function mouseKey(button: number, x: number, y: number, released: boolean): Key | undefined {
	const [modifiers, motion] = [4 | 8 | 16, 32];
	if ((button & ~(modifiers | motion)) !== 0) return undefined;
	return {name: 'mouse', action: released ? 'release' : button & motion ? 'drag' : 'press', x: x - 1, y: y - 1};
}

function sequenceKey(sequence: string): Key | undefined {
	const mouse = /^\x1b\[<(\d+);(\d+);(\d+)([Mm])$/.exec(sequence);
	if (mouse) return mouseKey(Number(mouse[1]), Number(mouse[2]), Number(mouse[3]), mouse[4] === 'm');
	const [, number, final] = /^\x1b[[O](\d*)(?:;\d+)?([A-Z~])$/.exec(sequence) ?? [];
	const name = final === '~' ? BY_NUMBER[number!] : BY_FINAL[final ?? ''];
	return name && {name};
}

function characterKey(character: string): Key | undefined {
	const name = CONTROLS[character];
	if (name) return {name};
	const code = character.charCodeAt(0);
	if (code >= 1 && code <= 26) return {name: `ctrl-${String.fromCharCode(96 + code)}`};
	return character.search(UNSAFE) < 0 ? {name: 'char', text: character} : undefined;
}

function pasteKey(pasted: string): Key {
	const text = pasted
		.replace(new RegExp(SEQUENCE.source, 'gs'), '')
		.replace(/\r\n?/g, '\n')
		.replace(UNSAFE, unsafe => (unsafe === '\n' ? unsafe : /\s/.test(unsafe) ? ' ' : ''));
	return {name: 'paste', text};
}

/** Turns terminal input into keys, however it is cut into chunks. Sequences that mean nothing to us are dropped whole. */
export class KeyDecoder {
	#held = '';
	#afterReturn = false;

	/** How long to wait for more before calling `flush`, if anything is held back. */
	get wait(): number | undefined {
		if (this.#held === '') return undefined;
		return this.#held === ESCAPE ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS;
	}

	push(chunk: string): Key[] {
		const text = this.#held + chunk;
		const keys: Key[] = [];
		let position = 0;
		while (position < text.length) {
			const step = text[position] === ESCAPE ? this.#readEscape(text, position) : this.#readCharacter(text, position);
			if (!step) break;
			if (step.key) keys.push(step.key);
			this.#afterReturn = text[position] === '\r';
			position += step.length;
		}
		this.#held = text.slice(position);
		return keys;
	}

	flush(): Key[] {
		const held = this.#held;
		this.#held = '';
		if (held.startsWith(PASTE_START)) return [pasteKey(held.slice(PASTE_START.length))];
		return held === ESCAPE ? [{name: 'escape'}] : [];
	}

	#readCharacter(text: string, position: number) {
		const character = String.fromCodePoint(text.codePointAt(position)!);
		const endsLineTwice = character === '\n' && this.#afterReturn;
		return {key: endsLineTwice ? undefined : characterKey(character), length: character.length};
	}

	#readEscape(text: string, position: number): {key: Key | undefined; length: number} | undefined {
		if (text.startsWith(PASTE_START, position)) {
			const start = position + PASTE_START.length;
			const end = text.indexOf(PASTE_END, start);
			if (end >= 0) return {key: pasteKey(text.slice(start, end)), length: end + PASTE_END.length - position};
			// An endless paste must not fill the memory: what is over the limit comes through as typing.
			if (text.length - start <= MAX_PASTE_LENGTH) return undefined;
			return {key: pasteKey(text.slice(start)), length: text.length - position};
		}
		const sequence = matchAt(SEQUENCE, text, position);
		if (sequence) return {key: sequenceKey(sequence), length: sequence.length};
		if (matchAt(UNFINISHED_SEQUENCE, text, position)) return undefined;
		// Alt+Backspace deletes a word in most shells.
		if (text[position + 1] === '\x7f') return {key: {name: 'ctrl-w'}, length: 2};
		return {key: {name: 'escape'}, length: 1};
	}
}
