import type {GameMessage} from '../../client/recorder.ts';
import {follow, type News, viewAt, voidsRound} from '../../client/session.ts';
import type {Outcome} from '../../core/game/actions.ts';
import {printable} from '../../core/game/players.ts';
import {isMatch, isOnPaper} from '../../core/game/rules.ts';
import {peopleOf} from '../../core/game/state.ts';
import {presents, type View} from '../../core/game/view.ts';
import {parseOwnWord} from '../../core/records/own-words.ts';
import {addressOf, type Closing, isSameTurn, type Reply, type Update} from '../../protocol/messages.ts';
import {isOwnRoom, isPresenting} from '../../protocol/room.ts';
import {faultText} from '../text/faults.ts';
import {endingText} from '../text/game.ts';
import {isLeftSaved} from '../text/puzzle.ts';
import {roomAlerts} from '../text/room.ts';
import type {Transition} from './events.ts';
import {EMPTY_FIELD, replaceText} from './field.ts';
import {EMPTY_DRAFT} from './play/draft.ts';
import {guardAfter} from './play/key-guard.ts';
import {cheerFor} from './play/motion.ts';
import {afterDrill} from './practice/retrace.tsx';
import {revealScreen} from './review/after-round.ts';
import {answersScreen} from './review/result.tsx';
import {lobbyScreen} from './room/lobby.tsx';
import type {Screen, ScreenName} from './screen-data.ts';
import {runShow} from './show/steps.ts';
import {
	countdownIn,
	elapsedIn,
	isGuest,
	isTooSmall,
	type PlayState,
	playIn,
	remainingIn,
	type UiState,
	viewIn,
} from './state.ts';
import {listScreen} from './table/list-update.ts';
import {ownDiceScreen} from './table/own-dice.tsx';
import {
	act,
	andThen,
	animate,
	beginTurn,
	notify,
	notifyNow,
	open,
	pause,
	playScreenFor,
	runTask,
	stay,
	withPlay,
} from './transitions.ts';

const inTurn = ({phase}: View) => phase === 'playing' || phase === 'paused';

const MANAGING: readonly ScreenName[] = ['manage', 'rename', 'removal', 'close-room', 'rulings'];

/** Has the clock drawn again when it next shows another second. */
export function scheduleClockTick(ui: UiState): Transition {
	if (ui.play?.view.puzzle && ui.play.view.running)
		return [ui, [{type: 'timer', name: 'clock', delay: 1000 - (elapsedIn(ui) % 1000)}]];
	const remaining = ui.play?.view.running ? remainingIn(ui) : ui.room && countdownIn(ui);
	const still = ui.play ? (viewAt(ui.play, ui.now).stillFor ?? 0) : 0;
	return [ui, remaining ? [{type: 'timer', name: 'clock', delay: still + (remaining % 1000 || 1000)}] : []];
}

function enterPhase(ui: UiState, before: View | undefined): Transition {
	const view = viewIn(ui);
	// A leader who is in the middle of running the room is not thrown out of it by the bell.
	const above = isGuest(ui) ? [] : ui.screens.filter(({name}) => MANAGING.includes(name));
	const only = (...screens: Screen[]) => ({...ui, screens: [...screens, ...above]});
	const isRuling = ui.room && before?.id === view.id && before.round === view.round && before.tallies && view.tallies;
	if (presents(view) && !view.puzzle && view.tallies)
		return isRuling ? stay(ui) : runShow(only({name: 'show', step: 0, since: ui.now}));
	if (ui.room?.view.stage === 'countdown')
		return animate({...only({name: 'shake'}), notices: before?.tallies || !before ? [] : ui.notices});
	const paused = only({name: 'pause', selected: 0}, ...ui.screens.filter(({name}) => name === 'help'));
	if (ui.room?.view.stage === 'paused') return stay(paused);
	switch (view.phase) {
		case 'waiting':
		case 'handover':
			if (ui.room) return stay(only({name: 'shake'}));
			return peopleOf(view).length > 1 || isOnPaper(view.rules) ? stay(only({name: 'handover'})) : beginTurn(ui);
		case 'playing':
			return (isTooSmall(ui) ? pause : stay)(only(playScreenFor(view.rules)));
		case 'overtime':
		case 'done':
		case 'watching':
			return stay(only({name: presents(view) && !view.puzzle ? 'stage' : 'play'}));
		case 'listing':
			return stay(only(view.board ? listScreen(view) : ownDiceScreen(view)));
		case 'paused':
			// A resumed puzzle skips the pause screen, since it has no deadline.
			return !before && isLeftSaved(view) ? act(only({name: 'play'}), {type: 'resume'}) : stay(paused);
		default:
			if (isMatch(view.rules))
				return stay(only(view.phase === 'finished' ? {name: 'winner', top: 0} : revealScreen(view)));
			if (view.puzzle) return stay(only({name: 'puzzle-result', page: 0}));
			if (view.blanks) return view.phase === 'buzzed' ? act(ui, {type: 'finish'}) : stay(only(afterDrill(ui, 0)));
			// Leaving `buzzed` means that the player asked for the answers, so open them.
			return before?.phase === 'buzzed'
				? open(ui, answersScreen(ui))
				: stay(only({name: 'result', field: EMPTY_FIELD}));
	}
}

