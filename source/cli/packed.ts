import {existsSync} from 'node:fs';
import {join} from 'node:path';
import {homeFolder, OWN_WORDS_FILE} from '../storage/home.ts';
import {openWordData} from '../storage/packs/word-data.ts';
import {noticeText} from '../ui/text/faults.ts';
import {say} from './locale.ts';
import {warn} from './process/exit.ts';

/** The build puts the packed word data in the same folder as the bundle. */
export const PACKED_FOLDER = __dirname;

/** For the commands that need words but none of the player's records. */
export const openWords = () =>
	openWordData(PACKED_FOLDER, notice => warn(noticeText(say, notice)), homeFolder(process.env));

/** The code that reads stored files is loaded only for a player who has words of their own. */
export async function readOwnWords(): Promise<string[]> {
	const home = homeFolder(process.env);
	if (!existsSync(join(home, OWN_WORDS_FILE))) return [];
	return (await import('../storage/own-words.ts')).openOwnWords(home, notice => warn(noticeText(say, notice))).read();
}
