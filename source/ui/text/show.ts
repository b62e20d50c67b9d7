// The words of a room's show, and of the results that its leader keeps.

import type {Reviewed} from '../../core/coach/review.ts';
import type {Award, Highlight} from '../../core/game/highlights.ts';
import {wordsOf} from '../../core/game/tally.ts';
import {playerIn, type View} from '../../core/game/view.ts';
import {fewestFound, type RoundResults} from '../../core/records/match-results.ts';
import type {RunningTotal} from '../../core/records/running-table.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {nameOf, namesOf} from './game.ts';
import {definitionLine} from './review.ts';

export function highlightLine(say: Catalogue, view: View, {kind, word, finders, definition}: Highlight): string {
	const name = namesOf(
		say,
		finders.map(seat => playerIn(view, seat)),
	);
	const line = say.show.line[kind]({word: say.spelled(word), count: finders.length, name});
	return definition ? `${line} ${definitionLine(say, word, definition)}` : line;
}

export const awardLine = (say: Catalogue, view: View, {kind, seats, value, words = []}: Award) =>
	say.show.awards[kind]({
		names: namesOf(
			say,
			seats.map(seat => playerIn(view, seat)),
		),
		value,
		words: words.map(say.spelled).join(', '),
	});

const FEWEST_SHOWN = 10;

/** The common words that fewest of some players found, each with how many did. */
export function fewestLine(
	say: Catalogue,
	all: readonly Reviewed[],
	lists: readonly (readonly string[])[],
	planted: readonly {word: string}[] = [],
): string[] {
	const words = fewestFound(all, lists, wordsOf(planted))
		.slice(0, FEWEST_SHOWN)
		.map(({word, finders}) => `${say.spelled(word)} ${finders}`);
	return words.length > 0 ? [say.results.fewest({words: words.join(', ')})] : [];
}

/** Every player's round, the best first. */
export const playersLines = (say: Catalogue, {players}: RoundResults, language?: string) =>
	players
		.toSorted((a, b) => b.points - a.points)
		.flatMap(player => [
			say.results.player({
				...player,
				name: nameOf(say, player),
				words: player.words.map(word => say.spelledIn(word, language)).join(', ') || '-',
			}),
			...(player.refused.length > 0
				? [`  ${say.results.refused({words: player.refused.map(say.upper).join(', ')})}`]
				: []),
		]);

export const runningTableLines = ({roomNews}: Catalogue, table: readonly RunningTotal[]) =>
	table.length === 0
		? [roomNews.noMatches()]
		: table.map(line =>
				roomNews.runningTotal({...line, place: 1 + table.filter(({points}) => points > line.points).length}),
			);
