import {existsSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import type {Notify} from '../storage/files/stored-file.ts';
import {homeFolder, OWN_WORDS_FILE} from '../storage/home.ts';
import {openWordData} from '../storage/packs/word-data.ts';
import {noticeText} from '../ui/text/faults.ts';
import {say} from './locale.ts';
import {warn} from './process/exit.ts';

/** The build puts the packed word data in the same folder as the bundle. */
export const PACKED_FOLDER = __dirname;

/** The page for a room's guests. */
export const readPage = () => readFileSync(join(PACKED_FOLDER, 'page.html'), 'utf8');

const notify: Notify = notice => warn(noticeText(say, notice));

/** Opens the word data, for the commands that need words but none of the player's records. */
export const openWords = () => openWordData(PACKED_FOLDER, notify, homeFolder(process.env));

/** The words that the player has added. The code that reads stored files is loaded only if there are any. */
export async function readOwnWords(): Promise<string[]> {
	const home = homeFolder(process.env);
	if (!existsSync(join(home, OWN_WORDS_FILE))) return [];
	return (await import('../storage/own-words.ts')).openOwnWords(home, notify).read();
}
