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

/** There is one of these for each set of styles, so that sets compare by identity and each step is worked out once. */
type Look = {styles: library.AnsiCode[]; after: Map<string, Look>; codesTo: Map<Look, string>};

const looksByCodes = new Map<string, Look>();
const looksByStyles = new WeakMap<library.AnsiCode[], Look>();

function lookOf(styles: library.AnsiCode[]): Look {
	const codes = styles.map(({code}) => code).join('');
	if (!looksByCodes.has(codes)) {
		looksByCodes.set(codes, {styles, after: new Map(), codesTo: new Map()});
		looksByStyles.set(styles, looksByCodes.get(codes)!);
	}
	return looksByCodes.get(codes)!;
}

const PLAIN = lookOf([]);

function charsAfresh(tokens: library.Token[]): library.StyledChar[] {
	const chars: library.StyledChar[] = [];
	let look = PLAIN;
	for (const token of tokens) {
		if (token.type === 'char')
			chars.push({type: 'char', value: token.value, fullWidth: token.fullWidth, styles: look.styles});
		if (token.type !== 'ansi') continue;
		if (!look.after.has(token.code))
			look.after.set(token.code, lookOf(library.reduceAnsiCodesIncremental(look.styles, [token])));
		look = look.after.get(token.code)!;
	}
	return chars;
}

export function styledCharsFromTokens(tokens: library.Token[]): library.StyledChar[] {
	if (!charsByTokens.has(tokens)) charsByTokens.set(tokens, charsAfresh(tokens));
	return charsByTokens.get(tokens)!;
}

function change(from: Look, to: Look): string {
	if (from === to) return '';
	if (!from.codesTo.has(to))
		from.codesTo.set(
			to,
			library.ansiCodesToString(from === PLAIN ? to.styles : library.diffAnsiCodes(from.styles, to.styles)),
		);
	return from.codesTo.get(to)!;
}

export function styledCharsToString(chars: library.StyledChar[]): string {
	const parts: string[] = [];
	let active = PLAIN;
	for (const {styles, value} of chars) {
		const look =
			styles === active.styles ? active : styles.length === 0 ? PLAIN : (looksByStyles.get(styles) ?? lookOf(styles));
		if (look !== active) parts.push(change(active, look));
		parts.push(value);
		active = look;
	}
	return parts.join('') + change(active, PLAIN);
}
