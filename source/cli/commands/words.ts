import {addOwnWords, OWN_WORD_LENGTH, parseOwnWord, removeOwnWords} from '../../core/records/own-words.ts';
import {ENGLISH, foldIn, isEnglish, type Language} from '../../core/words/language.ts';
import {SHORTEST_WORD} from '../../core/words/letters.ts';
import {isWithheld, lookUp} from '../../core/words/lexicon.ts';
import type {WordSource} from '../../host/store.ts';
import {homeFolder} from '../../storage/home.ts';
import {openOwnWords} from '../../storage/own-words.ts';
import {withWordsOf} from '../../ui/messages/catalogue.ts';
import {noticeText} from '../../ui/text/faults.ts';
import {languageFlag, shortened} from '../../ui/text/format.ts';
import {definitionLine} from '../../ui/text/review.ts';
import {refusalReason} from '../../ui/text/verdicts.ts';
import {notifyOnce} from '../home.ts';
import {findLanguage, resolveLanguage, warnOfOtherAccents} from '../language.ts';
import {say, storedSetting} from '../locale.ts';
import {type Flags, refuse} from '../options.ts';
import {openWords, readOwnWords} from '../packed.ts';
import {CommandError, UsageError, warn} from '../process/exit.ts';
import {printLines} from '../process/output.ts';

function parseAll(entries: readonly string[], language: Language): string[] {
	if (entries.length === 0) throw new UsageError(say.usageErrors.needsWords());
	const notAWord = (entry: string) =>
		say.wordsCommand[isEnglish(language) ? 'notAWord' : 'notAWordIn']({
			entry: shortened(entry, 30),
			language: language.name,
			...OWN_WORD_LENGTH,
		});
	return [...new Set(entries.map(entry => parseOwnWord(entry, language) || refuse(notAWord(entry))))];
}

/** The language of `words` and `define`: the flag's alone, as scripts expect. A player whose setting differs is told. */
function languageFor(flags: Flags, source: WordSource): Language {
	const setting = flags.language === undefined && storedSetting('language');
	const usual = setting && setting !== ENGLISH.id && findLanguage(source.languages(), setting);
	if (usual) warn(say.wordsCommand.inEnglish({language: usual.language.name, id: usual.language.id}));
	return resolveLanguage(flags, source).language;
}

export async function wordsCommand([action, ...texts]: string[], flags: Flags): Promise<void> {
	const source = openWords();
	const language = languageFor(flags, source);
	if (action === 'list' && texts.length > 0)
		throw new UsageError(say.usageErrors.takesNoWords({command: 'words list'}));
	const entries = texts.flatMap(text => text.split(',')).filter(entry => entry.trim() !== '');
	const words = action === 'list' ? [] : parseAll(entries, language);
	if (action === 'add') warnOfOtherAccents(entries, language, source);
	const tell = notifyOnce(warn);
	let failure: string | undefined;
	const file = openOwnWords(homeFolder(process.env), language.id, notice => {
		if (notice.code === 'damaged') tell(notice);
		else failure ??= noticeText(say, notice);
	});
	const before = await file.read();
	const {lexicon} = source.words({language});
	const {spelled} = withWordsOf(say, language, source.spell);
	const named = (some: readonly string[]) => ({words: some.map(spelled).join(', ')});
	const known = words.filter(word => before.includes(word) || (action === 'add' && lookUp(lexicon, word)));
	const unknown = words.filter(word => !known.includes(word));
	if (action === 'add') await file.update(list => addOwnWords(list, unknown));
	else if (action === 'remove' && unknown.length === 0) await file.update(list => removeOwnWords(list, words));
	if (failure) throw new CommandError(failure);

	if (action === 'list')
		return before.length > 0
			? printLines(before)
			: warn(say.wordsCommand.none({flag: languageFlag(language, ENGLISH)}));
	if (action === 'remove') {
		if (unknown.length > 0) throw new CommandError(say.wordsCommand.unknown(named(unknown)));
		return printLines([say.wordsCommand.removed(named(words))]);
	}
	return printLines([
		...(unknown.length > 0 ? [say.wordsCommand.added(named(unknown))] : []),
		...(known.length > 0 ? [say.wordsCommand.known(named(known))] : []),
	]);
}

export async function defineCommand(asked: string, flags: Flags): Promise<void> {
	const source = openWords();
	const language = languageFor(flags, source);
	warnOfOtherAccents([asked], language, source);
	const word = foldIn(language, asked).trim();
	const {lexicon, define} = source.words({language}, await readOwnWords(language));
	const definition = define(word);
	const spelling = withWordsOf(say, language, source.spell);
	if (definition && isWithheld(lexicon, word)) warn(say.defineCommand.withheld());
	if (definition) return printLines([definitionLine(spelling, word, definition)]);
	const shown = {word: shortened(spelling.spelled(word), 80)};
	if (lookUp(lexicon, word)) throw new CommandError(say.defineCommand.noDefinition(shown));
	if (word.length < SHORTEST_WORD && word !== '')
		throw new CommandError(
			say.defineCommand.refused({...shown, reason: refusalReason(say, {code: 'short', minLength: SHORTEST_WORD})}),
		);
	const why = lexicon.whyNot?.(word);
	if (!why) throw new CommandError(word ? say.defineCommand.unknown(shown) : say.defineCommand.empty());
	throw new CommandError(say.defineCommand.refused({...shown, reason: refusalReason(say, {code: 'unknown', why})}));
}
