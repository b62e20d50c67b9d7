import type {Key, KeyName} from './keys.ts';

const ESCAPE = '\x1b';
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';

/** How long a lone Esc is held, in case it is the start of an escape sequence. */
const ESCAPE_WAIT_MS = 30;
/** How long an unfinished escape sequence is held. It is longer, for slow connections. */
const SEQUENCE_WAIT_MS = 500;
/** How long to wait for the end of a paste, so that a lost end mark does not block the keyboard for ever. */
const PASTE_WAIT_MS = 5000;
/** Room for the longest challenge code, with its line breaks. */
export const MAX_PASTE_LENGTH = 100_000;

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
	P: 'f1',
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
	11: 'f1',
	8: 'end',
};

// In order: an old-style mouse report, a Linux console function key, rxvt's shifted keys, CSI, SS3, and a terminal's OSC or DCS reply.
const SEQUENCE =
	/\x1b(?:\[M.{3}|\[\[[A-E]|\[\d{1,2}\$|\[(?!M|\[$)[0-?]{0,40}[ -/]{0,4}[@-~]|O\d?[@-~]|[\]P][^\x07\x1b]{0,200}(?:\x07|\x1b\\))/sy;
const UNFINISHED_SEQUENCE = /\x1b(?:\[M.{0,2}|\[\[|\[[0-?]{0,40}[ -/]{0,4}|O\d?)?$/sy;
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\ufffd]/gu;

const characterAt = (text: string, position: number) => String.fromCodePoint(text.codePointAt(position)!);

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
	const [, number = '', final = ''] = /^\x1b[[O](\d*)(?:;\d+)?([A-Z~$^@])$/.exec(sequence) ?? [];
	const name = BY_FINAL[final] ?? (/[~$^@]/.test(final) ? BY_NUMBER[number] : undefined);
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
	const safe = pasted
		.replace(new RegExp(SEQUENCE.source, 'gs'), '')
		.replace(/\r\n?/g, '\n')
		.replace(UNSAFE, unsafe => (unsafe === '\n' || unsafe === '\t' ? unsafe : /\s/.test(unsafe) ? ' ' : ''));
	return {name: 'paste', text: safe.replaceAll('\t', ' '), ...(safe.includes('\t') && {withTabs: safe})};
}

type Step = {key?: Key; length: number};

/** Reads the key that starts with the Esc at a position. Undefined while more input could change the answer. */
function readSequence(text: string, position: number): Step | undefined {
	const sequence = matchAt(SEQUENCE, text, position);
	if (sequence) return {key: sequenceKey(sequence), length: sequence.length};
	if (matchAt(UNFINISHED_SEQUENCE, text, position)) return undefined;

	// What follows Esc at once is a key with Alt held, never two keys.
	const next = characterAt(text, position + 1);
	if (next === '\x7f') return {key: {name: 'ctrl-w'}, length: 2};
	if (next === '\x03') return {key: {name: 'ctrl-c'}, length: 2};
	if (next !== ESCAPE) return {length: 1 + next.length};
	if (position + 2 === text.length) return undefined;
	// rxvt sends Alt as Esc before a whole sequence.
	return '[O'.includes(text.charAt(position + 2)) ? {length: 1} : {key: {name: 'escape'}, length: 1};
}

/** Turns terminal input into keys, however it is cut into chunks. Sequences that mean nothing to us are dropped whole. */
export class KeyDecoder {
	#held = '';
	#afterReturn = false;
	/** Inside a paste: its text so far, or null once it is over the limit. */
	#pasted: string | null | undefined;

	/** How long to wait for more before calling `flush`, if anything is held back. */
	get wait(): number | undefined {
		if (this.#pasted !== undefined) return PASTE_WAIT_MS;
		if (this.#held === '') return undefined;
		return this.#held.endsWith(ESCAPE) ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS;
	}

	push(chunk: string): Key[] {
		const text = this.#held + chunk;
		const keys: Key[] = [];
		let position = 0;
		while (position < text.length) {
			const step = this.#read(text, position);
			if (!step) break;
			if (step.key) keys.push(step.key);
			this.#afterReturn = text[position] === '\r';
			position += step.length;
		}
		this.#held = text.slice(position);
		return keys;
	}

	flush(): Key[] {
		const [held, pasted] = [this.#held, this.#pasted];
		[this.#held, this.#pasted] = ['', undefined];
		if (pasted !== undefined) return pasted === null ? [] : [pasteKey(pasted + held)];
		return /^\x1b+$/.test(held) ? [...held].map(() => ({name: 'escape'})) : [];
	}

	#read(text: string, position: number): Step | undefined {
		if (this.#pasted !== undefined) return this.#readPaste(text, position);
		if (text.startsWith(PASTE_START, position)) {
			this.#pasted = '';
			return {length: PASTE_START.length};
		}
		if (text[position] === ESCAPE) return readSequence(text, position);
		const character = characterAt(text, position);
		const endsLineTwice = character === '\n' && this.#afterReturn;
		return {key: endsLineTwice ? undefined : characterKey(character), length: character.length};
	}

	#readPaste(text: string, position: number): Step | undefined {
		const pasted = this.#pasted;
		if (text.startsWith(PASTE_END, position)) {
			this.#pasted = undefined;
			return {key: typeof pasted === 'string' ? pasteKey(pasted) : undefined, length: PASTE_END.length};
		}
		const end = text.indexOf(PASTE_END, position);
		// The last few characters may be the start of the end mark.
		const length = (end < 0 ? text.length - PASTE_END.length + 1 : end) - position;
		if (length <= 0) return undefined;
		if (typeof pasted !== 'string') return {length};
		const fits = pasted.length + length <= MAX_PASTE_LENGTH;
		this.#pasted = fits ? pasted + text.slice(position, position + length) : null;
		return {key: fits ? undefined : {name: 'long-paste'}, length};
	}
}
