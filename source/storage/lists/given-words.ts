import type {Language} from '../../core/words/language.ts';
import {readListBytes} from './bytes.ts';
import {entriesOf, WORD_HEADING} from './columns.ts';
import {isOneWord} from './spelling.ts';
import {linesIn} from './text.ts';

const piecesOf = (line: string) =>
	line
		.split(/[,;]/)
		.map(piece => piece.trim().replace(/^"(.*)"$/, '$1'))
		.filter(piece => piece !== '');

/** A line that ends in a colon, or is of several words where the next holds only one. */
function isTitle([first = '', second]: readonly string[]): boolean {
	const wordsIn = (line: string) => line.match(/[\p{L}\p{M}]+/gu)?.length ?? 0;
	if (second === undefined || piecesOf(first).length > 1) return false;
	return (
		/:[\s,;]*$/.test(first) ||
		(/\p{L}\s+[\p{L}\d]/u.test(first) &&
			!/^\d/.test(first) &&
			wordsIn(second) === 1 &&
			!WORD_HEADING.test(first.split(/\s/, 1)[0]!))
	);
}

/** In a table the other columns have numbers, phrases or repeats, or else a heading. */
function isRunOn(lines: readonly string[]): boolean {
	const pieces = lines.flatMap(piecesOf);
	return (
		pieces.every(isOneWord) &&
		new Set(pieces).size === pieces.length &&
		!piecesOf(lines[0]!).some(piece => WORD_HEADING.test(piece))
	);
}

/**
 * The words of a short list that a person typed, each as it is written. It is read as any word list is, but for what
 * only such a list has: a title, bullets, and several words to a line.
 */
export function readGivenList(path: string, language: Language, note: (text: string) => void): string[] {
	const all = linesIn(path, readListBytes(path), language).filter(
		line => !line.startsWith('#') && piecesOf(line).length > 0,
	);
	if (isTitle(all)) note(`The first line of ${path} is taken for a title, and left out: ${all[0]!.slice(0, 60)}`);
	const lines = all.slice(isTitle(all) ? 1 : 0).map(line => line.replace(/^([-*•]|\d+[.)])\s*(?=\p{L})/u, ''));
	if (lines.length <= 1) return lines.flatMap(line => piecesOf(line.replace(/\s+/g, ',')));
	return (isRunOn(lines) ? lines : entriesOf(lines).entries).flatMap(piecesOf);
}
