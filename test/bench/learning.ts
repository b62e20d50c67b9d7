// Whether the level is steady and Practice teaches, with simulated players.

import {dueWords, withIntake} from '../../source/core/coach/intake.ts';
import {EMPTY_PRACTICE_LOG, withNotes} from '../../source/core/coach/practice.ts';
import {practiceBoard} from '../../source/core/coach/practice-board.ts';
import {dealBoard} from '../../source/core/game/dealing.ts';
import {BOT_LEVELS} from '../../source/core/game/players.ts';
import {rulesFor} from '../../source/core/game/rules.ts';
import {range, sum} from '../../source/core/numbers.ts';
import {marksFor} from '../../source/core/opponents/par.ts';
import {seededRandom, shuffle} from '../../source/core/random.ts';
import {addDays} from '../../source/core/records/calendar.ts';
import {levelOf, RATED_ROUNDS} from '../../source/core/records/level.ts';
import {solve} from '../../source/core/solver/solve.ts';
import {scoreOfOpponent} from '../support/learners.ts';
import {builtIn} from '../support/words.ts';
import {median, report, timed} from './measure.ts';

const {lexicon} = builtIn;
const CLASSIC = rulesFor('classic');
const wordsOn = (board, rules = CLASSIC) => solve(board, lexicon, rules);
const commonOn = board => wordsOn(board).filter(({common}) => common);
const mean = values => sum(values) / values.length;

/** A player who is no opponent: they find a share of the words that falls with length and with how many there are. */
function scoreOfScanner(words, rules, seed) {
	const random = seededRandom(seed, 'scanner');
	const common = words.filter(({common}) => common);
	const chance = ({word}) => 0.45 * Math.min(1, (50 / common.length) ** 0.6) * 0.55 ** (word.length - rules.minLength);
	return sum(common.filter(entry => random() < chance(entry)).map(({points}) => points));
}

function steadiness() {
	const times = {4: [], 5: [], 6: []};
	const kinds = [4, 5, 6].flatMap(size =>
		['low', 'medium', 'high', 'any'].map(density => {
			const rules = rulesFor('classic', {size, density});
			return range(RATED_ROUNDS).map(seed => {
				const words = wordsOn(dealBoard(rules, `${density} ${seed}`, 0, builtIn.dealing), rules);
				times[size].push(timed(() => marksFor(words, rules)));
				return {words, rules, seed: `${size} ${density} ${seed}`};
			});
		}),
	);
	const players = [
		...BOT_LEVELS.map(level => [level, (...round) => scoreOfOpponent(level, ...round)]),
		['a scanner', scoreOfScanner],
	];
	for (const [name, play] of players) {
		const levels = kinds.map(rounds =>
			levelOf(rounds.map(({words, rules, seed}) => ({score: play(words, rules, seed), marks: marksFor(words, rules)}))),
		);
		report(`level of ${name}, over 12 sizes and densities`, `${Math.min(...levels)} to ${Math.max(...levels)}`);
	}
	report(
		'working out a par: 4x4; 5x5; 6x6',
		Object.values(times)
			.map(each => `${median(each).toFixed(1)} ms`)
			.join('; '),
	);
}

/** Memory halves at a steady rate, unlike FSRS's power curve. A recall lengthens the half-life, the more for being hard. */
function learner(seed) {
	const random = seededRandom(seed, 'learner');
	const traces = new Map();
	const recall = (word, day) =>
		traces.has(word) ? 2 ** ((traces.get(word).day - day) / traces.get(word).halfLife) : 0;
	function learn(word, day, isFound) {
		const {halfLife = 2} = traces.get(word) ?? {};
		traces.set(word, {
			day,
			halfLife: isFound ? halfLife * (1 + 4 * (1 - recall(word, day))) : Math.max(2, 0.7 * halfLife),
		});
	}
	/** Looks for a word. A target that is missed is shown afterwards, and so is learned a little. */
	function meet(word, day, isTarget) {
		const unaided = 0.3 * 0.6 ** (word.length - 3);
		const isFound = random() < unaided + (1 - unaided) * recall(word, day) * (isTarget ? 0.9 : 0.4);
		if (isTarget || (isFound && traces.has(word))) learn(word, day, isFound);
		return isFound;
	}
	function playBoard(board, day, targets = []) {
		const words = commonOn(board).map(({word}) => word);
		const found = words.filter(word => meet(word, day, targets.includes(word)));
		return {found, missed: words.filter(word => !found.includes(word))};
	}
	return {random, recall, meet, playBoard};
}

