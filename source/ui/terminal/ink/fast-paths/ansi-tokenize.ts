// A caching wrapper that the bundle gives Ink in place of @alcalzone/ansi-tokenize. Ink asks about every line and every
// cell of each frame, and nearly all are as they were in the last.

import * as library from '@alcalzone/ansi-tokenize';
import {narrowWidth} from '../../narrow.ts';

/** Several frames' worth. */
const MAX_REMEMBERED_LINES = 500;

const tokensByLine = new Map<string, library.Token[]>();
const charsByTokens = new WeakMap<library.Token[], library.StyledChar[]>();

type Cache<Key, Value> = {get(key: Key): Value | undefined; set(key: Key, value: Value): unknown};

function store<Key, Value>(cache: Cache<Key, Value>, key: Key, value: Value): Value {
	cache.set(key, value);
	return value;
}

/** Skips the library's slow search for grapheme clusters on a line of one-column characters, which has none. */
function tokenizeAfresh(line: string): library.Token[] {
	if (narrowWidth(line) === undefined || /^\x1b\[[\d;]*m$/.test(line)) return library.tokenize(line);
	return (line.match(/\x1b[^m]*m|./g) ?? []).flatMap(value =>
		value.length > 1 ? tokenize(value) : {type: 'char', value, fullWidth: false},
	);
}

export function tokenize(line: string): library.Token[] {
	if (tokensByLine.size > MAX_REMEMBERED_LINES) tokensByLine.clear();
	return tokensByLine.get(line) ?? store(tokensByLine, line, tokenizeAfresh(line));
}

/** An interned set of ANSI styles, compared by identity. It caches where each code leads, and the codes to others. */
type Style = {styles: library.AnsiCode[]; after: Map<string, Style>; codesTo: Map<Style, string>};

const stylesByText = new Map<string, Style>();
const stylesByList = new WeakMap<library.AnsiCode[], Style>();

function styleOf(styles: library.AnsiCode[]): Style {
	const codes = styles.map(({code}) => code).join('');
	const known = stylesByText.get(codes);
	if (known) return known;
	return store(stylesByList, styles, store(stylesByText, codes, {styles, after: new Map(), codesTo: new Map()}));
}

const PLAIN = styleOf([]);

function charsAfresh(tokens: library.Token[]): library.StyledChar[] {
	const chars: library.StyledChar[] = [];
	let style = PLAIN;
	for (const token of tokens) {
		if (token.type === 'char')
			chars.push({type: 'char', value: token.value, fullWidth: token.fullWidth, styles: style.styles});
		if (token.type !== 'ansi') continue;
		const {styles, after} = style;
		style =
			after.get(token.code) ?? store(after, token.code, styleOf(library.reduceAnsiCodesIncremental(styles, [token])));
	}
	return chars;
}

export const styledCharsFromTokens = (tokens: library.Token[]) =>
	charsByTokens.get(tokens) ?? store(charsByTokens, tokens, charsAfresh(tokens));

const codesBetween = (from: Style, to: Style) =>
	library.ansiCodesToString(from === PLAIN ? to.styles : library.diffAnsiCodes(from.styles, to.styles));

const change = (from: Style, to: Style) =>
	from === to ? '' : (from.codesTo.get(to) ?? store(from.codesTo, to, codesBetween(from, to)));

export function styledCharsToString(chars: library.StyledChar[]): string {
	const parts: string[] = [];
	let active = PLAIN;
	for (const {styles, value} of chars) {
		const style =
			styles === active.styles ? active : styles.length === 0 ? PLAIN : (stylesByList.get(styles) ?? styleOf(styles));
		if (style !== active) parts.push(change(active, style));
		parts.push(value);
		active = style;
	}
	return parts.join('') + change(active, PLAIN);
}
