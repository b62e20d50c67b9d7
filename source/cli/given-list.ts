// Takes the words of `--words` and `--words-file`, and says on standard error how they were read.
import {resolve} from 'node:path';
import {printable} from '../core/game/players.ts';
import {checkedWords, type Demands, type GivenWord} from '../core/maker/given-words.ts';
import type {WordSource} from '../host/store.ts';
import {withCapitalsOf} from '../ui/messages/catalogue.ts';
import {splitGuesses} from '../ui/text/entries.ts';
import {listFaultText} from '../ui/text/maker.ts';
import {layoutLine, readingLines} from '../ui/text/word-list.ts';
import type {GameFlags} from './language.ts';
import {say as usual} from './locale.ts';
import {refuseFlags} from './options.ts';
import {UsageError, warn} from './process/exit.ts';

/** Undefined if neither flag was given. Throws a usage error if a word does not meet the demands. */
export async function givenList(
	flags: GameFlags,
	source: WordSource,
	demands: Omit<Demands, 'language'>,
): Promise<GivenWord[] | undefined> {
	const {words = [], wordsFile, column, language} = flags;
	const say = withCapitalsOf(usual, language);
	if (wordsFile === undefined) refuseFlags(flags, ['column'], say.flagConflicts.needsWordsFile);
	if (words.length === 0 && wordsFile === undefined) return undefined;
	const filed =
		wordsFile === undefined ? undefined : await source.readList({path: resolve(wordsFile)}, language, column);
	const texts = [...words.flatMap(splitGuesses), ...(filed?.texts ?? [])];
	const {layout, leftOut = []} = filed ?? {};
	const better = source.betterLanguage(texts, language);
	const lines = [
		...(layout
			? [
					`${layoutLine(say, layout)} ${say.wordList.columnFlag({isAll: layout.column === 'all', count: layout.columns})}`,
				]
			: []),
		...readingLines(say, {texts, leftOut}, language),
		...(better ? [say.wordList.languageFlag({language: better.name, id: better.id})] : []),
	];
	const checked = checkedWords(texts, {...demands, language});
	if (checked.ok)
		warn(
			say.wordList.taken({
				count: checked.value.length,
				words: printable(checked.value.map(({text}) => text).join(', ')),
			}),
		);
	lines.forEach(warn);
	if (!checked.ok) throw new UsageError(listFaultText(say, checked.fault));
	return checked.value;
}
