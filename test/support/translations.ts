// Holds a translation to the English catalogue: its keys, its arguments, its plural forms, and what must be typed.

import {parse} from '@messageformat/parser';
import {range} from '../../source/core/numbers.ts';
import {catalogueOf} from '../../source/ui/messages/catalogue.ts';
import {INTERFACES} from '../../source/ui/messages/interfaces.ts';
import {MESSAGES} from './pseudo-locale.ts';

const load = async tag => [tag, catalogueOf((await import(`../../source/ui/messages/compiled/${tag}.js`)).default)];

/** Each catalogue but the English one, by its tag. */
export const TRANSLATIONS = Object.fromEntries(await Promise.all(Object.keys(INTERFACES).slice(1).map(load)));

const leavesOf = (messages, path = '') =>
	Object.entries(messages).flatMap(([key, each]) =>
		typeof each === 'string' ? [[path + key, each]] : leavesOf(each, `${path}${key}.`),
	);

const tokensIn = tokens =>
	tokens.flatMap(token => [token, ...(token.cases ?? []).flatMap(each => tokensIn(each.tokens))]);
const keysOf = token => token.cases.map(({key}) => key);

function faultsIn(tag, english, message) {
	const [wanted, given] = [english, message].map(text => tokensIn(parse(text, {cardinal: [], ordinal: []})));
	const has = (tokens, {arg}, type?) => tokens.some(token => token.arg === arg && (!type || token.type === type));
	// A plural that only picks out a number, such as none, needs no forms if it has none in English either.
	const hasForms = (tokens, {arg}) =>
		tokens.some(token => token.arg === arg && token.cases?.some(({key}) => key === 'one'));
	function missingForms(token) {
		if (has(wanted, token, 'plural') && !hasForms(wanted, token) && !hasForms(given, token)) return [];
		const rules = new Intl.PluralRules(tag, {type: token.type === 'plural' ? 'cardinal' : 'ordinal'});
		const needed = range(200).flatMap(count => (keysOf(token).includes(`=${count}`) ? [] : rules.select(count)));
		return [...new Set([...needed, 'other'])].filter(form => !keysOf(token).includes(form));
	}
	const missingCases = token => {
		const own = given.filter(({arg, type}) => arg === token.arg && type === 'select').flatMap(keysOf);
		return keysOf(token).filter(key => !own.includes(key));
	};
	const typed = english.match(/--[a-z-]+|\bboggle (?!-)[a-z]+\b|BOGGLE_\w+|(?<![\w/:])\/[a-z]+\b/g) ?? [];
	return [
		...given.filter(token => token.arg && !has(wanted, token)).map(({arg}) => `has no argument {${arg}}`),
		...given
			.filter(({type}) => type === 'octothorpe' || type === 'function')
			.map(({ctx}) => `has ${ctx.text} for a plain argument`),
		...wanted
			.filter(token => token.type === 'argument' && !has(given, token, 'argument'))
			.map(({arg}) => `lacks {${arg}}`),
		...wanted
			.filter(({type}) => type === 'select')
			.flatMap(token => missingCases(token).map(key => `lacks the case ${key} of {${token.arg}}`)),
		...given
			.filter(({type}) => type === 'plural' || type === 'selectordinal')
			.flatMap(token => missingForms(token).map(form => `lacks the form ${form} of {${token.arg}}`)),
		...typed.filter(text => !message.includes(text)).map(text => `lacks ${text}`),
	];
}

export function translationFaults(tag, messages, english = MESSAGES) {
	const [wanted, given] = [english, messages].map(each => new Map(leavesOf(each)));
	return [
		...[...given.keys()].filter(key => !wanted.has(key)).map(key => `${key} is not in English`),
		...[...wanted].flatMap(([key, message]) =>
			given.has(key) ? faultsIn(tag, message, given.get(key)).map(fault => `${key} ${fault}`) : `${key} is missing`,
		),
	];
}
