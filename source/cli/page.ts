import {existsSync} from 'node:fs';
import type {Lexicon} from '../core/words/lexicon.ts';
import {writePage} from '../storage/page-file.ts';
import {PAGE_LIMITS, type PaperBoard, printablePage} from '../ui/print/page.ts';
import {plural} from '../ui/text/phrases.ts';
import type {Flags} from './options.ts';
import {refuseFlags} from './options.ts';
import {UsageError, warn} from './process/exit.ts';

/** Before any work is done, so that none is wasted. */
export function checkPage(flags: Flags, boards: number): void {
	const {html, title = '', force} = flags;
	if (html === undefined) {
		refuseFlags(flags, ['title', 'force'], 'is for a page to print, so it needs --html FILE');
		return;
	}
	if (existsSync(html) && !force)
		throw new UsageError(`${html} is already there. Give another name, or --force to replace it.`);
	if ([...title].length > PAGE_LIMITS.title)
		throw new UsageError(`A title has at most ${PAGE_LIMITS.title} characters.`);
	if (boards > PAGE_LIMITS.boards)
		throw new UsageError(`A page takes at most ${PAGE_LIMITS.boards} boards, not ${boards}.`);
}

/** Says so on standard error, which leaves the output to scripts. */
export async function savePage(
	{html, title, force = false}: Flags,
	boards: readonly PaperBoard[],
	lexicon: Lexicon,
): Promise<void> {
	if (html === undefined) return;
	await writePage(html, printablePage(boards, lexicon, title?.replace(/\s+/g, ' ').trim() || undefined), force);
	warn(`Wrote ${plural(boards.length, 'sheet')}, with answers, to ${html}. Open it in a browser to print it.`);
}
