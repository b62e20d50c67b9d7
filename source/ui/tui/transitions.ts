// The steps that screens build their updates from.

import type {Launch} from '../../client/launcher.ts';
import {numbered} from '../../client/session.ts';
import type {Intent} from '../../core/game/actions.ts';
import {isOnPaper, type Rules} from '../../core/game/rules.ts';
import type {Settings} from '../../core/records/settings.ts';
import {addressOf, type Command} from '../../protocol/messages.ts';
import type {Task, Transition} from './events.ts';
import {FRAME_MS, isOver} from './play/motion.ts';
import type {Screen, ScreenData} from './screen-data.ts';
import {isGuest, type PlayState, playIn, type UiState, viewIn} from './state.ts';

export const stay = (ui: UiState): Transition => [ui, []];

export function andThen([ui, effects]: Transition, next: (ui: UiState) => Transition): Transition {
	const [after, more] = next(ui);
	return [after, [...effects, ...more]];
}

/** Puts a screen in the place of the one on show. */
export const show = (ui: UiState, screen: Screen): Transition => stay({...ui, screens: ui.screens.with(-1, screen)});

export const open = (ui: UiState, screen: Screen): Transition => stay({...ui, screens: [...ui.screens, screen]});

export const back = (ui: UiState): Transition => stay({...ui, screens: ui.screens.slice(0, -1)});

/** Copies some lines, and shows them. */
export function share(ui: UiState, {about, lines}: ScreenData['share']): Transition {
	const text = lines.join('\n');
	const shared = ui.play ? [...(ui.shared ?? []), {game: ui.play.view.id, text}] : ui.shared;
	return [open({...ui, shared}, {name: 'share', about, lines})[0], [{type: 'copy', text}]];
}

export const withPlay = (ui: UiState, change: Partial<PlayState>): UiState => ({
	...ui,
	play: {...playIn(ui), ...change},
});

export const notify = (ui: UiState, text: string): UiState => ({
	...ui,
	notices: [...ui.notices, {text, since: ui.now}],
});

/** Starts a task. Any may leave the game, so a half-typed guess is put by for when that is continued. */
export function runTask(ui: UiState, task: Task): Transition {
	const {play} = ui;
	const leftGames = play && !play.view.tallies ? {...ui.leftGames, [play.view.id]: play} : ui.leftGames;
	return [{...ui, leftGames, loading: true}, [{type: 'task', task}]];
}

export const launch = (ui: UiState, what: Launch) => runTask(ui, {type: 'launch', launch: what});

export const remember = (ui: UiState, change: Partial<Settings>): Transition => [
	{
		...ui,
		settings: {...ui.settings, ...change},
		preset: change.language ? {...ui.preset, language: undefined} : ui.preset,
	},
	[{type: 'remember', change}, ...(change.language ? [{type: 'look-up', fact: 'agenda'} as const] : [])],
];

/**
 * Sends a command. Typing goes on while a guess is judged. Anything else, a word for a list too, may change what the
 * next key means, so that waits for the reply, unless it has a network to cross. Only a leader's keys wait for a
 * server, since each may build on the last.
 */
export function send(ui: UiState, command: Command): Transition {
	const [next, message] = numbered(ui, command);
	const isGuess = command.type === 'act' && command.intent.type === 'guess' && ui.play?.view.phase !== 'listing';
	const isFar = isGuest(ui) || (ui.room?.view.onServer && (command.type === 'rename' || ui.link !== 'up'));
	const ends = command.type === 'end-round' || (command.type === 'act' && command.intent.type === 'end');
	const marked = ends ? withPlay(next, {ending: true}) : next;
	return [{...marked, awaited: isGuess || isFar ? ui.awaited : message.number}, [{type: 'send', message}]];
}

export function act(ui: UiState, intent: Intent, seat = viewIn(ui).seat): Transition {
	return send(ui, {type: 'act', intent, ...addressOf(viewIn(ui)), seat});
}

/** Stops the clock, if it is running and is nobody else's. */
export const pause = (ui: UiState) =>
	ui.play?.view.phase === 'playing' && !ui.loading && !ui.room ? act(ui, {type: 'pause'}) : stay(ui);

export const refusePaste = (ui: UiState, limit: number) => stay(notifyNow(ui, ui.say.frame.longPaste({limit})));

export const playScreenFor = (rules: Rules): Screen => ({name: isOnPaper(rules) ? 'table' : 'play'});

/** Starts the turn at the keyboard. A board that nobody has played yet is shaken first. */
export function beginTurn(ui: UiState): Transition {
	const isNew = viewIn(ui).players.every(({kind, status}) => kind !== 'person' || status === 'playing');
	const {rules} = viewIn(ui);
	if (!isNew || !ui.settings.motion || rules.ownDice)
		return act({...ui, screens: [playScreenFor(rules)]}, {type: 'resume'});
	return animate({...ui, screens: [{name: 'shake'}], motion: {kind: 'shake', since: ui.now}});
}

/** Stops whatever moves. The end of a shake starts the clock. */
export function endMotion(ui: UiState): Transition {
	const still = {...ui, motion: undefined};
	return ui.motion?.kind === 'shake' && ui.play ? act(still, {type: 'resume'}) : stay(still);
}

/** Asks for the next frame of whatever moves. */
export function animate(ui: UiState): Transition {
	if (ui.motion && isOver(ui.motion, ui.now)) return endMotion(ui);
	const moves = ui.motion !== undefined || (ui.settings.motion && ui.room?.view.stage === 'countdown');
	return [ui, moves ? [{type: 'timer', name: 'frame', delay: FRAME_MS}] : []];
}

/** Shows a notice at once, in place of any that are waiting. */
export const notifyNow = (ui: UiState, text: string) => notify({...ui, notices: []}, text);
