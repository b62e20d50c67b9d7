// What the page knows of its room, and how news and a guest's actions change that. It is pure.

import {type Draft, type DraftAction, EMPTY_DRAFT, reduceDraft} from '../../client/draft.ts';
import {follow, NEW_SESSION, type News, numbered, type Session, voidsRound} from '../../client/session.ts';
import type {Path} from '../../core/board/board.ts';
import type {Intent, Outcome} from '../../core/game/actions.ts';
import {meansQuit, type Refusal} from '../../core/game/judge.ts';
import type {View} from '../../core/game/view.ts';
import type {Definition} from '../../core/words/dictionary.ts';
import {foldIn} from '../../core/words/language.ts';
import type {JoinFault} from '../../protocol/guest-link.ts';
import {
	addressOf,
	type Command,
	isSameTurn,
	type NumberedCommand,
	type Reply,
	type TurnAddress,
} from '../../protocol/messages.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {splitGuesses} from '../text/entries.ts';
import {faultText} from '../text/faults.ts';
import {roomAlerts} from '../text/room.ts';
import {refusalReason} from '../text/verdicts.ts';

/** A word that was submitted. It has no `outcome` while it is on its way. */
export type Guess = {number: number; turn: TurnAddress; word: string; path: Path; outcome?: Outcome};

export type PageState = Session & {
	readonly say: Catalogue;
	readonly isDialling: boolean;
	/** Why the last attempt to join failed. */
	readonly refused?: JoinFault;
	readonly draft: Draft;
	/** The guess box's text. It is kept as it was typed, since a phone's keyboard goes wrong if that changes under it. */
	readonly typed: string;
	/** This turn's, and any earlier ones that are still on their way. */
	readonly guesses: readonly Guess[];
	/** Those of an earlier connection, until a view shows which of them the host lacks. */
	readonly carried: readonly Guess[];
	/** The number of the guess whose verdict is shown. */
	readonly shown?: number;
	/** Whether the guest has said that they are done, which the host may not have heard yet. */
	readonly isDone: boolean;
	/** The words that did not count for being late. Without a refusal, the room closed first. */
	readonly late?: {words: readonly string[]; refusal?: Refusal};
	readonly alert?: string;
	readonly meanings: ReadonlyMap<string, Definition | undefined>;
};

export type PageEvent =
	| {type: 'dialling' | 'entered' | 'left' | 'submit' | 'done' | 'hint' | 'dismiss'}
	| {type: 'refused'; fault: JoinFault}
	| {type: 'heard'; news: News; now: number}
	| {type: 'typed'; text: string}
	| {type: 'point'; action: DraftAction}
	/** A finger or a button is lifted, after a swipe or a tap. */
	| {type: 'release'; swiped: boolean}
	| {type: 'show'; number: number}
	| {type: 'send'; command: Command};

/** The next state, and the commands for the host. */
export type Transition = [PageState, NumberedCommand[]];

export const openingState = (say: Catalogue, carried: readonly Guess[]): PageState => ({
	...NEW_SESSION,
	say,
	isDialling: false,
	draft: EMPTY_DRAFT,
	typed: '',
	guesses: [],
	carried,
	isDone: false,
	meanings: new Map(),
});

/** The guesses that a new connection may have to send again. */
export const guessesToKeep = ({guesses, carried}: PageState) =>
	[...carried, ...guesses].filter(({outcome}) => outcome?.kind !== 'refused');

const stay = (state: PageState): Transition => [state, []];

function andThen([state, sent]: Transition, next: (state: PageState) => Transition): Transition {
	const [after, more] = next(state);
	return [after, [...sent, ...more]];
}

function send(state: PageState, command: Command): Transition {
	if (state.closed) return stay(state);
	const [next, message] = numbered(state, command);
	return [next, [message]];
}

const act = (state: PageState, intent: Intent) =>
	state.play ? send(state, {type: 'act', intent, ...addressOf(state.play.view)}) : stay(state);

function guess(state: PageState, {word, path, turn}: Omit<Guess, 'number'>): Transition {
	const number = state.sent + 1;
	const guesses = [...state.guesses, {number, turn, word, path}];
	return send({...state, guesses, shown: number}, {type: 'act', intent: {type: 'guess', word}, ...turn});
}

const cleared = (state: PageState): PageState => ({
	...state,
	typed: '',
	draft: {...EMPTY_DRAFT, quarterTurns: state.draft.quarterTurns},
});

function edited(state: PageState, action: DraftAction, typed?: string): PageState {
	const board = state.play?.view.board;
	if (!board) return state;
	const draft = reduceDraft(state.draft, action, board);
	return {...state, draft, typed: typed ?? (draft.path === state.draft.path ? state.typed : draft.text)};
}

const finish = (state: PageState) => act({...cleared(state), isDone: true}, {type: 'end'});

