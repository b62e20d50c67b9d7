import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {existsSync} from 'node:fs';
import {describe, expect, it, onTestFinished} from 'vitest';
import {sightWithPs, thisProgram, whereabouts} from '../../source/storage/files/owner.ts';
import {until} from '../support/program.ts';

const HOUR = 3_600_000;

async function otherProgram() {
	const child = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60_000)']);
	onTestFinished(() => child.kill('SIGKILL'));
	await once(child, 'spawn');
	return child;
}

describe.skipIf(process.platform === 'win32')('an owner', () => {
	it('is found while it runs, also when suspended, and not afterwards', async () => {
		const child = await otherProgram();
		const owner = {pid: child.pid, runningAt: Date.now(), mark: null};
		expect(whereabouts(owner)).toMatchObject({pid: child.pid, suspended: false});
		child.kill('SIGSTOP');
		await until(
			() => whereabouts(owner).suspended,
			() => 'the stop',
		);
		child.kill('SIGKILL');
		await once(child, 'exit');
		expect(whereabouts(owner)).toBeUndefined();
	});

	it('is not a later program with the same process id', async () => {
		const {pid} = await otherProgram();
		expect(whereabouts({pid, runningAt: Date.now() - HOUR, mark: null})).toBeUndefined();
	});

	it.runIf(process.platform === 'linux')('is known by its mark, whatever the clock says', async () => {
		const {pid} = await otherProgram();
		expect(whereabouts({pid, runningAt: Date.now() + HOUR, mark: thisProgram().mark})).toBeUndefined();
	});

	it('has its start and state read from ps, where there is no /proc', async ({skip}) => {
		skip(!existsSync('/bin/ps'), 'There is no ps');
		const {startedAt, state} = sightWithPs((await otherProgram()).pid);
		expect(Math.abs(startedAt - Date.now())).toBeLessThan(60_000);
		expect(state).toMatch(/^[RSD]$/);
	});
});
