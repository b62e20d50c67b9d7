import {fileURLToPath} from 'node:url';
import {openWordData} from '../storage/word-data.ts';
import {noticeText} from '../ui/text/faults.ts';
import {warn} from './exit.ts';

/** The build puts the packed word data in the same folder as every part of the bundle. */
export const PACKED_FOLDER = fileURLToPath(new URL('.', import.meta.url));

/** For the commands that need words but none of the player's files. */
export const openWords = () => openWordData(PACKED_FOLDER, notice => warn(noticeText(notice)));
