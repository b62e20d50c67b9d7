import {openChallenge} from '../../client/invitation.ts';
import {type Client, type Launch, NothingToPractise} from '../../client/launcher.ts';
import {MissingWordList} from '../../client/saved-games.ts';
import {decodeChallenge} from '../../core/challenge/challenge-code.ts';
import {PlayerError} from '../../core/faults.ts';
import {nameFault} from '../../core/game/players.ts';
import {LIMITS, type RuleSetName, type Rules} from '../../core/game/rules.ts';
import {PLAYED_LIST_LIMITS} from '../../core/game/word-list.ts';
import {typedTexts} from '../../core/maker/given-words.ts';
import {puzzleSeed} from '../../core/records/daily.ts';
import type {Scoring} from '../../core/solver/scoring.ts';
import type {ListedSave} from '../../host/store.ts';
import {withWordsOf} from '../../ui/messages/catalogue.ts';
import {comparisonLines} from '../../ui/plain/single-round.ts';
import {codeFaultText, errorText} from '../../ui/text/faults.ts';
import {shortened} from '../../ui/text/format.ts';
import {describeSave} from '../../ui/text/game.ts';
import {missingListText} from '../../ui/text/missing-list.ts';
import {agendaLine} from '../../ui/text/practice.ts';
import type {Opening} from '../../ui/tui/runtime/effects.ts';
import type {PresetFlag} from '../../ui/tui/state.ts';
import {isPlain, play} from '../front-ends.ts';
import {type GameFlags, resolveLanguage} from '../language.ts';
import {say} from '../locale.ts';
import {type Flags, parseHabit, refuseFlags} from '../options.ts';
import {CommandError, UsageError, warn} from '../process/exit.ts';
import {printLines} from '../process/output.ts';
import {choicesOf, dictionaryOf, readBoard, requestOf, unseatedRequestOf} from '../request.ts';

const SAVES_OFFERED = 9;

const launched = async ({launcher}: Client, launch: Launch): Promise<Opening> => ({
	name: 'game',
	connection: await launcher.open(launch),
});

/** As `play`, with the language of the flag, or else of the settings. */
const playIn = (flags: Flags, begin: (client: Client, flags: GameFlags) => Promise<Opening>) =>
	play(flags, client => begin(client, resolveLanguage(flags, client.store, client.profile.language)));

/** The words of `--words` and `--words-file`, as they were typed. */
async function listToPlay(
	{store}: Client,
	flags: GameFlags,
	{size}: Pick<Rules, 'size'>,
): Promise<string[] | undefined> {
	if ((flags.words ?? flags.wordsFile ?? flags.column) === undefined) return undefined;
	refuseFlags(flags, ['ownDice', 'puzzle', 'density'], say.flagConflicts.withList);
	const {givenList} = await import('../given-list.ts');
	const words = await givenList(flags, store, {size, minLength: flags.minLength, limits: PLAYED_LIST_LIMITS});
	return words && typedTexts(words);
}

export const casual = (name: RuleSetName, given: Flags) =>
	playIn(given, async (client, flags) => {
		const asked = requestOf(name, flags);
		const request = {...asked, list: await listToPlay(client, flags, asked.rules)};
		// Scripts rely on the order of plain mode's turns.
		const keepsOrder = isPlain(given) && request.rules.turns === 'rotating';
		const rules: Rules = keepsOrder ? {...request.rules, turns: 'in-order'} : request.rules;
		return launched(client, {type: 'casual', request: {...request, rules}});
	});

const PRESET_FLAGS: readonly (readonly [PresetFlag, keyof Flags])[] = [
	['board', 'board'],
	['seed', 'seed'],
	['dictionary', 'dictionary'],
	['size', 'size'],
	['time', 'time'],
	['min-length', 'minLength'],
	['dice', 'dice'],
	['density', 'density'],
];

const presetFlagsIn = (given: Flags) =>
	PRESET_FLAGS.filter(([, key]) => given[key] !== undefined).map(([flag]) => flag);

