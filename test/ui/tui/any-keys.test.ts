import fc from 'fast-check';
import widthOf from 'string-width';
import {expect, it} from 'vitest';
import {people} from '../../support/game.ts';
import {openInterface, request} from '../../support/interface.tsx';
import {KEYS} from '../../support/keys.ts';
import {RICH, RICH_6} from '../../support/words.ts';

const {up, down, left, right, end, escape: esc, backspace, ctrl, mouse, paste} = KEYS;

const OPENINGS = [
	undefined,
	undefined,
	request('classic', RICH),
	request('rush', RICH_6),
	request('freeplay', 'RATS[Th]E/PAINT#/QERSTE'),
	request('match', RICH_6, {
		seats: [...people('李'.repeat(24), 'W'.repeat(24)), ...Array(4).fill({level: 'hard'})],
		target: 400,
	}),
	request('match', RICH, {seats: [...people('Ann'), {level: 'easy'}], target: 5}),
	request('table', RICH, {seats: [...people('Ann', 'Bob'), {level: 'easy'}], target: 5}),
	request('table', [], {seats: people('Ann', 'Bob'), ownDice: true}),
];

const keys = fc.oneof(
	{weight: 5, arbitrary: fc.constantFrom('\r', '\r', '\r', 'q\r', esc, up, down, down, left, right)},
	{
		weight: 4,
		arbitrary: fc.constantFrom(
			...' \t?+!-acdnorsy',
			'\t\t\t',
			end,
			backspace,
			...[...'ertwz'].map(ctrl),
			'rat\r',
			'paint\r',
			`${RICH}\r`,
		),
	},
	{weight: 1, arbitrary: fc.string({unit: 'binary'})},
	{weight: 1, arbitrary: fc.string({maxLength: 200, size: 'max'}).map(paste)},
	{
		weight: 1,
		arbitrary: fc.tuple(fc.constantFrom('press', 'drag', 'release'), fc.nat(90), fc.nat(30)).map(at => mouse(...at)),
	},
);
const windows = fc.constantFrom([80, 24], [80, 24], [80, 23], [100, 40], [20, 5], [1, 1]);
const steps = fc.oneof(
	{weight: 12, arbitrary: keys.map(text => ({text}))},
	{weight: 2, arbitrary: fc.constantFrom(2, 2, 200).map(seconds => ({seconds}))},
	{weight: 1, arbitrary: windows.map(([columns, rows]) => ({window: {columns, rows}}))},
);

it('takes any keys, waits and resizes without a crash, inside its window and with its keys shown', async () => {
	const script = fc.array(steps, {minLength: 30, maxLength: 40});
	await fc.assert(
		fc.asyncProperty(fc.constantFrom(...OPENINGS), script, async (opening, script) => {
			const ui = await openInterface(opening);
			for (const {text, seconds, window} of script) {
				if (window) await ui.resize(window);
				const screen = await (seconds ? ui.wait(seconds) : ui.press(text ?? ''));
				const {columns, rows} = ui.terminal.window;
				const lines = screen.split('\n');
				expect(lines, screen).toHaveLength(rows);
				expect(
					lines.filter(line => widthOf(line) > columns || /\p{Cc}/u.test(line)),
					screen,
				).toEqual([]);
				if (columns < 80) continue;
				expect(lines.at(-1), screen).toMatch(/^[^…│]*(Enter|Esc|Keys work again)[^…│]*$/);
				expect(screen.match(/╭/g)?.length, screen).toBe(screen.match(/╯/g)?.length);
			}
			ui.close();
		}),
		{numRuns: Number(process.env.RUNS ?? 25), endOnFailure: true},
	);
});
