import {expect, it} from 'vitest';
import {json, run, start} from '../../support/program.ts';
import {RICH} from '../../support/words.ts';

const CATS = ['--board', 'CATS/XXXX/XXXX/XXXX'];
const turns = (...words) => words.map(turn => `${turn} q `.replaceAll(' ', '\n')).join('');
const results = ({lines}) => lines.filter(line => /this round|wins with|play goes on|unfinished/.test(line));

it('plays a match through shared words, a blank round and a level finish, in the given order', () => {
	const args = ['match', '--players', 'Ann,Bob,Cy', '--target', '1', ...CATS, ...CATS, ...CATS];
	const played = run(args, {input: turns('cat', 'cat', 'cat', 'cats', 'tax', '', 'cat cats', 'cat', '')});
	expect(results(played)).toEqual([
		'Ann: 0 this round, 0 in all',
		'Bob: 0 this round, 0 in all',
		'Cy: 0 this round, 0 in all',
		'Ann: 1 this round, 1 in all',
		'Bob: 1 this round, 1 in all',
		'Cy: 0 this round, 0 in all',
		'The leaders are level, so play goes on.',
		'Ann: 1 this round, 2 in all',
		'Bob: 0 this round, 1 in all',
		'Cy: 0 this round, 0 in all',
		'Ann wins with 2 points.',
	]);
	expect(played.lines).toContain('  Shared, so cancelled: CAT');
	expect([played.status, json(['scores'], played)]).toEqual([0, []]);
});

it('goes to the higher of two who pass 50 together', () => {
	const input = turns(
		'painters pertains repaints plasters integral',
		'alerting arteries entrails granites eateries rat',
	);
	expect(results(run(['match', '--players', 'Ann,Bob', '--board', RICH], {input})).at(-1)).toBe(
		'Bob wins with 56 points.',
	);
});

it.each([
	['', 'Ann 0, Bob 0'],
	['cat\n', 'Ann 1, Bob 0'],
	[turns('', 'cat'), 'Bob 1, Ann 0'],
])('leaves with the standings when the input %j ends', (input, standings) => {
	const played = run(['match', '--players', 'Ann,Bob', ...CATS], {input});
	expect([results(played).at(-1), played.status]).toEqual([`The match is left unfinished. Standings: ${standings}`, 0]);
});

it('plays the same opponents for the same seed, and keeps their words until the round is over', () => {
	const play = () =>
		run(['match', '--bots', 'easy,expert', '--seed', 'pin', '--time', 'off'], {input: 'q\n'.repeat(30)});
	const played = play();
	expect(results(played).at(-1)).toMatch(/^Quill wins with \d+ points\.$/);
	expect(results(play())).toEqual(results(played));
	expect(played.stdout.split('Review for')[0]).not.toMatch(/[A-Z]{3}/);
	expect(json(['stats'], played).opponents).toMatchObject([{level: 'easy'}, {level: 'expert', lost: 1}]);
});

it('gives a word that missed the buzzer to nobody', async () => {
	const game = start(['match', '--players', 'Ann,Bob', '--time', '2', ...CATS]);
	await game.see("Time's up!");
	game.child.stdin.end('cat\nq\ncats\nq\n');
	await game.closed;
	expect(game.stdout).toMatch(/Found only by Ann: nothing\nFound only by Bob: CATS 1\n/);
});
