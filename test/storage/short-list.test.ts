import iconv from 'iconv-lite';
import {describe, expect, it} from 'vitest';
import {scratchFile} from '../support/scratch.ts';
import {languageOf, wordData} from '../support/words.ts';

const read = (content, id = 'en', column = undefined) =>
	wordData.readList({path: scratchFile(content)}, languageOf(id), column);
const wordsIn = async (...args) => (await read(...args)).texts.join(' ');

it.each([
	['one a line', '\ufeffPlanet\r\n\r\norbit \r\n# mine\r\ncomet'],
	['numbered, under a title', 'Week 3 words\n1. planet\n2) orbit\n3. comet\n'],
	['bullets under a colon', 'Words:\n- planet\n• orbit\n* comet\n'],
	['several to a line with spaces', 'Week 3\nplanet orbit\ncomet\n'],
	[
		'two columns, under two headings',
		'Spelling Words\nMrs. Jones - Room 12\n1. planet\t2. orbit\nBonus words:\n3. comet',
	],
	['a second heading', 'Spelling Words\nplanet\norbit\n\nChallenge Words\ncomet'],
	['a line for a name', 'Name: ________\nplanet\norbit\ncomet'],
	['labels on the lines', 'Monday: planet, orbit\nBonus words: comet'],
	['mixed numbering', 'Week 3 Spelling Words\n\n1. planet\n2) orbit\n3 - comet'],
	['notes in brackets', '• planet (noun)\n• orbit (verb, too)\n• comet [n]'],
	['capitals and counts', 'Planet 12\nOrbit 7\nComet 3'],
	['counts', 'planet 12\norbit 7\ncomet 3'],
	[
		"Word's own bullets",
		'Space\x20Vocabulary\n\uf0b7\tplanet – a large world\no\torbit – the path of one\n\uf0b7\tcomet – a ball of ice',
	],
	[
		'a letter home',
		'Dear parents,\nThe words are: planet, orbit, and comet.\nPlease practise every evening.\nThanks,\nMr Jones',
	],
	['a column for each week', 'Week 1,Week 2\nplanet,orbit\ncomet,'],
	['a header that alone has capitals', 'Thing\tSynonym\nplanet\tworld\norbit\tpath\ncomet\tstar'],
	['a test sheet', 'Look and say,Monday\nplanet,\norbit,\ncomet,\nScore:,/3'],
	['a sentence for each', '1. planet  We live here.\n2. orbit  Moons go round.\n3. comet  It has one tail.'],
	['meanings on lines of their own', 'planet\na large world\n\norbit\nthe path of one\n\ncomet\na ball of ice'],
	['pronunciations', 'planet /ˈplænɪt/ - планета\norbit /ˈɔːbɪt/ - орбита\ncomet /ˈkɒmɪt/ - комета'],
	['one line', 'planet, orbit comet\n'],
	['one line of semicolons', 'planet; orbit; comet'],
	['a sentence', '“planet,” “orbit” … ‘comet’!'],
	['several to a line', 'planet, orbit,\ncomet\n'],
	['a column under its name', 'Word\nplanet\norbit\ncomet\n'],
	['a table', 'word,meaning\nplanet,world\norbit,path\ncomet,star\n'],
	[
		'a table with a title',
		'Science\nword,meaning\nplanet,"a large, round body"\norbit,a path round a star\ncomet,"ice\nand dust"',
	],
	[
		"a spreadsheet's title and empty rows",
		'Science;;\r\n;;\r\nNo.;Word;Definition\r\n1;planet;a world\r\n2;orbit;its path\r\n3;comet;ice\r\n',
	],
	['words in the second column', 'meaning\tterm\nworld\tplanet\npath\torbit\nstar\tcomet'],
	['parts of speech', 'planet\tnoun\norbit\tverb\ncomet\tn.'],
	['translations', 'planet,planeta\norbit,órbita\ncomet,cometa'],
	['definitions', 'planet\ta world\norbit\tits path\ncomet\tice and dust\n'],
	['definitions after a dash', '1. planet - a world, or globe\n2. orbit - a path, or ring\n3. comet - ice, and dust'],
	['definitions after a colon', 'Planet: world\nOrbit: path\nComet: star\n'],
	['definitions after a space', 'planet a large world\norbit the path of one\ncomet a ball of ice'],
	[
		'flashcards',
		'#separator:tab\n#html:true\nplanet<br>\tworld\n<b>orbit</b>&nbsp;\tpath\ncomet[sound:comet.mp3]\tstar',
	],
	[
		'flashcards in a deck',
		'#separator:Semicolon\n#deck column:1\nSpace;planet;world\nSpace;{{c1::orbit}};path\nSpace;comet;star',
	],
	['cards parted by semicolons', 'planet,world;orbit,a path;comet,star;'],
	['cards with tabs', 'planet\tworld;orbit\tpath;comet\tstar'],
	['articles', 'a planet\nto orbit\nthe comet'],
])('reads a list written as %s', async (_, content) => {
	expect((await wordsIn(content)).toLowerCase()).toBe('planet orbit comet');
});

