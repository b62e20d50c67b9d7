import {createHash} from 'node:crypto';
import ssh2 from 'ssh2';

function publicPartOf(text: string): Buffer | undefined {
	const key = ssh2.utils.parseKey(text);
	return key instanceof Error || key?.type !== 'ssh-ed25519' || !key.isPrivateKey() ? undefined : key.getPublicSSH();
}

export const hostKeys = {
	isUsable: (key: string) => publicPartOf(key) !== undefined,

	/** ssh2 cannot read back about one in 300 of the keys that it makes. */
	make(): string {
		const key = ssh2.utils.generateKeyPairSync('ed25519').private;
		return hostKeys.isUsable(key) ? key : hostKeys.make();
	},
};

/** As `ssh` shows it. */
export const fingerprintOf = (key: string) =>
	`SHA256:${createHash('sha256').update(publicPartOf(key)!).digest('base64').replace(/=+$/, '')}`;
