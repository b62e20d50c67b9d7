import {LONG_WORD, type MissReason, type Summary} from '../../core/coach/review.ts';
import type {View} from '../../core/game/view.ts';
import type {Streak} from '../../core/records/daily.ts';
import type {Definition} from '../../core/words/dictionary.ts';
import {plural, points, streakLine, upper} from './format.ts';
import {inLanguage} from './game.ts';
import {puzzleShare} from './puzzle.ts';

export function missReason(reason: MissReason): string {
	switch (reason.code) {
		case 'extends':
			return `you had ${upper(reason.had)}`;
		case 'anagram':
			return `anagram of ${upper(reason.had)}`;
		case 'inside':
			return `inside your ${upper(reason.had)}`;
		case 'target':
			return 'a practice target';
		case 'best':
			return 'the best common word';
		case 'common':
			return 'a top common word';
	}
}

export const commonShare = ({commonFound, commonTotal}: Summary) =>
	`${commonFound} of ${plural(commonTotal, 'common word')}`;

export const nextRankLine = ({nextRank}: Summary) => nextRank && `${nextRank.wordsAway} more for ${nextRank.title}`;

export const targetsLine = ({targetsCaught, targetCount}: Summary) =>
	`${targetsCaught} of ${plural(targetCount, 'target')} caught`;

export const lengthLabel = (length: number) => `${length}${length >= LONG_WORD ? '+' : ''}`;

/** `noun`, or `verb, from PAINT` for an inflection. */
export const wordClass = (word: string, {lemma, partOfSpeech}: Definition) =>
	lemma === word ? partOfSpeech : `${partOfSpeech}, from ${upper(lemma)}`;

export const definitionLine = (word: string, definition: Definition) =>
	`${upper(word)} (${wordClass(word, definition)}): ${definition.gloss}`;

const SHARE_BAR_WIDTH = 10;

/** The daily result to paste to friends. It names no word and no letter. */
export function dailyShare({kind, hinted, rules}: View, review: Summary, streak?: Streak): string[] | undefined {
	if (kind.name !== 'daily') return undefined;
	const marks = [...(kind.ranked ? [] : ['replay']), ...(hinted ? ['with hints'] : [])];
	const filled = Math.ceil((SHARE_BAR_WIDTH * review.commonFound) / Math.max(1, review.commonTotal));
	const lengths = review.byLength.map(({length, found, total}) => `${lengthLabel(length)}: ${found}/${total}`);
	return [
		`Boggle daily ${kind.date}${inLanguage(rules)}${marks.length > 0 ? ` (${marks.join(', ')})` : ''}`,
		`[${'#'.repeat(filled).padEnd(SHARE_BAR_WIDTH, '.')}] ${points(review.score)}, ${commonShare(review)}`,
		lengths.join('  '),
		...(streak ? [streakLine(streak)] : []),
	];
}

/** Of a date's round or puzzle. */
export const shareOf = (view: View, streak?: Streak) =>
	view.summary ? dailyShare(view, view.summary, streak) : puzzleShare(view, streak);
