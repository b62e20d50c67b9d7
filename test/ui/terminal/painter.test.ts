import xterm from '@xterm/headless';
import {Chalk} from 'chalk';
import fc from 'fast-check';
import {expect, it} from 'vitest';
import {range} from '../../../source/core/numbers.ts';
import {Painter} from '../../../source/ui/terminal/painter.ts';

const chalk = new Chalk({level: 2});
const ROWS = 4;

async function cellsAfter(output) {
	const emulator = new xterm.Terminal({cols: 40, rows: ROWS, allowProposedApi: true});
	await new Promise(done => emulator.write(output, done));
	return range(ROWS).map(row =>
		range(40).map(column => {
			const cell = emulator.buffer.active.getLine(row).getCell(column);
			return [cell.getChars() || ' ', cell.getFgColor(), cell.isBold(), cell.isDim(), cell.isInverse()].join();
		}),
	);
}

it('leaves the screen as a fresh drawing of the last frame would', async () => {
	const style = fc.constantFrom(String, chalk.bold, chalk.dim, chalk.red.inverse, chalk.ansi256(32).bold);
	const piece = fc
		.tuple(style, fc.constantFrom('a', 'cat', '  ', '╭─╮', '★', '李'))
		.map(([paint, text]) => paint(text));
	const frame = fc.array(
		fc.array(piece).map(pieces => pieces.join('')),
		{maxLength: ROWS},
	);
	await fc.assert(
		fc.asyncProperty(fc.array(frame, {minLength: 2, maxLength: 4}), async frames => {
			const painter = new Painter();
			const output = frames.map(lines => painter.paint(lines.join('\n'), ROWS)).join('');
			expect(await cellsAfter(output)).toEqual(await cellsAfter(frames.at(-1).join('\r\n')));
		}),
	);
});

it('writes only what changed, inside the marks that prevent flicker', () => {
	const painter = new Painter();
	painter.paint('one\ncat', 2);
	expect(painter.paint('one\ncat', 2)).toBe('');
	expect(painter.paint('one\ncot', 2)).toBe('\x1b[?2026h\x1b[2;2Ho\x1b[?2026l');
	painter.forget();
	expect(painter.paint('one\ncot', 2)).toContain('one');
});
