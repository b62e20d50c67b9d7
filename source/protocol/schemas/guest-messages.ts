import * as v from 'valibot';
import {BARE_INTENTS} from '../../core/game/actions.ts';
import {LIMITS} from '../../core/game/rules.ts';
import {RULINGS} from '../../core/game/state.ts';
import {roomBots, roomPlan, roomRules} from '../room.ts';
import {
	between,
	choosableRules,
	count,
	givenTexts,
	playerName,
	ruleChoices,
	secretText,
	serverUrl,
	word,
} from './fields.ts';
import {gameId} from './game.ts';

// What a guest may send. Nothing else from a socket reaches a room.

/** What every release's hello has, whatever else is in it. */
export const anyHello = v.object({type: v.literal('hello'), protocol: v.number()});

/** The plan of a room on a server, which reads no file that a leader names. */
const plan = v.pipe(
	v.object({...roomPlan.entries, dictionary: v.null()}),
	v.check(value => roomRules(value) !== undefined),
);

export const hello = v.object({
	...anyHello.entries,
	secret: v.pipe(v.string(), v.maxLength(64)),
	name: playerName,
	token: secretText,
	run: secretText,
	revision: v.optional(count),
	/** Asks for a round's result in the brief form. */
	brief: v.optional(v.boolean()),
	/** Set by the page, which needs beats and meanings, and may sleep. */
	onPage: v.optional(v.boolean()),
	/** Asks a server for a new room. `server` is its URL as the leader knows it. */
	open: v.optional(v.object({key: v.string(), server: serverUrl, plan})),
});
export type HeardHello = v.InferOutput<typeof hello>;

/** The most of a guess that is sent. It is longer than any word, so that one which is too long is refused as that. */
export const MAX_GUESS_LENGTH = 200;

const intent = v.variant('type', [
	v.object({type: v.literal('guess'), word: v.pipe(v.string(), v.maxLength(MAX_GUESS_LENGTH))}),
	v.object({type: v.picklist(BARE_INTENTS)}),
]);

export const guestMessage = v.variant('type', [
	v.object({type: v.literal('act'), number: count, game: gameId, round: count, seat: count, intent}),
	v.object({type: v.literal('rename'), number: count, name: playerName}),
	v.object({type: v.literal('define'), number: count, word}),
	v.object({type: v.literal('leave')}),
	// The room obeys these from its leader alone.
	v.object({type: v.picklist(['start', 'next-round', 'end-round', 'to-lobby', 'close']), number: count}),
	v.object({
		type: v.literal('configure'),
		number: count,
		choices: v.optional(ruleChoices),
		bots: v.optional(roomBots),
		present: v.optional(v.boolean()),
		keep: v.optional(v.boolean()),
		list: v.optional(givenTexts),
	}),
	v.object({type: v.literal('rename-member'), number: count, member: count, name: playerName}),
	v.object({type: v.literal('lock'), number: count, locked: v.boolean()}),
	v.object({type: v.literal('add-time'), number: count, seconds: between(LIMITS.addedSeconds)}),
	v.object({type: v.literal('rule'), number: count, word, ruling: v.nullable(v.picklist(RULINGS))}),
	v.object({type: v.literal('handicap'), number: count, member: count, minLength: choosableRules.minLength}),
	v.object({type: v.literal('remove'), number: count, member: count}),
]);
export type GuestMessage = v.InferOutput<typeof guestMessage>;

/** Reads a message, or gives undefined for anything but JSON of the schema's shape. Unknown keys are dropped. */
export function parseMessage<Message>(schema: v.GenericSchema<unknown, Message>, text: string): Message | undefined {
	try {
		return v.parse(schema, JSON.parse(text), {abortEarly: true});
	} catch {
		return undefined;
	}
}
