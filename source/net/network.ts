import {randomBytes} from 'node:crypto';
import type {Network} from '../host/network.ts';
import {listen} from './door.ts';
import {GuestLink} from './guest-link.ts';
import {readInvite} from './invite.ts';

const secretText = () => randomBytes(16).toString('hex');

export const network: Network = {
	secretText,
	listen,
	readInvite,
	async dial({url, secret}, guest) {
		const link = new GuestLink(url, {...guest, secret, run: secretText()});
		await link.open();
		return {connection: link.connection, close: expectedBack => link.close(expectedBack)};
	},
};