function submit(state: PageState): Transition {
	const {draft, play, guesses, isDone} = state;
	if (draft.text === '' || !play || isDone) return stay(state);
	if (meansQuit(draft.text) && !draft.pointing) return finish(state);
	const isOnItsWay = guesses.some(({word, outcome}) => word === draft.text && !outcome);
	return isOnItsWay
		? stay(cleared(state))
		: guess(cleared(state), {word: draft.text, path: draft.path, turn: addressOf(play.view)});
}

/** Takes the guess box's text. A space or a comma in it submits the word before. */
function type(state: PageState, text: string): Transition {
	const language = state.play?.view.rules.language;
	if (!language) return stay(state);
	return splitGuesses(text).reduce(
		(done, typed, index) =>
			andThen(index > 0 ? andThen(done, submit) : done, state =>
				stay(edited(state, {type: 'type', text: foldIn(language, typed)}, typed)),
			),
		stay(state),
	);
}

function release(state: PageState, swiped: boolean): Transition {
	const {releaseSubmits, path} = state.draft;
	if (releaseSubmits && path.length > 1) return submit(state);
	// A swipe that went back to its start, or a second tap on a lone tile, takes it back.
	return stay(swiped || releaseSubmits ? cleared(state) : state);
}

const withLate = (state: PageState, words: string[], refusal?: Refusal): PageState =>
	words.length > 0
		? {...state, late: {words: [...(state.late?.words ?? []), ...words.map(state.say.upper)], refusal}}
		: state;

function withReply(state: PageState, {number, outcome, fault, meaning}: Reply): PageState {
	if (fault) return {...state, alert: faultText(state.say, fault)};
	if (meaning) return {...state, meanings: new Map(state.meanings).set(meaning.word, meaning.definition)};
	const guesses = state.guesses.map(each => (each.number === number ? {...each, outcome} : each));
	const isLate = outcome?.kind === 'refused' && outcome.refusal.code === 'late';
	return isLate ? withLate({...state, guesses}, [outcome.word], outcome.refusal) : {...state, guesses};
}

/** Clears what the last turn left, when another begins. */
function withNewTurn(state: PageState, view: View): PageState {
	const guesses = state.guesses.filter(({outcome, turn}) => !outcome || isSameTurn(turn, addressOf(view)));
	return {
		...cleared(state),
		guesses,
		shown: undefined,
		isDone: false,
		late: undefined,
		alert: undefined,
		meanings: new Map(),
	};
}

/** Sends again the carried words of this turn that the host does not have. */
function resend(state: PageState, view: View): Transition {
	const lacking = state.carried.filter(
		({turn, word}) => isSameTurn(turn, addressOf(view)) && !view.words.some(found => found.word === word),
	);
	return lacking.reduce((done, each) => andThen(done, state => guess(state, each)), stay({...state, carried: []}));
}

function hear(before: PageState, news: News, now: number): Transition {
	let state = {...before, ...follow(before, news, now)};
	if (news.type === 'link') return stay(state);
	if (news.type === 'closed') {
		const lost = news.reason === 'replaced' ? [] : state.guesses.filter(({outcome}) => !outcome);
		return stay(
			withLate(
				state,
				lost.map(({word}) => word),
			),
		);
	}
	const [last, view] = [before.play?.view, state.play?.view];
	if (view && !(last && isSameTurn(addressOf(last), addressOf(view)))) state = withNewTurn(state, view);
	const alerts = [
		...(voidsRound(before, news) ? [state.say.roomNews.voided()] : []),
		...(news.room ? roomAlerts(state.say, before.room?.view, news.room) : []),
	];
	if (alerts.length > 0) state = {...state, alert: alerts.join(' ')};
	if (news.reply) state = withReply(state, news.reply);
	if (news.type === 'lobby') return stay(state);
	if (news.meanings)
		state = {
			...state,
			meanings: new Map([...state.meanings, ...news.meanings.map(({word, definition}) => [word, definition] as const)]),
		};
	return state.carried.length > 0 ? resend(state, news.view) : stay(state);
}

/** The sentence about words that came too late. */
export function lateLine({say, late}: PageState): string | undefined {
	const reason = late?.refusal ? refusalReason(say, late.refusal) : say.page.undelivered();
	return late && say.page.late({words: late.words.join(', '), reason});
}

export function update(state: PageState, event: PageEvent): Transition {
	switch (event.type) {
		case 'dialling':
			return stay({...state, isDialling: true});
		case 'refused':
			return stay({...state, isDialling: false, refused: event.fault});
		case 'entered':
			// The last view stays until the new connection's first.
			return stay({...openingState(state.say, guessesToKeep(state)), play: state.play, room: state.room});
		case 'left':
			return stay(openingState(state.say, []));
		case 'heard':
			return hear(state, event.news, event.now);
		case 'typed':
			return type(state, event.text);
		case 'point':
			return stay(edited(state, event.action));
		case 'release':
			return release(state, event.swiped);
		case 'submit':
			return submit(state);
		case 'done':
			return finish(state);
		case 'hint':
			return act(state, {type: 'hint'});
		case 'show':
			return stay({...state, shown: event.number});
		case 'dismiss':
			return stay({...state, late: undefined, alert: undefined});
		case 'send':
			return send(state, event.command);
	}
}
