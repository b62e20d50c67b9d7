import {exitWithError, watchOutput} from './exit.ts';
import {buildProgram} from './program.ts';

// With both set, Node would print a warning over the game.
if (process.env.NO_COLOR !== undefined || process.env.NODE_DISABLE_COLORS !== undefined) delete process.env.FORCE_COLOR;
watchOutput();
buildProgram().parseAsync().catch(exitWithError);
