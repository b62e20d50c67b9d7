// Reads a short list of words as people make one: typed, or saved from a spreadsheet or a flashcard program.
// Unlike a dictionary, it may lose no word unnoticed, so all that is left out is reported.

import {parse} from 'csv-parse/sync';
import {decodeHTMLStrict} from 'entities/decode';
import {inTiles} from '../../core/maker/given-words.ts';
import type {Column, LeftOut, Reading} from '../../core/maker/reading.ts';
import {best, range} from '../../core/numbers.ts';
import {isEnglish, type Language} from '../../core/words/language.ts';
import {type Lexicon, lookUp} from '../../core/words/lexicon.ts';
import {WORD_HEADING} from './columns.ts';

type LeaveOut = (why: LeftOut['why'], text: string) => void;

/** A bullet or a number. Word's own bullets are private characters, and a small O before a tab. */
const MARKER = /^([-–*•·▪◦☐□■○●➢➤✓\uf000-\uf8ff]|o(?=\t)|\(?\d+ ?[-.):])\s*(?=[\p{L}(])/u;
const HEADING_WORD = /\d|\b(words|spellings?|list|vocab\w*|palabras|mots|wörter|woorden|palavras)\b|słówka|слова/i;
const LABEL_WORD = /\b(bonus|challenge|extra|review|(mon|tues|wednes|thurs|fri|satur|sun)day)\b/i;
const OTHER_HEADING =
	/^(#|no\.?|n[ºo°]|number|rank|count|meanings?|definitions?|translations?|examples?|sentences?|notes?|clues?|hints?|back|answers?|class|type|pos|part.of.speech|level|week|tags?|english|spanish|french|german|dutch|portuguese|polish|swedish|russian|significado|traducción|sens|traduction|bedeutung|übersetzung|betekenis|vertaling|tradução|znaczenie|tłumaczenie|betydelse|значение|перевод)$/i;
const FIRST_HEADING =
	/^(front|spelling( words?)?|vocab(ulary)?( words?)?|english|spanish|french|german|dutch|portuguese|polish|swedish|russian)$/i;
const NUMBERED_HEADING = /^\p{L}+ \d+$/u;
const PART_OF_SPEECH =
	/^(n|v|vb|adj|adv|prep|pron|conj|[mf]|n[mf]|noun|verb|adjective|adverb|preposition|pronoun|conjunction|sustantivo|verbo|adjetivo|adverbio|nom|verbe|adjectif|substantiv|nomen|adjektiv|rzeczownik|czasownik|сущ|глаг?|прил)\.?$/i;
/** Words that a meaning has, and a line of spelling words seldom does. */
const PROSE = /(^|\s)(an?|the|of|to|or|that|which|with|in|is)\s/i;

/** By a language's id, what may stand before a word on a list without being one. */
const ARTICLES: Record<string, RegExp> = {
	en: /^(an?|the|to)\s+/i,
	es: /^(el|la|los|las|un|una|unos|unas|el\/la)\s+/i,
	fr: /^((le|la|les|un|une|des|du|de la|se)\s+|(de )?[ls]['’]\s*)/i,
	de: /^(der|die|das|ein|eine|sich)\s+/i,
	nl: /^(de|het|een)\s+/i,
	pt: /^(os?|as?|um|uma)\s+/i,
	sv: /^(en|ett|att)\s+/i,
};

const ANY_ARTICLE = new RegExp(
	Object.values(ARTICLES)
		.map(({source}) => source)
		.join('|'),
	'i',
);

/** A card without its HTML, sounds and cloze marks. */
const withoutMarkup = (text: string) =>
	decodeHTMLStrict(
		text
			.replace(/\{\{c\d+::(.*?)(::.*?)?\}\}/g, '$1')
			.replace(/\[sound:[^\]]*\]|<\/?(br|div|p|li|img)\b[^>]*>|&nbsp;/gi, ' ')
			.replace(/<\/?[a-z][^>]*>|\*\*|__/gi, ''),
	);

/** The word with and without each bracketed run of letters, as `garden` and `gardens` for `garden(s)`. */
function withOptions(text: string): string[] {
	const [whole, letters] = /\(-?(\p{L}+)-?\)/u.exec(text) ?? [];
	if (!whole || !letters || text.split('(').length > 4) return [text];
	// The feminine ending of `amigo(a)` takes the place of the masculine one.
	const inPlace = /^as?$/.test(letters) ? text.replace(/os?\((-?as?)\)/, whole) : text;
	return [text.replace(whole, ''), inPlace.replace(whole, letters)].flatMap(withOptions);
}

/** The words in a line or a cell. */
function wordsIn(text: string, language: Language, leaveOut: LeaveOut): string[] {
	const dropping = (why: LeftOut['why']) => (dropped: string) => {
		leaveOut(why, dropped);
		return ' ';
	};
	const article = ARTICLES[language.id];
	return (
		text
			.replace(
				/(?<!\p{L})\([^()]*\)(?!\p{L})|\[[^\]]*\]|(?<!\S)\/[^\s/][^/]*\/(?!\S)|(?<=, *)-\p{L}{1,3}(?!\p{L})/gu,
				dropping('note'),
			)
			.replace(/(?<=,.*,.*) and (?=\S+$)/, ', ')
			.split(/[,;\t|]|(?:^|\s)\(?\d+ ?[.)]\s*|\s{2,}/)
			.map(piece => piece.trim().replace(MARKER, ''))
			// "the and of" is three words to learn, so only an article before a single word is one.
			.map(piece =>
				article && /^\S+$/.test(piece.replace(article, '')) ? piece.replace(article, dropping('article')) : piece,
			)
			.flatMap(piece => piece.split(/[\s/–—]+/))
			.map(piece => piece.replace(/^["'“”‘’«»„¿¡*•]+|["“”«».:!?…*]+$/g, '').replace(/^(\P{L}*|(.*[^s]))['’]$/u, '$2'))
			.flatMap(withOptions)
			.filter(piece => {
				if (!/[\p{L}\d]/u.test(piece)) return false;
				const why = !/\p{L}/u.test(piece)
					? 'number'
					: piece.startsWith('-')
						? 'note'
						: inTiles(language, piece).length < 2 && 'short';
				if (why) leaveOut(why, piece);
				return !why;
			})
	);
}

/** Parts a label from its words, as in "Bonus: cat, dog". "Cat: a pet" is a word and its meaning. */
function splitAtLabel(line: string): string[] {
	const [, label = '', words = ''] = /^(\p{Lu}[^:\t,;]*:)\s*(.+)$/u.exec(line) ?? [];
	return HEADING_WORD.test(label) || LABEL_WORD.test(label) ? [label, words] : [line];
}

/** Whether each line is a heading: it ends in a colon, is an unnumbered one of a numbered list, or is such as "Week 3". */
function headingsIn(lines: readonly string[]): boolean[] {
	const texts = lines.map(line => line.replace(/[\s,;]+$/, ''));
	const isMarked = texts.filter(line => MARKER.test(line)).length >= texts.length / 3;
	const isTitle = (line: string, next?: string) =>
		/^\p{Lu}\p{L}* +[\p{L}\d][^\t,;]*$/u.test(line) &&
		HEADING_WORD.test(line) &&
		next !== undefined &&
		!/^\p{L}+ +\d+$/u.test(next);
	return texts.map(
		(line, index) =>
			/:[\s_]*$/.test(line) ||
			/^\p{L}+:? *__/u.test(line) ||
			(isMarked ? !MARKER.test(line) && line.includes(' ') : isTitle(line, texts[index + 1])),
	);
}

/** In a letter that has its words in a row with commas, the sentences around them, the greeting and the signature. */
function letterLinesIn(lines: readonly string[]): string[] {
	const isRow = (line: string) => /^([^\s,]+, +){2}/.test(line);
	const sentences = lines.filter(line => /^\p{Lu}[^\s,]*( [^\s,]+){2,}[.!?]$/u.test(line));
	if (sentences.length === 0 || !lines.some(isRow)) return [];
	const isGreeting = (line = '') => /^\p{Lu}[^,]*,$/u.test(line);
	return [
		...sentences,
		...lines.filter((line, index) => isGreeting(line) || (index === lines.length - 1 && isGreeting(lines[index - 1]))),
	];
}

/** What parts cells, the likeliest first. All but the first three part a word from its meaning. */
const DELIMITERS = [['\t'], [';'], [','], [' - ', ' – ', ' — ', ' = ', ': ', '|']];

function cellsOf(lines: readonly string[], delimiter: string[]): string[][] {
	const options = {
		delimiter,
		record_delimiter: '\n',
		relax_quotes: true,
		relax_column_count: true,
		skip_records_with_error: true,
	};
	const rows = (text: string, quote: boolean): string[][] => parse(text, {...options, quote});
	// An odd number of quotes is a stray one, which would swallow the lines after it.
	const text = lines.map(line => line.replace(MARKER, '')).join('\n');
	return rows(text, text.split('"').length % 2 === 1).map(row => row.map(cell => cell.replace(/\s+/g, ' ').trim()));
}

const filled = (row: readonly string[]) => row.filter(cell => cell !== '');
const shareOf = <Item>(items: readonly Item[], holds: (item: Item) => unknown) =>
	items.filter(holds).length / Math.max(1, items.length);

/** Some lines as a table, if most have several cells. `isGlossary` says that the later cells explain the first. */
function tableOf(lines: readonly string[]): {rows: string[][]; isGlossary: boolean} | undefined {
	const tables = DELIMITERS.map((delimiter, rank) => ({rows: cellsOf(lines, delimiter), isGlossary: rank > 2})).filter(
		({rows}) => shareOf(rows, ({length}) => length > 1) > 0.5,
	);
	// In "cat: a pet, or a lion" the commas belong to the meaning.
	const table = best(
		tables,
		({rows}) => -Math.round(4 * shareOf(rows, ([first = '']) => /\t| [-–—=] |: /.test(first))),
	);
	if (table && shareOf(table.rows, ([first = '']) => PROSE.test(first.replace(/^\S+/, ''))) <= 0.5) return table;
	const rows = lines.map(line => /^(\S+)\s*(.*)$/.exec(line.replace(MARKER, ''))?.slice(1) ?? []);
	return shareOf(rows, ([, rest = '']) => PROSE.test(rest) || /^\p{Lu}\S* .* .*[.!?]$/u.test(rest)) > 0.5
		? {rows, isGlossary: true}
		: undefined;
}

/** Cards that take two lines each, or stand on one with semicolons between them, as a line each. */
function asCards(lines: readonly string[]): string[] | undefined {
	const [fronts = [], backs = []] = [0, 1].map(side => lines.filter((_, index) => index % 2 === side));
	const isExplained = backs.every(back => /\S \S/.test(back)) && shareOf(backs, back => PROSE.test(back)) > 0.5;
	if (backs.length > 1 && backs.length === fronts.length && isExplained && fronts.every(front => /^\S+$/.test(front)))
		return fronts.map((front, card) => `${front}\t${backs[card]}`);
	const cards = lines.length === 1 ? lines.flatMap(line => line.split(';')).filter(card => card.trim() !== '') : [];
	const isPair = (card: string) => /\t| - /.test(card) || /^[^,]+,(\S[^,]*|[^,]*\S \S[^,]*)$/.test(card);
	return cards.length > 1 && cards.every(isPair) ? cards : undefined;
}

type Reader = {language: Language; lexicon: Lexicon; column?: Column};

/** The columns that hold words, by their cells: no numbers, parts of speech or sentences. */
function wordColumns(body: readonly string[][], {language}: Reader) {
	return range(Math.max(...body.map(({length}) => length))).flatMap(column => {
		const cells = filled(body.map(row => row[column] ?? ''));
		const words = cells.map(cell => wordsIn(cell, language, () => {}));
		const isPhrase = (cell: string) => /\p{L} +\p{L}/u.test(cell.replace(ANY_ARTICLE, '').replace(/\(.*\)/, ''));
		const isOther =
			shareOf(words, ({length}) => length > 0) <= 0.5 ||
			shareOf(cells, cell => PART_OF_SPEECH.test(cell)) > 0.5 ||
			cells.every(cell => ARTICLES[language.id]?.exec(`${cell} `)?.[0].trim() === cell);
		return isOther ? [] : [{column, words: words.flat(), isProse: shareOf(cells, isPhrase) >= 0.5}];
	});
}

/** The columns to take, counted from 0. Cards have their word in front. */
function chooseColumns(
	body: readonly string[][],
	header: readonly string[],
	hasFront: boolean,
	reader: Reader,
): number[] {
	const {language, lexicon} = reader;
	const named = [...header.keys()].filter(column => WORD_HEADING.test(header[column] ?? ''));
	if (named.length > 0) return named;
	if (header.length > 0 && header.every(cell => NUMBERED_HEADING.test(cell))) return [...header.keys()];
	const candidates = wordColumns(body, reader).map(each => ({
		...each,
		known: shareOf(each.words, text => lookUp(lexicon, inTiles(language, text))),
	}));
	const single = candidates.filter(({isProse}) => !isProse);
	const [first = candidates[0]] = single;
	if (!first) return [0];
	// Somebody who names a language wants the column that is in it.
	const inLanguage = !isEnglish(language) && first.known < 0.5 && single.find(({known}) => known > 0.5);
	if (inLanguage) return [inLanguage.column];
	const isEven = body.every(row => filled(row).length === filled(body[0] ?? []).length);
	const isTranslated = isEven && single.length === 2 && Math.abs(first.known - (single[1]?.known ?? 0)) > 0.5;
	if (hasFront || header.length > 0 || isTranslated || single.length < candidates.length)
		return [((hasFront && candidates[0]) || first).column];
	return single.map(({column}) => column);
}

/** Whether a row names its columns, or alone has capitals. "term, class, pupil" does not: those are three words. */
function isHeader(row: readonly string[], below: readonly string[][]): boolean {
	const isName = (cell: string) => [WORD_HEADING, FIRST_HEADING, OTHER_HEADING].some(heading => heading.test(cell));
	const isOverOthers = (column: number) =>
		shareOf(below, cells => /^\d|\S \S/.test(cells[column] ?? '') || PART_OF_SPEECH.test(cells[column] ?? '')) >= 0.5;
	const isNamed =
		row.some(cell => WORD_HEADING.test(cell) || FIRST_HEADING.test(cell)) &&
		row.every((cell, column) => cell === '' || isName(cell) || isOverOthers(column));
	const isCapitalised = (cell: string) => /^\p{Lu}/u.test(cell);
	const standsOut =
		below.length > 1 &&
		filled(row).every(isCapitalised) &&
		shareOf(filled(below.flat()), cell => /^\p{Ll}/u.test(cell)) >= 0.5;
	return below.length > 0 && filled(row).length > 1 && (isNamed || standsOut);
}

/** The columns in which a flashcard program says that it keeps its own data. */
const ownColumns = (comments: readonly string[]) =>
	comments.flatMap(line => /^#\w+ column:(\d+)/.exec(line)?.[1] ?? []).map(number => Number(number) - 1);

/** Reads some lines, which keep their tabs. With a `column` they are read as a table of that kind. */
export function readShortList(written: readonly string[], reader: Reader): Reading {
	const leftOut: LeftOut[] = [];
	function leaveOut(why: LeftOut['why'], text: string): void {
		if (text.trim() !== '') leftOut.push({why, text: text.trim()});
	}
	const take = (texts: readonly string[]) => texts.flatMap(text => wordsIn(text, reader.language, leaveOut));

	const comments = written.filter(line => line.trimStart().startsWith('#') && !/^#[,;\t]/.test(line));
	for (const line of comments) leaveOut('note', line);
	const all = written
		.filter(line => !comments.includes(line))
		.flatMap(line => splitAtLabel(withoutMarkup(line.normalize().replace(/_{2,}\s*$/, '___')).replace(/^ +| +$/g, '')))
		.filter(line => /[\p{L}\d]/u.test(line));
	const headings = headingsIn(all);
	const cards = asCards(all);
	const letter = letterLinesIn(all);
	const lines =
		cards ??
		all.filter((line, index) =>
			headings[index] ? leaveOut('heading', line) : !letter.includes(line) || leaveOut('note', line),
		);
	const hasFront = cards !== undefined || comments.some(line => /^#(separator|html):/.test(line));

	const table = lines.length > 1 || hasFront ? tableOf(lines) : undefined;
	if (!table) {
		const hasHeader =
			lines.length > 1 &&
			/^(words?|spelling|vocabulary)$/i.test(lines[0] ?? '') &&
			/^\p{Lu}/u.test(lines[0] ?? '') &&
			!/^\p{Lu}/u.test(lines[1] ?? '');
		if (hasHeader) leaveOut('heading', lines[0] ?? '');
		return {texts: take(lines.slice(Number(hasHeader))), leftOut};
	}

	const own = ownColumns(comments);
	const rows = table.rows.map(row => row.map((cell, column) => (own.includes(column) ? '' : cell)));
	const start = rows.findIndex(row => filled(row).length > 1);
	const header = isHeader(rows[start] ?? [], rows.slice(start + 1)) ? (rows[start] ?? []) : [];
	const above = header.length > 0 ? start + 1 : 0;
	for (const row of rows.slice(0, above)) leaveOut('heading', filled(row).join(', '));
	const body = rows.slice(above).filter(row => !row[0]?.endsWith(':') || leaveOut('heading', filled(row).join(', ')));
	const columns = range(Math.max(...body.map(({length}) => length))).filter(column => body.some(row => row[column]));
	const asked = reader.column === 'all' ? columns : reader.column && [reader.column - 1];
	const chosen = asked || chooseColumns(body, header, hasFront || table.isGlossary, reader);
	const others = columns.filter(column => !chosen.includes(column));
	for (const column of others) leaveOut('column', filled(body.map(row => row[column] ?? '')).join(', '));
	// Where numbers stand between the columns, the list runs down each.
	const cells = others.length > 0 ? chosen.flatMap(column => body.map(row => row[column] ?? '')) : body.flat();
	const column = chosen.length === 1 ? (chosen[0] ?? 0) + 1 : 'all';
	return {
		texts: take(cells),
		leftOut,
		layout: columns.length > 1 ? {column, columns: Math.max(...columns) + 1} : undefined,
	};
}
