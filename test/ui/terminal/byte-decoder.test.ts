import fc from 'fast-check';
import {expect, it} from 'vitest';
import {range} from '../../../source/core/numbers.ts';
import {ByteDecoder} from '../../../source/ui/terminal/read-keys.ts';

function decode(bytes, cuts = []) {
	const decoder = new ByteDecoder();
	const edges = [0, ...cuts.map(cut => cut % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
	return (
		edges
			.slice(1)
			.map((end, index) => decoder.push(bytes.subarray(edges[index], end)))
			.join('') + decoder.flush()
	);
}

it('reads UTF-8 however it is cut', () => {
	fc.assert(
		fc.property(fc.string({unit: 'grapheme'}), fc.array(fc.nat()), (text, cuts) => {
			expect(decode(Buffer.from(text), cuts)).toBe(text);
		}),
	);
});

it.each(['téa', 'café', 'éé\r', 'Ärger', 'ñu'])('reads %j in Latin-1, wherever it is cut', text => {
	for (const cut of range(text.length)) expect(decode(Buffer.from(text, 'latin1'), [cut])).toBe(text);
});