const FRESH_PLAY = {
	draft: EMPTY_DRAFT,
	page: 0,
	lastGuess: '',
	refused: [],
	earlierMessages: 0,
	ending: false,
	signed: false,
};

/** Clears what a turn left on the screen, so that the next player sees none of it. */
function withTurnCleared(ui: UiState): UiState {
	const {draft, view} = playIn(ui);
	const quarterTurns = view.phase === 'handover' ? 0 : draft.quarterTurns;
	const cleared = {...EMPTY_DRAFT, field: replaceText(draft.field, ''), quarterTurns};
	return withPlay(
		{...ui, motion: undefined},
		{page: 0, draft: cleared, lastGuess: '', outcome: undefined, earlierMessages: ui.sent, ending: false},
	);
}

/** Puts back the guess that was being typed when this turn was left for the menu. */
function withLeftGuess(ui: UiState): UiState {
	const {view} = playIn(ui);
	const left = ui.leftGames?.[view.id];
	if (!left || !isSameTurn(addressOf(left.view), addressOf(view)) || view.ending !== left.view.ending) return ui;
	const {draft, lastGuess, refused} = left;
	return withPlay(ui, {draft, lastGuess, refused});
}

/** Whether the player may be typing guesses. A room's pause can go unnoticed, and on paper nobody types. */
function mayBeTyping({play, room}: UiState): boolean {
	if (!play || play.ending || isOnPaper(play.view.rules)) return false;
	const {phase} = play.view;
	return phase === 'playing' || phase === 'overtime' || (phase === 'paused' && room !== undefined);
}

/** What has put a screen with keys of its own in front of a typist, if anything has. */
function interruption(previous: UiState, ui: UiState): string | undefined {
	const {say, play, closed} = ui;
	if (!play || closed) return say.keyGuard.stopped();
	const {view} = play;
	if (view.phase === 'overtime') return undefined;
	if (!inTurn(view)) return view.ending && view.ending !== 'choice' ? endingText(say, view) : say.keyGuard.stopped();
	// Only a leader's pause screen has letter keys, so guard it if they did not pause, or have just got the lead.
	const isUnasked = previous.room?.view.stage === 'paused' ? isGuest(previous) : previous.awaited === undefined;
	return ui.room?.view.stage === 'paused' && !isGuest(ui) && isUnasked ? say.keyGuard.paused() : undefined;
}

/** Guards the keys when news takes a round from a typist, and lifts the guard when they are to play again. */
function withGuard(previous: UiState, ui: UiState): UiState {
	const isPlaying = ui.play?.view.phase === 'playing' && ui.room?.view.stage !== 'paused';
	if (!ui.closed && (isPlaying || ui.room?.view.stage === 'countdown'))
		return ui.guard ? {...ui, guard: undefined} : ui;
	const cause = !ui.guard && mayBeTyping(previous) && interruption(previous, ui);
	return cause ? {...ui, guard: guardAfter(playIn(previous).draft, cause)} : ui;
}

/** Takes news into the session. The first of it ends the task that opened the game. */
function withNews(ui: UiState, news: News): UiState {
	const {play, ...session} = follow(ui, news, ui.now);
	const isSameGame = ui.play?.view.id === play?.view.id;
	const next = {...ui, ...session, play: play && {...FRESH_PLAY, ...(isSameGame && ui.play), ...play}};
	if (news.type === 'link' || news.type === 'closed') return {...next, awaited: undefined};
	const {room, reply} = news;
	const lastInvite = ui.lastInvite ?? (room && !isOwnRoom(room) ? room.invite : undefined);
	const opened = {...next, loading: ui.screens.length > 0 && ui.loading, lastInvite};
	const alerts = [
		...(voidsRound(ui, news) ? [ui.say.roomNews.voided()] : []),
		...(room ? roomAlerts(ui.say, ui.room?.view, room) : []),
	];
	return takeReply(alerts.length > 0 ? notifyNow(opened, alerts.join(' ')) : opened, reply);
}

function takeReply(ui: UiState, reply: Reply | undefined): UiState {
	const answered = reply && reply.number === ui.awaited ? {...ui, awaited: undefined} : ui;
	return reply?.fault ? notify(answered, printable(faultText(ui.say, reply.fault))) : answered;
}

