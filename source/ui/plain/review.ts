import type {ReviewedRound} from '../../core/coach/habits.ts';
import {neglectedTiles, paceOf} from '../../core/coach/pace.ts';
import type {Review} from '../../core/coach/review.ts';
import {type Tally, totalPoints} from '../../core/game/tally.ts';
import {type Define, defineIn} from '../../core/words/dictionary.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {boardLines} from '../text/board.ts';
import {lullLine, neglectLine} from '../text/coach.ts';
import {asSpelled, formatSeconds, listed} from '../text/format.ts';
import {commonShare, explanationOf, missReason, nextRankLine, parLine, targetsLine} from '../text/review.ts';

/** A phrase that lists some words, or undefined if there are none. */
export const wordsLine = (
	say: Catalogue,
	phrase: (values: {words: string}) => string,
	words: readonly {word: string}[],
) => (words.length > 0 ? phrase({words: listed(say, words)}) : undefined);

function missLines(say: Catalogue, review: Review, define: Define, count: number): string[] {
	const lines = review.bestMisses.slice(0, count).flatMap(({word, spelling, points, reason}) => {
		const definition = define(word);
		const meaning = definition ? [`    ${explanationOf(say, word, definition)}`] : [];
		return [`  ${asSpelled(say, {word, spelling})} (${points}): ${missReason(say, reason)}`, ...meaning];
	});
	return lines.length > 0 ? [say.plainReview.bestMisses(), ...lines] : [];
}

export function reviewLines(say: Catalogue, review: Review, define: Define, misses: number, isPractice = false) {
	const {plainReview} = say;
	const next = nextRankLine(say, review);
	const caught = review.targets.filter(({status}) => status === 'found');
	const missed = review.targets.filter(({status}) => status === 'missed');
	return [
		plainReview.score({...review, count: review.found.length}),
		`${commonShare(say, review)}: ${say.ranks[review.rank]()}${next ? ` (${next})` : ''}.`,
		review.marks && `${parLine(say, review)}.`,
		wordsLine(say, plainReview.found, review.found),
		wordsLine(say, plainReview.bonuses, review.bonuses),
		wordsLine(say, ({words}) => plainReview.overtime({words, points: totalPoints(review.overtime)}), review.overtime),
		review.targets.length > 0
			? targetsLine(say, review) + (caught.length > 0 ? `: ${listed(say, caught)}` : '.')
			: undefined,
		wordsLine(say, isPractice ? plainReview.targetsReturning : plainReview.targetsMissed, missed),
		...missLines(say, review, define, misses),
	];
}

/** The words that only this player found, each with its worth. */
export function uniqueWords(say: Catalogue, {words}: Tally): string {
	const unique = words.filter(({shared}) => !shared).map(({word, worth}) => `${say.spelled(word)} ${worth}`);
	return unique.join(', ') || say.plainReview.nothing();
}

export const sharedWords = ({words}: Tally) => words.filter(({shared}) => shared);

/** The review of a round from the history. It begins with the board, which is no longer in sight. */
export function pastRoundLines(say: Catalogue, {board, rules, review}: ReviewedRound, define: Define): string[] {
	const pace = paceOf(review);
	const neglected = neglectedTiles(board, review).map(tile => neglectLine(say, board, tile));
	return [
		...boardLines(say, board),
		...reviewLines(say, review, defineIn(rules, define), Infinity),
		pace &&
			say.plainReview.pace({
				period: formatSeconds(pace.secondsEach),
				counts: pace.counts.join(', '),
				lull: lullLine(say, pace),
			}),
		neglected.length > 0 ? say.plainReview.neglected({tiles: neglected.join(say.locale.semicolon())}) : undefined,
	].filter(line => line !== undefined);
}
