import {truncateSync} from 'node:fs';
import fc from 'fast-check';
import {expect, it} from 'vitest';
import {PlayerError} from '../../source/core/result.ts';
import {lookUp} from '../../source/core/words/lexicon.ts';
import {LineSplitter} from '../../source/storage/lines.ts';
import {openWordData} from '../../source/storage/word-data.ts';
import {readWordList} from '../../source/storage/word-list.ts';
import {anyBytes, cutAt} from '../support/arbitraries.ts';
import {DIST} from '../support/program.ts';
import {scratchFile, scratchFolder} from '../support/scratch.ts';

const ACCENTED = 'café\r\ncat\r\nnaïve\r\n';
const SAVED_AS = [
	['unsorted, with duplicates', 'naive\ncat\ncafe\ncat'],
	['with blank lines and stray spaces', '\n  cafe\t\n\n cat\u00a0\nnaive \n\n'],
	['with CR', 'cafe\rcat\rnaive\r'],
	['in upper case', 'CAFÉ\nCat\nNAIVE\n'],
	['with a BOM and CRLF', `\ufeff${ACCENTED}`],
	['with combining accents', ACCENTED.normalize('NFD')],
	['in Latin-1', Buffer.from(ACCENTED, 'latin1')],
	['in UTF-16LE', Buffer.from(`\ufeff${ACCENTED}`, 'utf16le')],
	['in UTF-16BE', Buffer.from(`\ufeff${ACCENTED}`, 'utf16le').swap16()],
	['in UTF-16 with no BOM', Buffer.from(ACCENTED, 'utf16le')],
];

it.each(SAVED_AS)('reads the same words %s', (_, content) => {
	const {words, skipped} = readWordList(scratchFile(content), 3);
	expect([[...new Set(words)].sort(), skipped.size]).toEqual([['cafe', 'cat', 'naive'], 0]);
});

it('reads the same lines however the bytes arrive', () => {
	const linesOf = chunks => {
		const splitter = new LineSplitter();
		return [...chunks.flatMap(chunk => splitter.push(chunk)), ...splitter.end()];
	};
	fc.assert(
		fc.property(fc.constantFrom(...SAVED_AS), fc.array(fc.nat()), ([, content], points) => {
			const bytes = Buffer.from(content);
			expect(linesOf(cutAt(bytes, points))).toEqual(linesOf([bytes]));
		}),
	);
});

it('skips and counts what cannot be played, and keeps the levels of known words', () => {
	const notices = [];
	const path = scratchFile("cat\ndon't\nat\nice cream\nкот\nzzyzx\nshit\n");
	const {lexicon} = openWordData(DIST, notice => notices.push(notice)).words(path, 3);
	expect(notices).toEqual([{code: 'skipped-words', path, count: 4, example: "don't"}]);
	expect(['cat', 'zzyzx', 'shit', 'dog'].map(word => lookUp(lexicon, word))).toMatchObject([
		{level: 10},
		{level: 80},
		{withheld: true},
		undefined,
	]);
});

function oversized() {
	const path = scratchFile('');
	truncateSync(path, 65 * 2 ** 20);
	return path;
}

it.each([
	[/no playable word: it is empty/, () => scratchFile(' \n\n')],
	[/no playable word: every line needs one word.*"cat,dog"/, () => scratchFile('cat,dog\n12\n')],
	[/Line 2 .* longer than 10000 characters/, () => scratchFile(`cat\n${'a'.repeat(10_001)}`)],
	[/larger than the limit of 64 MB/, oversized],
	[/no such file/, () => `${scratchFolder()}/missing.txt`],
	[/it is a folder/, scratchFolder],
])('refuses a list with %s', (reason, make) => {
	expect(() => readWordList(make(), 3)).toThrow(reason);
});

it('answers any bytes with playable words or a clear error', () => {
	fc.assert(
		fc.property(anyBytes, fc.boolean(), (bytes, withWord) => {
			const path = scratchFile(Buffer.concat([Buffer.from(withWord ? 'cat\n' : ''), bytes]));
			const attempt = () => {
				try {
					return readWordList(path, 3).words;
				} catch (error) {
					return error;
				}
			};
			const answer = attempt();
			if (withWord || Array.isArray(answer)) expect(answer.join('\n')).toMatch(/^[a-z]{3,}(\n[a-z]{3,})*$/);
			else expect(answer).toEqual(new PlayerError(answer.message.match(/.*no playable word.*/s)?.[0]));
		}),
	);
});