/** Opens the menu, or the set-up screen of `setUp`, with the flags' choices filled in. */
const openMenu = (given: Flags, setUp?: RuleSetName) =>
	playIn(given, async (client, flags) => {
		const {rules, seed, dictionary} = unseatedRequestOf(setUp ?? 'classic', flags);
		const boardsBy = (scoring: Scoring) => (flags.board ?? []).map(text => readBoard(text, scoring, flags.language));
		const boards = {length: boardsBy('length'), letters: boardsBy('letters')};
		// A bad list is refused before any screen opens.
		if (dictionary) await client.store.listedWords(dictionary, rules);
		const list = await listToPlay(client, flags, rules);
		const {language: _, family: __, ...choices} = choicesOf(flags);
		const isFixed =
			given.language !== undefined || list !== undefined || boards.length.length > 0 || dictionary !== undefined;
		return {
			name: 'menu',
			preset: {
				flags: presetFlagsIn(given),
				choices,
				language: isFixed ? flags.language : undefined,
				seed,
				dictionary,
				boards,
				setUp,
				list,
			},
		};
	});

export const menu = (flags: Flags) => (isPlain(flags) ? casual('freeplay', flags) : openMenu(flags));

/** With nobody named, the full screen asks who is at the table. */
export const table = (flags: Flags) =>
	isPlain(flags) || flags.players || flags.bots || flags.handicap ? casual('table', flags) : openMenu(flags, 'table');

/** Turns `--date` into the seed of that day's puzzle. */
function withDatedSeed(flags: GameFlags): GameFlags {
	if (flags.date === undefined) return flags;
	refuseFlags(flags, ['seed', 'board'], say.flagConflicts.withDate);
	return {...flags, seed: puzzleSeed(flags.date)};
}

/** With any of these flags, a puzzle is not the day's own. */
const CUSTOM_PUZZLE_FLAGS = ['seed', 'board', 'size', 'minLength', 'dice', 'dictionary'] as const;

export const puzzle = (given: Flags) =>
	playIn(given, (client, flags) =>
		launched(
			client,
			CUSTOM_PUZZLE_FLAGS.some(flag => flags[flag] !== undefined)
				? {type: 'casual', request: requestOf('puzzle', withDatedSeed(flags))}
				: {type: 'puzzle', date: flags.date, language: flags.language},
		),
	);

const MATCH_ONLY = ['bots', 'handicap', 'target', 'rounds', 'shared', 'time', 'density'] as const;

async function hostingOf(client: Client, given: GameFlags): Promise<Launch> {
	if (given.puzzle) refuseFlags(given, MATCH_ONLY, say.flagConflicts.withPuzzle);
	else refuseFlags(given, ['date'], say.flagConflicts.needsPuzzle);
	const {bots = [], ...flags} = withDatedSeed(given);
	const {
		rules,
		boards = [],
		seed = null,
		dictionary = null,
	} = unseatedRequestOf(flags.puzzle ? 'puzzle' : 'match', flags);
	if (bots.length > LIMITS.roomBots.max)
		throw new UsageError(say.flagConflicts.tooManyBots({max: LIMITS.roomBots.max, count: bots.length}));
	const handicaps = flags.handicap?.slice(-LIMITS.roomPlayers.max);
	const plan = {
		choices: choicesOf(flags),
		bots,
		handicaps,
		present: flags.present,
		keep: flags.keep,
		list: await listToPlay(client, flags, rules),
		seed,
		boards,
		dictionary,
	};
	if (flags.server === undefined) refuseFlags(flags, ['keep'], say.flagConflicts.needsServer);
	const {name, server, listen, port, sshPort, web, webUrl} = flags;
	if (!web) refuseFlags(flags, ['webUrl'], say.flagConflicts.withNoWeb);
	const ssh = flags.ssh || sshPort !== undefined ? {port: sshPort ?? (port === 0 ? 0 : undefined)} : undefined;
	if (server !== undefined && (listen !== undefined || port !== undefined || ssh || !web || webUrl))
		warn(say.flagConflicts.withServer());
	return {type: 'host', plan, name, server, listen, port, ssh, web, webUrl};
}

export const host = (given: Flags) =>
	playIn(given, async (client, flags) => launched(client, await hostingOf(client, flags)));

