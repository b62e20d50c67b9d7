import fc from 'fast-check';
import {expect, it} from 'vitest';
import {range} from '../../../source/core/numbers.ts';
import {KeyDecoder, MAX_PASTE_LENGTH} from '../../../source/ui/terminal/key-decoder.ts';
import {textOf} from '../../../source/ui/terminal/keys.ts';
import {anyTextWith, cutAt} from '../../support/arbitraries.ts';

function decode(...chunks) {
	const decoder = new KeyDecoder();
	return [...chunks.flatMap(chunk => decoder.push(chunk)), ...decoder.flush()];
}

const describeKey = key =>
	key.name === 'mouse'
		? `${key.action}@${key.x},${key.y}`
		: key.name === 'paste'
			? `paste:${key.text}`
			: (key.text ?? key.name);

const INPUTS = [
	['way\rjaw\r', 'w a y enter j a w enter'],
	['a\r\nb\n', 'a enter b enter'],
	['\x7f\b\x1b[3~', 'backspace backspace delete'],
	['\x03\x12\x17\t', 'ctrl-c ctrl-r ctrl-w tab'],
	['\x1b[A\x1bOB\x1b[1;5C\x1b[5~\x1b[H\x1b[4~', 'up down right page-up home end'],
	['a\x1b[1;5Q\x1b[I\x1b[O\x1b[15~\x1b[[A\x1b[M !!b', 'a b'],
	['\x1b[<0;5;3M\x1b[<32;6;3M\x1b[<0;6;3m\x1b[<64;1;1M\x1b[<2;1;1M', 'press@4,2 drag@5,2 release@5,2'],
	['\x1b[200~cat\r\n\x1b[31mdog\x03\x1b[201~x', 'paste:cat\ndog x'],
	['\x1b\x1b[Dé李', 'left é 李'],
	['a\x1bj\x1bb\x1b\r\x1b🙂\x1b\x7fz', 'a ctrl-w z'],
	['\x1b[3$yaw\x1b[7^\x1b[23$\x1b[a', 'delete y a w home'],
	['\x1b[200~a\tb\x1b[201~', 'paste:a b'],
];

it.each(INPUTS)('decodes %j', (input, keys) => {
	expect(decode(input).map(describeKey).join(' ')).toBe(keys);
});

it('decodes the same keys however the input is cut', () => {
	const input = INPUTS.map(([text]) => text).join('');
	fc.assert(
		fc.property(fc.array(fc.nat(), {maxLength: 80, size: 'max'}), points => {
			expect(decode(...cutAt(input, points))).toEqual(decode(input));
		}),
	);
});

it('holds a lone Esc until nothing follows it', () => {
	const decoder = new KeyDecoder();
	expect([decoder.push('\x1b'), decoder.wait, decoder.flush(), decoder.wait]).toEqual([
		[],
		30,
		[{name: 'escape'}],
		undefined,
	]);
});

it('refuses a paste as soon as it passes the limit, and takes none of the rest for keys', () => {
	const decoder = new KeyDecoder();
	const chunk = 'cat\t'.repeat(1000);
	const keys = [decoder.push('\x1b[200~'), ...range(300).map(() => decoder.push(chunk)), decoder.push('\x1b[201~x')];
	expect(keys.flat().map(describeKey)).toEqual(['long-paste', 'x']);
	expect(keys.findIndex(({length}) => length > 0)).toBe(MAX_PASTE_LENGTH / chunk.length + 1);
});

it('takes two quick presses of Esc as two', () => {
	expect(decode('\x1b\x1b')).toEqual([{name: 'escape'}, {name: 'escape'}]);
});

it('lets no control character through as text, and recovers from any bytes', () => {
	const pieces = ['\x1b', '\x1b[', '\x1b[200~', '\x1b[201~', '\x1b]', ...'0;<MO~a\r\x07\x9b\u202e'];
	fc.assert(
		fc.property(fc.array(anyTextWith(pieces), {maxLength: 4}), chunks => {
			const decoder = new KeyDecoder();
			const keys = [...chunks.flatMap(chunk => decoder.push(chunk)), ...decoder.flush()];
			expect(keys.map(textOf).join('').replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
			expect(decoder.push('a')).toEqual([{name: 'char', text: 'a'}]);
		}),
		{numRuns: 2000},
	);
});
