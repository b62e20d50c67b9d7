import {type Fault, PlayerError, type Whereabouts} from '../core/faults.ts';
import {type WordData, withEarlierAnswers} from '../core/game/dealing.ts';
import {isDecided, mayPlayOn} from '../core/game/progress.ts';
import {isPuzzle, type Rules} from '../core/game/rules.ts';
import {type GameState, peopleOf, plantedIn, rulingOn, scoredIn} from '../core/game/state.ts';
import {addDays} from '../core/records/calendar.ts';
import {attemptIn, beginDaily, type DayAttempt, dateDealtBy, markSeen} from '../core/records/daily.ts';
import {resultOf} from '../core/records/game-result.ts';
import {fail, succeed} from '../core/result.ts';
import {isEnglish} from '../core/words/language.ts';
import {lookUp} from '../core/words/lexicon.ts';
import {rulesIn} from '../host/room/record.ts';
import {type GameSave, type ListedSave, type Save, type Store, saveOf} from '../host/store.ts';
import {KEPT_DAYS} from '../protocol/room.ts';
import {recordResult} from './recorder.ts';
import {wordsFor} from './words.ts';

/** A saved game that this program now holds, with the words to play it. */
type Claimed = {save: Save; words: WordData};

export type Wanted = {
	/** By default, the latest that is free. */
	id?: string;
	/** Where its word list is now. */
	dictionary?: string;
};

/** A saved game cannot go on for want of its word list. */
export class MissingWordList extends PlayerError {
	readonly id: string;

	constructor(id: string, fault: Fault) {
		super(fault);
		this.id = id;
	}
}

const isGameSave = (save: Save) => 'recorded' in save;

export const dictionaryOfSave = (save: Save) =>
	'room' in save ? save.room.dictionary : (save.game?.setup.dictionary ?? null);

function withDictionary(save: Save, dictionary: string): Save {
	if ('invite' in save) return save;
	const moved = (game: GameState) => ({...game, setup: {...game.setup, dictionary}});
	return 'room' in save
		? {...save, room: {...save.room, dictionary}, game: save.game && moved(save.game)}
		: {...save, game: moved(save.game)};
}

async function wordsOfSave(store: Store, save: Save, dictionary = dictionaryOfSave(save)): Promise<WordData> {
	if ('invite' in save) return store.words();
	const rules = 'room' in save ? rulesIn(save.room, save.game) : save.game.setup.rules;
	try {
		return await wordsFor(store, save.game?.setup.kind.name ?? 'casual', dictionary, rules);
	} catch (error) {
		throw error instanceof PlayerError && (dictionary !== null || !isEnglish(rules.language))
			? new MissingWordList(save.id, error.fault)
			: error;
	}
}

/** Whether a save can be resumed. A room's decided game is saved alone only until it is recorded. */
export const isResumable = (save: Save) => !isGameSave(save) || save.game.setup.rules.turns !== 'together';

function noteLostWords(store: Store, {rounds, setup}: GameState, {lexicon}: WordData): void {
	const scored = new Set(rounds.flatMap(round => scoredIn(round).filter(word => rulingOn(round, word) !== 'allowed')));
	const count = [...scored].filter(
		word => !lookUp(lexicon, word) && !(plantedIn(setup) ?? setup.list?.map(given => given.word))?.includes(word),
	).length;
	if (count > 0) store.notify({code: 'lost-words', path: setup.dictionary, count});
}

/** Claims one save. Its word list is read first, so that a failure leaves the save as it was. */
async function tryClaim(store: Store, listed: Save, dictionary?: string) {
	const words = await wordsOfSave(store, listed, dictionary);
	const claim = await store.saves.claim(listed.id);
	if (!claim.ok) return claim;
	const save = dictionary === undefined ? claim.value : withDictionary(claim.value, dictionary);
	if (save.game) noteLostWords(store, save.game, words);
	return succeed({save, words});
}

/** Takes a saved game for this program. It is read again, since another window may have played on. */
export async function claimSave(store: Store, {id, dictionary}: Wanted): Promise<Claimed> {
	const fits = ({save}: ListedSave) =>
		isResumable(save) &&
		(id === undefined || save.id === id) &&
		(dictionary === undefined || dictionaryOfSave(save) !== null);
	let elsewhere: Whereabouts | undefined;
	for (const {save, openAt} of (await store.saves.list()).filter(fits)) {
		const claim = openAt ? fail({openAt}) : await tryClaim(store, save, dictionary);
		if (claim.ok) {
			if (elsewhere) store.notify({code: 'passed-over', openAt: elsewhere});
			return claim.value;
		}
		elsewhere ??= claim.fault.openAt;
	}
	if (elsewhere) throw new PlayerError({code: 'open-elsewhere', game: 'saved', openAt: elsewhere});
	if (dictionary !== undefined) throw new PlayerError({code: 'no-save-with-list'});
	throw new PlayerError({code: id === undefined ? 'nothing-to-resume' : 'finished-elsewhere'});
}

