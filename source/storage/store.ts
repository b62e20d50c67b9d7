import {join} from 'node:path';
import type {Store} from '../host/store.ts';
import {DAILY, HISTORY, PRACTICE, SCORES, SETTINGS} from './formats.ts';
import {openSaves} from './saves.ts';
import {type Notify, storedFile} from './stored-file.ts';
import {openWordData} from './word-data.ts';

/** `home` holds the player's files, and `packed` the word data that the build made. */
export function openStore(home: string, packed: string, notify: Notify): Store {
	return {
		scores: storedFile(join(home, 'scores.json'), SCORES, notify),
		history: storedFile(join(home, 'history.json'), HISTORY, notify),
		daily: storedFile(join(home, 'daily.json'), DAILY, notify),
		practice: storedFile(join(home, 'practice.json'), PRACTICE, notify),
		settings: storedFile(join(home, 'settings.json'), SETTINGS, notify),
		saves: openSaves(join(home, 'saves'), notify),
		...openWordData(packed, notify),
	};
}
