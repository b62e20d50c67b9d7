#!/usr/bin/env node
import {fail, watchOutput} from './exit.ts';
import {buildProgram} from './program.ts';

watchOutput();
buildProgram().parseAsync().catch(fail);