export async function discardSave(store: Store, id: string): Promise<void> {
	const claim = await store.saves.claim(id);
	if (claim.ok) await store.saves.remove(id);
	else if (claim.fault.openAt)
		throw new PlayerError({code: 'open-elsewhere', game: 'saved', openAt: claim.fault.openAt});
}

const awaitsRecording = (save: Save) =>
	isGameSave(save) && isDecided(save.game) && (!save.recorded || !mayPlayOn(save.game));

/** Forgets the invites to rooms on servers that have expired: those from before yesterday, unless they are kept. */
export async function forgetOldInvites({saves}: Store, today: string): Promise<void> {
	for (const {save, openAt} of await saves.list())
		if ('invite' in save && !openAt && save.day < addDays(today, save.kept ? -KEPT_DAYS : -1))
			await saves.remove(save.id);
}

/** Records the games that an earlier start decided but could not record. `playing` is this program's own. */
export async function recordLeftovers(store: Store, initials: string, playing?: string): Promise<void> {
	for (const {save: listed, openAt} of (await store.saves.list()).toReversed()) {
		if (openAt || listed.id === playing || !awaitsRecording(listed)) continue;
		// One whose word list is gone stays among the saved games, where continuing it explains that.
		const claim = await tryClaim(store, listed).catch(error =>
			error instanceof MissingWordList ? undefined : Promise.reject(error),
		);
		if (!claim?.ok) continue;
		const {save, words} = claim.value;
		if (!isGameSave(save)) continue;
		const result = resultOf(withEarlierAnswers(save.game, words), peopleOf(save.game.setup)[0]!, words.lexicon);
		const recorded = await recordResult(store, result, initials, save.recorded ? 'complete' : 'possible').complete;
		if (recorded && !mayPlayOn(save.game)) await store.saves.remove(save.id);
		else await store.saves.put({...save, recorded}, false);
	}
}

/** Which attempt a saved game is, if it is the daily, or the daily puzzle, of a date. */
function attemptOn({game}: Save, date: string, {name, language}: Rules): DayAttempt | undefined {
	if (!game) return undefined;
	const {kind, rules} = game.setup;
	return kind.name === 'daily' && kind.date === date && rules.name === name && rules.language.id === language.id
		? attemptIn(kind)
		: undefined;
}

const isFirstAttempt = (save: Save, date: string, rules: Rules) =>
	(attemptOn(save, date, rules) ?? 'replay') !== 'replay';

const logOf = (store: Store, rules: Rules) =>
	store.progressIn(rules.language.id)[isPuzzle(rules) ? 'puzzles' : 'daily'];

/** If a seed deals some date's board, notes that it has been seen, which makes that date's attempt a replay. */
export async function noteSeenBoard(store: Store, seed: string | null, rules: Rules): Promise<void> {
	const date = seed === null ? undefined : dateDealtBy(seed, rules);
	if (date !== undefined) await logOf(store, rules).update(log => markSeen(log, date));
}

async function claimAttempt(store: Store, listed: ListedSave | undefined, rules: Rules): Promise<GameSave | undefined> {
	const claim = listed && (await store.saves.claim(listed.save.id));
	if (claim?.ok === false && claim.fault.openAt)
		throw new PlayerError({
			code: 'open-elsewhere',
			game: isPuzzle(rules) ? 'puzzle' : 'daily',
			openAt: claim.fault.openAt,
		});
	return claim?.ok && isGameSave(claim.value) ? claim.value : undefined;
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

/** The game to play for a daily or puzzle whose date has come: the first attempt, begun or continued, or else a replay. */
export async function attemptDaily(
	store: Store,
	date: string,
	rules: Rules,
	deal: (first: boolean) => GameState,
): Promise<GameSave> {
	const daily = logOf(store, rules);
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
	const isLate = attemptOn(save, date, rules) === 'late';
	const winner = (await daily.update(log => beginDaily(log, date, save.id, isLate))).value[date]!.game;
	if (winner === save.id) return save;
	await store.saves.remove(save.id);
	return continueOrReplay(await unfinished(winner));
}
