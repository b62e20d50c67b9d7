import {Fragment} from 'react';
import type {MissReason, Reviewed} from '../../../core/coach/review.ts';
import type {NonWord} from '../../../core/words/lexicon.ts';
import {say} from '../../messages/temporary.ts';
import {asSpelled} from '../../text/format.ts';
import {missReason} from '../../text/review.ts';
import {cut, fit, spread} from '../widgets/columns.ts';
import {scrollTop} from '../widgets/layout.ts';
import {Selectable, Tint} from '../widgets/Tint.tsx';
import {type Tone, toneOfLength} from '../widgets/theme.ts';

/** A word of the board, or a guess that the dictionary refused. */
export type ListedWord = Reviewed & {refused?: {why?: NonWord; added: boolean}};

type Props = {words: readonly ListedWord[]; selected: number; width: number; rows: number};

const MARKS = {found: '✓', overtime: '+', missed: ' '};

/** A narrow list leaves the reasons out. */
const showsReasons = (words: readonly Reviewed[], width: number) => words[0]?.reason !== undefined && width >= 22;

export const wordsPerPage = (words: readonly Reviewed[], width: number, rows: number) =>
	showsReasons(words, width) ? rows >> 1 : rows;

const reasonText = (reason: MissReason) => (reason.code === 'common' ? 'an everyday word' : missReason(say, reason));

function toneOf({word, status, common}: Reviewed): Tone | undefined {
	if (status === 'overtime') return 'warm';
	return common || status === 'found' ? toneOfLength(word) : 'muted';
}

function noteOn({status, common, withheld, refused}: ListedWord): string {
	if (refused) return refused.added ? 'added' : '';
	if (status === 'overtime') return 'overtime';
	if (common || withheld) return '';
	return status === 'found' ? '★ rare' : 'rare';
}

/** Draws only the rows in sight, so its cost does not grow with the list. */
export function WordList({words, selected, width, rows}: Props) {
	const page = wordsPerPage(words, width, rows);
	const top = scrollTop(selected, words.length, page);
	return words.slice(top, top + page).map((entry, row) => {
		const chosen = top + row === selected;
		const marks = width >= 16 ? `${chosen ? '›' : ' '}${MARKS[entry.status]} ` : chosen ? '›' : MARKS[entry.status];
		const left = marks + asSpelled(entry);
		const right = noteOn(entry) + String(entry.points).padStart(3);
		return (
			<Fragment key={row}>
				<Selectable selected={chosen} tone={toneOf(entry)}>
					{left.length + 3 > width
						? fit(left, width)
						: spread(left, left.length + right.length < width ? right : String(entry.points), width)}
				</Selectable>
				{showsReasons(words, width) && <Tint tone="muted">{cut(`     ${reasonText(entry.reason!)}`, width)}</Tint>}
			</Fragment>
		);
	});
}
