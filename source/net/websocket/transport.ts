import {WebSocket} from 'ws';
import type {Transport, TransportEvents, TransportFault} from '../../protocol/guest-link.ts';
import {NET_LIMITS} from '../../protocol/limits.ts';
import {faultOfError, faultOfResponse} from './dial-faults.ts';

const OPTIONS = {
	maxPayload: NET_LIMITS.hostMessageBytes,
	perMessageDeflate: false,
	autoSelectFamilyAttemptTimeout: NET_LIMITS.addressMs,
};

/** A guest's socket in Node. */
export function openWebSocket(url: string, events: TransportEvents): Transport {
	const socket = new WebSocket(url, OPTIONS);
	let fault: TransportFault | undefined;
	function fail(cause: TransportFault): void {
		fault ??= cause;
		socket.terminate();
	}
	socket
		.on('open', events.opened)
		.on('message', data => events.message(String(data)))
		.on('ping', events.ping)
		.on('error', error => fail(faultOfError(error)))
		.on('unexpected-response', (_, response) => fail(faultOfResponse(url, response)))
		.on('close', () => events.closed(fault ?? {code: 'unreachable', errno: 'ECONNRESET'}));
	return {send: text => socket.send(text), close: () => socket.close(), cut: () => socket.terminate()};
}
