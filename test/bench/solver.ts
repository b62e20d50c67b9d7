import {readLines} from '../../dictionary/tools/data-files.ts';
import {dealBoard} from '../../source/core/game/dealing.ts';
import {rulesFor} from '../../source/core/game/rules.ts';
import {range} from '../../source/core/numbers.ts';
import {bandFor} from '../../source/core/solver/fair-boards.ts';
import {createScorer, solve} from '../../source/core/solver/solve.ts';
import {percent} from '../../source/ui/text/format.ts';
import {referenceSolver} from '../support/reference-solver.ts';
import {board, builtIn, RICH_6} from '../support/words.ts';
import {median, report, timed} from './measure.ts';

const {lexicon, dealing} = builtIn;
const RULES = rulesFor('classic');

export function solver() {
	const boards = range(50_000).map(round => dealBoard(rulesFor('classic'), 'bench', round, dealing));
	const rate = (count, work) =>
		Math.round((1000 * count) / median(range(5).map(() => timed(() => boards.slice(0, count).forEach(work)))));
	const reference = referenceSolver(readLines('words.txt'));
	const slow = rate(300, board => reference(board, 3));
	const against = fast => `${fast} boards/s, ${(fast / slow).toFixed(0)}x the reference`;
	report('reference solver, 4x4 dice boards', `${slow} boards/s`);
	report('scoring', against(rate(50_000, createScorer(lexicon, RULES))));
	report('listing words with paths', against(rate(5000, board => solve(board, lexicon, RULES))));

	const rich = board(RICH_6);
	const times = range(11).map(() => timed(() => solve(rich, lexicon, RULES)));
	report(`a 6x6 board of ${solve(rich, lexicon, RULES).length} words`, `${median(times).toFixed(1)} ms`);
}

export function density() {
	for (const size of [4, 5, 6]) {
		const rules = rulesFor('classic', {size});
		const counts = range(5000).map(round => solve(dealBoard(rules, 'bench', round, dealing), dealing(), rules).length);
		const below = count => percent(counts.filter(other => other < count).length / counts.length);
		report(`${size}x${size}, 5,000 honest shakes`, `median ${median(counts)} common words`);
		for (const density of ['low', 'medium', 'high']) {
			const {fewest, most} = bandFor(size, density);
			const times = range(200).map(seed =>
				timed(() => dealBoard(rulesFor('classic', {size, density}), `${seed}`, 0, dealing)),
			);
			report(
				`${size}x${size} ${density} density, 200 seeds`,
				`median ${median(times).toFixed(1)} ms, slowest ${Math.max(...times).toFixed(0)} ms; ${fewest} to ${most} words, percentiles ${below(fewest)} to ${below(most + 1)}`,
			);
		}
	}
}
