// The commands that print boards, `deal` and `make`.

import {existsSync} from 'node:fs';
import {dealFor} from '../../core/game/dealing.ts';
import type {RuleSetName} from '../../core/game/rules.ts';
import {wordsOf} from '../../core/game/tally.ts';
import {codeOfMade, type MadeBoard, makeBoards, mostSetsOf} from '../../core/maker/make.ts';
import {range} from '../../core/numbers.ts';
import {withheldInAny} from '../../core/solver/clean-boards.ts';
import {notationOf} from '../../core/solver/scoring.ts';
import {realEnvironment} from '../../host/environment.ts';
import {writePage} from '../../storage/page-file.ts';
import {type Catalogue, withCapitalsOf} from '../../ui/messages/catalogue.ts';
import type {SheetOptions} from '../../ui/print/sheet-options.ts';
import {classPage, dealtPage, madeLabel, PAGE_LIMITS} from '../../ui/print/sheets.ts';
import {boardLines} from '../../ui/text/board.ts';
import {withheldLine} from '../../ui/text/maker.ts';
import {givenList} from '../given-list.ts';
import {resolveLanguage} from '../language.ts';
import {say} from '../locale.ts';
import {type Flags, refuseFlags} from '../options.ts';
import {openWords} from '../packed.ts';
import {UsageError, warn} from '../process/exit.ts';
import {printLines} from '../process/output.ts';
import {requestOf} from '../request.ts';

/** Checks the flags for a page to print. Call it before making the boards, so that no work is wasted. */
function checkPage(flags: Flags, boards: number): void {
	const {html, title = '', force} = flags;
	if (html === undefined) refuseFlags(flags, ['title', 'force', 'list', 'fullAnswers'], say.flagConflicts.needsHtml);
	else if (existsSync(html) && !force) throw new UsageError(say.htmlFlag.exists({path: html}));
	else if ([...title].length > PAGE_LIMITS.title)
		throw new UsageError(say.htmlFlag.longTitle({max: PAGE_LIMITS.title}));
	else if (boards > PAGE_LIMITS.boards)
		throw new UsageError(say.htmlFlag.tooManyBoards({max: PAGE_LIMITS.boards, count: boards}));
}

/** Writes the page for `--html`, and says so on standard error, which leaves standard output to scripts. */
async function savePage(
	{html, title, force = false, list, fullAnswers}: Omit<Flags, 'language'>,
	count: number,
	make: (options: SheetOptions) => string,
) {
	if (html === undefined) return;
	await writePage(html, make({list, fullAnswers, title: title?.replace(/\s+/g, ' ').trim() || undefined}), force);
	warn(say.htmlFlag.written({count, path: html}));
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
	const sheets = flags.html === undefined ? [] : range(count).map(round => ({board: boardAt(round), rules}));
	await savePage(flags, count, options =>
		dealtPage(withCapitalsOf(say, rules.language), sheets, words.lexicon, options),
	);
	const rude = sheets.filter(({board}) => withheldInAny(board, words.withholding()).length > 0);
	if (rude.length > 0) warn(say.htmlFlag.withheld({count: rude.length, total: count}));
	for (let first = 0; first < count; first += BATCH) {
		const boards = range(Math.min(BATCH, count - first)).map(
			index => sheets[first + index]?.board ?? boardAt(first + index),
		);
		await printLines(boards.map(board => notationOf(board, rules)));
	}
}

function jsonLine(made: MadeBoard, hasSets: boolean): string {
	const {board, rules, planted, withheld, set} = made;
	const extras = {...(hasSets && {set}), ...(withheld.length > 0 && {withheld})};
	return JSON.stringify({
		board: notationOf(board, rules),
		planted: wordsOf(planted),
		code: codeOfMade(made),
		...extras,
	});
}

const textLines = (say: Catalogue, made: MadeBoard, all: readonly MadeBoard[]) => [
	madeLabel(say, made, all),
	...boardLines(say, made.board),
	say.makeCommand.words({words: made.planted.map(({text}) => say.upper(text)).join(', ')}),
	say.makeCommand.howToPlay({code: codeOfMade(made)}),
	'',
];

export async function makeCommand(given: Flags): Promise<void> {
	refuseFlags(given, ['shape', 'seconds', 'dictionary', 'skipCapitalised'], say.flagConflicts.needsBest);
	checkPage(given, 0);
	const source = openWords();
	const flags = resolveLanguage(given, source);
	const {rules, seed = realEnvironment.unique()} = requestOf('classic', flags);
	const [words, sets] = [
		await givenList(flags, source, {size: rules.size, minLength: flags.minLength}),
		flags.count ?? 1,
	];
	if (!words) throw new UsageError(say.makeCommand.needsWords());
	if (sets > mostSetsOf(words.length))
		throw new UsageError(say.makeCommand.tooManySets({count: words.length, max: mostSetsOf(words.length)}));
	const wordData = source.words({language: rules.language});
	const boards = range(sets).flatMap(set => makeBoards(words, rules, seed, wordData, {set: set + 1, sets}));
	const cased = withCapitalsOf(say, rules.language);
	await printLines(
		flags.json
			? boards.map(made => jsonLine(made, sets > 1))
			: boards.flatMap(made => textLines(cased, made, boards)).slice(0, -1),
	);
	// A word that forces one does so in every set, which is said once.
	const warnings = new Map(boards.toReversed().map(made => [withheldLine(cased, made), made]));
	for (const [line, made] of [...warnings].reverse()) if (line) warn(`${madeLabel(say, made, boards)}: ${line}`);
	await savePage(given, sets, options => classPage(cased, boards, wordData.lexicon, options));
}
