// Parts a history into groups whose scores can be compared: games of one mode and size, with hints or without.

import {cached} from '../cache.ts';
import {languageInCode, sizeInCode} from '../challenge/challenge-code.ts';
import {ENGLISH} from '../words/language.ts';
import {alphabetically} from '../words/letters.ts';
import {type GameRecord, isHinted} from './history.ts';

/** What the games of a group share. The size is null for games of the first release, which kept no board. */
export type GroupKey = {mode: string; size: number | null; hinted: boolean};

export const sizeOfGame = ({size, rounds}: GameRecord) => size ?? (rounds?.[0] && sizeInCode(rounds[0].code)) ?? null;

/** The id of a game's language. A record that has its size is recent enough to name any but English. */
export const languageOfGame = ({language, size, rounds}: GameRecord) =>
	language ?? (size === undefined && rounds?.[0] ? languageInCode(rounds[0].code) : ENGLISH.id);

const inOrder = (a: GroupKey, b: GroupKey) =>
	alphabetically(a.mode, b.mode) || (a.size ?? 0) - (b.size ?? 0) || Number(a.hinted) - Number(b.hinted);

export function groupGames(history: readonly GameRecord[]): {key: GroupKey; games: GameRecord[]}[] {
	const groups = new Map<string, {key: GroupKey; games: GameRecord[]}>();
	for (const game of history) {
		const key = {mode: game.mode, size: sizeOfGame(game), hinted: isHinted(game)};
		cached(groups, Object.values(key).join(), () => ({key, games: []})).games.push(game);
	}
	return [...groups.values()].sort((a, b) => inOrder(a.key, b.key));
}
