// What each opponent would score on a board on average. It is worked out from their model, with no chance in it.

import {cached} from '../cache.ts';
import {BOT_LEVELS, type BotLevel, rulesOfPlayer} from '../game/players.ts';
import {isPuzzle, type Rules, usesDice} from '../game/rules.ts';
import {solutionFor} from '../game/solution.ts';
import {type GameState, peopleOf, playerAt, withRound} from '../game/state.ts';
import {sum} from '../numbers.ts';
import type {Solved} from '../solver/solve.ts';
import type {Lexicon} from '../words/lexicon.ts';
import {
	chanceOfKnowing,
	type GradedWord,
	gradedWords,
	lookingBy,
	noticingRate,
	PAUSE_SECONDS,
	SKILLS,
	similarity,
} from './model.ts';

/** A word, and the chance that it is known and still to be typed. `leads` are the words that it suggests, the likeliest first. */
type Prospect = GradedWord & {leads: Lead[]; open: number; rate: number; typed: number};

/** `cameFrom` is how much of a word's typing came from the word that it leads `to`, and so cannot lead back there. */
type Lead = {to: Prospect; pull: number; cameFrom: number; back?: Lead};

/**
 * Similar words share a key, so only those are compared: one begins the other, they differ only in one half, or they
 * have the same letters.
 */
const keysOf = (word: string, shortest: number) => [
	`^${word.slice(0, shortest)}`,
	`<${word.slice(0, word.length / 2)}${word.length}`,
	`>${word.slice(word.length / 2)}${word.length}`,
	[...word].sort().join(''),
];

const shortestOf = (words: readonly GradedWord[]) =>
	words.reduce((least, {word}) => Math.min(least, word.length), Infinity);

function prospectsIn(words: readonly Solved[]): Prospect[] {
	const prospects = gradedWords(words)
		.filter(entry => BOT_LEVELS.some(bot => chanceOfKnowing(bot, entry) > 0))
		.map(({word, level, points}): Prospect => ({word, level, points, leads: [], open: 0, rate: 0, typed: 0}));
	const [groups, shortest] = [new Map<string, Prospect[]>(), shortestOf(prospects)];
	const groupsOf = prospects.map(each =>
		keysOf(each.word, shortest).map(key => cached(groups, key, (): Prospect[] => [])),
	);
	for (const [index, each] of prospects.entries()) for (const group of groupsOf[index]!) group.push(each);
	for (const [index, each] of prospects.entries()) {
		for (const group of groupsOf[index]!)
			for (const to of group) {
				const pull = to === each ? 0 : similarity(each.word, to.word);
				if (pull === 0 || each.leads.some(lead => lead.to === to)) continue;
				const lead = {to, pull, cameFrom: 0, back: to.leads.find(other => other.to === each)};
				if (lead.back) lead.back.back = lead;
				each.leads.push(lead);
			}
		each.leads.sort((a, b) => b.pull - a.pull);
	}
	return prospects;
}

const STEPS = 12;

/** How many words in a row are followed from the one that was noticed. */
const CHAIN = 4;

/** Types the words that are noticed in some seconds of looking, and those that they suggest. Gives their totals. */
function lookOn(prospects: readonly Prospect[], bot: BotLevel, looking: number) {
	const {followUp, secondsPerLetter} = SKILLS[bot];
	const totals = {points: 0, seconds: 0};
	function type(prospect: Prospect, share: number): number {
		const chance = prospect.open * Math.min(1, share);
		prospect.open -= chance;
		prospect.typed += chance;
		totals.points += chance * prospect.points;
		totals.seconds += chance * (PAUSE_SECONDS + prospect.word.length * secondsPerLetter);
		return chance;
	}
	for (const prospect of prospects) type(prospect, -Math.expm1(-prospect.rate * looking));
	for (let link = 0; link < CHAIN; link++) {
		for (const prospect of prospects) {
			const {typed} = prospect;
			if (typed < 1e-4) continue;
			prospect.typed = 0;
			let unled = typed;
			for (const lead of prospect.leads) {
				const chance = Math.min(1, lead.pull * followUp) * Math.max(0, 1 - lead.cameFrom / typed);
				const taken = lead.to.open * chance;
				const led = type(lead.to, unled * chance);
				if (lead.back) lead.back.cameFrom += led;
				lead.cameFrom = 0;
				unled *= 1 - taken;
			}
		}
	}
	return totals;
}

