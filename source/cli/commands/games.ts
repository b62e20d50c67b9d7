import type {Client} from '../../client/client.ts';
import {openChallenge} from '../../client/invitation.ts';
import {type Launch, NothingToPractise} from '../../client/launcher.ts';
import {MissingWordList} from '../../client/saved-games.ts';
import {LIMITS, type RuleSetName, type Rules} from '../../core/game/rules.ts';
import {PlayerError} from '../../core/result.ts';
import {decodeChallenge} from '../../core/rivals/challenge-code.ts';
import type {Scoring} from '../../core/solver/scoring.ts';
import type {ListedSave} from '../../host/store.ts';
import {comparisonLines} from '../../ui/plain/race.ts';
import {CODE_FAULT_TEXT, missingListText} from '../../ui/text/faults.ts';
import {describeSave} from '../../ui/text/game-text.ts';
import {shortened} from '../../ui/text/phrases.ts';
import type {Opening} from '../../ui/tui/effects.ts';
import {UsageError, warn} from '../exit.ts';
import {isPlain, play} from '../front-ends.ts';
import type {Flags} from '../options.ts';
import {printLines} from '../output.ts';
import {choicesOf, dictionaryOf, readBoard, requestOf, unseatedRequestOf} from '../request.ts';

const SAVES_OFFERED = 9;

const launched = async ({launcher}: Client, launch: Launch): Promise<Opening> => ({
	name: 'game',
	connection: await launcher.open(launch),
});

export function casual(name: RuleSetName, flags: Flags): Promise<void> {
	const request = requestOf(name, flags);
	// Scripts rely on the order of plain mode's turns.
	const rules: Rules =
		isPlain(flags) && request.rules.turns === 'rotating' ? {...request.rules, turns: 'in-order'} : request.rules;
	return play(flags, client => launched(client, {type: 'casual', request: {...request, rules}}));
}

/** The flags fill in the set-up screens, of which one may be open from the start. */
function openMenu(flags: Flags, setUp?: RuleSetName): Promise<void> {
	const {rules, seed, dictionary} = unseatedRequestOf(setUp ?? 'classic', flags);
	const boardsBy = (scoring: Scoring) => (flags.board ?? []).map(text => readBoard(text, scoring));
	const boards = {length: boardsBy('length'), letters: boardsBy('letters')};
	return play(flags, async ({store}) => {
		// A bad list is refused before any screen opens.
		if (dictionary) store.words(dictionary, rules.minLength);
		return {name: 'menu', preset: {choices: choicesOf(flags), seed, dictionary, boards, setUp}};
	});
}

export const menu = (flags: Flags) => (isPlain(flags) ? casual('freeplay', flags) : openMenu(flags));

/** With nobody named, the full screen asks who is at the table. */
export const table = (flags: Flags) =>
	isPlain(flags) || flags.players || flags.bots || flags.handicap ? casual('table', flags) : openMenu(flags, 'table');

export function host({bots = [], ...flags}: Flags): Promise<void> {
	const {boards = [], seed = null, dictionary = null} = unseatedRequestOf('match', flags);
	if (bots.length > LIMITS.roomBots.max)
		throw new UsageError(`A room takes up to ${LIMITS.roomBots.max} opponents, not ${bots.length}.`);
	const plan = {
		choices: choicesOf(flags),
		bots,
		handicaps: flags.handicap?.slice(-LIMITS.roomPlayers.max),
		seed,
		boards,
		dictionary,
	};
	const {name, server, listen, port, sshPort} = flags;
	const ssh = flags.ssh || sshPort !== undefined ? {port: sshPort ?? (port === 0 ? 0 : undefined)} : undefined;
	if (server !== undefined && (listen !== undefined || port !== undefined || ssh))
		warn('With --server nothing listens here, so --listen, --port and --ssh are left to the server.');
	return play(flags, client => launched(client, {type: 'host', plan, name, server, listen, port, ssh}));
}

export const join = (invite: string, flags: Flags) =>
	play(flags, client => launched(client, {type: 'join', invite, name: flags.name}));

export const daily = (flags: Flags) => play(flags, client => launched(client, {type: 'daily', date: flags.date}));

export function challenge(code: string, flags: Flags): Promise<void> {
	const decoded = decodeChallenge(code);
	if (!decoded.ok) throw new UsageError(CODE_FAULT_TEXT[decoded.fault]);
	const request = {challenge: decoded.value, dictionary: dictionaryOf(flags)};
	return play(flags, async client => {
		const invitation = await openChallenge(client, request);
		if (!isPlain(flags)) return {name: 'invitation', invitation};
		await printLines(comparisonLines(invitation));
		return launched(client, {type: 'challenge', ...request});
	});
}

export function practice(flags: Flags): Promise<void> {
	const request = requestOf('classic', flags);
	return play(flags, async client => {
		try {
			return await launched(client, {type: 'practice', request});
		} catch (error) {
			if (!(error instanceof NothingToPractise)) throw error;
			if (!isPlain(flags)) return {name: 'failure', error};
			await printLines([error.message, 'Here is a normal game instead; q declines it.', '']);
			return launched(client, {type: 'casual', request});
		}
	});
}

/** The saved games as `resume` numbers them. */
const savesOnOffer = (saves: ListedSave[], but?: string) =>
	saves
		.flatMap(({save}, index) => (save.id === but ? [] : [`boggle resume ${index + 1} (${describeSave(save)})`]))
		.slice(0, SAVES_OFFERED)
		.join('; ');

async function wantedSave({launcher}: Client, number: string | undefined): Promise<string | undefined> {
	if (number === undefined) return undefined;
	const saves = await launcher.savedGames();
	const wanted = /^\d+$/.test(number) ? saves[Number(number) - 1] : undefined;
	if (wanted) return wanted.save.id;
	throw new UsageError(
		`There is no saved game "${shortened(number, 20)}". ${saves.length > 0 ? `There are: ${savesOnOffer(saves)}` : 'None is saved.'}`,
	);
}

export const resume = (number: string | undefined, flags: Flags) =>
	play(flags, async client => {
		try {
			return await launched(client, {
				type: 'resume',
				id: await wantedSave(client, number),
				dictionary: dictionaryOf(flags),
			});
		} catch (error) {
			if (!(error instanceof MissingWordList)) throw error;
			const saves = await client.launcher.savedGames();
			if (saves.length > 1 && !isPlain(flags)) return {name: 'failure', error};
			const others = savesOnOffer(saves, error.id);
			throw new PlayerError(`${missingListText(error, saves)}${others && ` Other saved games: ${others}`}`);
		}
	});
