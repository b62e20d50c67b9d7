import type {Client} from '../../client/client.ts';
import {PlayerError} from '../../core/result.ts';
import {foldIn} from '../../core/words/language.ts';
import {NO_PRACTICE_WORDS} from '../../ui/text/coach-text.ts';
import {splitGuesses} from '../../ui/text/guesses.ts';
import {plural, shortened, upper} from '../../ui/text/phrases.ts';
import {withLanguage} from '../language.ts';
import type {Flags} from '../options.ts';
import {UsageError} from '../process/exit.ts';
import {report} from '../report.ts';

async function changePracticeWords(
	{profile, store}: Client,
	action: string,
	typed: string[],
	flags: Flags,
): Promise<string[]> {
	const {language} = withLanguage(flags, store, profile.language);
	const missed = await profile.practiceWords(language);
	if (action === 'list')
		return missed.length > 0
			? missed.map(({word, misses}) => `${upper(word)}: missed ${plural(misses, 'time')}`)
			: [NO_PRACTICE_WORDS];
	const words = typed
		.flatMap(splitGuesses)
		.filter(word => word !== '')
		.map(word => foldIn(language, word));
	if (words.length === 0) throw new UsageError('Name at least one word.');
	const unknown = words.filter(word => !missed.some(entry => entry.word === word));
	if (unknown.length > 0)
		throw new PlayerError(
			`Not among your practice words: ${shortened(unknown.map(upper).join(', '), 200)}. Nothing was changed.`,
		);
	if (!(await profile.dropPracticeWords(words, language))) throw new PlayerError('Nothing was changed.');
	return [`Removed ${words.map(upper).join(', ')}.`];
}

export function practiceWords(action: string, typed: string[], flags: Flags): Promise<void> {
	if (action === 'list' && typed.length > 0) throw new UsageError('practice list takes no words.');
	return report(
		flags,
		client => changePracticeWords(client, action, typed, flags),
		lines => lines,
	);
}
