import {ENGLISH, foldIn, isEnglish, type Language, lowerIn, upperIn} from '../core/words/language.ts';
import {fold} from '../core/words/letters.ts';
import {lookUp} from '../core/words/lexicon.ts';
import type {KnownLanguage, WordSource} from '../host/store.ts';
import {shortened} from '../ui/text/format.ts';
import {say} from './locale.ts';
import type {Flags} from './options.ts';
import {UsageError, warn} from './process/exit.ts';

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

/** Says so if a word was typed with other accents than it is shown with, since it may then be another word. */
export function warnOfOtherAccents(typed: readonly string[], language: Language, source: WordSource): void {
	if (isEnglish(language)) return;
	const {lexicon} = source.words({language});
	for (const text of typed.map(each => lowerIn(language, each.normalize().trim()))) {
		const word = foldIn(language, text);
		const shown = lexicon.spellingOf?.(word) ?? word;
		if (text !== word && text !== shown && lookUp(lexicon, word))
			warn(say.wordsCommand.sameTiles({typed: upperIn(language, text), word: upperIn(language, shown)}));
	}
}
