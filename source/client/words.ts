import type {WordData} from '../core/game/dealing.ts';
import type {Rules} from '../core/game/rules.ts';
import type {GameKind} from '../core/game/state.ts';
import type {Store} from '../host/store.ts';

/** The daily and a challenge are the same for everybody, and a list that the player names is used as it is. */
const takesOwnWords = (kind: GameKind['name'], dictionary: string | null) =>
	dictionary === null && kind !== 'daily' && kind !== 'challenge';

/** The words that a game is played with. */
export async function wordsFor(
	store: Store,
	kind: GameKind['name'],
	dictionary: string | null,
	{minLength}: Rules,
): Promise<WordData> {
	return store.words(dictionary, minLength, takesOwnWords(kind, dictionary) ? await store.ownWords.read() : []);
}
