import type {Client} from '../../../client/launcher.ts';
import {ENGLISH} from '../../../core/words/language.ts';
import type {Preset} from '../state.ts';

const namesGame = ({setUp, seed, dictionary, boards}: Preset) =>
	setUp !== undefined || seed !== undefined || dictionary !== undefined || boards.length.length > 0;

/** Whether the player has any save, score or past game. The history is read last, since it may be long. */
const hasPlayed = async ({launcher, profile, store}: Client) =>
	(await launcher.savedGames()).length > 0 ||
	(await profile.scores()).length > 0 ||
	(await store.history.read()).length > 0;

/** Whether to offer the lesson over the first menu. Either answer is noted, so that no later start reads the records. */
export async function takeLessonOffer(client: Client, preset: Preset | undefined): Promise<boolean> {
	if (client.profile.settings.lessonOffered || (preset && namesGame(preset))) return false;
	client.profile.remember({lessonOffered: true});
	return !(await hasPlayed(client));
}

/**
 * Where anything is not in English, gives a newcomer words in the interface's language, and says whether somebody who
 * has played before is to be told how to choose the interface. Either happens once.
 */
export async function settleLanguages(client: Client, tag: string): Promise<boolean> {
	const {profile} = client;
	const {interfaceOffered, lessonOffered, language} = profile.settings;
	if (interfaceOffered || (tag === ENGLISH.id && language === ENGLISH.id)) return false;
	const isNew = !lessonOffered && language === ENGLISH.id && !(await hasPlayed(client));
	const hasWords = isNew && profile.languages.some(({id}) => id === tag);
	profile.remember({interfaceOffered: true, ...(hasWords && {language: tag})});
	return !isNew;
}
