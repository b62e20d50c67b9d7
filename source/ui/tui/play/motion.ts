import type {Path} from '../../../core/board/board.ts';
import type {Outcome} from '../../../core/game/actions.ts';
import type {View} from '../../../core/game/view.ts';
import {sparkle} from '../widgets/theme.ts';

/** A short animation, which any key ends. A shake tumbles the dice, and a finale celebrates a cleared board. */
export type Motion = {since: number} & (
	| {kind: 'shake' | 'finale'}
	/** Celebrates a long word, which has a `path` and `points`, or a new rank, or both. */
	| {kind: 'cheer'; path?: Path; points?: number; rank: boolean}
);

export const FRAME_MS = 70;

const LASTS_MS = {shake: 6 * FRAME_MS, cheer: 14 * FRAME_MS, finale: 20 * FRAME_MS};

/** Words of this many letters get a flourish. */
const CHEERED_LENGTH = 6;

export const frameOf = ({since}: Motion, now: number) => Math.floor((now - since) / FRAME_MS);

/** The finale's current frame: Infinity once it is over, or if there is none. */
export const finaleFrame = (motion: Motion | undefined, now: number) =>
	motion?.kind === 'finale' ? frameOf(motion, now) : Infinity;

export const finaleTone = (frame: number) => (frame === Infinity ? 'good' : sparkle(frame >> 1));

export const isOver = ({kind, since}: Motion, now: number) => now - since >= LASTS_MS[kind];

export function cheerFor(outcome: Outcome | undefined, before: View, after: View, now: number): Motion | undefined {
	if (outcome?.kind !== 'accepted') return undefined;
	const rank = !outcome.overtime && before.ranking !== undefined && after.ranking?.rank !== before.ranking.rank;
	const isLong = outcome.word.length >= CHEERED_LENGTH;
	return isLong || rank
		? {kind: 'cheer', since: now, rank, ...(isLong && {path: outcome.path, points: outcome.points})}
		: undefined;
}
