import {readdirSync} from 'node:fs';
import {join} from 'node:path';
import {cached} from '../../core/cache.ts';
import {faultOf, PlayerError} from '../../core/faults.ts';
import {ENGLISH, type Language} from '../../core/words/language.ts';
import {alphabetically} from '../../core/words/letters.ts';
import type {Lexicon} from '../../core/words/lexicon.ts';
import type {KnownLanguage, Notice} from '../../host/store.ts';
import {readPack, readPackHeader} from './language-pack.ts';

type Named = Pick<Language, 'id' | 'name'>;

export const LANGUAGES_FOLDER = 'languages';
const PACK_ENDING = '.pack';

export const packPath = (root: string, id: string) => join(root, LANGUAGES_FOLDER, id + PACK_ENDING);

/** The file of frozen words that a built-in language's boards are dealt by. It is in a pack's format. */
export const dealingPath = (root: string, id: string) => join(root, LANGUAGES_FOLDER, `${id}.dealing`);

export const meaningsPath = (root: string, id: string) => join(root, LANGUAGES_FOLDER, `${id}.meanings`);

function idsIn(root: string): string[] {
	try {
		const names = readdirSync(join(root, LANGUAGES_FOLDER)).filter(name => name.endsWith(PACK_ENDING));
		return names.map(name => name.slice(0, -PACK_ENDING.length).normalize('NFC'));
	} catch {
		return [];
	}
}

/** Opens the languages: the packs beside the program, and then those that the player has added. */
export function openLanguages(packed: string, home: string | undefined, notify: (notice: Notice) => void) {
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

	function load({id, name}: Named, pathOf: typeof packPath): Lexicon {
		const root = roots.find(each => idsIn(each).includes(id));
		if (!root) throw new PlayerError({code: 'language-missing', language: name});
		// No edit changes a language that the player added, so its own words deal its boards.
		if (pathOf === dealingPath && root !== packed) return lexiconOf({id, name});
		const path = pathOf(root, id);
		try {
			return readPack(path);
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