it.each([
	['planet, orbit, comet.\nmoon, star, galaxy.', 'en', 'planet orbit comet moon star galaxy'],
	['1\tplanet\t4\tmoon\n2\torbit\t5\tstar\n3\tcomet\t6\tgalaxy', 'en', 'planet orbit comet moon star galaxy'],
	[
		'term, class, pupil\nteacher, lesson, desk\nbook, chalk, bell',
		'en',
		'term class pupil teacher lesson desk book chalk bell',
	],
	['garden(s)\nwolf/wolves\n(un)happy', 'en', 'garden gardens wolf wolves happy unhappy'],
	["famous\nChallenge words: February, don't, well-known\nI", 'en', "famous February don't well-known"],
	['Holiday: vacation\nBirthday: party\nComet: star\n', 'en', 'Holiday Birthday Comet'],
	['the and of\nto in is', 'en', 'the and of to in is'],
	['el gato\tcat\nla casa\thouse\nel perro\tdog', 'es', 'gato casa perro'],
	['cat\tel gato\nhouse\tla casa\ndog\tel perro', 'es', 'gato casa perro'],
	["l'école\nla fenêtre\nun ami(e)", 'fr', 'école fenêtre ami amie'],
	['der Hund, -e\ndie Katze, -n\ndas Haus, -er', 'de', 'Hund Katze Haus'],
])('reads %j in %s', async (content, id, words) => {
	expect(await wordsIn(content, id)).toBe(words);
});

it('names all that it leaves out, and reads a table in the other way if asked', async () => {
	const content = '# mine\nWeek 3:\nthe planet\tnoun\nI\tpronoun\norbit (hard)\tverb';
	expect(await read(content)).toEqual({
		texts: ['planet', 'orbit'],
		layout: {column: 1, columns: 2},
		leftOut: [
			{why: 'note', text: '# mine'},
			{why: 'heading', text: 'Week 3:'},
			{why: 'column', text: 'noun, pronoun, verb'},
			{why: 'article', text: 'the'},
			{why: 'short', text: 'I'},
			{why: 'note', text: '(hard)'},
		],
	});
	expect(await wordsIn(content, 'en', 'all')).toBe('planet noun pronoun orbit verb');
	expect(await wordsIn('river\twater\nhill\tmound', 'en', 1)).toBe('river hill');
});

describe.each([
	['fr', 'windows-1252', 'fenêtre cœur aujourd’hui'],
	['pl', 'windows-1250', 'żółw książka łąka'],
	['ru', 'windows-1251', 'школа кот ёжик'],
])('in %s', (id, codePage, words) => {
	const layouts = [[''], [',1', 'word,count'], [';1', 'word;count'], ['\t1', 'word\tcount']];
	const savings = [
		[codePage, '\r\n'],
		['utf8', '\r\n', true],
		['utf16le', '\r\n', true],
		['utf16be', '\r', true],
		['utf8', '\r'],
	];

	it('reads a list, a CSV and a TSV alike, as Windows, macOS and spreadsheets save them', async () => {
		for (const [rest, ...header] of layouts)
			for (const [encoding, end, addBOM] of savings) {
				const text = [...header, ...words.split(' ').map(word => word + rest), ''].join(end);
				expect(await wordsIn(iconv.encode(text, encoding, {addBOM}), id), `${encoding} ${rest}`).toBe(words);
			}
		expect(await wordsIn(words.normalize('NFD'), id)).toBe(words);
	});
});

it.each([
	['windows-1251', 'школа\nкот'],
	['windows-1250', 'książka\nłąka'],
	['macroman', 'café\nfenêtre'],
])('names the cause when %s is read as English', async (encoding, text) => {
	await expect(read(iconv.encode(text, encoding))).rejects.toThrow(/old encoding/);
});

it.each([
	['de', 'Artikel;Nomen;Englisch\nder;Tisch;table\ndie;Tür;door', 'Tisch Tür'],
	['de', 'das Kind, -er – child\ndas M&auml;dchen – girl', 'Kind Mädchen'],
	['es', 'simpático(a) = nice\nprofesor(a) = teacher', 'simpático simpática profesor profesora'],
	['fr', 'de l’eau\nde la neige', 'eau neige'],
	['en', 'el perro\tdog\nla casa\thouse', 'el perro la casa'],
	['ru', iconv.encode('ворона\nкорова\nмороз\nучитель', 'koi8-r'), 'ворона корова мороз учитель'],
])('reads in %s: %s', async (id, content, words) => {
	expect(await wordsIn(content, id)).toBe(words);
});

it.each([
	[Buffer.from('{\\rtf1\\ansi planet}'), 'document'],
	[Buffer.from(`PK\x03\x04${'\0'.repeat(26)}[Content_Types].xml`), 'document'],
	[iconv.encode('el niño\nmañana', 'macroman'), 'other-code-page'],
])('names the cause where a file is no plain list', async (content, code) => {
	await expect(read(content, 'es')).rejects.toMatchObject({fault: {code}});
});

it('knows a title above the word LIST', async () => {
	expect(await wordsIn('Week 3\nlist\nmist\nfist')).toBe('list mist fist');
});
