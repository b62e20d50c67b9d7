// The commands that print boards, `deal` and `make`.

import {existsSync} from 'node:fs';
import {resolve} from 'node:path';
import {dealFor} from '../../core/game/dealing.ts';
import type {RuleSetName, Rules} from '../../core/game/rules.ts';
import {codeOfMade, MAKER_LIMITS, type MadeBoard, makeBoards, readGivenWords} from '../../core/maker/make.ts';
import {range} from '../../core/numbers.ts';
import {notationOf} from '../../core/solver/scoring.ts';
import type {Lexicon} from '../../core/words/lexicon.ts';
import {realEnvironment} from '../../host/environment.ts';
import {writePage} from '../../storage/page-file.ts';
import {readGivenList} from '../../storage/word-lists/given-words.ts';
import {PAGE_LIMITS, type PaperBoard, printablePage} from '../../ui/print/page.ts';
import {boardLines} from '../../ui/text/board.ts';
import {splitGuesses} from '../../ui/text/entries.ts';
import {noticeText} from '../../ui/text/faults.ts';
import {upper} from '../../ui/text/format.ts';
import {listFaultText, withheldLine} from '../../ui/text/maker.ts';
import {type GameFlags, resolveLanguage} from '../language.ts';
import {say} from '../locale.ts';
import {type Flags, refuseFlags} from '../options.ts';
import {openWords} from '../packed.ts';
import {UsageError, warn} from '../process/exit.ts';
import {printLines} from '../process/output.ts';
import {requestOf} from '../request.ts';

/** Checks the flags for a page to print. Call it before making the boards, so that no work is wasted. */
function checkPage(flags: Flags, boards: number): void {
	const {html, title = '', force} = flags;
	if (html === undefined) refuseFlags(flags, ['title', 'force'], say.flagConflicts.needsHtml);
	else if (existsSync(html) && !force) throw new UsageError(say.htmlFlag.exists({path: html}));
	else if ([...title].length > PAGE_LIMITS.title)
		throw new UsageError(say.htmlFlag.longTitle({max: PAGE_LIMITS.title}));
	else if (boards > PAGE_LIMITS.boards)
		throw new UsageError(say.htmlFlag.tooManyBoards({max: PAGE_LIMITS.boards, count: boards}));
}

/** Writes the page for `--html`, and says so on standard error, which leaves standard output to scripts. */
async function savePage({html, title, force = false}: Flags, boards: readonly PaperBoard[], lexicon: Lexicon) {
	if (html === undefined) return;
	await writePage(html, printablePage(say, boards, lexicon, title?.replace(/\s+/g, ' ').trim() || undefined), force);
	warn(say.htmlFlag.written({count: boards.length, path: html}));
}

const BATCH = 100;

/** With a seed, line N is the board of round N in a game with that seed. */
export async function dealCommand(name: RuleSetName, flags: Flags): Promise<void> {
	const source = openWords();
	const {rules, seed = realEnvironment.unique(), dictionary} = requestOf(name, resolveLanguage(flags, source));
	const words = dictionary ? await source.listedWords(dictionary, rules) : source.words(rules);
	const count = flags.count ?? 1;
	checkPage(flags, count);
	const boardAt = (round: number) => dealFor(rules, seed, round, words);
	const sheetAt = (round: number) => ({board: boardAt(round), rules});
	if (flags.html !== undefined) await savePage(flags, range(count).map(sheetAt), words.lexicon);
	for (let first = 0; first < count; first += BATCH) {
		const boards = range(Math.min(BATCH, count - first)).map(index => boardAt(first + index));
		await printLines(boards.map(board => notationOf(board, rules)));
	}
}

function wordsAskedFor({words = [], wordsFile, language}: GameFlags, {size}: Rules): string[] {
	if (words.length === 0 && wordsFile === undefined) throw new UsageError(say.makeCommand.needsWords());
	const listed =
		wordsFile === undefined ? [] : readGivenList(resolve(wordsFile), language, notice => warn(noticeText(say, notice)));
	const read = readGivenWords([...words.flatMap(splitGuesses), ...listed], size, language);
	if (!read.ok) throw new UsageError(listFaultText(say, read.fault));
	return read.value;
}

type LabelledBoard = MadeBoard & {set: number; label: string; code: string};

function jsonLine({board, rules, planted, withheld, set, code}: LabelledBoard, hasSets: boolean): string {
	const extras = {...(hasSets && {set}), ...(withheld.length > 0 && {withheld})};
	return JSON.stringify({board: notationOf(board, rules), planted, code, ...extras});
}

const textLines = (made: LabelledBoard) => [
	made.label,
	...boardLines(made.board),
	say.makeCommand.words({words: made.planted.map(upper).join(', ')}),
	say.makeCommand.howToPlay(made),
	'',
];

export async function makeCommand(given: Flags): Promise<void> {
	refuseFlags(given, ['shape', 'seconds', 'dictionary', 'skipCapitalised'], say.flagConflicts.needsBest);
	const source = openWords();
	const flags = resolveLanguage(given, source);
	const {rules, seed = realEnvironment.unique()} = requestOf('classic', flags);
	const [words, sets] = [wordsAskedFor(flags, rules), flags.count ?? 1];
	const mostSets = Math.min(MAKER_LIMITS.sets, Math.floor(MAKER_LIMITS.wordsInAllSets / words.length));
	if (sets > mostSets) throw new UsageError(say.makeCommand.tooManySets({count: words.length, max: mostSets}));
	checkPage(given, 0);
	const wordData = source.words(rules);
	const boards = range(sets).flatMap(set =>
		makeBoards(words, rules, `${seed} ${set}`, wordData, 1 / Math.sqrt(sets)).map(
			(made, index, {length}): LabelledBoard => ({
				...made,
				code: codeOfMade(made),
				set: set + 1,
				label: say.makeCommand[sets > 1 ? 'boardInSet' : 'board']({set: set + 1, number: index + 1, total: length}),
			}),
		),
	);
	await printLines(flags.json ? boards.map(made => jsonLine(made, sets > 1)) : boards.flatMap(textLines).slice(0, -1));
	for (const made of boards.filter(({withheld}) => withheld.length > 0))
		warn(`${made.label}: ${withheldLine(say, made)}`);
	await savePage(given, boards, wordData.lexicon);
}
