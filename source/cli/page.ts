import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {cached} from '../core/cache.ts';
import {GAME_MARK, type PageIn} from '../net/web/page.ts';
import {interfaceAmong} from '../ui/messages/interfaces.ts';

/** Reads the page for a room's guests from the build's folder. A translation has only its phrases, and takes the rest from English. */
export function pagesIn(folder: string): PageIn {
	const pages = new Map<string, string>();
	const read = (path: string) => readFileSync(join(folder, path), 'utf8');
	const english = () => cached(pages, 'en', () => read('page.html'));
	return locales => {
		const tag = interfaceAmong(locales) ?? 'en';
		const game = () => /<style>.*<\/script>/s.exec(english())?.[0] ?? '';
		return tag === 'en' ? english() : cached(pages, tag, () => read(`messages/${tag}.html`).replace(GAME_MARK, game));
	};
}