function takeClosing(ui: UiState, reason: Closing): Transition {
	// The result of a finished match can still be read.
	const hasClosedIt = ui.screens.at(-1)?.name === 'close-room';
	if (ui.play?.view.phase === 'finished' && !ui.sshSeat && !hasClosedIt) return stay(ui);
	return runTask(notifyNow(ui, ui.say.roomNews.closed[reason]()), {type: 'menu'});
}

function withRefusal({refused, view: {seat, rules}}: PlayState, outcome: Outcome | undefined): PlayState['refused'] {
	if (
		outcome?.kind !== 'refused' ||
		outcome.refusal.code !== 'unknown' ||
		parseOwnWord(outcome.word, rules.language) !== outcome.word
	)
		return refused;
	const [{word}, {why}] = [outcome, outcome.refusal];
	return refused.some(other => other.seat === seat && other.word === word) ? refused : [...refused, {seat, word, why}];
}

function takeUpdate(previous: UiState, update: Update): Transition {
	const {view, reply} = update;
	const play = previous.play?.view.id === view.id ? previous.play : undefined;
	const before = play?.view;
	const answered = reply && reply.number > (play?.earlierMessages ?? 0) ? reply.outcome : undefined;
	// An SSH guest has no words of their own. Table games rule on unknown words themselves.
	const takesOwnWords = !previous.sshSeat && !isOnPaper(view.rules);
	const refused = play?.view.round === view.round && takesOwnWords ? withRefusal(play, answered) : [];
	const unanswered = reply?.number === play?.unanswered ? undefined : play?.unanswered;
	const ui: UiState = {
		...withPlay(withNews(previous, update), {refused, unanswered, outcome: answered ?? play?.outcome}),
		lastResult:
			view.summary || (view.puzzle && view.tallies) ? {view, streak: play?.recorded?.streak} : previous.lastResult,
	};
	const sameTurn = before && isSameTurn(addressOf(before), addressOf(view));
	const sameStage = ui.room?.view.stage === previous.room?.view.stage;
	if (sameTurn && view.phase === before.phase && sameStage) {
		// Somebody who is typing on has no use for a flourish.
		const motion =
			ui.settings.motion && play.draft.text === '' && !view.lists
				? cheerFor(answered, before, view, ui.now)
				: undefined;
		return motion ? animate({...ui, motion}) : stay(ui);
	}
	if (!before) return enterPhase(withLeftGuess(ui), before);
	if (sameTurn && inTurn(view)) return enterPhase(ui, before);
	const finale = view.ending === 'solved' && ui.settings.motion;
	const [next, effects] = andThen(enterPhase(withTurnCleared(ui), before), ui =>
		finale ? animate({...ui, motion: {kind: 'finale', since: ui.now}}) : stay(ui),
	);
	const isCutOff = before.phase === 'playing' && !play.ending;
	const rings = ui.settings.bell && (isCutOff || (before.phase === 'done' && view.tallies !== undefined));
	return [next, rings ? [...effects, {type: 'bell'}] : effects];
}

function takeMessage(ui: UiState, message: GameMessage): Transition {
	switch (message.type) {
		case 'update':
			return andThen(takeUpdate(ui, message), scheduleClockTick);
		case 'lobby': {
			const screens =
				ui.screens[0]?.name === 'lobby'
					? ui.screens
					: [lobbyScreen(message.room), ...(isPresenting(message.room) ? [{name: 'welcome'} as const] : [])];
			// What was said of an empty room no longer holds once somebody comes.
			const isJoined = message.room.members.length > (ui.room?.view.members.length ?? Infinity);
			return stay({...withNews(isJoined ? {...ui, notices: []} : ui, message), screens});
		}
		case 'link':
			return stay(message.up ? notifyNow(withNews(ui, message), ui.say.roomNews.linkBack()) : withNews(ui, message));
		case 'closed':
			return takeClosing(withNews(ui, message), message.reason);
		case 'recorded': {
			const {lastResult, play} = ui;
			if (!play || lastResult?.view.id !== play.view.id) return stay(ui);
			const recorded = {...withPlay(ui, {recorded: message}), lastResult: {...lastResult, streak: message.streak}};
			return play.view.blanks
				? [{...recorded, agenda: undefined}, [{type: 'look-up', fact: 'agenda'}]]
				: stay(recorded);
		}
	}
}

/** Takes in what the host says, and shows the screen for each phase that the game enters. */
export function followGame(previous: UiState, message: GameMessage): Transition {
	const [ui, effects] = takeMessage(previous, message);
	return [withGuard(previous, ui), effects];
}
