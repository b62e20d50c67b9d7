import {createHash} from 'node:crypto';
import {isIPv4, isIPv6} from 'node:net';
import {range} from '../core/numbers.ts';
import {BitReader, BitWriter} from '../core/rivals/bits.ts';
import {BadInvite, type RoomAddress} from '../host/network.ts';

// An invite is bits in Crockford's base 32: the address, the port, the secret and a CRC-10, which catches any one wrong
// character and any two neighbours swapped. A port near the usual one takes a byte, and any other two.

const SYMBOLS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const SYMBOL_BITS = 5;
export const SECRET_LENGTH = 6;
/** On a server, where anyone in the world may guess, and nobody reads an invite aloud. */
export const SERVER_SECRET_LENGTH = 12;
const CHECK_BITS = 10;
const CHECK_POLYNOMIAL = 0x633;

/** BOGGL on a telephone's keys. */
export const USUAL_PORT = 26_445;
export const USUAL_SSH_PORT = 26_422;
const NEAR_PORTS = 256;

const FORMS = [
	{length: 16, portBits: 8, firstPort: USUAL_PORT, group: 4},
	{length: 18, portBits: 18, firstPort: 0, group: 6},
] as const;

export const secretFrom = (bytes: Uint8Array) => [...bytes].map(byte => SYMBOLS[byte % SYMBOLS.length]).join('');

const ID_LENGTH = 8;

/** The public name of a room on a server. It also catches a typo in the secret. */
export const idOf = (secret: string) => secretFrom(createHash('sha256').update(secret).digest().subarray(0, ID_LENGTH));

const TYPO = 'That invite has a typo in it. Check it with the host.';

function checkOf(bits: readonly number[]): number {
	let check = (1 << CHECK_BITS) - 1;
	for (const bit of bits) {
		check = (check << 1) ^ (bit << CHECK_BITS);
		if (check >> CHECK_BITS) check ^= CHECK_POLYNOMIAL;
	}
	return check;
}

function bitsOf(symbols: string): number[] {
	const out = new BitWriter();
	for (const symbol of symbols) out.fixed(SYMBOLS.indexOf(symbol), SYMBOL_BITS);
	return out.bits;
}

const symbolsFrom = (input: BitReader, count: number) =>
	range(count)
		.map(() => SYMBOLS[input.fixed(SYMBOL_BITS)])
		.join('');

export const urlOf = (host: string, port: number) => `ws://${isIPv6(host) ? `[${host}]` : host}:${port}/`;

/** A short code for an IPv4 address, and a URL for any other. */
export function writeInvite(address: string, port: number, secret: string): string {
	if (!isIPv4(address)) return urlOf(address, port) + secret;
	const {length, portBits, firstPort, group} = FORMS[port >= USUAL_PORT && port < USUAL_PORT + NEAR_PORTS ? 0 : 1];
	const out = new BitWriter();
	for (const part of address.split('.')) out.fixed(Number(part), 8);
	out.fixed(port - firstPort, portBits);
	out.bits.push(...bitsOf(secret));
	out.fixed(checkOf(out.bits), CHECK_BITS);
	return symbolsFrom(new BitReader(out.bits), length)
		.match(new RegExp(`.{${group}}`, 'g'))!
		.join('-');
}

/** Blind to case, dashes, spaces, quotes and the letters that look like digits. */
export const tidy = (text: string) =>
	text
		.normalize('NFKC')
		.toUpperCase()
		.replace(/[\s\p{P}\p{Cf}`−]/gu, '')
		.replace(/O/g, '0')
		.replace(/[IL]/g, '1')
		.replace(/U/g, 'V');

const isSymbols = (text: string) => [...text].every(symbol => SYMBOLS.includes(symbol));

export const isSecret = (text: string, length: number) => text.length === length && isSymbols(text);

function readCode(text: string): RoomAddress {
	const code = tidy(text);
	const form = FORMS.find(({length}) => length === code.length);
	if (code.length === ID_LENGTH + SERVER_SECRET_LENGTH && idOf(code.slice(ID_LENGTH)) === code.slice(0, ID_LENGTH))
		throw new BadInvite('That is only the end of an invite. Copy all of it, from ws:// or wss:// on.');
	if (!isSymbols(code))
		throw new BadInvite('That is not an invite: it has only letters and digits, or starts with ws://.');
	if (!form)
		throw new BadInvite(
			`An invite has 16 or 18 letters and digits, and this has ${code.length}. Check it with the host.`,
		);
	const bits = bitsOf(code);
	const input = new BitReader(bits);
	const parts = range(4).map(() => input.fixed(8));
	const port = form.firstPort + input.fixed(form.portBits);
	const secret = symbolsFrom(input, SECRET_LENGTH);
	const isOneMachine = parts[0]! > 0 && parts[0]! < 224 && port > 0 && port < 2 ** 16;
	if (input.fixed(CHECK_BITS) !== checkOf(bits.slice(0, -CHECK_BITS)) || !isOneMachine) {
		throw new BadInvite(TYPO);
	}
	return {url: urlOf(parts.join('.'), port), secret};
}

/** The secret is taken off the end, so that it stays out of any proxy's log. */
function readUrl(text: string): RoomAddress {
	if (!URL.canParse(text)) throw new BadInvite('That is not a valid ws:// or wss:// address.');
	const url = new URL(text);
	const last = url.hash.slice(1) || /([^/]*)\/?$/.exec(url.pathname)![1]!;
	if (!url.hash) url.pathname = url.pathname.replace(/[^/]*\/?$/, '');
	url.hash = '';
	if (last === '') throw new BadInvite(`Add the room's invite to the address, as in ${url.origin}/INVITE.`);
	const bare = tidy(last);
	if (isSecret(bare, SECRET_LENGTH)) return {url: url.href, secret: bare};
	if (isSecret(bare, ID_LENGTH))
		throw new BadInvite("That invite is cut short: after the room's id come a slash and its secret.");
	const id = /([^/]+)\/$/.exec(url.pathname)?.[1] ?? '';
	const isOnServer = isSecret(tidy(id), ID_LENGTH) && !FORMS.some(({length}) => length === bare.length);
	if (!isOnServer) return {url: url.href, secret: readCode(last).secret};
	if (!isSecret(bare, SERVER_SECRET_LENGTH) || idOf(bare) !== tidy(id)) throw new BadInvite(TYPO);
	// A proxy picks the server by the path, so every guest must spell it the same.
	url.pathname = url.pathname.replace(/[^/]+\/$/, `${idOf(bare)}/`);
	return {url: url.href, secret: bare};
}

const MAX_INVITE_LENGTH = 1000;

/** Takes an invite as it is typed or pasted, with or without the words that lead up to it. */
export function readInvite(pasted: string): RoomAddress {
	if (pasted.length > MAX_INVITE_LENGTH) throw new BadInvite('That is too long to be an invite.');
	const text = pasted.replace(/^.*\bboggle\s+join\b/is, '').trim();
	const url = /wss?:\/\/[^\s"'`<>]*/i.exec(text)?.[0];
	return url === undefined ? readCode(text) : readUrl(url);
}
