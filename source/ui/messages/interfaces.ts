// The languages that the interface is in, and which of them a viewer gets.

import names from './compiled/interfaces.js';

/** By tag, each one's name for itself. English is first. */
export const INTERFACES = names;

/** The first of some locales that there is an interface for. They may be written as `pt-BR` or `pt_BR.UTF-8`. */
export const interfaceAmong = (locales: readonly string[]) =>
	locales
		.map(locale =>
			locale
				.trim()
				.toLowerCase()
				.replace(/[^a-z].*/s, ''),
		)
		.find(tag => Object.hasOwn(INTERFACES, tag));

/** The locales that a terminal's variables ask for, by the rules of gettext. There are none if no variable is set. */
export function localesIn({LANGUAGE = '', LC_ALL, LC_MESSAGES, LANG}: Record<string, string | undefined>): string[] {
	const locale = LC_ALL || LC_MESSAGES || LANG;
	if (!locale) return [];
	return /^(C|POSIX)\b/.test(locale) ? ['en'] : [...LANGUAGE.split(':'), locale];
}
