// Explains a saved game whose word list is missing. It is apart from faults.ts so that `solve` loads no code for saves.
import {dictionaryOfSave, type MissingWordList} from '../../client/saved-games.ts';
import {printable} from '../../core/game/players.ts';
import type {ListedSave} from '../../host/store.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {faultText} from './faults.ts';

/** Why a saved game cannot go on without its word list or language, and what to do. */
export function missingListText(say: Catalogue, {fault, id}: MissingWordList, saves: readonly ListedSave[]): string {
	const reason = printable(faultText(say, fault));
	const index = saves.findIndex(({save}) => save.id === id);
	const listed = saves[index];
	if (listed && dictionaryOfSave(listed.save) === null)
		return say.notices.languageNeeded({reason: reason.replace(/\.?$/, '.')});
	return say.notices.listNeeded({
		reason,
		command: `boggle resume ${index > 0 ? `${index + 1} ` : ''}--dictionary FILE`,
	});
}
