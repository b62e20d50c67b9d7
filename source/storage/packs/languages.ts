import {existsSync, readdirSync} from 'node:fs';
import {join} from 'node:path';
import {cached} from '../../core/cache.ts';
import {faultOf, PlayerError} from '../../core/faults.ts';
import {accentFinder} from '../../core/words/accents.ts';
import {ENGLISH, type Language} from '../../core/words/language.ts';
import {alphabetically} from '../../core/words/letters.ts';
import {COMMON_LEVEL, type Lexicon, lookUp} from '../../core/words/lexicon.ts';
import type {Notify} from '../../host/notices.ts';
import type {KnownLanguage} from '../../host/store.ts';
import {readPack, readPackHeader} from './language-pack.ts';

type Named = Pick<Language, 'id' | 'name'>;

export const LANGUAGES_FOLDER = 'languages';
const PACK_ENDING = '.pack';

export const packPath = (root: string, id: string) => join(root, LANGUAGES_FOLDER, id + PACK_ENDING);

/** The file of frozen words that a built-in language's boards are dealt by. It is in a pack's format. */
export const dealingPath = (root: string, id: string) => join(root, LANGUAGES_FOLDER, `${id}.dealing`);

export const meaningsPath = (root: string, id: string) => join(root, LANGUAGES_FOLDER, `${id}.meanings`);

/** The file of a built-in language's words that have accents, if it has any. It is in a pack's format too. */
export const spellingsPath = (root: string, id: string) => join(root, LANGUAGES_FOLDER, `${id}.spellings`);

function idsIn(root: string): string[] {
	try {
		const names = readdirSync(join(root, LANGUAGES_FOLDER)).filter(name => name.endsWith(PACK_ENDING));
		return names.map(name => name.slice(0, -PACK_ENDING.length).normalize('NFC'));
	} catch {
		return [];
	}
}

/** Opens the languages: the packs beside the program, and then those that the player has added. */
export function openLanguages(packed: string, home: string | undefined, notify: Notify) {
	const roots = home === undefined ? [packed] : [packed, home];
	let known: KnownLanguage[] | undefined;

	function describe(root: string, id: string): KnownLanguage[] {
		const path = packPath(root, id);
		try {
			const {language, aliases} = readPackHeader(path);
			if (language.id !== id) throw new PlayerError({code: 'other-language', language: language.id});
			return [{language, aliases, builtIn: root === packed}];
		} catch (error) {
			notify({code: 'unreadable', what: 'language', path, cause: faultOf(error)});
			return [];
		}
	}

	const byName = (a: KnownLanguage, b: KnownLanguage) => alphabetically(a.language.name, b.language.name);
	const languages = () =>
		(known ??= [
			{language: ENGLISH, aliases: [], builtIn: true},
			...roots.flatMap(root =>
				idsIn(root)
					.flatMap(id => describe(root, id))
					.sort(byName),
			),
		]);

	/** Opens a file of spellings. A game can do without them, so a damaged one only gives a notice. */
	function openSpellings(path: string): Lexicon['spellingOf'] {
		try {
			if (existsSync(path)) return accentFinder(readPackHeader(path).language, readPack(path));
		} catch (error) {
			notify({code: 'unreadable', what: 'language', path, cause: faultOf(error)});
		}
		return undefined;
	}

	/** Lets a built-in pack, which spells only its common words, spell the rest. Their file is read for the first. */
	function withRareSpellings(pack: Lexicon, id: string): Lexicon {
		let rareSpellingOf: Lexicon['spellingOf'];
		function spellingOf(word: string): string | undefined {
			const entry = lookUp(pack, word);
			if (!entry) return undefined;
			if (entry.level <= COMMON_LEVEL) return pack.spellingOf?.(word);
			rareSpellingOf ??= openSpellings(spellingsPath(packed, id)) ?? (() => undefined);
			return rareSpellingOf(word);
		}
		return {...pack, spellingOf};
	}

	function load({id, name}: Named, pathOf: typeof packPath): Lexicon {
		const root = roots.find(each => idsIn(each).includes(id));
		if (!root) throw new PlayerError({code: 'language-missing', language: name});
		// No edit changes a language that the player added, so its own words deal its boards.
		if (pathOf === dealingPath && root !== packed) return lexiconOf({id, name});
		const path = pathOf(root, id);
		try {
			const pack = readPack(path);
			return pathOf === packPath && root === packed ? withRareSpellings(pack, id) : pack;
		} catch (error) {
			throw new PlayerError({code: 'unreadable-language', path, cause: faultOf(error), builtIn: root === packed});
		}
	}

	function loadingOnce(pathOf: typeof packPath): (language: Named) => Lexicon {
		const loaded = new Map<string, Lexicon>();
		return language => cached(loaded, language.id, () => load(language, pathOf));
	}

	const lexiconOf = loadingOnce(packPath);
	return {languages, lexiconOf, dealingLexiconOf: loadingOnce(dealingPath)};
}
