import {spawnSync} from 'node:child_process';
import {closeSync, openSync} from 'node:fs';
import {expect, it, onTestFinished} from 'vitest';
import {MAX_LINE_LENGTH, MAX_SKIPPED_LENGTH} from '../../../source/storage/files/lines.ts';
import {started} from '../../support/players.ts';
import {CLI, environment, run} from '../../support/program.ts';
import {HOST} from '../../support/proxy.ts';
import {scratchFolder} from '../../support/scratch.ts';

const CLASSIC = ['classic', '--board', 'CATS/XXXX/XXXX/XXXX'];
const REFUSAL = 'That line is too long to be a guess.\n';

it.each([[CLASSIC], [['puzzle']], [['match', '--players', 'Ann,Bob']], [HOST]])(
	'ends %j with an error at a line that never ends',
	args => {
		const zeros = openSync('/dev/zero', 'r');
		onTestFinished(() => closeSync(zeros));
		const options = {env: environment(scratchFolder()), stdio: [zeros, 'pipe', 'pipe'], timeout: 30_000};
		expect(spawnSync(process.execPath, [CLI, ...args, '--plain'], {...options, encoding: 'utf8'})).toMatchObject({
			status: 1,
			stdout: expect.stringContaining(REFUSAL),
			stderr: 'boggle: The input has a line that does not end. A line may have up to 10000 characters.\n',
		});
	},
);

it('refuses a line before it has ended, and saves the game if it never does', async () => {
	const game = started(CLASSIC);
	game.send(`cat\n${'a'.repeat(MAX_LINE_LENGTH + 1)}`);
	await game.see(REFUSAL);
	game.send('a'.repeat(2 * MAX_SKIPPED_LENGTH));
	await game.closed;
	expect(game.stdout).toContain('The game is saved.');
	expect(run(['resume'], {home: game.home, input: 'cats\n'}).stdout).toContain('Your total score is 2');
});

it('passes over any number of long lines that do end', () => {
	const input = `${`${'a'.repeat(MAX_SKIPPED_LENGTH)}\n`.repeat(2)}cat\n`;
	expect(run(CLASSIC, {input}).stdout).toContain(`${REFUSAL.repeat(2)}CAT scored`);
});
