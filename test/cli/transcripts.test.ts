// What the commands and plain mode print, whole, so that no change to it goes unnoticed.

import {it} from 'vitest';
import {COMMANDS} from '../../source/cli/command-table.ts';
import {homeFrom} from '../support/homes.ts';
import {run} from '../support/program.ts';
import {expectAsRecorded} from '../support/recordings.ts';
import {scratchFile, scratchFolder} from '../support/scratch.ts';
import {SAMPLE} from '../support/words.ts';

const CATS = 'CATS/EXRX/XXXX/XXXX';

/** Stops the program's clocks, so that its dates, times and codes are always the same. */
const STILL_CLOCK = `
	const [RealDate, now] = [Date, Date.UTC(2027, 0, 1, 12)];
	globalThis.Date = class extends RealDate {
		constructor(...parts) { super(...(parts.length > 0 ? parts : [now])); }
	};
	performance.now = () => 0;`;

/** Each call is its arguments, and then after `<` its lines of input, parted by `|`. They share one home. */
function transcript(calls, home = scratchFolder()) {
	const env = {NODE_OPTIONS: `-r ${scratchFile(STILL_CLOCK, 'clock.cjs')}`, TZ: 'UTC'};
	const printed = calls.map(call => {
		const [args, lines = ''] = call.split(' < ');
		const {stdout, stderr, status} = run(args.split(' '), {home, env, input: lines.replaceAll('|', '\n')});
		return `$ boggle ${call}\n${stdout}${stderr}[${status}]`;
	});
	return printed.join('\n\n').replaceAll(home, 'HOME');
}

const REPORTS = ['scores', 'stats', 'history', 'history 1'].flatMap(report => [report, `${report} --json`]);

it.each(
	Object.entries({
		'single rounds': [
			`freeplay --board ${SAMPLE} < way|jaw|+s|way|wa|xyz|h3llo|?|!|!|!|/words|/row 2|/near 2 3|/time|/help|q|/all|/path way|JRM`,
			`classic --board ${CATS} < cat cats, tar|ace|q|AB`,
			`rush --clock strikes --board ${CATS} < cat|cta|aetc|xtac|q`,
			'daily < q',
			'daily --date 2026-12-01 --language de < q',
			'practice --seed a < q',
			'practice list',
			'challenge BGL1KBZLNeIAVbNvvhT7rSq9kIz3Oj0 < way|q',
			...REPORTS,
		],
		matches: [
			`match --players Ann,Bob --bots easy --seed a --board ${CATS} --target 1 < |cat|cats|cart|q||cat|q`,
			`table --players Ann,Bob --handicap Bob=4 --board ${CATS} --target 1 < |q|cat cats stac!|?|q|cat -cats|q`,
			'match --seed a < q',
			'resume',
			...REPORTS,
		],
		puzzles: [
			`puzzle --board ${CATS} < cats|cats|!|?|q`,
			'resume < /giveup',
			'puzzle --date 2026-12-01 --language es < /giveup',
			...REPORTS,
		],
		tools: [
			`solve ${CATS}`,
			`solve ${CATS} --json`,
			`solve - --summary < ${CATS}|${SAMPLE}|ABC/D3F/GHI`,
			'deal --seed a --count 2',
			'make --words planet,orbit --seed a',
			'make --words planet,orbit --seed a --json',
			'define geese',
			'define zzzz',
			'words add zat cat',
			'words list',
			'words remove zat',
			'languages',
			'languages --json',
		],
		help: ['--help', ...COMMANDS.map(command => `${command.name} --help`)],
	}),
)('prints %s as recorded', (name, calls) => expectAsRecorded(`commands/${name}`, transcript(calls)));

it("prints the first release's records as recorded", () =>
	expectAsRecorded('commands/first release', transcript(REPORTS, homeFrom(1))));
