import {truncateSync, writeFileSync} from 'node:fs';
import {gzipSync} from 'node:zlib';
import fc from 'fast-check';
import {describe, expect, it} from 'vitest';
import {range} from '../../source/core/numbers.ts';
import {ENGLISH} from '../../source/core/words/language.ts';
import {ALPHABET} from '../../source/core/words/letters.ts';
import {lookUp} from '../../source/core/words/lexicon.ts';
import {readLineBatches} from '../../source/storage/files/lines.ts';
import {openWordData} from '../../source/storage/packs/word-data.ts';
import {entriesInLines} from '../../source/storage/word-lists/columns.ts';
import {readWordList} from '../../source/storage/word-lists/word-list.ts';
import {anyBytes, cutAt} from '../support/arbitraries.ts';
import {DIST} from '../support/program.ts';
import {scratchFile, scratchFolder} from '../support/scratch.ts';
import {languageOf} from '../support/words.ts';

async function read(path, rules = {}) {
	const notices = [];
	const words = await readWordList(path, {minLength: 3, language: ENGLISH, ...rules}, ({code}) => notices.push(code));
	return {words: [...new Set(words)].sort(), notices};
}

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

it.each(SAVED_AS)('reads the same words %s', async (_, content) => {
	expect(await read(scratchFile(content))).toEqual({words: ['cafe', 'cat', 'naive'], notices: []});
});

it.each([
	['gzipped', gzipSync(ACCENTED)],
	['with definitions', 'CAFE a small restaurant, bar [n -S]\nCAT a pet, or lion [n -S]\nNAIVE simple [adj]\n'],
	['with definitions after a colon', 'cat: small feline\ncafé: little bar\nnaïve: too trusting\n'],
	['with counts', 'cat 900\ncafé 50\nnaïve 7\n'],
	['after counts', '  900 cat\n   50 café\n    7 naïve\n'],
	['as CSV with a header', 'word,count\r\ncat,900\r\n"café",50\r\nnaïve,7\r\n'],
	['as CSV with meanings', 'Word;Meaning\ncat;pet\ncafé;bar\nnaïve;simple\n'],
	['as TSV with a rank and a class first', 'rank\tclass\tspelling\n1\tnoun\tcat\n2\tnoun\tcafé\n3\tadj\tnaïve\n'],
])('reads the same words %s', async (_, content) => {
	expect(await read(scratchFile(content))).toEqual({words: ['cafe', 'cat', 'naive'], notices: []});
});

describe('a Hunspell dictionary', () => {
	function dictionary(aff, dic = '3\ncat/SM\ndog\npony/S\n') {
		const path = scratchFile(dic, 'en.dic');
		if (aff) writeFileSync(path.replace(/dic$/, 'aff'), aff);
		return path;
	}

	it('is expanded with its affixes', async () => {
		const aff = "SET UTF-8\nSFX S Y 2\nSFX S y ies y\nSFX S 0 s [^y]\nSFX M Y 1\nSFX M 0 's .\n";
		expect(await read(dictionary(aff))).toEqual({words: ['cat', 'cats', 'dog', 'ponies', 'pony'], notices: []});
	});

	it('gives its stems without them, and says so', async () => {
		expect(await read(dictionary())).toEqual({words: ['cat', 'dog', 'pony'], notices: ['stems-only']});
	});

	const wordsOf = async (aff, dic) => (await read(dictionary(aff, dic))).words.join(' ');

	it.each([
		[
			'a note after its count, and a forbidden form',
			'SET UTF-8\nFORBIDDENWORD !\nSFX D Y 1\nSFX D 0 ed .\n',
			'3 # a note\nwalk/D\neat/D\neated/!\n',
			'eat walk walked',
		],
		[
			'a circumfix',
			'CIRCUMFIX X\nPFX G Y 1\nPFX G 0 ge/X .\nSFX T Y 2\nSFX T 0 t/GX .\nSFX T 0 e .\n',
			'1\nsag/T\n',
			'gesagt sag sage',
		],
		['a stem that needs an affix', 'NEEDAFFIX N\nSFX S Y 1\nSFX S 0 s .\n', '1\npant/NS\n', 'pants'],
		[
			'the older name for that, on an affix',
			'PSEUDOROOT N\nSFX A Y 1\nSFX A 0 iz/NB .\nSFX B Y 1\nSFX B 0 e .\n',
			'1\nreal/A\n',
			'real realize',
		],
		['no SET line', 'SFX S Y 1\nSFX S 0 s .\n', Buffer.from('1\ncafé/S\n', 'latin1'), 'cafe cafes'],
		[
			'phrases, comments and notes',
			'SFX S Y 1\nSFX S 0 s .\n',
			'5\n\tsome notice\n# mine\nice cream/S\ndog po:noun\ncat/S\tal:kitten\n',
			'cat cats dog',
		],
		[
			'numbered flags under aliases',
			'FLAG num\nAF 2\nAF 12\nAF 12,7\nSFX 12 Y 1\nSFX 12 0 s .\nPFX 7 Y 1\nPFX 7 0 re .\n',
			'2\ncat/1\nrun/2\n',
			'cat cats rerun reruns run runs',
		],
	])('is read as Hunspell reads it, with %s', async (_, aff, dic, words) => {
		expect(await wordsOf(aff, dic)).toBe(words);
	});

	it('is refused if one word would fill the memory', async () => {
		const rules = range(676).map(index => `SFX A 0 ${ALPHABET[index % 26]}${ALPHABET[Math.floor(index / 26)]}/A .\n`);
		await expect(read(dictionary(`SFX A Y 676\n${rules.join('')}`, '1\ncat/A\n'))).rejects.toThrow(/past the limit/);
	});
});

