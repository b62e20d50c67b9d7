import {spawnSync} from 'node:child_process';
import {chownSync, copyFileSync, existsSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {satisfies} from 'semver';
import {describe, expect, it} from 'vitest';
import manifest from '../../package.json' with {type: 'json'};
import {DIST, environment} from '../support/program.ts';
import {scratchFile, scratchFolder} from '../support/scratch.ts';

const VERSION = `${manifest.version}\n`;

/** Says on standard error whether V8 was handed a cache. */
const SPY = `
	const vm = require('node:vm');
	vm.Script = class extends vm.Script {
		constructor(code, options) {
			super(code, options);
			console.error(options.cachedData && !this.cachedDataRejected ? 'cached' : 'compiled');
		}
	};`;

const asNode = version => `Object.defineProperty(process.versions, 'node', {value: '${version}'});`;

/** A copy of the built program, which a test may damage. */
function installed() {
	const [folder, home] = [scratchFolder(), scratchFolder()];
	for (const name of ['cli.js', 'program.js', 'program-piped.cache', 'package.json'])
		copyFileSync(join(DIST, name), join(folder, name));
	function launch(before = '') {
		const args = ['-r', scratchFile(SPY + before, 'spy.cjs'), join(folder, 'cli.js'), '--version'];
		const {stdout, stderr} = spawnSync(process.execPath, args, {env: environment(home), encoding: 'utf8'});
		return stderr + stdout;
	}
	return {launch, folder, home, ownCache: join(home, 'cache', 'options-piped.cache')};
}

const change = (path, edit) => writeFileSync(path, edit(readFileSync(path)));

describe('the code cache', () => {
	it('serves the Node that built it, which keeps no other', () => {
		const {launch, home} = installed();
		expect([launch(), existsSync(join(home, 'cache'))]).toEqual([`cached\n${VERSION}`, false]);
	});

	it('is not given to another patch release, which makes its own', () => {
		const {launch} = installed();
		const launches = ['20.19.1', '20.19.1', '20.19.2'].map(version => launch(asNode(version)));
		expect(launches).toEqual(['compiled', 'cached', 'compiled'].map(how => `${how}\n${VERSION}`));
	});

	it('never runs old code after an edit of the same length', () => {
		const {launch, folder} = installed();
		change(join(folder, 'program.js'), bytes => String(bytes).replace(`"${manifest.version}"`, '"9.9.9"'));
		expect(launch()).toBe('compiled\n9.9.9\n');
	});

	it.each([
		['4 KB of zeros', bytes => bytes.fill(0, 8192, 12_288)],
		['one changed bit', bytes => bytes.map((byte, place) => (place === 50_000 ? byte ^ 1 : byte))],
		['its end cut off', bytes => bytes.subarray(0, -1)],
		['nothing', () => ''],
	])("is passed over when it has %s, and so is the player's own", (_, damage) => {
		const {launch, folder, ownCache} = installed();
		change(join(folder, 'program-piped.cache'), damage);
		const first = launch();
		change(ownCache, damage);
		expect([first, launch(), launch()]).toEqual(['compiled', 'compiled', 'cached'].map(how => `${how}\n${VERSION}`));
	});

	it('is done without where none can be kept', () => {
		const {launch, home} = installed();
		writeFileSync(join(home, 'cache'), 'a file in the way');
		expect(launch(asNode('20.19.1'))).toBe(`compiled\n${VERSION}`);
	});

	it.runIf(process.getuid?.() === 0)("is the player's alone, and root does not run it", () => {
		const {launch, ownCache} = installed();
		launch(asNode('20.19.1'));
		expect(statSync(ownCache).mode & 0o777).toBe(0o600);
		chownSync(ownCache, 1000, 1000);
		expect(launch(asNode('20.19.1'))).toBe(`compiled\n${VERSION}`);
	});
});

it.each(['18.20.5', '20.18.3', '20.19.0', '21.7.3', '22.2.0', '22.3.0', '23.0.0', '100.0.0'])(
	'starts on Node %s only if `engines` admits it',
	version => {
		const refusal = `boggle: This is Node ${version}, and the game needs Node 20 from 20.19, or 22.3 or later.\n`;
		const expected = satisfies(version, manifest.engines.node) ? `compiled\n${VERSION}` : refusal;
		expect(installed().launch(asNode(version))).toBe(expected);
	},
);
