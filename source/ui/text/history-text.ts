import {sum} from '../../core/numbers.ts';
import type {GameRecord} from '../../core/records/history.ts';
import {capitalised, formatSeconds, plural, points, upper} from './phrases.ts';

export const NO_HISTORY = 'No games yet. Finish one, and it will show here.';

const nameOf = ({mode, variant}: GameRecord) =>
	[mode === 'made' ? 'Made board' : capitalised(mode), variant ?? []].flat().join(' ');

function outcomeOf({score, puzzle, match, rounds}: GameRecord): string {
	if (!puzzle) return points(score) + (match && rounds ? ` in ${plural(rounds.length, 'round')}` : '');
	return puzzle.found === puzzle.total ? `solved in ${formatSeconds(puzzle.seconds)}` : 'given up';
}

function commonFoundIn({byLength, puzzle}: GameRecord): string {
	const tallies = puzzle ? [puzzle] : byLength;
	return `${sum(tallies.map(({found}) => found))} of ${sum(tallies.map(({total}) => total))}`;
}

export const HISTORY_HEADINGS = ['Date', 'Game', 'Result', 'Common', 'Best word'] as const;

export const historyCells = (record: GameRecord) =>
	[record.day, nameOf(record), outcomeOf(record), commonFoundIn(record), upper(record.best?.word ?? '')] as const;

export const pastGameTitle = (record: GameRecord) => `${nameOf(record)}, ${record.day}`;

/** Numbered from the latest, which is printed last, next to the prompt. */
export function historyLines(latestFirst: readonly GameRecord[], only?: string): string[] {
	if (latestFirst.length === 0) return [NO_HISTORY];
	const line = (number: string, [day, mode, result, share, word]: readonly string[], note = '') =>
		`${number.padStart(5)}  ${day!.padEnd(12)}${mode!.padEnd(19)}${result!.padEnd(23)}${share!.padEnd(12)}${word}${note}`.trimEnd();
	return [
		line('', HISTORY_HEADINGS),
		...latestFirst
			.map((record, index) => line(`${index + 1}`, historyCells(record), record.rounds ? '' : ' (no review)'))
			.reverse(),
		'',
		`To review the latest: boggle history 1${only ? ` --mode ${only}` : ''}`,
	];
}
