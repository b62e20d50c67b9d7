// `boggle practice list`, `add` and `remove`.

import type {Client} from '../../client/launcher.ts';
import {ADDED_PER_DAY, MAX_PRACTICE_WORDS} from '../../core/coach/practice.ts';
import {printable} from '../../core/game/players.ts';
import {rulesFor} from '../../core/game/rules.ts';
import {wordsOf} from '../../core/game/tally.ts';
import {inTiles} from '../../core/maker/given-words.ts';
import {upperIn} from '../../core/words/language.ts';
import {splitGuesses} from '../../ui/text/entries.ts';
import {languageFlag, shortened} from '../../ui/text/format.ts';
import {givenList} from '../given-list.ts';
import {report} from '../home.ts';
import {type GameFlags, resolveLanguage, warnOfOtherAccents} from '../language.ts';
import {say} from '../locale.ts';
import {type Flags, refuseFlags} from '../options.ts';
import {CommandError, UsageError} from '../process/exit.ts';
import {printLines} from '../process/output.ts';
import {choicesOf, dictionaryOf} from '../request.ts';

const scopeOf = (flags: GameFlags) => ({rules: rulesFor('classic', choicesOf(flags)), dictionary: dictionaryOf(flags)});

const named = ({store}: Client, {language}: GameFlags, words: readonly string[]) =>
	printable(words.map(word => upperIn(language, store.spell(word, language.id) ?? word)).join(', '));

const typedWords = ({language}: GameFlags, typed: readonly string[]) =>
	[...new Set(typed.flatMap(splitGuesses).map(text => inTiles(language, text)))].filter(word => word !== '');

async function list(client: Client, flags: GameFlags): Promise<string[]> {
	const {today, words} = await client.profile.practice.agenda(scopeOf(flags));
	if (words.length === 0) return [say.coach.noPracticeWords()];
	return words.map(({word, misses, due, isWaiting}) =>
		say.practiceCommand.missed({
			word: named(client, flags, [word]),
			misses,
			date: due,
			state: due <= today ? 'today' : isWaiting ? 'waiting' : 'later',
		}),
	);
}

/** Adds words to Practice. `saysHowToPlay` is for a list given with no action, which looks as if it would start a game. */
async function add(client: Client, flags: GameFlags, typed: string[], saysHowToPlay = false): Promise<string[]> {
	const scope = scopeOf(flags);
	const filed = await givenList(flags, client.store, {size: 6, limits: {words: MAX_PRACTICE_WORDS}});
	const words = [...new Set([...typedWords(flags, typed), ...wordsOf(filed ?? [])])];
	if (words.length === 0) throw new UsageError(say.usageErrors.needsWords());
	warnOfOtherAccents(typed.flatMap(splitGuesses), flags.language, client.store);
	const {added, refused, saved} = await client.profile.practice.add(scope, words);
	if (!saved) throw new CommandError(say.practiceCommand.unchanged());
	const days = Math.ceil(added.length / ADDED_PER_DAY);
	const command = `boggle practice${languageFlag(flags.language, client.profile.language)}`;
	const lines = [
		...(days > 0 ? [say.practiceCommand.added({words: named(client, flags, added)})] : []),
		...(days > 1 ? [say.practiceCommand.spread({days, count: ADDED_PER_DAY})] : []),
		...(days > 0 && saysHowToPlay ? [say.practiceCommand.howToPlay({command})] : []),
	];
	if (refused.length === 0) return lines;
	await printLines(lines);
	throw new CommandError(
		say.practiceCommand.refused({
			language: flags.language.name,
			words: shortened(named(client, flags, refused), 2000),
			minLength: scope.rules.minLength,
		}),
	);
}

async function remove(client: Client, flags: GameFlags, typed: string[]): Promise<string[]> {
	const words = typedWords(flags, typed);
	if (words.length === 0) throw new UsageError(say.usageErrors.needsWords());
	const known = wordsOf((await client.profile.practice.agenda(scopeOf(flags))).words);
	const unknown = words.filter(word => !known.includes(word));
	if (unknown.length > 0)
		throw new CommandError(say.practiceCommand.unknown({words: shortened(named(client, flags, unknown), 200)}));
	if (!(await client.profile.practice.drop(scopeOf(flags), words)))
		throw new CommandError(say.practiceCommand.unchanged());
	return [say.wordsCommand.removed({words: named(client, flags, words)})];
}

export function practiceWords(action: string | undefined, typed: string[], given: Flags): Promise<void> {
	if (action === 'list' && typed.length > 0)
		throw new UsageError(say.usageErrors.takesNoWords({command: 'practice list'}));
	if (action && action !== 'add') refuseFlags(given, ['words', 'wordsFile', 'column'], say.flagConflicts.needsAdd);
	const run = action === 'list' ? list : action === 'remove' ? remove : add;
	return report(
		given,
		client => run(client, resolveLanguage(given, client.store, client.profile.language), typed, !action),
		lines => lines,
	);
}
