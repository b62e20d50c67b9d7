import {formatBoard} from '../../core/notation.ts';
import {bareQFor} from '../../core/scoring.ts';
import {dealBoard} from '../../game/dealing.ts';
import type {RuleSetName} from '../../game/rules.ts';
import {realWorld} from '../../host/world.ts';
import type {Flags} from '../options.ts';
import {printLines} from '../output.ts';
import {openWords} from '../packed.ts';
import {requestOf} from '../request.ts';

const BATCH = 100;

/** With a seed, line N is the board of round N in a game with that seed. */
export async function dealCommand(name: RuleSetName, flags: Flags): Promise<void> {
	const {rules, seed = realWorld.unique(), dictionary = null} = requestOf(name, flags);
	const {dealing} = openWords().words(dictionary, rules.minLength);
	const count = flags.count ?? 1;
	for (let first = 0; first < count; first += BATCH) {
		const boards = Array.from({length: Math.min(BATCH, count - first)}, (_, index) =>
			dealBoard(rules, seed, first + index, dealing),
		);
		await printLines(boards.map(board => formatBoard(board, bareQFor(rules.scoring))));
	}
}
