// What the page's tests share: a browser for each file, and rooms and phones that each test cleans up.
import {afterAll, afterEach, beforeAll, expect} from 'vitest';
import {BY_NAME, byName, openBrowser, pageUrlIn, phoneIn} from '../support/browser.ts';
import {start} from '../support/program.ts';
import {HOST, inviteIn, portOf, proxyTo} from '../support/proxy.ts';
import {endAll} from '../support/terminal.ts';

export function withBrowser() {
	let browser = null;
	const [phones, endings] = [[], []];
	beforeAll(async () => {
		browser = await openBrowser();
	});
	afterEach(async () => {
		const faults = phones.splice(0).flatMap(({faults}) => faults);
		for (const context of browser.contexts()) await context.close();
		for (const end of endings.splice(0)) end();
		await endAll();
		expect(faults).toEqual([]);
	});
	afterAll(() => browser.close());

	function begin(args, options?) {
		const program = start(args, options);
		endings.push(() => program.child.kill('SIGKILL'));
		return program;
	}

	async function phone(options?) {
		phones.push(await phoneIn(browser, options));
		return phones.at(-1);
	}

	/** A room that Ann hosts in plain mode. Pages reach it by name, through a proxy. */
	async function room(args) {
		const ann = begin([...HOST, ...BY_NAME, ...args]);
		await ann.see('Press Enter');
		const invite = inviteIn(ann.stdout);
		const proxy = await proxyTo(portOf(invite));
		endings.push(proxy.close);
		const url = byName(pageUrlIn(ann.stdout), new URL(proxy.url).port);
		async function join(name, options?) {
			const guest = await phone(options);
			await guest.join(url, name);
			await guest.page.locator('.lobby, .table').waitFor();
			return guest;
		}
		return {ann, invite, proxy, url, join};
	}
	return {begin, phone, room};
}
