// The bundle gives Ink this in place of @alcalzone/ansi-tokenize. The answers are the library's own, but Ink asks
// about every line and every cell of each frame, and nearly all are as they were in the last.

import * as library from '@alcalzone/ansi-tokenize';
import {narrowWidth} from '../../narrow.ts';

/** Several frames' worth. */
const MAX_REMEMBERED_LINES = 500;

const tokensByLine = new Map<string, library.Token[]>();
const charsByTokens = new WeakMap<library.Token[], library.StyledChar[]>();

/** The library looks for grapheme clusters, which a narrow line cannot have. */
function tokenizeAfresh(line: string): library.Token[] {
	if (narrowWidth(line) === undefined || /^\x1b\[[\d;]*m$/.test(line)) return library.tokenize(line);
	return (line.match(/\x1b[^m]*m|./g) ?? []).flatMap(value =>
		value.length > 1 ? tokenize(value) : {type: 'char', value, fullWidth: false},
	);
}

export function tokenize(line: string): library.Token[] {
	if (tokensByLine.size > MAX_REMEMBERED_LINES) tokensByLine.clear();
	if (!tokensByLine.has(line)) tokensByLine.set(line, tokenizeAfresh(line));
	return tokensByLine.get(line)!;
}

export function styledCharsFromTokens(tokens: library.Token[]): library.StyledChar[] {
	if (!charsByTokens.has(tokens)) charsByTokens.set(tokens, library.styledCharsFromTokens(tokens));
	return charsByTokens.get(tokens)!;
}

type Styles = library.AnsiCode[];

const sameStyles = (a: Styles, b: Styles) => a.length === b.length && a.every(({code}, at) => code === b[at]!.code);

function change(from: Styles, to: Styles): string {
	if (sameStyles(from, to)) return '';
	return library.ansiCodesToString(from.length === 0 ? to : library.diffAnsiCodes(from, to));
}

export function styledCharsToString(chars: library.StyledChar[]): string {
	let line = '';
	let active: Styles = [];
	for (const {styles, value} of chars) {
		line += change(active, styles) + value;
		active = styles;
	}
	return line + change(active, []);
}
