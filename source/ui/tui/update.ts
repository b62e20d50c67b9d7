import {NEW_SESSION} from '../../client/session.ts';
import {withCapitalsOf} from '../messages/catalogue.ts';
import {MAX_PASTE_LENGTH} from '../terminal/key-decoder.ts';
import {activeIn, eventFor, labelledIn, opening} from './bindings.ts';
import type {Transition, UiEvent} from './events.ts';
import {pressKey, takeEdit} from './field.ts';
import {scheduleClockTick} from './follow-game.ts';
import {followGameOrLesson} from './lesson/follow-lesson.ts';
import {takeReading} from './maker/word-list.tsx';
import {menuScreen} from './menu/menu.tsx';
import {setupScreen} from './menu/setup.tsx';
import {isArrow, swallow} from './play/key-guard.ts';
import {isRecordsTab} from './records/tabs.tsx';
import {reviewScreen} from './review/review-keys.ts';
import type {EventOn, Focus, OwnEvent} from './screen.ts';
import type {Screen, ScreenName} from './screen-data.ts';
import {kindOf} from './screens.ts';
import {runShow} from './show/steps.ts';
import {SSH_KEYS} from './ssh-guest/key-pacer.ts';
import {isHost, isTooSmall, languageShownIn, topScreen, type UiState} from './state.ts';
import {
	act,
	andThen,
	animate,
	back,
	beginTurn,
	endMotion,
	launch,
	notify,
	notifyNow,
	open,
	pause,
	refusePaste,
	remember,
	runTask,
	send,
	share,
	show,
	stay,
} from './transitions.ts';
import {listKeyFor} from './widgets/key-list.tsx';

const NOTICE_MS = 4000;

export function focusIn(ui: UiState): Focus | undefined {
	const screen = topScreen(ui);
	return screen && !isTooSmall(ui) ? kindOf(screen).focus?.(screen, ui) : undefined;
}

type Press = Extract<UiEvent, {type: 'key'}>;

function edit(ui: UiState, {key, backlog = false}: Press): Transition {
	const focus = focusIn(ui);
	if (!focus) return stay(ui);
	const {field, input} = pressKey(focus.field, key, focus.accept, backlog);
	const [after, effects] = field === focus.field ? stay(ui) : focus.put(field);
	return [after, input === undefined ? effects : [...effects, {type: 'type', input}]];
}

function carryOut(ui: UiState, event: EventOn<ScreenName, OwnEvent<string>> | undefined, press: Press): Transition {
	const screen = topScreen(ui)!;
	switch (event?.type) {
		case undefined:
			return stay(ui);
		case 'own':
			return kindOf(screen).update!(screen, ui, event);
		case 'sequence':
			return event.events.reduce((done, next) => andThen(done, ui => carryOut(ui, next, press)), stay(ui));
		case 'begin-turn':
			return beginTurn(ui);
		case 'change':
			return show(ui, {...screen, ...event.change} as Screen);
		case 'open':
			return open(ui, event.screen);
		case 'back':
			return back(ui);
		case 'edit':
			return edit(ui, press);
		case 'act':
			return act(ui, event.intent);
		case 'send':
			return send(ui, event.command);
		case 'task':
			return runTask(ui, event.task);
		case 'try-out':
			return launch({...ui, returnTo: ui.screens.slice(1)}, event.launch);
		case 'notify':
			return stay(notifyNow(ui, event.text));
		case 'remember':
			return remember(ui, event.change);
		case 'share':
			return share(ui, event);
		case 'effect':
			return [ui, [event.effect]];
	}
}

/** Drops a notice once a key comes after its time, so that nobody misses it by looking away. */
function withoutOldNotice(ui: UiState): UiState {
	const [first, ...rest] = ui.notices;
	return first && ui.now - first.since > NOTICE_MS
		? {...ui, notices: rest.map(({text}) => ({text, since: ui.now}))}
		: ui;
}

