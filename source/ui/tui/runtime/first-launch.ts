import type {Client} from '../../../client/launcher.ts';
import type {Preset} from '../state.ts';

const namesGame = ({setUp, seed, dictionary, boards}: Preset) =>
	setUp !== undefined || seed !== undefined || dictionary !== undefined || boards.length.length > 0;

/** The history comes last, since it may be long. */
const hasPlayed = async ({launcher, profile}: Client) =>
	(await launcher.savedGames()).length > 0 ||
	(await profile.scores()).length > 0 ||
	(await profile.history()).length > 0;

/** Whether to offer the lesson over the first menu. Either answer is noted, so that no later start reads the records. */
export async function takeLessonOffer(client: Client, preset: Preset | undefined): Promise<boolean> {
	if (client.profile.settings.lessonOffered || (preset && namesGame(preset))) return false;
	client.profile.remember({lessonOffered: true});
	return !(await hasPlayed(client));
}
