import {LONG_WORD, type MissReason, type Ranking, type Reviewed, type Summary} from '../../core/coach/review.ts';
import {isComplete} from '../../core/game/puzzle-view.ts';
import type {TalliedWord, Tally} from '../../core/game/tally.ts';
import type {View} from '../../core/game/view.ts';
import {zip} from '../../core/lists.ts';
import {range} from '../../core/numbers.ts';
import {parOf} from '../../core/opponents/par.ts';
import type {Streak} from '../../core/records/daily.ts';
import type {Define, Definition, Glosses} from '../../core/words/dictionary.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {asSpelled} from './format.ts';
import {nameOf, withLanguage} from './game.ts';
import {stopwatchFace} from './puzzle.ts';

export const missReason = ({coach: {reasons}, spelled}: Catalogue, reason: MissReason) =>
	'had' in reason ? reasons[reason.code]({had: spelled(reason.had)}) : reasons[reason.code]();

export const commonShare = (say: Catalogue, {commonFound, commonTotal}: Summary) =>
	say.coach.commonShare({found: commonFound, total: commonTotal});

export const nextRankLine = (say: Catalogue, {nextRank}: Ranking) =>
	nextRank && say.coach.nextRank({count: nextRank.wordsAway, rank: say.ranks[nextRank.rank]()});

export const targetsLine = (say: Catalogue, {targetsCaught, targetCount}: Summary) =>
	say.coach.targets({caught: targetsCaught, count: targetCount});

export const againstPar = ({coach}: Catalogue, score: number, par: number) =>
	coach.par({par, by: Math.abs(score - par), side: score > par ? 'above' : 'below'});

/** A round's score against its par, if it has one. */
export const parLine = (say: Catalogue, {score, marks}: Summary) => marks && againstPar(say, score, parOf(marks));

export const lengthLabel = (length: number) => `${length}${length >= LONG_WORD ? '+' : ''}`;

/** A definition, or a hint's clue, which has no lemma. */
type Explanation = Omit<Definition, 'lemma'> & {lemma?: string};

/** A word's part of speech: `noun`, or `verb, from PAINT` for an inflection. The tables' `other` says nothing, so is left out. */
const wordClass = ({coach, upper}: Catalogue, word: string, {lemma = word, partOfSpeech: name}: Explanation) =>
	[name !== 'other' && coach.partOfSpeech({name}), lemma !== word && coach.inflection({lemma: upper(lemma)})]
		.filter(Boolean)
		.join(', ');

/** A meaning in the word's own language if that is the viewer's, and else in English. */
export const glossOf = ({tag}: Catalogue, {gloss, native}: Glosses) =>
	native && (native.language === tag || !gloss) ? native.gloss : gloss;

/** A meaning without its word: `verb, from PAINT: apply paint to`. */
export function explanationOf(say: Catalogue, word: string, definition: Explanation): string {
	const [label, text] = [wordClass(say, word, definition), glossOf(say, definition)];
	return label ? say.locale.labelled({label, text}) : text;
}

const inBrackets = (text: string) => text && ` (${text})`;

export const definitionLine = (say: Catalogue, word: string, definition: Definition) =>
	`${say.spelled(word)}${inBrackets(wordClass(say, word, definition))}: ${glossOf(say, definition)}`;

const SHARE_BAR_WIDTH = 10;

function shareTitle(say: Catalogue, title: string, {rules}: View, marks: (string | false)[]): string {
	const shown = marks.filter(mark => mark !== false);
	return withLanguage(say, title, rules) + (shown.length > 0 ? ` (${shown.join(', ')})` : '');
}

/** A date's round or solved puzzle, to paste to friends. It names no word and no letter. */
export function shareOf(say: Catalogue, view: View, streak?: Streak): string[] | undefined {
	const {kind, summary, puzzle, hinted} = view;
	if (kind.name !== 'daily') return undefined;
	const {sharedResult} = say;
	const attempt = !kind.ranked && sharedResult[kind.late ? 'late' : 'replay']();
	const streakLines = streak ? [sharedResult.streak({days: streak.current})] : [];
	if (puzzle && isComplete(puzzle))
		return [
			shareTitle(say, sharedResult.puzzle(kind), view, [attempt]),
			sharedResult.solved({
				words: puzzle.slots.length,
				time: stopwatchFace(puzzle.elapsed),
				bonuses: puzzle.bonuses.length,
			}),
			say.puzzleProgress.help(puzzle),
			...streakLines,
		];
	if (!summary) return undefined;
	const filled = Math.ceil((SHARE_BAR_WIDTH * summary.commonFound) / Math.max(1, summary.commonTotal));
	return [
		shareTitle(say, sharedResult.daily(kind), view, [attempt, hinted && sharedResult.hinted()]),
		`[${'#'.repeat(filled).padEnd(SHARE_BAR_WIDTH, '.')}] ${say.count.points({count: summary.score})}, ${commonShare(say, summary)}`,
		summary.byLength.map(({length, found, total}) => `${lengthLabel(length)}: ${found}/${total}`).join('  '),
		...streakLines,
	];
}

/** A match round's points as they were found and as they counted, in a long wording and a short one. */
export function matchScores({reviewScreen: {inMatch}}: Catalogue, {straight: points, score: counted}: Tally): string[] {
	const wording = inMatch[counted < points ? 'cancelled' : counted > points ? 'doubled' : 'whole'];
	return [wording.long({points, counted}), wording.short({points, counted})];
}

/** A sentence about a word on the board: what it means, or why that is not said. */
export function meaningLine(say: Catalogue, entry: Reviewed, define: Define): string {
	const {meaning} = say.reviewScreen;
	const word = asSpelled(say, entry);
	if (entry.withheld) return meaning.withheld({word});
	const definition = define(entry.word);
	if (!definition) return meaning.noDefinition({word});
	return `${word}${inBrackets(wordClass(say, entry.word, definition))} ${glossOf(say, definition)}`;
}

/** The players of a round, with their words. */
export type RoundWords = {players: readonly {name: string}[]; tallies: readonly Tally[]};

/** Who else found a seat's word, in wordings from the one with every name to the one with a single name. */
export function finderLines(say: Catalogue, round: RoundWords, seat: number, entry: TalliedWord): string[] {
	const word = say.spelled(entry.word);
	if (!entry.shared) return [say.revealScreen.foundAlone({word})];
	const others = zip(round.players, round.tallies)
		.filter(([, {words}], other) => other !== seat && words.some(({word}) => word === entry.word))
		.map(([player]) => nameOf(say, player));
	const leavingOut = (more: number) =>
		say.revealScreen.alsoFound({word, names: others.slice(0, others.length - more).join(', '), more});
	return range(others.length).map(leavingOut);
}
