import {stripVTControlCharacters} from 'node:util';
import {cleanup, render} from 'ink-testing-library';
import widthOf from 'string-width';
import {afterEach, describe, expect, it} from 'vitest';
import {RULE_SETS} from '../../../source/core/game/rules.ts';
import {range} from '../../../source/core/numbers.ts';
import {fieldWith} from '../../../source/ui/tui/field.ts';
import {Countdown} from '../../../source/ui/tui/play/Countdown.tsx';
import {ScorePanel} from '../../../source/ui/tui/play/ScorePanel.tsx';
import {Standings} from '../../../source/ui/tui/review/Standings.tsx';
import {WordList} from '../../../source/ui/tui/review/WordList.tsx';
import {BigText} from '../../../source/ui/tui/widgets/BigText.tsx';
import {Grid} from '../../../source/ui/tui/widgets/Grid.tsx';
import {TextField} from '../../../source/ui/tui/widgets/TextField.tsx';
import {ThemeContext, themeFor} from '../../../source/ui/tui/widgets/theme.ts';
import {DIE_SIZES} from '../../../source/ui/tui/widgets/tray/geometry.ts';
import {WordColumns} from '../../../source/ui/tui/widgets/WordColumns.tsx';
import {gameOn, people} from '../../support/game.ts';
import {board, RICH} from '../../support/words.ts';

afterEach(cleanup);

const linesOf = element =>
	stripVTControlCharacters(render(element).lastFrame())
		.split('\n')
		.map(line => line.trimEnd());

describe('Grid', () => {
	const size = DIE_SIZES.find(({width}) => width === 7);

	it('draws a path that reads without colour', () => {
		expect(linesOf(<Grid board={board('TQ#/XAX/XCX')} size={size} path={[7, 4, 0]} />)).toEqual([
			'╭───────────────────────────╮',
			'│ ┏3━━━━┓  ╭─────╮  ╭─────╮ │',
			'│ ┃  T  ┃  │  Qu │  │░░░░░│ │',
			'│ ┗━━━━━┛  ╰─────╯  ╰─────╯ │',
			'│         ╲                 │',
			'│ ╭─────╮  ┏2━━━━┓  ╭─────╮ │',
			'│ │  X  │  ┃  A  ┃  │  X  │ │',
			'│ ╰─────╯  ┗━━━━━┛  ╰─────╯ │',
			'│             ┃             │',
			'│ ╭─────╮  ┏1━━━━┓  ╭─────╮ │',
			'│ │  X  │  ┃  C  ┃  │  X  │ │',
			'│ ╰─────╯  ┗━━━━━┛  ╰─────╯ │',
			'╰───────────────────────────╯',
		]);
	});

	it('marks a break, a hint, the cursor and letter values', () => {
		const grid = (
			<Grid
				board={board('ZAK/XXX/XXX')}
				size={size}
				path={[0]}
				broken
				hinted={[1]}
				cursor={2}
				rules={{scoring: 'letters'}}
			/>
		);
		expect(linesOf(grid).slice(1, 4)).toEqual([
			'│ ┏1━━━✗┓  ╭────?╮  ╔═════╗ │',
			'│ ┃  Z  ┃  │  A  │  ║[ K ]║ │',
			'│ ┗━━━10┛  ╰────1╯  ╚════5╝ │',
		]);
	});

	it('turns with its path', () => {
		const lines = linesOf(<Grid board={board('ABC/DEF/GHI')} size={size} quarterTurns={1} path={[3, 0]} />);
		expect(lines[2]).toBe('│ │  G  │  ┃  D  ┃━━┃  A  ┃ │');
	});

	it.each(DIE_SIZES)('gives the order of a path at width $width, in colour and without', size => {
		for (const colours of [0, 16, 256]) {
			const theme = themeFor('auto', {colours, unicode: true});
			const grid = <Grid board={board('TXX/XAX/XCX')} size={size} path={[7, 4, 0]} />;
			expect(
				linesOf(<ThemeContext value={theme}>{grid}</ThemeContext>)
					.join('')
					.match(/\d/g),
			).toEqual(['3', '2', '1']);
		}
	});
});

