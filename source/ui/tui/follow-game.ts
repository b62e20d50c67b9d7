import type {GameMessage} from '../../client/recorder.ts';
import {isMatch} from '../../core/game/rules.ts';
import {peopleOf} from '../../core/game/state.ts';
import type {View} from '../../core/game/view.ts';
import {addressOf, isSameTurn, type Update} from '../../host/messages.ts';
import {EMPTY_DRAFT} from './draft.ts';
import type {Transition} from './events.ts';
import {EMPTY_FIELD, replaceText} from './field.ts';
import {isTooSmall} from './layout.ts';
import {answersScreen} from './screens/result.tsx';
import {type PlayState, remainingIn, type Screen, type UiState, viewIn} from './state.ts';
import {act, andThen, coolDown, open, pause, stay, withPlay} from './transitions.ts';

const PLAY: Screen = {name: 'play'};

const inTurn = ({phase}: View) => phase === 'playing' || phase === 'paused';

/** Has the clock drawn again when it next shows another second. */
export function windClock(ui: UiState): Transition {
	const remaining = ui.play?.view.running ? remainingIn(ui) : null;
	return [ui, remaining ? [{type: 'timer', name: 'clock', delay: remaining % 1000 || 1000}] : []];
}

function enterPhase(ui: UiState, before: View | undefined): Transition {
	const view = viewIn(ui);
	const only = (...screens: Screen[]) => ({...ui, screens});
	switch (view.phase) {
		case 'waiting':
		case 'handover':
			return peopleOf(view).length > 1 ? stay(only({name: 'handover'})) : act(only(PLAY), {type: 'resume'});
		case 'playing':
			return (isTooSmall(ui.window) ? pause : stay)(only(PLAY));
		case 'overtime':
		case 'done':
		case 'watching':
			return stay(only(PLAY));
		case 'paused':
			return stay(only({name: 'pause', selected: 0}, ...ui.screens.filter(({name}) => name === 'help')));
		default:
			if (isMatch(view.rules)) return stay(only({name: 'reveal', top: 0}));
			// Overtime is given up only in order to see the answers.
			return before?.phase === 'buzzed'
				? open(ui, answersScreen(ui))
				: stay(only({name: 'result', field: EMPTY_FIELD}));
	}
}

function freshPlay(view: View): PlayState {
	return {
		view,
		receivedAt: 0,
		reviews: [],
		draft: EMPTY_DRAFT,
		lastGuess: '',
		earlierMessages: 0,
		ending: false,
		signed: false,
	};
}

/** Nothing of one turn may be left on the screen for the next. */
function withTurnCleared(ui: UiState): UiState {
	const {draft, view} = ui.play!;
	const quarterTurns = view.phase === 'handover' ? 0 : draft.quarterTurns;
	const cleared = {...EMPTY_DRAFT, field: replaceText(draft.field, ''), quarterTurns};
	return withPlay(ui, {draft: cleared, lastGuess: '', outcome: undefined, earlierMessages: ui.sent, ending: false});
}

function takeUpdate(previous: UiState, {view, reviews = [], reply}: Update): Transition {
	const play = previous.play?.view.id === view.id ? previous.play : undefined;
	const before = play?.view;
	const answered = reply && reply.number > (play?.earlierMessages ?? 0) ? reply.outcome : undefined;
	const ui: UiState = {
		...previous,
		play: {...(play ?? freshPlay(view)), view, reviews, receivedAt: previous.now, outcome: answered ?? play?.outcome},
		loading: previous.play ? previous.loading : false,
		awaited: reply && reply.number === previous.awaited ? undefined : previous.awaited,
		lastResult: view.summary ? {view, streak: play?.recorded?.streak} : previous.lastResult,
	};
	const sameTurn = before && isSameTurn(addressOf(before), addressOf(view));
	if (sameTurn && view.phase === before.phase) return stay(ui);
	if (!before || (sameTurn && inTurn(view))) return enterPhase(ui, before);
	const entered = enterPhase(withTurnCleared(ui), before);
	return before.phase === 'playing' && !play.ending ? andThen(entered, coolDown) : entered;
}

/** Takes in what the host says, and shows the screen for each phase that the game enters. */
export function followGame(ui: UiState, message: GameMessage): Transition {
	if (message.type === 'update') return andThen(takeUpdate(ui, message), windClock);
	const lastResult =
		ui.lastResult && ui.play?.view.summary ? {...ui.lastResult, streak: message.streak} : ui.lastResult;
	return stay(ui.play ? {...withPlay(ui, {recorded: message}), lastResult} : ui);
}
