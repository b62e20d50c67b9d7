import * as v from 'valibot';
import type {Board} from '../core/board/board.ts';
import type {Handicap} from '../core/game/handicap.ts';
import {BOT_LEVELS, type BotLevel} from '../core/game/players.ts';
import {LIMITS, type RuleChoices, type Rules, rulesFor} from '../core/game/rules.ts';
import {choosableRules, playerName, ruleChoices} from './schemas/fields.ts';
import {board} from './schemas/game.ts';

/** What the leader asks for in the next match. */
export type RoomPlan = {
	readonly choices: RuleChoices;
	readonly bots: readonly BotLevel[];
	/** For whoever has, or comes with, one of these names. */
	readonly handicaps?: readonly Handicap[];
	/** These two are for the first match only. */
	readonly seed: string | null;
	readonly boards: readonly Board[];
	readonly dictionary: string | null;
};

export const roomBots = v.pipe(v.array(v.picklist(BOT_LEVELS)), v.maxLength(LIMITS.roomBots.max));

export const roomPlan = v.object({
	choices: ruleChoices,
	bots: roomBots,
	handicaps: v.optional(
		v.pipe(
			v.array(v.object({name: playerName, minLength: choosableRules.minLength})),
			v.maxLength(LIMITS.roomPlayers.max),
		),
	),
	seed: v.nullable(v.string()),
	boards: v.array(board),
	dictionary: v.nullable(v.string()),
});

export const roomRules = ({choices, boards}: Pick<RoomPlan, 'choices' | 'boards'>): Rules => ({
	...rulesFor(choices.puzzle ? 'puzzle' : 'match', choices, boards[0]),
	turns: 'together',
	// In a puzzle a hint helps everyone.
	hints: Boolean(choices.puzzle),
});
