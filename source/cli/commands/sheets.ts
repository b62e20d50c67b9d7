import {existsSync} from 'node:fs';
import {resolve} from 'node:path';
import {dealBoard} from '../../core/game/dealing.ts';
import type {RuleSetName, Rules} from '../../core/game/rules.ts';
import {MAKER_LIMITS, readGivenWords} from '../../core/maker/given-words.ts';
import {codeOfMade, type MadeBoard, makeBoards} from '../../core/maker/make.ts';
import {range} from '../../core/numbers.ts';
import {notationOf} from '../../core/solver/scoring.ts';
import type {Lexicon} from '../../core/words/lexicon.ts';
import {realEnvironment} from '../../host/environment.ts';
import {writePage} from '../../storage/page-file.ts';
import {readGivenList} from '../../storage/word-lists/given-words.ts';
import {PAGE_LIMITS, type PaperBoard, printablePage} from '../../ui/print/page.ts';
import {boardLines} from '../../ui/text/board.ts';
import {splitGuesses} from '../../ui/text/entries.ts';
import {plural, upper} from '../../ui/text/format.ts';
import {listFaultText, withheldLine} from '../../ui/text/maker.ts';
import {type GameFlags, withLanguage} from '../language.ts';
import {say} from '../locale.ts';
import {type Flags, refuseFlags} from '../options.ts';
import {openWords} from '../packed.ts';
import {UsageError, warn} from '../process/exit.ts';
import {printLines} from '../process/output.ts';
import {requestOf} from '../request.ts';

/** Before any work is done, so that none is wasted. */
function checkPage(flags: Flags, boards: number): void {
	const {html, title = '', force} = flags;
	if (html === undefined) {
		refuseFlags(flags, ['title', 'force'], 'is for a page to print, so it needs --html FILE');
		return;
	}
	if (existsSync(html) && !force)
		throw new UsageError(`${html} is already there. Give another name, or --force to replace it.`);
	if ([...title].length > PAGE_LIMITS.title)
		throw new UsageError(`A title has at most ${PAGE_LIMITS.title} characters.`);
	if (boards > PAGE_LIMITS.boards)
		throw new UsageError(`A page takes at most ${PAGE_LIMITS.boards} boards, not ${boards}.`);
}

/** Says so on standard error, which leaves the output to scripts. */
async function savePage(
	{html, title, force = false}: Flags,
	boards: readonly PaperBoard[],
	lexicon: Lexicon,
): Promise<void> {
	if (html === undefined) return;
	await writePage(html, printablePage(say, boards, lexicon, title?.replace(/\s+/g, ' ').trim() || undefined), force);
	warn(`Wrote ${plural(boards.length, 'sheet')}, with answers, to ${html}. Open it in a browser to print it.`);
}

const BATCH = 100;

/** With a seed, line N is the board of round N in a game with that seed. */
export async function dealCommand(name: RuleSetName, flags: Flags): Promise<void> {
	const source = openWords();
	const {rules, seed = realEnvironment.unique(), dictionary} = requestOf(name, withLanguage(flags, source));
	const {dealing, lexicon} = dictionary ? await source.listedWords(dictionary, rules) : source.words(rules);
	const count = flags.count ?? 1;
	checkPage(flags, count);
	const boardAt = (round: number) => dealBoard(rules, seed, round, dealing);
	if (flags.html !== undefined)
		await savePage(
			flags,
			range(count).map(round => ({board: boardAt(round), rules})),
			lexicon,
		);
	for (let first = 0; first < count; first += BATCH) {
		const boards = range(Math.min(BATCH, count - first)).map(index => boardAt(first + index));
		await printLines(boards.map(board => notationOf(board, rules)));
	}
}

function wordsAskedFor({words = [], wordsFile, language}: GameFlags, {size}: Rules): string[] {
	if (words.length === 0 && wordsFile === undefined)
		throw new UsageError(
			'Give the words, as in: boggle make --words planet,orbit,comet. There are also --words-file and --best.',
		);
	const listed = wordsFile === undefined ? [] : readGivenList(resolve(wordsFile), language, warn);
	const read = readGivenWords([...words.flatMap(splitGuesses), ...listed], size, language);
	if (!read.ok) throw new UsageError(listFaultText(say, read.fault));
	return read.value;
}

type Placed = MadeBoard & {set: number; label: string; code: string};

function jsonLine(made: Placed, hasSets: boolean): string {
	const {board, rules, planted, withheld, set, code} = made;
	const notation = notationOf(board, rules);
	return JSON.stringify({
		board: notation,
		planted,
		code,
		...(hasSets && {set}),
		...(withheld.length > 0 && {withheld}),
	});
}

const textLines = (made: Placed) => [
	made.label,
	...boardLines(made.board),
	`Words: ${made.planted.map(upper).join(', ')}`,
	`Play it: boggle challenge ${made.code}`,
	'',
];

export async function makeCommand(given: Flags): Promise<void> {
	refuseFlags(given, ['shape', 'seconds', 'dictionary', 'skipCapitalised'], 'is for the search, so it needs --best');
	const source = openWords();
	const flags = withLanguage(given, source);
	const {rules, seed = realEnvironment.unique()} = requestOf('classic', flags);
	const [words, sets] = [wordsAskedFor(flags, rules), flags.count ?? 1];
	const mostSets = Math.min(MAKER_LIMITS.sets, Math.floor(MAKER_LIMITS.wordsInAllSets / words.length));
	if (sets > mostSets)
		throw new UsageError(`With ${plural(words.length, 'word')}, --count can be at most ${mostSets}.`);
	checkPage(given, 0);
	const wordData = source.words(rules);
	const boards = range(sets).flatMap(set =>
		makeBoards(words, rules, `${seed} ${set}`, wordData, 1 / Math.sqrt(sets)).map(
			(made, index, {length}): Placed => ({
				...made,
				code: codeOfMade(made),
				set: set + 1,
				label: `${sets > 1 ? `Set ${set + 1}, board` : 'Board'} ${index + 1} of ${length}`,
			}),
		),
	);
	await printLines(flags.json ? boards.map(made => jsonLine(made, sets > 1)) : boards.flatMap(textLines).slice(0, -1));
	for (const made of boards.filter(({withheld}) => withheld.length > 0))
		warn(`${made.label}: ${withheldLine(say, made)}`);
	await savePage(given, boards, wordData.lexicon);
}
