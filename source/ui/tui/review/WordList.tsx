import {Fragment} from 'react';
import type {MissReason, Reviewed} from '../../../core/coach/review.ts';
import type {NonWord} from '../../../core/words/lexicon.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {asSpelled} from '../../text/format.ts';
import {missReason} from '../../text/review.ts';
import type {ReviewPage} from '../screen-data.ts';
import {cut, fit, spread, widthOf} from '../widgets/columns.ts';
import {scrollTop} from '../widgets/layout.ts';
import {useSay} from '../widgets/say.ts';
import {Selectable, Tint} from '../widgets/Tint.tsx';
import {type Tone, toneOfLength} from '../widgets/theme.ts';

/** A word of the board, or a guess that the dictionary refused. `finders` counts those in a room who found it. */
export type ListedWord = Reviewed & {refused?: {why?: NonWord; added: boolean}; finders?: number};

type Props = {sheet: ReviewPage; words: readonly ListedWord[]; selected: number; width: number; rows: number};

const MARKS = {found: '✓', overtime: '+', missed: ' '};

/** A narrow list leaves the reasons out. */
const showsReasons = (words: readonly Reviewed[], width: number) => words[0]?.reason !== undefined && width >= 22;

export const wordsPerPage = (words: readonly Reviewed[], width: number, rows: number) =>
	showsReasons(words, width) ? rows >> 1 : rows;

const reasonText = (say: Catalogue, reason: MissReason) =>
	reason.code === 'common' ? say.reviewScreen.notes.everyday() : missReason(say, reason);

function toneOf({word, status, common}: Reviewed): Tone | undefined {
	if (status === 'overtime') return 'warm';
	return common || status === 'found' ? toneOfLength(word) : 'muted';
}

function noteOn(
	{reviewScreen: {notes}, results}: Catalogue,
	{status, common, withheld, refused, finders}: ListedWord,
): string {
	if (finders !== undefined) return results.foundBy({count: finders});
	if (refused) return refused.added ? notes.added() : '';
	if (status === 'overtime') return notes.overtime();
	if (common || withheld) return '';
	return status === 'found' ? `★ ${notes.rare()}` : notes.rare();
}

/** A scrolling list of words. It draws only the rows in sight, so its cost does not grow with the list. */
export function WordList({sheet: {puzzle, tally}, words, selected, width, rows}: Props) {
	const say = useSay();
	const page = wordsPerPage(words, width, rows);
	const top = scrollTop(selected, words.length, page);
	return words.slice(top, top + page).map((entry, row) => {
		const chosen = top + row === selected;
		const marks = width >= 16 ? `${chosen ? '›' : ' '}${MARKS[entry.status]} ` : chosen ? '›' : MARKS[entry.status];
		const left = marks + asSpelled(say, entry);
		const isCancelled = tally?.words.some(({word, worth}) => word === entry.word && worth === 0);
		const points = puzzle ? '' : String(entry.points);
		const note = isCancelled ? say.reviewScreen.notes.cancelled() : noteOn(say, entry);
		const right = note + (puzzle ? '' : points.padStart(3));
		const reason = showsReasons(words, width) && entry.reason;
		return (
			<Fragment key={row}>
				<Selectable selected={chosen} tone={toneOf(entry)}>
					{left.length + 3 > width
						? fit(left, width)
						: spread(left, left.length + widthOf(right) < width ? right : isCancelled ? '✗' : points, width)}
				</Selectable>
				{reason && <Tint tone="muted">{cut(`     ${reasonText(say, reason)}`, width)}</Tint>}
			</Fragment>
		);
	});
}