function expectedScore(prospects: readonly Prospect[], bot: BotLevel, seconds: number): number {
	const known = prospects.filter(each => chanceOfKnowing(bot, each) > 0);
	const count = sum(known.map(each => chanceOfKnowing(bot, each)));
	const shortest = shortestOf(known);
	for (const each of prospects) {
		each.open = chanceOfKnowing(bot, each);
		each.rate = each.open > 0 ? noticingRate(bot, each, count, shortest) : 0;
		each.typed = 0;
		for (const lead of each.leads) lead.cameFrom = 0;
	}
	// A word that is noticed in the last moments is not typed in time, and nor is the one that it leads to.
	const usable = Math.max(0, seconds - 2 * (PAUSE_SECONDS + (shortest + 1) * SKILLS[bot].secondsPerLetter));
	let [points, busyUntil] = [0, 0];
	for (let step = 0; step < STEPS && busyUntil < seconds; step++) {
		const [from, to] = [(usable * step) / STEPS, (usable * (step + 1)) / STEPS];
		const noticed = lookOn(known, bot, lookingBy(to) - lookingBy(from));
		// On a rich board words come faster than they can be typed.
		const start = Math.max(busyUntil, from);
		if (noticed.seconds > 0) points += noticed.points * Math.min(1, (seconds - start) / noticed.seconds);
		busyUntil = start + noticed.seconds;
	}
	return points;
}

/** The average score of each opponent, from easy to expert, to a tenth of a point. */
export type Marks = readonly number[];

/** The seconds of a round that has a par: one with dice, points by length and a clock that only runs down. */
export const secondsForPar = (rules: Rules) =>
	rules.clock.kind === 'countdown' &&
	rules.clock.bonusSeconds.length === 0 &&
	usesDice(rules) &&
	rules.scoring === 'length' &&
	!isPuzzle(rules)
		? rules.clock.seconds
		: undefined;

// Every player of a room asks about the same board.
const worked = new WeakMap<readonly Solved[], {seconds: number; marks: Marks}>();

/** Undefined under rules that have no par. `words` are the board's, under those rules. */
export function marksFor(words: readonly Solved[], rules: Rules): Marks | undefined {
	const seconds = secondsForPar(rules);
	if (seconds === undefined) return undefined;
	function work(seconds: number) {
		const prospects = prospectsIn(words);
		return {seconds, marks: BOT_LEVELS.map(bot => Math.round(10 * expectedScore(prospects, bot, seconds)) / 10)};
	}
	return cached(
		worked,
		words,
		() => work(seconds),
		known => known.seconds === seconds,
	).marks;
}

/** Works out the current round's marks ahead of its reviews, which on a rich board would wait 0.2 s for them. */
export function withMarks(state: GameState, lexicon: Lexicon): GameState {
	const entries = peopleOf(state.setup).flatMap(seat => {
		const rules = rulesOfPlayer(state.setup.rules, playerAt(state, seat));
		const marks = marksFor(solutionFor(state, seat, lexicon), rules);
		return marks ? [[rules.minLength, marks] as const] : [];
	});
	return entries.length > 0 ? withRound(state, {marks: Object.fromEntries(entries)}) : state;
}

/** Par is the medium opponent's mark, in whole points. */
export const parOf = (marks: Marks) => Math.round(marks[BOT_LEVELS.indexOf('medium')] ?? 0);
