import {ENGLISH, type Language} from '../core/words/language.ts';
import {fold} from '../core/words/letters.ts';
import type {KnownLanguage, WordSource} from '../host/store.ts';
import {shortened} from '../ui/text/format.ts';
import {say} from './locale.ts';
import type {Flags} from './options.ts';
import {UsageError} from './process/exit.ts';

/** The flags, with their language found. */
export type GameFlags = Omit<Flags, 'language'> & {language: Language};

export const findLanguage = (known: readonly KnownLanguage[], asked: string) =>
	known.find(({language: {id, name}, aliases}) =>
		[id, name, ...aliases].some(each => fold(each) === fold(asked).trim()),
	);

export function unknownLanguage(known: readonly KnownLanguage[], asked: string): UsageError {
	const names = known.map(({language: {id, name}}) => (id === name.toLowerCase() ? name : `${id} (${name})`));
	return new UsageError(say.languagesCommand.unknown({typed: shortened(asked, 30), languages: names.join(', ')}));
}

/** Looks up the language that `--language` names. Without the flag it is `usual`. */
export function resolveLanguage(flags: Flags, {languages}: Pick<WordSource, 'languages'>, usual = ENGLISH): GameFlags {
	if (flags.language === undefined) return {...flags, language: usual};
	const found = findLanguage(languages(), flags.language);
	if (!found) throw unknownLanguage(languages(), flags.language);
	return {...flags, language: found.language};
}