it('tells of names among lower-case words, and can leave them out', async () => {
	const path = scratchFile('Elaine\nEPA\ncat\ndog\nrat\n');
	expect(await read(path)).toEqual({words: ['cat', 'dog', 'elaine', 'epa', 'rat'], notices: ['capitalised']});
	expect(await read(path, {skipCapitalised: true})).toEqual({words: ['cat', 'dog', 'rat'], notices: []});
});

it("keeps a language's own letters", async () => {
	const path = scratchFile('AÑO\ncancio\u0301n\nnin\u0303o\n');
	expect((await read(path, {language: languageOf('es')})).words).toEqual(['año', 'cancion', 'niño']);
});

// But for UTF-16 with no mark, which half a line is too little to tell.
it('reads the same lines however the bytes arrive', async () => {
	async function linesOf(chunks) {
		const lines = [];
		for await (const batch of readLineBatches(chunks, 'en')) lines.push(...batch);
		return lines;
	}
	await fc.assert(
		fc.asyncProperty(fc.constantFrom(...SAVED_AS.slice(0, -1)), fc.array(fc.nat()), async ([, content], points) => {
			const bytes = Buffer.from(content);
			expect(await linesOf(cutAt(bytes, points))).toEqual(await linesOf([bytes]));
		}),
	);
});

it('reads an accent that first comes far down an old file', async () => {
	expect((await read(scratchFile(Buffer.from(`${'cat\n'.repeat(50_000)}café\n`, 'latin1')))).words).toEqual([
		'cafe',
		'cat',
	]);
});

it('skips and counts what cannot be played, and keeps the levels of known words', async () => {
	const notices = [];
	const path = scratchFile("cat\ndon't\nat\nice cream\nкот\nzzyzx\nshit\n");
	const {lexicon} = await openWordData(DIST, notice => notices.push(notice)).listedWords(path, {
		minLength: 3,
		language: ENGLISH,
	});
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
	[/64 MB once it is unpacked/, () => scratchFile(gzipSync(Buffer.alloc(65 * 2 ** 20)))],
	[/gzip file that is damaged/, () => scratchFile(gzipSync(ACCENTED).subarray(0, 20))],
	[/is a zip archive/, () => scratchFile('PK\x03\x04cat\n')],
	[/old encoding.*--language.*UTF-8/, () => scratchFile(Buffer.from('eaeef20ae4eeec0a', 'hex'))],
	[
		/only 1 playable of its 21 entries.*--language/,
		() =>
			scratchFile(
				`cat\n${range(20)
					.map(times => 'кот'.repeat(times + 1))
					.join('\n')}`,
			),
	],
	[/Give the \.dic/, () => scratchFile('SET UTF-8\n', 'en.aff')],
	[/no such file/, () => `${scratchFolder()}/missing.txt`],
	[/it is a folder/, scratchFolder],
])('refuses a list with %s', async (reason, make) => {
	await expect(read(make())).rejects.toThrow(reason);
});

it('answers any bytes with playable words or a clear error', async () => {
	await fc.assert(
		fc.asyncProperty(anyBytes, fc.boolean(), async (bytes, withWord) => {
			const path = scratchFile(Buffer.concat([Buffer.from(withWord ? 'cat\n' : ''), bytes]));
			const answer = await read(path).catch(error => error);
			if (answer.words) expect(answer.words.join('\n')).toMatch(/^[a-z]{3,}(\n[a-z]{3,})*$/);
			else expect(answer.fault.code).toMatch(/^(empty-list|unplayable-list|\w+-code-page)$/);
		}),
	);
});

it('reads a quoted cell that holds the separator, and loses no line to a stray quote', () => {
	expect(entriesInLines(['"small, furry",cat', '"big, loud",dog', '"tall, fast",emu']).entries).toEqual([
		'cat',
		'dog',
		'emu',
	]);
	expect(entriesInLines(['cat,a 5" pet', 'dog,"unclosed', 'emu,"big" bird', 'fox,sly']).entries).toEqual([
		'cat',
		'dog',
		'emu',
		'fox',
	]);
});
