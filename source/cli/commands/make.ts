import {resolve} from 'node:path';
import type {Rules} from '../../core/game/rules.ts';
import {MAKER_LIMITS, readGivenWords} from '../../core/maker/given-words.ts';
import {codeOfMade, type MadeBoard, makeBoards} from '../../core/maker/make.ts';
import {range} from '../../core/numbers.ts';
import {notationOf} from '../../core/solver/scoring.ts';
import {realEnvironment} from '../../host/environment.ts';
import {readGivenList} from '../../storage/word-lists/given-words.ts';
import {splitGuesses} from '../../ui/text/guesses.ts';
import {listFaultText, withheldLine} from '../../ui/text/maker-text.ts';
import {plural, upper} from '../../ui/text/phrases.ts';
import {boardLines} from '../../ui/text/solution-text.ts';
import {type GameFlags, withLanguage} from '../language.ts';
import type {Flags} from '../options.ts';
import {refuseFlags} from '../options.ts';
import {openWords} from '../packed.ts';
import {checkPage, savePage} from '../page.ts';
import {UsageError, warn} from '../process/exit.ts';
import {printLines} from '../process/output.ts';
import {requestOf} from '../request.ts';

function wordsAskedFor({words = [], wordsFile, language}: GameFlags, {size}: Rules): string[] {
	if (words.length === 0 && wordsFile === undefined)
		throw new UsageError(
			'Give the words, as in: boggle make --words planet,orbit,comet. There are also --words-file and --best.',
		);
	const listed = wordsFile === undefined ? [] : readGivenList(resolve(wordsFile), language, warn);
	const read = readGivenWords([...words.flatMap(splitGuesses), ...listed], size, language);
	if (!read.ok) throw new UsageError(listFaultText(read.fault));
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
	for (const made of boards.filter(({withheld}) => withheld.length > 0)) warn(`${made.label}: ${withheldLine(made)}`);
	await savePage(given, boards, wordData.lexicon);
}
