// Chooses the language that the program speaks. A command's is needed before its flags are parsed, for their help.

import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {cached} from '../core/cache.ts';
import {fold} from '../core/words/letters.ts';
import {homeFolder} from '../storage/home.ts';
import {type Catalogue, catalogueOf, ENGLISH_CATALOGUE} from '../ui/messages/catalogue.ts';
import {INTERFACES, interfaceAmong, localesIn} from '../ui/messages/interfaces.ts';

const loaded = new Map([['en', ENGLISH_CATALOGUE]]);

/** A catalogue by its tag. Each translation is a file beside the program, and is read when it is first asked for. */
export const catalogueFor = (tag = 'en'): Catalogue =>
	cached(loaded, tag, () => catalogueOf(require(join(__dirname, 'messages', `${tag}.js`)).default));

/** The interface that `--interface` names: by its tag, a locale, or its name in itself or in English. */
export function interfaceNamed(name: string): string | undefined {
	const isNamed = (each = '') => fold(each) === fold(name).trim();
	const tags = Object.keys(INTERFACES);
	return (
		interfaceAmong([name]) ??
		tags.find(tag => isNamed(INTERFACES[tag]) || isNamed(new Intl.DisplayNames('en', {type: 'language'}).of(tag)))
	);
}

function flaggedInterface(): string | undefined {
	const [, name] = /.*\0--interface[\0=]([^\0]*)/s.exec(process.argv.join('\0')) ?? [];
	return name === undefined ? undefined : interfaceNamed(name);
}

/** Reads one setting without opening the store. A file that cannot be read is reported by whatever opens it properly. */
export function storedSetting(name: 'interface' | 'language'): string {
	try {
		const {data} = JSON.parse(readFileSync(join(homeFolder(process.env), 'settings.json'), 'utf8').trim());
		return String(data[name] ?? '');
	} catch {
		return '';
	}
}

/** Windows has no variables for its language, and a Mac's terminal may set none. */
function systemLocales(): string[] {
	const locales = localesIn(process.env);
	if (locales.length > 0) return locales;
	if (process.platform === 'win32') return [new Intl.DateTimeFormat().resolvedOptions().locale];
	if (process.platform !== 'darwin') return [];
	const {stdout} = process
		.getBuiltinModule('node:child_process')
		.spawnSync('defaults', ['read', '-g', 'AppleLanguages']);
	return String(stdout).match(/[\w-]+/g) ?? [];
}

/** The interface that a flag or the settings ask for, if either does. */
export const CHOSEN_INTERFACE = flaggedInterface() ?? interfaceAmong([storedSetting('interface')]);

/** The full screen's catalogue under a setting, which is null to follow the system. */
export const screenCatalogue = (setting: string | null) =>
	catalogueFor(interfaceAmong([setting ?? '']) ?? interfaceAmong(systemLocales()));

/** The catalogue of plain mode and the commands. It never follows the locale, since scripts read them. */
export const say = catalogueFor(CHOSEN_INTERFACE);
