import {PlayerError} from '../core/faults.ts';
import {isDecided} from '../core/game/progress.ts';
import {isPuzzle, type Rules} from '../core/game/rules.ts';
import type {GameState} from '../core/game/state.ts';
import {beginDaily} from '../core/records/daily.ts';
import {type GameSave, type ListedSave, type Save, type Store, saveOf} from '../host/store.ts';

/** Says of a saved game whether it is the daily, or the daily puzzle, of a date. */
function attemptOn({game}: Save, date: string, {name, language}: Rules): {ranked: boolean} | undefined {
	if (!game) return undefined;
	const {kind, rules} = game.setup;
	return kind.name === 'daily' && kind.date === date && rules.name === name && rules.language.id === language.id
		? kind
		: undefined;
}

const isFirstAttempt = (save: Save, date: string, rules: Rules) => attemptOn(save, date, rules)?.ranked === true;

async function claimAttempt(store: Store, listed: ListedSave | undefined, rules: Rules): Promise<GameSave | undefined> {
	const claim = listed && (await store.saves.claim(listed.save.id));
	if (claim?.ok === false && claim.fault.openAt)
		throw new PlayerError({
			code: 'open-elsewhere',
			game: isPuzzle(rules) ? 'puzzle' : 'daily',
			openAt: claim.fault.openAt,
		});
	return claim?.ok && !('room' in claim.value) ? claim.value : undefined;
}

/** A date's puzzle that was begun on any day, and is not finished. */
export async function unfinishedPuzzle(store: Store, date: string, rules: Rules): Promise<GameSave | undefined> {
	const saves = await store.saves.list();
	return claimAttempt(
		store,
		saves.find(({save}) => attemptOn(save, date, rules) && save.game && !isDecided(save.game)),
		rules,
	);
}

/** The game to play for today's daily or puzzle: the first attempt, begun or continued, or else a replay. */
export async function attemptDaily(
	store: Store,
	date: string,
	rules: Rules,
	deal: (first: boolean) => GameState,
): Promise<GameSave> {
	const daily = store.progressIn(rules.language.id)[isPuzzle(rules) ? 'puzzles' : 'daily'];
	const logged = async () => (await daily.read())[date]?.game;
	const unfinished = async (id: string | undefined) =>
		(await store.saves.list()).find(({save}) =>
			id === undefined ? isFirstAttempt(save, date, rules) : save.id === id,
		);

	const continueOrReplay = async (listed: ListedSave | undefined) =>
		(await claimAttempt(store, listed, rules)) ?? saveOf(deal(false));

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