it.each([
	[135, 'classic', /Time ─.*2:15 {2}━+─+ /s],
	[31, 'classic', /Time ─.*0:31/s],
	[30, 'classic', /Time: hurry!.*0:30/s],
	[30, 'rush', /Time ─/],
])('Countdown shows %i s of %s', (secondsLeft, name, shown) => {
	expect(linesOf(<Countdown secondsLeft={secondsLeft} rules={RULE_SETS[name]} width={30} />).join('\n')).toMatch(shown);
});

it('ScorePanel shows the total, the rank, the counts and the words, longest first', () => {
	const words = ['one', 'two', 'three', 'four'].map(word => ({word, points: word.length}));
	const ranking = {rank: 'spotter', nextRank: {rank: 'master', wordsAway: 3}, towardNext: 0.5};
	const left = [
		[3, 12],
		[8, 1],
		[9, 2],
	];
	expect(
		linesOf(<ScorePanel title="Score" words={words} ranking={ranking} left={left} width={30} height={8} />),
	).toEqual([
		'╭─ Score ────────── 4 words ─╮',
		'│ 15 points          Spotter │',
		'│ ━━━━──── 3 words to Master │',
		'│ Length   3  8+             │',
		'│ Left    12   3             │',
		'│ THREE 5  TWO 3             │',
		'│ FOUR  4  ONE 3             │',
		'╰────────────────────────────╯',
	]);
});

it('ScorePanel keeps large counts apart in a narrow panel', () => {
	const left = [3, 4, 5, 6, 7, 8].map(length => [length, 100 + length]);
	const lines = linesOf(<ScorePanel title="Score" words={[]} left={left} width={30} height={8} />);
	expect(lines[3]).toContain('103 104 105 106 107 108');
});

it('TextField shows its text, or else its placeholder, and of a long text the end', () => {
	const shown = (text, width?) => linesOf(<TextField field={fieldWith(text)} placeholder="YOU" width={width} />)[0];
	expect([shown('JRM'), shown(''), shown(`${'a'.repeat(50_000)}end`, 8)]).toEqual([
		'JRM',
		'YOU',
		expect.stringMatching(/^a{3,4}end$/),
	]);
	expect(shown('李李李李李龍', 8)).toBe('李李龍');
});

it('Standings keeps names of any script aligned', () => {
	const {view} = gameOn('match', 'CATS', {seats: people('Zoe\u0308', '李小龍', '🙂')})
		.turn()
		.turn('cat')
		.turn();
	const lines = linesOf(<Standings view={view} width={50} />);
	expect(lines[0]).toMatch(/^李小龍 +━─+ +1 \/ 50$/);
	expect(new Set(lines.map(line => widthOf(line.split(/[━─]/)[0]))).size).toBe(1);
});

it('WordColumns shows a long word whole beside five other players', () => {
	const game = gameOn('match', RICH, {seats: people(...'ABCDEF')}).turn('plastering', 'rat');
	for (const _ of range(5)) game.turn('rat');
	const columns = game.view.tallies.map((tally, seat) => ({name: 'ABCDEF'[seat], tally}));
	const lines = linesOf(<WordColumns columns={columns} cancelled column={0} selected={0} rows={2} width={78} />);
	expect(lines[2]).toMatch(/^PLASTERING +11( +RAT +✗){5}$/);
});

it('WordList draws only the rows around the selected one of 5,000', () => {
	const words = range(5000).map(index => ({word: `w${index}`, points: 1, common: true, status: 'missed'}));
	const lines = linesOf(<WordList sheet={{}} words={words} selected={4000} width={12} rows={3} />);
	expect(lines).toEqual([' W3999     1', '›W4000     1', ' W4001     1']);
});

it('BigText shows a headline in ordinary capitals if the font lacks one of its characters', () => {
	const shown = text => linesOf(<BigText text={text} tone="accent" />).join('\n');
	expect(shown('Gagne')).toContain('█');
	expect(shown('Gagné !').trim()).toBe('GAGNÉ !');
});
