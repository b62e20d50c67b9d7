import {WebSocket} from 'ws';
import type {Transport, TransportEvents, TransportFault} from '../../protocol/guest-link.ts';
import {NET_LIMITS} from '../../protocol/limits.ts';

const PROXY_ERRORS = [502, 503, 504];

function faultOf({code}: NodeJS.ErrnoException): TransportFault {
	if (code?.startsWith('WS_')) return {code: 'garbled'};
	return code && !code.startsWith('HPE_') ? {code: 'unreachable', errno: code} : {code: 'not-a-room'};
}

/** A guest's socket in Node. */
export function openWebSocket(url: string, events: TransportEvents): Transport {
	const socket = new WebSocket(url, {maxPayload: NET_LIMITS.hostMessageBytes, perMessageDeflate: false});
	let fault: TransportFault | undefined;
	function fail(cause: TransportFault): void {
		fault ??= cause;
		socket.terminate();
	}
	socket
		.on('open', events.opened)
		.on('message', data => events.message(String(data)))
		.on('ping', events.ping)
		.on('error', error => fail(faultOf(error)))
		.on('unexpected-response', (_, {statusCode = 0}) =>
			fail(PROXY_ERRORS.includes(statusCode) ? {code: 'unreachable', errno: 'proxy'} : {code: 'not-a-room'}),
		)
		.on('close', () => events.closed(fault ?? {code: 'unreachable', errno: 'ECONNRESET'}));
	return {send: text => socket.send(text), close: () => socket.close(), cut: () => socket.terminate()};
}
