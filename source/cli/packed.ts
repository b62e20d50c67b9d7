import {existsSync} from 'node:fs';
import type {Language} from '../core/words/language.ts';
import type {Notify} from '../host/notices.ts';
import {homeFolder, ownWordsPath} from '../storage/home.ts';
import {openWordData} from '../storage/packs/word-data.ts';
import {noticeText} from '../ui/text/faults.ts';
import {say} from './locale.ts';
import {warn} from './process/exit.ts';

/** The build puts the packed word data in the same folder as the bundle. */
export const PACKED_FOLDER = __dirname;

const notify: Notify = notice => warn(noticeText(say, notice));

/** Opens the word data, for the commands that need words but none of the player's records. */
export const openWords = () => openWordData(PACKED_FOLDER, notify, homeFolder(process.env));

/** The words that the player has added. The code that reads stored files is loaded only if there are any. */
export async function readOwnWords({id}: Language): Promise<string[]> {
	const home = homeFolder(process.env);
	if (!existsSync(ownWordsPath(home, id))) return [];
	return (await import('../storage/own-words.ts')).openOwnWords(home, id, notify).read();
}
