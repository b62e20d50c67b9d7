import type {Language} from '../../core/words/language.ts';
import type {Notice} from '../../host/store.ts';
import {entriesOf, WORD_HEADING} from './columns.ts';
import {linesIn, readListBytes} from './text.ts';

const MARKER = /^([-*•]|\d+ ?[-.)])\s*(?=\p{L})/u;
const HEADING_WORD = /\d|\b(words|spellings?|list|vocabulary)\b/i;
const LABEL_WORD = /\b(bonus|challenge|extra|review|(mon|tues|wednes|thurs|fri|satur|sun)day)\b/i;
const LABELLED_WORDS = /^(\p{Lu}[^:]*:)\s*((?:[\p{L}\p{M}]+\s*[,;]\s*)*[\p{L}\p{M}]+)$/u;
const BRACKETED_NOTE = /(?<=\p{L} )\([^()]*\)/gu;

const piecesOf = (line: string) => line.split(/[\s,;"]+/).filter(piece => piece !== '');

/** A line without its bullets and numbers, which a list in two columns has in the middle too. */
const unmarked = (line: string) => line.replace(MARKER, '').replace(/\s\d+[.)]\s*(?=\p{L})/gu, ' ');

/** Parts a heading from its words, as in "Bonus: cat, dog". "Cat: a pet" is a word and its meaning. */
function splitAtLabel(line: string): string[] {
	const [, label = '', words = ''] = LABELLED_WORDS.exec(line) ?? [];
	return HEADING_WORD.test(label) || LABEL_WORD.test(label) ? [label, words] : [line];
}

/** The headings: lines that end in a colon, the unnumbered ones of a numbered list, and such as "Week 3". */
function headingsIn(lines: readonly string[]): string[] {
	const isMarked = lines.filter(line => MARKER.test(line)).length >= lines.length / 2;
	const isTitle = (line: string, next = 'list') =>
		/^\p{Lu}\p{L}* +[\p{L}\d]/u.test(line) && HEADING_WORD.test(line) && !HEADING_WORD.test(next);
	return lines.filter(
		(line, index) =>
			/:[\s,;]*$/.test(line) || (isMarked ? !MARKER.test(line) && line.includes(' ') : isTitle(line, lines[index + 1])),
	);
}

/** Whether lines are a table: their other columns have numbers, phrases or repeats, or there is a heading. */
function isTable(lines: readonly string[]): boolean {
	const rows = lines.map(piecesOf);
	const others = rows.flatMap(row => row.slice(1));
	const hasPhrases = lines.some(line => /\t.*\S \S/.test(line));
	const isWordLike = (piece: string) => /^\p{L}[\p{L}\p{M}'’-]+$/u.test(piece);
	if (lines.length < 2 || others.length === 0) return false;
	return (
		hasPhrases ||
		!rows.flat().every(isWordLike) ||
		new Set(others).size < others.length ||
		rows[0]!.some(piece => WORD_HEADING.test(piece))
	);
}

/**
 * The words of a short list that a person typed, each as it is written. It is read as any word list is, but may also
 * have headings, bullets, notes in brackets, and several words to a line. Whatever is left out is told.
 */
export function readGivenList(path: string, language: Language, notify: (notice: Notice) => void): string[] {
	const leaveOut = (code: 'note' | 'heading', text: string) => notify({code, path, text: text.slice(0, 60)});
	const written = linesIn(path, readListBytes(path), language).filter(line => !line.startsWith('#'));
	for (const remark of written.flatMap(line => line.match(BRACKETED_NOTE) ?? [])) leaveOut('note', remark);
	const all = written
		.flatMap(line => splitAtLabel(line.replace(BRACKETED_NOTE, '').trimEnd()))
		.filter(line => piecesOf(line).length > 0);
	const headings = headingsIn(all);
	for (const heading of headings) leaveOut('heading', heading);
	const lines = all.filter(line => !headings.includes(line)).map(unmarked);
	const {entries} = isTable(lines) ? entriesOf(lines) : {entries: lines};
	if (entries !== lines) notify({code: 'table', path, text: entries[0]?.slice(0, 30) ?? ''});
	return entries.flatMap(piecesOf);
}
