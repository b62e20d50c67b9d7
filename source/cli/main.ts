#!/usr/bin/env node
import {exitWithError, watchOutput} from './exit.ts';
import {buildProgram} from './program.ts';

watchOutput();
buildProgram().parseAsync().catch(exitWithError);
