// Serves the page for guests, and says which pages may open a socket. It is the same for every room, so it
// tells nothing about any, and no request names a file.

import {createHash} from 'node:crypto';
import type {IncomingMessage, ServerResponse} from 'node:http';
import {isIP} from 'node:net';
import {gzipSync} from 'node:zlib';
import {cached} from '../../core/cache.ts';
import {parseUrl} from '../../protocol/invite.ts';
import {NET_LIMITS} from '../../protocol/limits.ts';
import {RateLimiter} from '../limits.ts';

/** Where a translation's page takes the style and the script of the English one. */
export const GAME_MARK = '<!--game-->';

/** The page in the first of some locales that it is in, or else in English. The same language gives the same text. */
export type PageIn = (locales: readonly string[]) => string;

export type PageSite = {
	/** Answers a plain request, or returns false if it is not one for the page. */
	serve(request: IncomingMessage, response: ServerResponse, client: string | undefined): boolean;
	/** Whether a WebSocket's request comes from this page. */
	isOwnPage(request: IncomingMessage): boolean;
};

type SiteOptions = {
	isPagePath(path: string): boolean;
	/** The names that it answers to besides IP addresses, or undefined for any. Any other may be DNS rebinding. */
	names?: readonly string[];
	/** The page's origin behind a proxy that changes `Host`. */
	publicOrigin?: string;
};

export const pathOf = ({url = ''}: IncomingMessage) => url.replace(/\?.*/s, '');

/** Lets the page run its own script and style, and reach the host that served it, and nothing else. */
function policyFor(html: string): string {
	const hashOf = (tag: string) =>
		[...html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs'))]
			.map(([, code = '']) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`)
			.join(' ');
	const allowed = `script-src ${hashOf('script')}; style-src ${hashOf('style')}; connect-src 'self'; img-src data:`;
	return `default-src 'none'; ${allowed}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;
}

/** The language that a guest chose on the page, and then their browser's, the most wanted first. */
function localesOf({url = '', headers}: IncomingMessage): string[] {
	const weightOf = (entry: string) => Number(/;\s*q=([\d.]+)/.exec(entry)?.[1] ?? 1);
	const accepted = (headers['accept-language'] ?? '').split(',', 20).sort((a, b) => weightOf(b) - weightOf(a));
	return [/[?&]lang=(\w+)/.exec(url)?.[1] ?? '', ...accepted];
}

function readyToSend(html: string) {
	const headers = {
		'content-type': 'text/html; charset=utf-8',
		'content-security-policy': policyFor(html),
		'x-content-type-options': 'nosniff',
		'referrer-policy': 'no-referrer',
		'cache-control': 'no-cache',
		vary: 'accept-encoding, accept-language',
	};
	return {headers, plain: Buffer.from(html), gzipped: gzipSync(html)};
}

export function pageSite(pageIn: PageIn, {isPagePath, names, publicOrigin}: SiteOptions): PageSite {
	const pages = new Map<string, ReturnType<typeof readyToSend>>();
	const requests = new RateLimiter(NET_LIMITS.pageRequests);

	function isOwnName({headers: {host}}: IncomingMessage): boolean {
		const name = parseUrl(`http://${host ?? ''}`)?.hostname.replace(/^\[|\]$/g, '');
		return name !== undefined && (!names || isIP(name) !== 0 || names.includes(name));
	}

	return {
		serve(request, response, client) {
			if (!isPagePath(pathOf(request))) return false;
			const answer = (status: number, headers = {}, body = Buffer.alloc(0)) =>
				response.writeHead(status, {connection: 'close', 'content-length': body.length, ...headers}).end(body);
			if (request.method !== 'GET' && request.method !== 'HEAD') answer(405, {allow: 'GET, HEAD'});
			else if (!isOwnName(request)) answer(421);
			else if (requests.waitFor(client) > 0) answer(429, {'retry-after': 1});
			else {
				requests.count(client);
				const html = pageIn(localesOf(request));
				const {headers, plain, gzipped} = cached(pages, html, () => readyToSend(html));
				if (/\bgzip\b/.test(request.headers['accept-encoding'] ?? ''))
					answer(200, {...headers, 'content-encoding': 'gzip'}, gzipped);
				else answer(200, headers, plain);
			}
			return true;
		},
		isOwnPage(request) {
			const origin = parseUrl(request.headers.origin ?? '');
			if (!origin || !/^https?:$/.test(origin.protocol) || !isOwnName(request)) return false;
			// Read under the origin's scheme, so that a port which goes without saying is left out of both.
			const host = parseUrl(`${origin.protocol}//${request.headers.host}`);
			return origin.origin === host?.origin || origin.origin === publicOrigin;
		},
	};
}
