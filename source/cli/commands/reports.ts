import type {Profile} from '../../client/profile.ts';
import {PlayerError} from '../../core/result.ts';
import {noticeText} from '../../ui/text/faults.ts';
import {scoreTablesLines, tableTitle} from '../../ui/text/score-text.ts';
import {statsLines} from '../../ui/text/stats-text.ts';
import {warn} from '../exit.ts';
import {openHome, tellingOnce} from '../front-ends.ts';
import type {Flags} from '../options.ts';
import {printLines} from '../output.ts';

/** A report from a file that could not be read would pass for an empty one, so that is a failure. */
async function report<Data>({json}: Flags, load: (profile: Profile) => Promise<Data>, lines: (data: Data) => string[]) {
	let failure: string | undefined;
	const tell = tellingOnce(warn);
	const {launcher, profile} = await openHome(notice => {
		if (notice.code === 'newer' || notice.code === 'unreadable') failure = noticeText(notice);
		else tell(notice);
	});
	await launcher.catchUp();
	// Only the report's own files matter.
	failure = undefined;
	const data = await load(profile);
	if (failure) throw new PlayerError(failure);
	await printLines(json ? [JSON.stringify(data)] : lines(data));
}

async function publicScores(profile: Profile) {
	return (await profile.scores()).map(({key, entries}) => ({
		table: tableTitle(key),
		entries: entries.map(({initials, score, date, bestWord}) => ({initials, score, date, bestWord})),
	}));
}

export const scores = (flags: Flags) => report(flags, publicScores, scoreTablesLines);

export const stats = (flags: Flags) => report(flags, profile => profile.stats(), statsLines);