/** Joins a room. A name that is too rude for it is asked for again, of anybody who is there to answer. */
export const join = (invite: string, flags: Flags) =>
	play(flags, async (client, ask) => {
		for (let {name} = flags; ; ) {
			try {
				return await launched(client, {type: 'join', invite, name});
			} catch (error) {
				if (!(error instanceof PlayerError) || error.fault.code !== 'rude-name') throw error;
				if (!isPlain(flags)) return {name: 'join', invite, error};
				name = await ask?.(`${errorText(say, error)} ${say.plainRoom.askName()}`);
				if (name === undefined || nameFault(name)) throw error;
			}
		}
	});

export const daily = (given: Flags) =>
	playIn(given, (client, {date, language}) => launched(client, {type: 'daily', date, language}));

export const challenge = (code: string, given: Flags) =>
	playIn(given, async (client, flags) => {
		const decoded = decodeChallenge(code, client.profile.languages);
		if (!decoded.ok) throw new UsageError(codeFaultText(say, decoded.fault));
		const {language} = decoded.value.rules;
		if (given.language !== undefined && flags.language.id !== language.id)
			throw new UsageError(say.flagConflicts.challengeLanguage({language: language.name}));
		const rules = {...decoded.value.rules, ...(flags.skipCapitalised && ({skipCapitalised: true} as const))};
		const request = {challenge: {...decoded.value, rules}, dictionary: dictionaryOf(flags)};
		const invitation = await openChallenge(client, request);
		if (!isPlain(given)) return {name: 'invitation', invitation};
		await printLines(
			comparisonLines(withWordsOf(say, invitation.challenge.rules.language, client.store.spell), invitation),
		);
		return launched(client, {type: 'challenge', ...request});
	});

export const practice = (given: Flags) =>
	playIn(given, async (client, flags) => {
		const request = requestOf('classic', {...flags, time: flags.time ?? 'off'});
		const habit = flags.habit === undefined ? undefined : parseHabit(flags.habit, request.rules.language);
		try {
			return await launched(client, {type: 'practice', request, habit});
		} catch (error) {
			if (!(error instanceof NothingToPractise)) throw error;
			if (!isPlain(given)) return {name: 'failure', error};
			const {hasWaiting} = error.agenda;
			const instead = say.practiceCommand[hasWaiting ? 'newWords' : 'normalGame']();
			await printLines([agendaLine(say, error.agenda) ?? errorText(say, error), instead, '']);
			return launched(
				client,
				hasWaiting ? {type: 'practice', request, more: true} : {type: 'casual', request: requestOf('classic', flags)},
			);
		}
	});

/** The saved games as `resume` numbers them. */
const savesOnOffer = (saves: ListedSave[], exceptId?: string) =>
	saves
		.flatMap(({save}, index) =>
			save.id === exceptId ? [] : [`boggle resume ${index + 1} (${describeSave(say, save)})`],
		)
		.slice(0, SAVES_OFFERED)
		.join('; ');

async function wantedSave({launcher}: Client, number: string | undefined): Promise<string | undefined> {
	if (number === undefined) return undefined;
	const saves = await launcher.savedGames();
	const wanted = /^\d+$/.test(number) ? saves[Number(number) - 1] : undefined;
	if (wanted) return wanted.save.id;
	const typed = shortened(number, 20);
	if (saves.length === 0) throw new UsageError(say.resumeCommand.noneSaved({typed}));
	throw new UsageError(say.resumeCommand.noSuchSave({typed, saves: savesOnOffer(saves)}));
}

export const resume = (number: string | undefined, flags: Flags) =>
	play(flags, async client => {
		try {
			const id = await wantedSave(client, number);
			return await launched(client, {type: 'resume', id, dictionary: dictionaryOf(flags)});
		} catch (error) {
			if (!(error instanceof MissingWordList)) throw error;
			const saves = await client.launcher.savedGames();
			if (saves.length > 1 && !isPlain(flags)) return {name: 'failure', error};
			const others = savesOnOffer(saves, error.id);
			const problem = missingListText(say, error, saves);
			throw new CommandError(others ? `${problem} ${say.resumeCommand.otherSaves({saves: others})}` : problem);
		}
	});
