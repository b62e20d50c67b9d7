#!/usr/bin/env node
import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {Script} from 'node:vm';

// Runs the bundle from the code that V8 compiled for it in the build. Another version of Node ignores that code.

const [PROGRAM, COMPILED] = [join(__dirname, 'program.js'), join(__dirname, 'program.cache')];

function readCompiled(): Buffer | undefined {
	try {
		return readFileSync(COMPILED);
	} catch {
		return undefined;
	}
}

const script = new Script(readFileSync(PROGRAM, 'latin1'), {filename: PROGRAM, cachedData: readCompiled()});
script.runInThisContext()(require, __dirname);

/** For the build alone. */
export const keepCompiled = () => writeFileSync(COMPILED, script.createCachedData());
