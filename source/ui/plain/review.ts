import type {ReviewedRound} from '../../core/coach/habits.ts';
import {neglectedTiles} from '../../core/coach/neglect.ts';
import {paceOf} from '../../core/coach/pace.ts';
import type {Review} from '../../core/coach/review.ts';
import {type Tally, totalPoints} from '../../core/game/tally.ts';
import type {Define} from '../../core/words/dictionary.ts';
import {defineIn} from '../../core/words/dictionary.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {say} from '../messages/temporary.ts';
import {boardLines} from '../text/board.ts';
import {lullLine, neglectLine} from '../text/coach.ts';
import {asSpelled, formatSeconds, listed, plural, points, upper} from '../text/format.ts';
import {commonShare, missReason, nextRankLine, targetsLine, wordClass} from '../text/review.ts';

const labelled = (label: string, words: readonly {word: string}[]) =>
	words.length > 0 ? `${label}: ${listed(words)}` : undefined;

function missLines(review: Review, define: Define, count: number): string[] {
	const lines = review.bestMisses.slice(0, count).flatMap(({word, spelling, points, reason}) => {
		const definition = define(word);
		const meaning = definition ? [`    ${wordClass(say, word, definition)}: ${definition.gloss}`] : [];
		return [`  ${asSpelled({word, spelling})} (${points}): ${missReason(say, reason!)}`, ...meaning];
	});
	return lines.length > 0 ? ['Best misses:', ...lines] : [];
}

export function reviewLines(
	review: Review,
	define: Define,
	misses: number,
	isPractice = false,
): (string | undefined)[] {
	const next = nextRankLine(say, review);
	const caught = review.targets.filter(({status}) => status === 'found');
	return [
		`${points(review.score)} of ${review.possible} possible, from ${plural(review.found.length, 'word')}.`,
		`${commonShare(say, review)}: ${say.ranks[review.rank]()}${next ? ` (${next})` : ''}.`,
		labelled('Found', review.found),
		labelled('Rare bonus words', review.bonuses),
		labelled(`Overtime, counted apart, ${points(totalPoints(review.overtime))}`, review.overtime),
		review.targets.length > 0
			? `${targetsLine(say, review)}${caught.length > 0 ? `: ${listed(caught)}` : '.'}`
			: undefined,
		labelled(
			isPractice ? 'Targets that will return' : 'Targets missed',
			review.targets.filter(({status}) => status === 'missed'),
		),
		...missLines(review, define, misses),
	];
}

export function uniqueLine(name: string, {words}: Tally): string {
	const unique = words.filter(({shared}) => !shared).map(({word, worth}) => `${upper(word)} ${worth}`);
	return `Found only by ${name}: ${unique.join(', ') || 'nothing'}`;
}

export const sharedLine = (label: string, {words}: Tally) =>
	labelled(
		label,
		words.filter(({shared}) => shared),
	);

/** For a past round, whose board is no longer in sight. */
export function pastRoundLines(say: Catalogue, {board, rules, review}: ReviewedRound, define: Define): string[] {
	const pace = paceOf(review);
	const neglected = neglectedTiles(board, review).map(tile => neglectLine(say, board, tile));
	return [
		...boardLines(board),
		...reviewLines(review, defineIn(rules, define), Infinity),
		pace && `Words in each ${formatSeconds(pace.secondsEach)}: ${pace.counts.join(', ')}. ${lullLine(say, pace)}.`,
		neglected.length > 0 ? `Neglected tiles, with their common words found: ${neglected.join('; ')}` : undefined,
	].filter(line => line !== undefined);
}
