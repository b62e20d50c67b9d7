// Invites are only read here. None is ever dialled.

import fc from 'fast-check';
import {expect, it} from 'vitest';
import {range} from '../../source/core/numbers.ts';
import {BadInvite} from '../../source/host/network.ts';
import {reachableAddresses} from '../../source/net/addresses.ts';
import {readInvite} from '../../source/net/network.ts';
import {roomIdOf, secretFrom, writeInvite} from '../../source/protocol/invite.ts';
import {USUAL_PORT} from '../../source/protocol/limits.ts';
import {anyTextWith} from '../support/arbitraries.ts';

const SYMBOLS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const INVITE = writeInvite('192.168.1.20', USUAL_PORT, '01V9ZK');
const READ = {url: 'ws://192.168.1.20:26445/', secret: '01V9ZK'};

function faultIn(text) {
	try {
		return void readInvite(text);
	} catch (error) {
		if (error instanceof BadInvite) return error.message;
		throw error;
	}
}

it('is 16 characters near the usual port, and carries any address, port and secret', () => {
	expect(INVITE).toMatch(/^(\w{4}-){3}\w{4}$/);
	const parts = fc.tuple(fc.integer({min: 1, max: 223}), fc.nat(255), fc.nat(255), fc.nat(255));
	const port = fc.oneof(fc.integer({min: 1, max: 65_535}), fc.integer({min: USUAL_PORT - 1, max: USUAL_PORT + 256}));
	fc.assert(
		fc.property(parts, port, fc.uint8Array({minLength: 6, maxLength: 6}), (parts, port, bytes) => {
			const invite = writeInvite(parts.join('.'), port, secretFrom(bytes));
			expect(invite.length).toBeLessThanOrEqual(20);
			expect(readInvite(invite)).toEqual({url: `ws://${parts.join('.')}:${port}/`, secret: secretFrom(bytes)});
		}),
	);
});

it.each([
	INVITE.toLowerCase(),
	INVITE.replaceAll('-', ''),
	` ${INVITE.replaceAll('-', ' – ')}.\n`,
	INVITE.replaceAll('0', 'O').replaceAll('1', 'l').replaceAll('V', 'U'),
	`Join with: boggle join "${INVITE}"`,
])('reads %j', text => expect(readInvite(text)).toEqual(READ));

it.each([
	[`wss://example.test/${INVITE}`, 'wss://example.test/'],
	[`boggle join ws://example.test:81/a/b/${INVITE.toLowerCase()}/`, 'ws://example.test:81/a/b/'],
	[`ws://example.test/room?x=1#${INVITE}`, 'ws://example.test/room?x=1'],
	[writeInvite('::1', 9, READ.secret), 'ws://[::1]:9/'],
])('takes the secret off the end of %s', (text, url) => expect(readInvite(text)).toEqual({url, secret: READ.secret}));

it.each([INVITE, writeInvite('10.0.0.7', 40_000, 'ZZZZZZ')])(
	'catches every wrong, swapped or missing character of %s',
	invite => {
		const code = invite.replaceAll('-', '');
		const typos = range(code.length).flatMap(at => [
			...[...SYMBOLS, ''].map(symbol => code.slice(0, at) + symbol + code.slice(at + 1)),
			code.slice(0, at) + code.charAt(at + 1) + code[at] + code.slice(at + 2),
		]);
		expect(typos.filter(typo => typo !== code && !faultIn(typo))).toEqual([]);
	},
);

it.each([
	['ws://example.test', /Add the room's invite/],
	['ws://', /not a valid/],
	['ABCD', /this has 4/],
	['http://example.test/=', /not an invite/],
	[writeInvite('224.0.0.1', USUAL_PORT, 'ZZZZZZ'), /typo/],
	['A'.repeat(1001), /too long/],
	[`ws://127.0.0.1:1/${roomIdOf('A'.repeat(12))}`, /cut short/],
	[`${roomIdOf('A'.repeat(12))}/${'A'.repeat(12)}`, /only the end/],
])('refuses %s', (text, reason) => expect(faultIn(text)).toMatch(reason));

it('answers any text with a sound address or a printable reason', () => {
	fc.assert(
		fc.property(anyTextWith(['ws://', 'wss://', 'boggle join ', INVITE, '[::1]', ...'/#:@%.-a0 \x1b']), text => {
			const fault = faultIn(text);
			if (fault) expect(fault).not.toMatch(/\p{Cc}/u);
			else
				expect(readInvite(text)).toEqual({
					url: expect.stringMatching(/^wss?:\/\/[!-~]+$/),
					secret: expect.stringMatching(/^\w{6}$/),
				});
		}),
		{numRuns: 3000},
	);
});

it('offers a home network before a virtual one, and the loopback only when there is no other', () => {
	const on = (address, family = 'IPv4', internal = false) => [{address, family, internal}];
	const lo = on('127.0.0.1', 'IPv4', true);
	const found = reachableAddresses({
		lo,
		docker0: on('172.17.0.1'),
		tun0: on('100.64.0.9'),
		eth1: on('fe80::1', 'IPv6'),
		wlan0: on('192.168.1.5'),
	});
	expect(found.map(({network}) => network)).toEqual(['wlan0', 'tun0', 'docker0']);
	expect(reachableAddresses({lo})).toMatchObject([{address: '127.0.0.1'}]);
});
