import {onTestFinished} from 'vitest';
import {start} from './program.ts';

/** A plain player or a server that ends with the test. */
export function started(args, options?) {
	const program = start(args, options);
	onTestFinished(() => program.child.kill('SIGKILL'));
	return program;
}

export const scoredIn = ({stdout}) => [...stdout.matchAll(/^(\w+) scored/gm)].map(([, word]) => word.toLowerCase());
export const results = ({stdout}) => stdout.split('\n').filter(line => /this round|wins with/.test(line));
export const statuses = (...players) => Promise.all(players.map(async ({closed}) => (await closed)[0]));
