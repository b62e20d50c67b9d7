import type {Rules} from '../core/game/rules.ts';
import type {GameState} from '../core/game/state.ts';
import {beginDaily} from '../core/profile/daily.ts';
import {PlayerError} from '../core/result.ts';
import {type GameSave, type ListedSave, progressOf, type Save, type Store, saveOf} from '../host/store.ts';
import {openElsewhere} from './saved-games.ts';

function isFirstAttempt({game}: Save, date: string, {language}: Rules): boolean {
	const kind = game?.setup.kind;
	return kind?.name === 'daily' && kind.ranked && kind.date === date && game!.setup.rules.language?.id === language?.id;
}

/** The game to play for today's daily: the first attempt, begun or continued, or else a replay. */
export async function attemptDaily(
	store: Store,
	date: string,
	rules: Rules,
	deal: (first: boolean) => GameState,
): Promise<GameSave> {
	const {daily} = progressOf(store, rules.language?.id);
	const logged = async () => (await daily.read())[date]?.game;
	const unfinished = async (id: string | undefined) =>
		(await store.saves.list()).find(({save}) =>
			id === undefined ? isFirstAttempt(save, date, rules) : save.id === id,
		);

	async function continueOrReplay(listed: ListedSave | undefined): Promise<GameSave> {
		const claim = listed && (await store.saves.claim(listed.save.id));
		if (claim?.ok && !('room' in claim.value)) return claim.value;
		if (claim?.ok === false && claim.fault.openAt)
			throw new PlayerError(openElsewhere("Today's daily", claim.fault.openAt));
		return saveOf(deal(false));
	}

	const first = await logged();
	const listed = await unfinished(first);
	if (first !== undefined) return continueOrReplay(listed);

	// Saved, then logged: wherever the program is killed, a logged attempt can be continued.
	const save = listed ? await continueOrReplay(listed) : saveOf(deal(true));
	if (!isFirstAttempt(save, date, rules) || !(await store.saves.put(save, true))) return save;
	const winner = (await daily.update(log => beginDaily(log, date, save.id))).value[date]!.game;
	if (winner === save.id) return save;
	await store.saves.remove(save.id);
	return continueOrReplay(await unfinished(winner));
}
