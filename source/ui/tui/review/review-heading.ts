import type {Review} from '../../../core/coach/review.ts';
import {totalPoints} from '../../../core/game/tally.ts';
import {parOf} from '../../../core/opponents/par.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {commonShare, matchScores, targetsLine} from '../../text/review.ts';
import type {ReviewPage} from '../screen-data.ts';

/** The totals of a board that nobody has played, with and without the points of the words that are withheld. */
function unplayedHeadings(say: Catalogue, {all, commonTotal: common, possible}: Review): string[] {
	const totals = {words: all.length, common, points: totalPoints(all)};
	return [Math.max(0, possible - totals.points), 0].map(withheld => say.reviewScreen.unplayed({...totals, withheld}));
}

/** How a round went, from the longest wording to the shortest. A puzzle has words, and no points or rank. */
export function reviewHeadings(
	say: Catalogue,
	{title, review, unplayed, puzzle, tally, inMatch, presented}: ReviewPage,
): string[] {
	if (unplayed) return unplayedHeadings(say, review);
	const text = say.reviewScreen;
	const titled = (result: string) => (title ? text.titled({title, result}) : result);
	const common = commonShare(say, review);
	if (presented) return [titled(text.ofRoom({share: common})), common];
	if (puzzle) {
		const rare = review.bonuses.length > 0 ? [text.rareWords({count: review.bonuses.length})] : [];
		return [[titled(common), ...rare].join(' · '), titled(common), common];
	}
	const figures = {points: review.score, possible: review.possible};
	// History keeps only the player's own words, so what a past round counted for is not known.
	const scores = tally ? matchScores(say, tally) : [inMatch ? text.inMatch.past(figures) : text.score(figures)];
	const [score = '', short = score] = scores;
	const standing = review.targetCount > 0 ? targetsLine(say, review) : say.ranks[review.rank]();
	const par = review.marks ? [say.coach.parShort({par: parOf(review.marks)})] : [];
	const overtime = review.overtime.length > 0 ? [text.inOvertime({count: review.overtime.length})] : [];
	return [
		...[
			[titled(score), ...par, common, standing, ...overtime],
			[titled(score), ...par, standing, ...overtime],
			[titled(score), ...par, ...overtime],
			[titled(short), ...par],
		].map(parts => parts.join(' · ')),
		titled(short),
		...(inMatch ? [short] : []),
	];
}
