import {join} from 'node:path';
import {ENGLISH} from '../core/words/language.ts';
import type {Progress, Store} from '../host/store.ts';
import {tidy} from './files/replace-file.ts';
import {type Notify, storedFile} from './files/stored-file.ts';
import {CHALLENGES, DAILY, PRACTICE, PUZZLES, SCORES} from './formats/records.ts';
import {SETTINGS} from './formats/settings.ts';
import {openHistory} from './history.ts';
import {openOwnWords} from './own-words.ts';
import {openWordData} from './packs/word-data.ts';
import {writeNewPage} from './page-file.ts';
import {openSaves} from './saves.ts';
import {openTickets} from './tickets.ts';

/** Opens all stored data. `home` holds the player's files, and `packed` the word data that the build made. */
export function openStore(home: string, packed: string, notify: Notify): Store {
	const saves = join(home, 'saves');
	const progress = new Map<string, Progress>();

	function progressIn(language: string): Progress {
		// English had its files before there were other languages.
		const pathOf = (name: string) => join(home, `${name}${language === ENGLISH.id ? '' : `-${language}`}.json`);
		const files = progress.get(language) ?? {
			daily: storedFile(pathOf('daily'), DAILY, notify),
			puzzles: storedFile(pathOf('puzzles'), PUZZLES, notify),
			practice: storedFile(pathOf('practice'), PRACTICE, notify),
		};
		progress.set(language, files);
		return files;
	}

	return {
		scores: storedFile(join(home, 'scores.json'), SCORES, notify),
		history: openHistory(home, notify),
		progressIn,
		challenges: storedFile(join(home, 'challenges.json'), CHALLENGES, notify),
		settings: storedFile(join(home, 'settings.json'), SETTINGS, notify),
		ownWords: openOwnWords(home, notify),
		saves: openSaves(saves, notify),
		tickets: openTickets(join(home, 'tickets.json'), notify),
		writePage: writeNewPage,
		tidy: () => tidy(home).then(() => tidy(saves)),
		notify,
		...openWordData(packed, notify, home),
	};
}
