// Installs the game for Windows' own Node, under Wine, and has on-windows.ts play it there. It needs `micromamba`,
// `wine`, `unshare` and `ip`. Wine runs in a network namespace of its own, which has nothing but 127.0.0.1.

import assert from 'node:assert/strict';
import {spawnSync} from 'node:child_process';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {build} from 'esbuild';
import {removeScratch, scratchFolder} from '../support/scratch.ts';
import {fetchNode, pack} from './installing.ts';

// Wine's services would hold a pipe open, and Windows' Node cannot use a Unix one, so all goes to files.
const SCRIPT = `
	ip link set lo up || exit
	trap 'wineserver --kill' EXIT
	wineboot --init >boot.log 2>&1 && winecfg -v win10 >>boot.log 2>&1 || exit
	: >empty
	timeout 600 wine "$1" on-windows.mjs "$2" <empty >play.log 2>&1`;

const onDriveZ = path => `Z:${path.replaceAll('/', '\\')}`;

try {
	const [tarball, node, cwd] = [pack(), fetchNode('22', '--platform', 'win-64'), scratchFolder()];
	await build({
		entryPoints: [fileURLToPath(new URL('on-windows.ts', import.meta.url))],
		outfile: join(cwd, 'on-windows.mjs'),
		bundle: true,
		platform: 'node',
		format: 'esm',
	});
	const env = {
		PATH: process.env.PATH,
		HOME: cwd,
		LANG: 'C.UTF-8',
		WINEPREFIX: join(cwd, 'wine'),
		WINEDEBUG: '-all',
		WINEDLLOVERRIDES: 'mscoree,mshtml=;winemenubuilder.exe=d',
		BOGGLE_CLI: 'C:\\Zoë Müller\\npm\\node_modules\\boggle-tui\\dist\\cli.js',
	};
	const isolated = ['--net', ...(process.getuid() === 0 ? [] : ['--map-root-user'])];
	const script = ['sh', '-c', SCRIPT, 'sh', join(node, 'node.exe'), onDriveZ(tarball)];
	const {status} = spawnSync('unshare', [...isolated, ...script], {cwd, env, stdio: 'inherit'});
	for (const log of status === 0 ? ['play.log'] : ['boot.log', 'play.log'])
		process.stdout.write(readFileSync(join(cwd, log)));
	assert.equal(status, 0);
} finally {
	removeScratch();
}
