import {refuseFlagsAsValues} from './options.ts';
import {exitWithError, watchOutput} from './process/exit.ts';
import {buildProgram} from './program.ts';

// With both set, Node would print a warning over the game.
if (process.env.NO_COLOR !== undefined || process.env.NODE_DISABLE_COLORS !== undefined) delete process.env.FORCE_COLOR;
watchOutput();

async function main(): Promise<void> {
	refuseFlagsAsValues(process.argv.slice(2));
	await buildProgram().parseAsync();
}

main().catch(exitWithError);