function onKey(ui: UiState, press: Press): Transition {
	const {key} = press;
	if (key.name === 'ctrl-c') return [ui, [{type: 'quit'}]];
	if (key.name === 'ctrl-z') return [ui, ui.sshSeat ? [] : [{type: 'suspend'}]];
	if (ui.guard) {
		const guarded = {...ui, guard: swallow(ui.guard, key)};
		return !guarded.guard && isArrow(key) ? onKey(guarded, press) : stay(guarded);
	}
	if (key.name === 'long-paste') return refusePaste(ui, ui.sshSeat ? SSH_KEYS.pasted : MAX_PASTE_LENGTH);
	const screen = topScreen(ui);
	if (!screen || isTooSmall(ui)) return stay(ui);
	const bindings = kindOf(screen).keys(screen, ui);
	const asksForKeys = key.name === 'f1' || (key.name === 'char' && key.text === '?' && listKeyFor(focusIn(ui)) === '?');
	// A screen that has a `?` of its own shows the rules with its keys.
	const own = asksForKeys
		? activeIn(bindings)
				.find(({keys}) => keys.includes('?'))
				?.event(key)
		: eventFor(bindings, key);
	const event = own ?? (asksForKeys ? opening({name: 'keys', entries: labelledIn(bindings), top: 0}) : undefined);
	return carryOut(withoutOldNotice({...ui, motion: undefined}), event, press);
}

const loaded = (ui: UiState) => ({...ui, loading: false});

function takeEvent(before: UiState, event: UiEvent): Transition {
	const ui = {...before, now: event.now};
	switch (event.type) {
		case 'key':
			return onKey(ui, event);
		case 'edited': {
			const focus = focusIn(ui);
			return focus ? focus.put(takeEdit(focus.field, event.text, focus.accept)) : stay(ui);
		}
		case 'resize': {
			const resized = {...ui, window: event.window};
			return isTooSmall(resized) ? pause(resized) : stay(resized);
		}
		case 'skip':
			return endMotion(ui);
		case 'suspend':
			if (ui.motion?.kind === 'shake') return andThen(endMotion(ui), ui => act(ui, {type: 'pause'}));
			// A room stops with the process that it runs in.
			return isHost(ui) && ui.play?.view.running ? act(ui, {type: 'pause'}) : pause(ui);
		case 'timer':
			return {clock: scheduleClockTick, frame: animate, show: runShow}[event.name](ui);
		case 'notice':
			return stay(notify(ui, event.text));
		case 'preset':
			return stay({...ui, preset: event.preset});
		case 'catalogue':
			return stay({...ui, say: event.say, notices: []});
		case 'languages':
			return stay({...ui, languages: event.languages});
		case 'looked-up':
			return stay({...ui, ...event.facts});
		case 'heard':
			return followGameOrLesson(ui, event.message);
		case 'lesson-dealt':
			return stay({...ui, lesson: event.lesson});
		case 'menu-loaded': {
			const {setUp, ...preset} = ui.preset;
			const above = setUp ? setupScreen(ui, setUp) : event.above;
			const screens = [menuScreen(ui, event.saves, event.calendar), ...(above ? [above] : (ui.returnTo ?? []))];
			return [
				loaded({...ui, screens, preset, returnTo: undefined, ...NEW_SESSION, awaited: undefined}),
				[{type: 'look-up', fact: 'agenda'}],
			];
		}
		case 'screen-loaded':
			// One tab of Records takes the place of another.
			return (isRecordsTab(topScreen(ui)) && isRecordsTab(event.screen) ? show : open)(loaded(ui), event.screen);
		case 'list-read':
			return takeReading(loaded(ui), event);
		case 'sheets-loaded':
			return open(loaded(ui), reviewScreen(ui, event.sheets));
		case 'printed':
			return show(loaded(ui), {...(topScreen(ui) as Screen<'made'>), remark: `✓ ${ui.say.frame.printed(event)}`});
		case 'results-saved':
			return stay(
				notifyNow(
					loaded(ui),
					ui.say.frame.savedResults({
						name: event.path.replace(/^.*[\\/]/, ''),
						folder: event.path.replace(/[\\/][^\\/]*$/, ''),
					}),
				),
			);
		case 'connected':
			return stay({...ui, ...NEW_SESSION, screens: [], awaited: undefined});
		case 'seated':
			return stay({...ui, sshSeat: {code: event.code}});
		case 'done':
		case 'failed': {
			const screen = topScreen(ui);
			if (screen?.name !== 'join' && screen?.name !== 'arrival') return stay(notifyNow(loaded(ui), event.text));
			return show(loaded(ui), {...screen, problem: event.text});
		}
	}
}

/** The whole interface: the next state, and what must be done about it. */
export function update(before: UiState, event: UiEvent): Transition {
	const [ui, effects] = takeEvent(before, event);
	const say = withCapitalsOf(ui.say, languageShownIn(ui));
	return [say === ui.say ? ui : {...ui, say}, effects];
}
