import {readFileSync} from 'node:fs';
import {fileURLToPath} from 'node:url';
import {gunzipSync} from 'node:zlib';
import {describe, expect, it} from 'vitest';
import {locate, readLines} from '../../dictionary/tools/data-files.ts';
import {mentions} from '../../dictionary/tools/embarrassment.ts';
import {LONGEST_MEANING} from '../../dictionary/tools/meanings/choose.ts';
import {readWritten} from '../../dictionary/tools/meanings/written.ts';
import {shake} from '../../source/core/board/deal.ts';
import {viewHint} from '../../source/core/coach/hints.ts';
import {range} from '../../source/core/numbers.ts';
import {seededRandom} from '../../source/core/random.ts';
import {solve} from '../../source/core/solver/solve.ts';
import {foldIn} from '../../source/core/words/language.ts';
import {lookUp} from '../../source/core/words/lexicon.ts';
import {readPack, readPackHeader} from '../../source/storage/packs/language-pack.ts';
import {languageOf, wordData} from '../support/words.ts';

const BOARDS = 300;
const PARTS = ['noun', 'verb', 'adjective', 'adverb', 'other'];
const SAMPLES = [
	{id: 'es', form: 'gatos', lemma: 'gato', english: 'cat'},
	{id: 'fr', form: 'chevaux', lemma: 'cheval', english: 'horse'},
	{id: 'de', form: 'haeuser', lemma: 'haus', english: 'house'},
	{id: 'nl', form: 'huizen', lemma: 'huis', english: 'house'},
	{id: 'pt', form: 'maos', lemma: 'mão', english: 'hand'},
	{id: 'pl', form: 'kota', lemma: 'kot', english: 'cat'},
	{id: 'sv', form: 'hästar', lemma: 'häst', english: 'horse'},
	{id: 'ru', form: 'книгу', lemma: 'книга', english: 'book'},
];

const EVERYDAY = {
	es: ['estaba', 'estar'],
	fr: ['quand', 'quand'],
	de: ['diesem', 'dieser'],
	nl: ['heeft', 'hebben'],
	pt: ['tenho', 'ter'],
	pl: ['jestem', 'być'],
	sv: ['säger', 'säga'],
	ru: ['хочу', 'хотеть'],
};

const tableOf = (id: string) => readFileSync(locate(`languages/${id}/meanings.tsv.gz`));

it('keeps the meanings under 4.5 MB', () => {
	expect(SAMPLES.reduce((sum, {id}) => sum + tableOf(id).length, 0)).toBeLessThan(4_500_000);
});

describe.each(SAMPLES)('the meanings of $id', ({id, form, lemma, english}) => {
	const pack = fileURLToPath(locate(`languages/${id}/words.pack`));
	const [lexicon, {language}] = [readPack(pack), readPackHeader(pack)];
	const rows = gunzipSync(tableOf(id))
		.toString()
		.slice(0, -1)
		.split('\n')
		.map(line => line.split('\t') as [string, string, string, string, string]);
	const byWord = new Map(rows.map(row => [row[0], row]));

	it("cover a language's commonest irregular form or small word", () => {
		const [word, base] = EVERYDAY[id];
		expect(byWord.get(word)?.[1]).toBe(base);
	});

	it('are five fields for each playable word, in byte order', () => {
		const faulty = rows.filter(
			([word, lemma, part, english, native, ...more], line) =>
				more.length > 0 ||
				!lookUp(lexicon, word) ||
				!/^\p{Ll}+$/u.test(lemma) ||
				!PARTS.includes(part) ||
				english + native === '' ||
				Math.max(english.length, native.length) > LONGEST_MEANING ||
				/\p{C}/u.test(english + native) ||
				Buffer.compare(Buffer.from(rows[line - 1]?.[0] ?? ''), Buffer.from(word)) >= 0,
		);
		expect(faulty).toEqual([]);
	});

	it('name the lemma of a form', () => {
		expect(byWord.get(form)?.slice(1, 4)).toEqual([lemma, 'noun', expect.stringContaining(english)]);
	});

	it('give English for 80% of the common words on boards', () => {
		const common = range(BOARDS)
			.map(index => shake('classic', 4, seededRandom(`meanings ${index}`, 'board 0'), lexicon.kit))
			.flatMap(board => solve(board, lexicon, {minLength: 3, scoring: 'length'}))
			.filter(found => found.common);
		expect(common.filter(({word}) => byWord.get(word)?.[3]).length / common.length).toBeGreaterThanOrEqual(0.8);
	});

	it('show no withheld word', () => {
		const inEnglish = new Set(readLines('withheld.txt'));
		const own = new Set(rows.flatMap(([word, lemma, , , native]) => `${word} ${lemma} ${native}`.split(/\P{L}+/u)));
		expect([...own].filter(word => lookUp(lexicon, foldIn(language, word))?.withheld)).toEqual([]);
		expect(rows.filter(row => mentions(row[3], inEnglish))).toEqual([]);
	});

	it('were built from the written glosses as they are now', () => {
		const written = readWritten(id).english;
		const stale = rows.filter(
			([, lemma, part, english]) => (written.get(`${lemma} ${part}` as never) ?? english) !== english,
		);
		expect(stale).toEqual([]);
	});
});

it('blanks a word out of its own clue, though the clue spells it with an umlaut', () => {
	const language = languageOf('de');
	const {define} = wordData.words({language});
	const unfound = [{word: 'gruen', path: [0, 1, 2, 3, 4]}];
	const {clue} = viewHint({word: 'gruen', step: 2}, {tiles: [...'gruen']}, unfound, define, false, language);
	expect([define('gruen').native.gloss, clue.native.gloss].map(gloss => /grün/i.test(gloss))).toEqual([true, false]);
});
