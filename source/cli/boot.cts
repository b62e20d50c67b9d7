#!/usr/bin/env node
// The `boggle` command. It is compiled for very old Nodes too, so that they get a sentence and not a syntax error.

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

// The same range as `engines` in package.json. Node 21 and 22.0 to 22.2 lack `process.getBuiltinModule`.
if ((major === 20 && minor >= 19) || (major === 22 && minor >= 3) || major > 22) {
	module.exports = require('./code-cache.ts').runProgram();
} else {
	console.error(
		`boggle: This is Node ${process.versions.node}, and the game needs Node 20 from 20.19, or 22.3 or later.`,
	);
	process.exitCode = 1;
}
