import {reviewAttempt} from '../../source/core/coach/review.ts';
import {dealBoard} from '../../source/core/game/dealing.ts';
import {rulesFor} from '../../source/core/game/rules.ts';
import {range, sum} from '../../source/core/numbers.ts';
import {planGuesses} from '../../source/core/opponents/bot.ts';
import {seededRandom, shuffle} from '../../source/core/random.ts';
import {packAttempt} from '../../source/core/records/game-result.ts';
import {pointsFor} from '../../source/core/solver/scoring.ts';
import {solve} from '../../source/core/solver/solve.ts';
import {builtIn} from './words.ts';

const sorted = word => [...word].sort().join('');

/** Each says whether a word is one that such a player tends to overlook, given those that they have so far. */
const WEAKNESSES = {
	none: () => false,
	'-ed': ({word}) => word.length > 3 && word.endsWith('ed'),
	'-s': ({word}) => /[^s]s$/.test(word) && word.length > 3,
	'-er': ({word}) => word.length > 4 && word.endsWith('er'),
	're-': ({word}) => word.length > 4 && word.startsWith('re'),
	anagrams: ({word}, had) => had.some(other => sorted(other) === sorted(word)),
	corners: ({path}) => [0, 3, 12, 15].some(cell => path.includes(cell)),
};

/** The rounds of a player who sees short and everyday words best, and whose form varies from round to round. */
export function simulatedAttempts(weakness, seed, {games = 50, skill = 0.8, density = 'medium', size = 4} = {}) {
	const rules = rulesFor('classic', {density, size});
	const random = seededRandom(seed, 'learner');
	return range(games).map(round => {
		const board = dealBoard(rules, seed, round, builtIn.dealing);
		const form = skill * (0.7 + 0.5 * random());
		const had = [];
		for (const entry of shuffle(
			random,
			solve(board, builtIn.lexicon, rules).filter(({common}) => common),
		)) {
			const chance = form * 0.8 ** (entry.word.length - 3) * (entry.level <= 20 ? 1 : 0.75);
			if (random() < chance * (WEAKNESSES[weakness](entry, had) ? 0.1 : 1)) had.push(entry.word);
		}
		const found = had.map((word, index) => ({word, at: Math.floor(180_000 * ((index + 1) / (had.length + 1)) ** 1.6)}));
		return {board, rules, found, overtime: [], targets: [], seconds: 180};
	});
}

export const reviewed = attempt => ({...attempt, review: reviewAttempt(attempt, builtIn.lexicon)});

/** As the history would keep them. */
export const simulatedHistory = (weakness, seed, options?) =>
	simulatedAttempts(weakness, seed, options).map((attempt, index) => {
		const {score, byLength, found} = reviewed(attempt).review;
		const best = found[0] ? {word: found[0].word, points: found[0].points} : null;
		const mode = index % 4 === 3 ? 'rush' : 'classic';
		return {
			id: `${seed}-${index}`,
			day: '2026-12-01',
			mode,
			score,
			byLength,
			longest: best?.word ?? null,
			best,
			opponents: [],
			rounds: [packAttempt(attempt)],
		};
	});

export function scoreOfOpponent(level, words, rules, seed) {
	const typed = planGuesses({level, words, seconds: rules.clock.seconds, seed, stream: 'player'});
	return sum(typed.map(({word}) => pointsFor(rules.scoring, word, rules.language)));
}
