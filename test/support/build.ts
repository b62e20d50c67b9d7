import {execSync} from 'node:child_process';
import {HAS_SSH} from './ssh.ts';

/** Many tests run the built program, which must be this source's. */
export function setup() {
	execSync('npm run build', {stdio: 'pipe'});
}

export function teardown() {
	if (!HAS_SSH) console.warn('Skipped the tests of guests over SSH: install openssh-client to run them.');
}
