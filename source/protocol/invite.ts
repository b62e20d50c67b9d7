import {sha256} from '@noble/hashes/sha2.js';
import {utf8ToBytes} from '@noble/hashes/utils.js';
import {BitReader, BitWriter} from '../core/challenge/bits.ts';
import type {Fault} from '../core/faults.ts';
import {range} from '../core/numbers.ts';
import {fail, type Result, succeed} from '../core/result.ts';
import {USUAL_PORT} from './limits.ts';

// An invite is bits in Crockford's base 32: the address, the port, the secret and a CRC-10, which catches any one wrong
// character and any two neighbours swapped. A port near the usual one takes a byte, and any other two.

export type RoomAddress = {url: string; secret: string};

/** Why some text is not an invite. */
type InviteFault = Extract<Fault, {code: `invite-${string}`}>;

const SYMBOLS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const SYMBOL_BITS = 5;
export const SECRET_LENGTH = 6;
/** A secret's length on a server, where anyone in the world may guess, and nobody reads an invite aloud. */
export const SERVER_SECRET_LENGTH = 12;
const CHECK_BITS = 10;
const CHECK_POLYNOMIAL = 0x633;

const NEAR_PORTS = 256;

const FORMS = [
	{length: 16, portBits: 8, firstPort: USUAL_PORT, group: 4},
	{length: 18, portBits: 18, firstPort: 0, group: 6},
] as const;

export const secretFrom = (bytes: Uint8Array) => [...bytes].map(byte => SYMBOLS[byte % SYMBOLS.length]).join('');

const ID_LENGTH = 8;

/** The end of the path of a room on a server. */
export const ROOM_PATH = new RegExp(`/[${SYMBOLS}]{${ID_LENGTH}}/?$`);

/** The public name of a room on a server. It also catches a typo in the secret. */
export const roomIdOf = (secret: string) => secretFrom(sha256(utf8ToBytes(secret)).subarray(0, ID_LENGTH));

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

export const urlOf = (host: string, port: number) => `ws://${host.includes(':') ? `[${host}]` : host}:${port}/`;

/** A short code for an IPv4 address, and a URL for any other. */
export function writeInvite(address: string, port: number, secret: string): string {
	if (!/^\d+(\.\d+){3}$/.test(address)) return urlOf(address, port) + secret;
	const {length, portBits, firstPort, group} = FORMS[port >= USUAL_PORT && port < USUAL_PORT + NEAR_PORTS ? 0 : 1];
	const out = new BitWriter();
	for (const part of address.split('.')) out.fixed(Number(part), 8);
	out.fixed(port - firstPort, portBits);
	out.bits.push(...bitsOf(secret));
	out.fixed(checkOf(out.bits), CHECK_BITS);
	return symbolsFrom(new BitReader(out.bits), length).replace(new RegExp(`.{${group}}(?!$)`, 'g'), '$&-');
}

