import {cpus} from 'node:os';
import {removeScratch} from '../support/scratch.ts';
import {keys, resources} from './feel.ts';
import {largeInputs} from './large-inputs.ts';
import {density, solver} from './solver.ts';
import {startUp} from './start-up.ts';

const PARTS = {'start-up': startUp, keys, resources, solver, density, inputs: largeInputs};
const wanted = process.argv.slice(2);
const unknown = wanted.find(name => !(name in PARTS));
if (unknown) throw new Error(`There is no part "${unknown}". Choose from ${Object.keys(PARTS).join(', ')}.`);

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const [name, part] of Object.entries(PARTS)) {
	if (wanted.length > 0 && !wanted.includes(name)) continue;
	console.log(`\n${name}`);
	await part();
}
removeScratch();
