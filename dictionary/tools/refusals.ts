import type {RemovalKind} from './removals.ts';
import {PLAYABLE_WORD, type ScowlEntry} from './scowl.ts';

/** Above this level, SCOWL's names and abbreviations are mostly ones that a player would type only by accident. */
const HIGHEST_KNOWN_LEVEL = 50;
/** SCOWL files some acronyms with its names: NASA, CDs. */
const ACRONYM = /^[A-Z]{2}/;

type Refusals = {names: string[]; abbreviations: string[]};

/** The well-known names and abbreviations that are not words, sorted. One that is both goes by its better-known use. */
export function listRefusals(
	entries: readonly ScowlEntry[],
	removals: ReadonlyMap<string, RemovalKind>,
	isWord: (spelling: string) => boolean,
): Refusals {
	const known = entries
		.filter(({category, level}) => category !== 'words' && level <= HIGHEST_KNOWN_LEVEL)
		.map(({text, category, level}) => ({
			spelling: text.toLowerCase(),
			level,
			isAbbreviation: category === 'abbreviations' || ACRONYM.test(text),
		}))
		.filter(({spelling}) => PLAYABLE_WORD.test(spelling) && !isWord(spelling))
		// The last entry of a spelling wins: the best known, and of equals the name.
		.sort((a, b) => b.level - a.level || Number(b.isAbbreviation) - Number(a.isAbbreviation));
	const kindOf = new Map<string, RemovalKind>([
		...known.map(({spelling, isAbbreviation}) => [spelling, isAbbreviation ? 'abbreviation' : 'name'] as const),
		...removals,
	]);
	const spellingsOf = (kind: RemovalKind) => [...kindOf.keys()].filter(each => kindOf.get(each) === kind).sort();
	return {names: spellingsOf('name'), abbreviations: spellingsOf('abbreviation')};
}
