import type {Client} from '../../client/client.ts';
import {scoreTablesLines, tableTitle} from '../../ui/text/score-text.ts';
import {statsLines} from '../../ui/text/stats-text.ts';
import type {Flags} from '../options.ts';
import {report} from '../report.ts';

async function publicScores({profile}: Client) {
	return (await profile.scores()).map(({key, entries}) => ({
		table: tableTitle(key),
		entries: entries.map(({initials, score, date, bestWord}) => ({initials, score, date, bestWord})),
	}));
}

export const scores = (flags: Flags) => report(flags, publicScores, scoreTablesLines);

export const stats = (flags: Flags) => report(flags, ({profile}) => profile.stats(flags.mode), statsLines);
