import {dealBoard} from '../../core/game/dealing.ts';
import type {RuleSetName} from '../../core/game/rules.ts';
import {range} from '../../core/numbers.ts';
import {notationOf} from '../../core/solver/scoring.ts';
import {realEnvironment} from '../../host/environment.ts';
import {withLanguage} from '../language.ts';
import type {Flags} from '../options.ts';
import {openWords} from '../packed.ts';
import {checkPage, savePage} from '../page.ts';
import {printLines} from '../process/output.ts';
import {requestOf} from '../request.ts';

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
