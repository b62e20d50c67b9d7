import {cpus} from 'node:os';
import {parseArgs} from 'node:util';
import {removeScratch} from '../support/scratch.ts';
import {besideCheckout} from './beside.ts';
import {busyServer} from './busy-server.ts';
import {coach} from './coach.ts';
import {keys, resources} from './feel.ts';
import {history} from './history.ts';
import {languages} from './languages.ts';
import {largeInputs} from './large-inputs.ts';
import {learning} from './learning.ts';
import {bestBoards, maker} from './maker.ts';
import {report} from './measure.ts';
import {page} from './page.ts';
import {rooms} from './rooms.ts';
import {server} from './server.ts';
import {density, solver} from './solver.ts';
import {startUp} from './start-up.ts';
import {words} from './words.ts';

const {values, positionals} = parseArgs({
	options: {beside: {type: 'string'}, enable: {type: 'string'}},
	allowPositionals: true,
});
const beside = () => (values.beside ? besideCheckout(values.beside) : report('skipped', 'give --beside CHECKOUT'));

const best = () => (values.enable ? bestBoards(values.enable) : report('skipped', 'give --enable ENABLE2K_FILE'));

const PARTS = {
	'start-up': startUp,
	keys,
	resources,
	solver,
	density,
	inputs: largeInputs,
	history,
	coach,
	learning,
	maker,
	best,
	rooms,
	page,
	server,
	words,
	languages,
	beside,
	// Last, since it lowers this process's priority for good.
	busy: busyServer,
};
const wanted = positionals;
const unknown = wanted.find(name => !(name in PARTS));
if (unknown) throw new Error(`There is no part "${unknown}". Choose from ${Object.keys(PARTS).join(', ')}.`);

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const [name, part] of Object.entries(PARTS)) {
	if (wanted.length > 0 && !wanted.includes(name)) continue;
	console.log(`\n${name}`);
	await part();
}
removeScratch();
