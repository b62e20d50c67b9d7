import {expect, it} from 'vitest';
import {json, run} from '../../support/program.ts';

const codeIn = ({stdout}) => /^Challenge code: (\w+)$/m.exec(stdout)[1];
const round = (letters, input, home?) => run(['classic', '--board', `${letters}/XXXX/XXXX/XXXX`], {input, home});
const race = (sender, input, home?) => run(['challenge', codeIn(sender), 'beat', 'that!'], {input, home});

it('compares an answer with the round that was sent, then plays, and counts each board once', () => {
	const ann = round('CATS', 'cat\ncats\nq\nann\n');
	const bob = race(ann, 'cat\nq\nbob\n');
	const opened = race(bob, 'q\n', ann.home);
	expect(opened.stdout).toMatch(/ {2}Found only by you: CATS 1\n.* {2}You: 2, BOB: 1\n.*C A T S/s);
	expect(opened.lines.filter(line => line.startsWith('You: '))).toEqual(['You: 0, BOB: 1']);

	const replay = race(ann, 'cat\ncats\ntax\nq\nbob\n', bob.home);
	expect(race(replay, 'q\n', ann.home).stdout).toContain('  You: 2, BOB: 3');
	expect(race(round('DOGS', 'dog\nq\nbob\n', bob.home), 'q\n', ann.home).lines).toContain('Against BOB: 1 won, 1 lost');
	expect(json(['stats'], bob).friends).toEqual([{name: 'ANN', won: 0, lost: 1, drawn: 0}]);
});

it("races one's own code with no comparison and no running score", () => {
	const ann = round('CATS', 'cat\nq\nann\n');
	expect(race(ann, 'q\n', ann.home).stdout).not.toMatch(/before|Against/);
});

it('calls a sender who gave no initials Friend', () => {
	expect(race(round('CATS', 'cat\ncats\nq\n'), 'cat\nq\n').lines.slice(-3)).toEqual([
		'Friend wins.',
		'You: 1, Friend: 2',
		'',
	]);
});
