import {PlayerError} from '../core/faults.ts';
import type {WordData} from '../core/game/dealing.ts';
import {isUnnamed} from '../core/game/players.ts';
import type {Rules} from '../core/game/rules.ts';
import type {GameKind} from '../core/game/state.ts';
import type {RoomWords} from '../host/room/state.ts';
import type {KnownLanguage, Store} from '../host/store.ts';
import type {RoomPlan} from '../protocol/room.ts';

/** Whether the player's own words count. The daily, a challenge and a made board are the same for everybody. */
const takesOwnWords = (kind: GameKind['name']) => !['daily', 'challenge', 'made'].includes(kind);

/** The words that a game is played with. A list that the player names is used as it is. */
export async function wordsFor(
	store: Store,
	kind: GameKind['name'],
	dictionary: string | null,
	rules: Rules,
): Promise<WordData> {
	if (dictionary !== null) return store.listedWords(dictionary, rules);
	return store.words(rules, takesOwnWords(kind) ? await store.progressIn(rules.language.id).ownWords.read() : []);
}

/** The words for a room, whose leader may change its language. `opening` has those that it opens with. */
export async function roomWords(store: Store, {dictionary}: RoomPlan, opening: WordData): Promise<RoomWords> {
	const ownWordsOf = async ({language: {id}}: KnownLanguage) =>
		[id, await store.progressIn(id).ownWords.read()] as const;
	const added = new Map(await Promise.all(store.languages().map(ownWordsOf)));
	return rules => (dictionary === null ? store.words(rules, added.get(rules.language.id)) : opening);
}

/** Throws a `PlayerError` if the game is a family one and somebody's name is rude. */
export async function refuseRudeNames(
	store: Store,
	{family}: Rules,
	words: WordData,
	players: readonly {name: string}[],
) {
	if (!family || players.every(isUnnamed)) return;
	const isRude = await store.rudeness();
	if (players.some(({name}) => isRude(name, words))) throw new PlayerError({code: 'rude-name'});
}
