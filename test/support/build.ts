import {execSync} from 'node:child_process';

/** Many tests run the built program, which must be this source's. */
export function setup() {
	execSync('npm run build', {stdio: 'pipe'});
}
