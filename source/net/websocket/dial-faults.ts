// Why a WebSocket did not open, told apart as far as the advice for the player differs.

import type {IncomingMessage} from 'node:http';
import type {TransportFault} from '../../protocol/guest-link.ts';

type DialError = NodeJS.ErrnoException & {errors?: NodeJS.ErrnoException[]; cert?: {subjectaltname?: string}};

/** Of the failures at a name's several addresses, those that say most. "No route" may only mean that there is no IPv6. */
const MOST_TELLING = ['ECONNREFUSED', 'ETIMEDOUT'];
const NAMES_SHOWN = 3;
const HOST_NAME = /^[\w.*:[\]-]{1,260}$/;

const unreachable = (errno: string, detail?: string): TransportFault => ({code: 'unreachable', errno, detail});

/** The first few names that a certificate is for. */
const namesIn = (subjectAltName = '') =>
	subjectAltName
		.split(', ')
		.map(entry => entry.replace(/^(DNS|IP Address):/, ''))
		.filter(name => HOST_NAME.test(name))
		.slice(0, NAMES_SHOWN)
		.join(', ');

/** The fault for a socket's error. */
export function faultOfError({code, message, errors = [], cert}: DialError): TransportFault {
	if (code?.startsWith('WS_')) return {code: 'garbled'};
	if (!code || code.startsWith('HPE_')) return {code: 'not-a-room'};
	if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') return unreachable(code, namesIn(cert?.subjectaltname));
	// An alert comes from a peer that does speak TLS.
	if (code === 'EPROTO' || code.startsWith('ERR_SSL_'))
		return unreachable(/alert|unrecognized name/i.test(message) ? 'tls-alert' : 'EPROTO');
	return unreachable(MOST_TELLING.find(errno => errors.some(error => error.code === errno)) ?? code);
}

/** A redirect is never followed, since the secret and a server's key would go wherever it led. */
function faultOfRedirect(from: string, location: string | undefined): TransportFault {
	const dialled = new URL(from.replace(/^ws/, 'http'));
	const target = location && URL.canParse(location, dialled.href) ? new URL(location, dialled) : undefined;
	if (!target || !/^https?:$/.test(target.protocol) || !HOST_NAME.test(target.host)) return {code: 'not-a-room'};
	const asksForTls =
		dialled.protocol === 'http:' && target.protocol === 'https:' && target.hostname === dialled.hostname;
	return asksForTls ? unreachable('needs-tls', target.host) : unreachable('redirect', target.origin);
}

const REDIRECTS = [301, 302, 303, 307, 308];
const PROXY_ANSWERS: Record<number, string | undefined> = {
	401: 'forbidden',
	403: 'forbidden',
	429: 'busy',
	502: 'proxy',
	503: 'proxy',
	504: 'proxy',
};

/** The fault for an HTTP response that came from `url` in place of a WebSocket. */
export function faultOfResponse(url: string, {statusCode = 0, headers}: IncomingMessage): TransportFault {
	if (REDIRECTS.includes(statusCode)) return faultOfRedirect(url, headers.location);
	const errno = PROXY_ANSWERS[statusCode];
	return errno ? unreachable(errno) : {code: 'not-a-room'};
}