const [DAYS, SECONDS_A_DAY] = [60, 300];

/** Practice as release 1.0 had it: three-minute rounds on the most missed words, of which a find retires any. */
function earlierPractice(player, seed) {
	const words = new Map();
	let [rounds, seconds] = [0, 0];
	function note({found, missed}, targets = []) {
		rounds++;
		for (const word of found) words.delete(word);
		for (const word of missed)
			words.set(word, {
				word,
				misses: (words.get(word)?.misses ?? 0) + 1,
				due: rounds + (targets.includes(word) ? 2 : 0),
			});
	}
	function practise(day) {
		for (seconds += SECONDS_A_DAY; seconds >= 180; seconds -= 180) {
			const due = shuffle(player.random, [...words.values()])
				.filter(({due}) => due <= rounds)
				.sort((a, b) => b.misses - a.misses);
			const {board, targets} = practiceBoard(due, CLASSIC, `${seed} ${rounds}`, builtIn);
			note(player.playBoard(board, day, targets), targets);
		}
	}
	return {note, practise};
}

const dateOf = day => addDays('2027-01-01', day);

/** A found target takes 4 to 20 seconds, and a missed one 35 with its tracing. Spare time goes to new words. */
function drill(player, seed) {
	let [log, seconds] = [EMPTY_PRACTICE_LOG, 0];
	const note = (notes, _, day) => (log = withNotes(log, notes, dateOf(day)));
	function practise(day) {
		const terms = {today: dateOf(day), lexicon, rules: CLASSIC};
		seconds = Math.min(0, seconds) + SECONDS_A_DAY;
		for (let round = 0; seconds > 0; round++) {
			log = withIntake(log, terms);
			if (dueWords(log, terms).length === 0) log = withIntake(log, terms, true);
			const built = practiceBoard(dueWords(log, terms), CLASSIC, `${seed} ${day} ${round}`, builtIn);
			if (!built) return;
			const drilled = built.targets.map(word => {
				const taken = 4 + 16 * (1 - player.recall(word, day));
				const isFound = player.meet(word, day, true);
				seconds -= isFound ? taken : 35;
				return {word, path: [], grade: !isFound ? 'missed' : taken <= 12 ? 'quick' : 'slow'};
			});
			note(
				{found: [], missed: drilled.filter(({grade}) => grade === 'missed').map(({word}) => word), drilled},
				[],
				day,
			);
		}
	}
	return {note, practise};
}

/** The words that a learner recalls on an average board, after their last day and a week later. They play one ordinary round a day. */
function knownAfter(method, seed, boards) {
	const player = learner(seed);
	const {note, practise} = method(player, seed);
	for (const day of range(DAYS)) {
		note(player.playBoard(dealBoard(CLASSIC, seed, day, builtIn.dealing), day), [], day);
		practise(day);
	}
	return [0, 7].map(later => mean(boards.map(words => sum(words.map(({word}) => player.recall(word, DAYS + later))))));
}

export function learning() {
	steadiness();
	const boards = range(300).map(round => commonOn(dealBoard(CLASSIC, 'exam', round, builtIn.dealing)));
	report('common words on an average board', mean(boards.map(({length}) => length)).toFixed(1));
	for (const [name, method] of [
		["release 1.0's Practice", earlierPractice],
		['the drill', drill],
	]) {
		const known = range(10).map(seed => knownAfter(method, `${seed}`, boards));
		const [now, later] = [0, 1].map(when => mean(known.map(each => each[when])).toFixed(1));
		report(`of them known after ${name}`, `${now}; a week later ${later}`);
	}
}
