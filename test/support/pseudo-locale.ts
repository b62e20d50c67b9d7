// A made-up translation of the catalogue. Its letters have accents, so any plain ones on a screen came from elsewhere.

import {readFileSync} from 'node:fs';
import MessageFormat from '@messageformat/core';
import {parse} from '@messageformat/parser';
import {catalogueOf, ENGLISH_CATALOGUE} from '../../source/ui/messages/catalogue.ts';

export const MESSAGES = JSON.parse(readFileSync('source/ui/messages/en.json', 'utf8'));

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçďéƒğĥíĵķľɱñóƥʠřšťúʋŵẋýžÁƁÇĎÉƑĞĤÍĴĶĽṀÑÓƤǪŘŠŤÚṼŴẊÝŽ';

export const accented = text => text.replace(/[a-z]/gi, letter => ACCENTED[PLAIN.indexOf(letter)]);

/** The stretches of a message that are its own text, and not its syntax or its arguments. */
const textsIn = tokens =>
	tokens.flatMap(token =>
		token.type === 'content' ? [token.ctx] : (token.cases ?? []).flatMap(({tokens}) => textsIn(tokens)),
	);

/** Accents a message, marks its ends, and makes each stretch of it a third longer. */
function pseudoMessage(message) {
	let changed = message;
	for (const {offset, text} of textsIn(parse(message)).reverse()) {
		let letters = 0;
		const longer = text.replace(/[a-z]/gi, letter => accented(letter).repeat(++letters % 3 === 0 ? 2 : 1));
		changed = changed.slice(0, offset) + longer + changed.slice(offset + text.length);
	}
	return `‹${changed}›`;
}

const format = new MessageFormat('en');

const compiled = messages =>
	typeof messages === 'string'
		? format.compile(pseudoMessage(messages))
		: Object.fromEntries(Object.entries(messages).map(([key, each]) => [key, compiled(each)]));

/** Its tag is of a language whose dates and lists have no Latin letters. */
export const PSEUDO_CATALOGUE = catalogueOf({...compiled(MESSAGES), tag: 'ja', locale: ENGLISH_CATALOGUE.locale});

/** How a label without arguments starts in the pseudo-locale. */
export const pseudoLabel = label => pseudoMessage(label).slice(0, -1);

/** The words of some text that have plain small letters, but for the `data` that is expected in it. */
export function strayWords(text, data) {
	const words = text.match(/[\p{L}\d]*[a-z][\p{L}\d]*/gu) ?? [];
	const known = data.flatMap(each => each.match(/\w+/g) ?? []);
	// One letter is a key, and a word that was cut short counts as the whole of it.
	return words.filter(word => word.length > 1 && !/\d/.test(word) && !known.some(each => each.startsWith(word)));
}
