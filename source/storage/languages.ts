import {readdirSync} from 'node:fs';
import {join} from 'node:path';
import {PlayerError} from '../core/result.ts';
import {ENGLISH, type Language} from '../core/words/language.ts';
import {alphabetically} from '../core/words/letters.ts';
import type {Lexicon} from '../core/words/lexicon.ts';
import type {KnownLanguage, Notice} from '../host/store.ts';
import {causeOf} from './causes.ts';
import {readPack, readPackHeader} from './language-pack.ts';

export const LANGUAGES_FOLDER = 'languages';
const PACK_ENDING = '.pack';

export const packPath = (root: string, id: string) => join(root, LANGUAGES_FOLDER, id + PACK_ENDING);

function idsIn(root: string): string[] {
	try {
		const names = readdirSync(join(root, LANGUAGES_FOLDER)).filter(name => name.endsWith(PACK_ENDING));
		return names.map(name => name.slice(0, -PACK_ENDING.length).normalize('NFC'));
	} catch {
		return [];
	}
}

/** The packs beside the program, and then those that the player has added. */
export function openLanguages(packed: string, home: string | undefined, notify: (notice: Notice) => void) {
	const roots = home === undefined ? [packed] : [packed, home];
	const lexicons = new Map<string, Lexicon>();
	let known: KnownLanguage[] | undefined;

	function describe(root: string, id: string): KnownLanguage[] {
		const path = packPath(root, id);
		try {
			const {language, aliases} = readPackHeader(path);
			if (language.id !== id) throw new Error(`it holds the language ${language.id}`);
			return [{language, aliases, builtIn: root === packed}];
		} catch (error) {
			notify({code: 'unreadable', what: 'language', path, cause: causeOf(error)});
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

	function load({id, name}: Language): Lexicon {
		const root = roots.find(each => idsIn(each).includes(id));
		if (!root)
			throw new PlayerError(
				`The language ${name} is not installed here. Add it with: boggle languages add ${name} FILE`,
			);
		try {
			return readPack(packPath(root, id));
		} catch (error) {
			const remedy = root === packed ? 'Install the game again' : 'Remove it, and add it again';
			throw new PlayerError(`Cannot read the language ${packPath(root, id)}: ${causeOf(error)}. ${remedy}.`);
		}
	}

	function lexiconOf(language: Language): Lexicon {
		if (!lexicons.has(language.id)) lexicons.set(language.id, load(language));
		return lexicons.get(language.id)!;
	}

	return {languages, lexiconOf};
}
