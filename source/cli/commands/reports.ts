import type {Lobby} from '../../client/lobby.ts';
import {PlayerError} from '../../core/result.ts';
import {scoreTablesLines, tableTitle} from '../../ui/text/score-text.ts';
import {statsLines} from '../../ui/text/stats-text.ts';
import {warn} from '../exit.ts';
import {openLobby} from '../front-ends.ts';
import type {Flags} from '../options.ts';
import {printLines} from '../output.ts';

/** A report from a file that could not be read would pass for an empty one, so that is a failure. */
async function report<Data>({json}: Flags, load: (lobby: Lobby) => Promise<Data>, lines: (data: Data) => string[]) {
	let failure: string | undefined;
	const lobby = await openLobby((text, {code}) => {
		if (code === 'damaged') warn(text);
		else failure = text;
	});
	// The settings are no part of any report.
	failure = undefined;
	const data = await load(lobby);
	if (failure) throw new PlayerError(failure);
	await printLines(json ? [JSON.stringify(data)] : lines(data));
}

async function publicScores(lobby: Lobby) {
	return (await lobby.scores()).map(({key, entries}) => ({
		table: tableTitle(key),
		entries: entries.map(({initials, score, date, bestWord}) => ({initials, score, date, bestWord})),
	}));
}

export const scores = (flags: Flags) => report(flags, publicScores, scoreTablesLines);

export const stats = (flags: Flags) => report(flags, lobby => lobby.stats(), statsLines);
