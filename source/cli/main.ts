import {refuseFlagsAsValues} from './options.ts';
import {exitWithError, watchOutput} from './process/exit.ts';
import {runCommandLine} from './program.ts';

// With both set, Node would print a warning over the game.
if (process.env.NO_COLOR !== undefined || process.env.NODE_DISABLE_COLORS !== undefined) delete process.env.FORCE_COLOR;
watchOutput();

async function main(): Promise<void> {
	const args = process.argv.slice(2);
	refuseFlagsAsValues(args);
	await runCommandLine(args);
}

main().catch(exitWithError);
