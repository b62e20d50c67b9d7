import {spawnSync} from 'node:child_process';
import {join} from 'node:path';
import {scratchFolder} from './scratch.ts';
import {PseudoTerminal} from './terminal.ts';

export const HAS_SSH = !spawnSync('ssh', ['-V']).error;

/** Nothing of the developer's own keys, agent or known hosts is read or written. */
export const sshOptions = (knownHosts = join(scratchFolder(), 'known'), checking = 'accept-new') => [
	...['-F', '/dev/null'],
	...[
		`UserKnownHostsFile=${knownHosts}`,
		'GlobalKnownHostsFile=/dev/null',
		`StrictHostKeyChecking=${checking}`,
		'IdentityAgent=none',
		'IdentityFile=/dev/null',
		'SendEnv=LANG',
	].flatMap(option => ['-o', option]),
];

/** The arguments of the command that a host shows. */
export const sshArgumentsIn = text =>
	/Or, with nothing installed: ssh (-p \d+ \w+@127\.0\.0\.1)\b/.exec(text)[1].split(' ');

export const sshTerminal = (target, {options = sshOptions(), ...terminal} = {}) =>
	new PseudoTerminal('ssh', [...options, ...target], terminal);

/** A guest over SSH who has given this name or seat code. */
export async function sshGuest(target, nameOrCode, terminal = {}) {
	const guest = sshTerminal(target, terminal);
	await guest.see('Your name');
	await guest.press(`${nameOrCode}\r`, /Seat code \d/);
	return Object.assign(guest, {code: /Seat code (\S+)/.exec(guest.text)[1]});
}
