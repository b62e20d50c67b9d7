import type {Profile} from '../../client/profile.ts';
import type {Define} from '../../core/words/dictionary.ts';
import type {Dialogue, Heard} from './dialogue.ts';
import type {GameLink} from './game-link.ts';

/** What every part of a plain game works with. */
export type Scene = {dialogue: Dialogue; game: GameLink; profile: Profile; define: Define};

/** The next line, unless the game first moves on so that `holds` is false. That line then stays to be read. */
export async function listenWhile({dialogue, game}: Scene, holds: () => boolean): Promise<Heard> {
	if (!holds()) return {kind: 'interrupted'};
	let unsubscribe = () => {};
	try {
		return await dialogue.listen(stop => {
			unsubscribe = game.subscribe(() => holds() || stop());
		});
	} finally {
		unsubscribe();
	}
}