/** An invite without what people vary: case, dashes, spaces, quotes and the letters that look like digits. */
export const normaliseCode = (text: string) =>
	text
		.normalize('NFKC')
		.toUpperCase()
		.replace(/[\s\p{P}\p{Cf}`−]/gu, '')
		.replace(/O/g, '0')
		.replace(/[IL]/g, '1')
		.replace(/U/g, 'V');

const isSymbols = (text: string) => [...text].every(symbol => SYMBOLS.includes(symbol));

export const isSecret = (text: string, length: number) => text.length === length && isSymbols(text);

function readCode(text: string): Result<RoomAddress, InviteFault> {
	const code = normaliseCode(text);
	const form = FORMS.find(({length}) => length === code.length);
	if (code.length === ID_LENGTH + SERVER_SECRET_LENGTH && roomIdOf(code.slice(ID_LENGTH)) === code.slice(0, ID_LENGTH))
		return fail({code: 'invite-end'});
	if (!isSymbols(code)) return fail({code: 'invite-character'});
	if (!form) return fail({code: 'invite-length', length: code.length});
	const bits = bitsOf(code);
	const input = new BitReader(bits);
	const [first, rest] = [input.fixed(8), range(3).map(() => input.fixed(8))];
	const port = form.firstPort + input.fixed(form.portBits);
	const secret = symbolsFrom(input, SECRET_LENGTH);
	const isOneMachine = first > 0 && first < 224 && port > 0 && port < 2 ** 16;
	if (input.fixed(CHECK_BITS) !== checkOf(bits.slice(0, -CHECK_BITS)) || !isOneMachine)
		return fail({code: 'invite-typo'});
	return succeed({url: urlOf([first, ...rest].join('.'), port), secret});
}

/** As `URL.parse`, which is newer than the oldest browser that the page runs in. */
export function parseUrl(text: string): URL | undefined {
	try {
		return new URL(text);
	} catch {
		return undefined;
	}
}

/** Where a browser joins a room. The secret is in the fragment, which no request carries. */
export const pageUrlOf = ({url, secret}: RoomAddress) => `${url.replace(/^ws/, 'http')}#${secret}`;

/** Reads an invite that is a URL. The secret is taken off its end, so that it stays out of any proxy's log. */
function readUrl(text: string): Result<RoomAddress, InviteFault> {
	const url = parseUrl(text.replace(/^http/i, 'ws'));
	if (!url) return fail({code: 'invite-url'});
	const last = url.hash.slice(1) || (/([^/]*)\/?$/.exec(url.pathname)?.[1] ?? '');
	if (!url.hash) url.pathname = url.pathname.replace(/[^/]*\/?$/, '');
	url.hash = '';
	if (last === '') return fail({code: 'invite-missing', origin: url.origin});
	const bare = normaliseCode(last);
	if (isSecret(bare, SECRET_LENGTH)) return succeed({url: url.href, secret: bare});
	if (isSecret(bare, ID_LENGTH)) return fail({code: 'invite-cut-short'});
	const id = /([^/]+)\/$/.exec(url.pathname)?.[1] ?? '';
	const isOnServer = isSecret(normaliseCode(id), ID_LENGTH) && !FORMS.some(({length}) => length === bare.length);
	if (!isOnServer) {
		const read = readCode(last);
		return read.ok ? succeed({...read.value, url: url.href}) : read;
	}
	if (!isSecret(bare, SERVER_SECRET_LENGTH) || roomIdOf(bare) !== normaliseCode(id)) return fail({code: 'invite-typo'});
	// A proxy picks the server by the path, so every guest must spell it the same.
	url.pathname = url.pathname.replace(/[^/]+\/$/, `${roomIdOf(bare)}/`);
	return succeed({url: url.href, secret: bare});
}

const MAX_INVITE_LENGTH = 1000;

/** Takes an invite as it is typed or pasted, with or without the words that lead up to it. */
export function parseInvite(pasted: string): Result<RoomAddress, InviteFault> {
	if (pasted.length > MAX_INVITE_LENGTH) return fail({code: 'invite-too-long'});
	const text = pasted.replace(/^.*\bboggle\s+join\b/is, '').trim();
	const url = /(ws|http)s?:\/\/[^\s"'`<>]*/i.exec(text)?.[0];
	return url === undefined ? readCode(text) : readUrl(url);
}

/** The secret in what is typed on a room's own page. That has the address, so the secret alone will do too. */
export function secretIn(typed: string): Result<string, InviteFault> {
	const bare = normaliseCode(typed);
	if (isSecret(bare, SECRET_LENGTH) || isSecret(bare, SERVER_SECRET_LENGTH)) return succeed(bare);
	const invite = parseInvite(typed);
	if (invite.ok) return succeed(invite.value.secret);
	return invite.fault.code === 'invite-end' ? succeed(bare.slice(ID_LENGTH)) : invite;
}

/** The socket of the room that has this secret, for a page at `location`. A server's rooms each have their own path. */
export function socketUrlFor({origin, pathname}: Pick<URL, 'origin' | 'pathname'>, secret: string): string {
	const onServer = secret.length === SERVER_SECRET_LENGTH;
	const path = onServer ? `${pathname.replace(ROOM_PATH, '/')}${roomIdOf(secret)}/` : pathname;
	return origin.replace(/^http/, 'ws') + path;
}
