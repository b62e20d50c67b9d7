import {Fragment} from 'react';
import type {Reviewed} from '../../../core/coach/best-misses.ts';
import type {NonWord} from '../../../core/words/lexicon.ts';
import {upper} from '../../text/phrases.ts';
import {missReason} from '../../text/review-text.ts';
import {cut, spread} from '../columns.ts';
import {scrollTop} from '../layout.ts';
import type {Tone} from '../theme.ts';
import {Tint} from './Tint.tsx';

/** A word of the board, or a guess that the dictionary refused. */
export type ListedWord = Reviewed & {refused?: {why?: NonWord; added: boolean}};

type Props = {words: readonly ListedWord[]; selected: number; width: number; rows: number};

const MARKS = {found: '✓', overtime: '+', missed: ' '};

export const wordsPerPage = (words: readonly Reviewed[], rows: number) => (words[0]?.reason ? rows >> 1 : rows);

function toneOf({status, common}: Reviewed): Tone | undefined {
	if (status !== 'missed') return status === 'found' ? 'good' : 'warm';
	return common ? undefined : 'muted';
}

function noteOn({status, common, withheld, refused}: ListedWord): string {
	if (refused) return refused.added ? 'added' : '';
	if (status === 'overtime') return 'overtime';
	if (common || withheld) return '';
	return status === 'found' ? '★ rare' : 'rare';
}

/** Draws only the rows in sight, so its cost does not grow with the list. */
export function WordList({words, selected, width, rows}: Props) {
	const page = wordsPerPage(words, rows);
	const top = scrollTop(selected, words.length, page);
	return words.slice(top, top + page).map((entry, row) => {
		const chosen = top + row === selected;
		const left = `${chosen ? '›' : ' '}${MARKS[entry.status]} ${upper(entry.word)}`;
		const right = noteOn(entry) + String(entry.points).padStart(3);
		return (
			<Fragment key={row}>
				<Tint tone={chosen ? 'accent' : toneOf(entry)} bold={chosen} inverse={chosen}>
					{spread(left, left.length + right.length < width ? right : String(entry.points), width)}
				</Tint>
				{entry.reason && <Tint tone="muted">{cut(`     ${missReason(entry.reason)}`, width)}</Tint>}
			</Fragment>
		);
	});
}
