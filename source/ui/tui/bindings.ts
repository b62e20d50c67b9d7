import type {Launch} from '../../client/launcher.ts';
import type {BARE_INTENTS, Intent} from '../../core/game/actions.ts';
import {zip} from '../../core/lists.ts';
import {clamp, wrap} from '../../core/numbers.ts';
import type {Settings} from '../../core/records/settings.ts';
import {ALPHABET} from '../../core/words/letters.ts';
import type {Command} from '../../protocol/messages.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {type Key, textOf} from '../terminal/keys.ts';
import type {Effect, Task} from './events.ts';
import {CARET_KEYS, TYPING_KEYS} from './field.ts';
import type {Screen, ScreenData} from './screen-data.ts';

/** What a key can do on any screen. A screen may have events of its own besides, for its `update`. */
export type CommonEvent<Data = unknown> =
	/** Changes the screen's own data. */
	| {type: 'change'; change: Partial<Data>}
	| {type: 'open'; screen: Screen}
	| {type: 'back'}
	/** Gives the key to the screen's field. */
	| {type: 'edit'}
	| {type: 'act'; intent: Intent}
	| {type: 'send'; command: Command}
	| {type: 'task'; task: Task}
	/** Starts a game, after which this screen comes back. */
	| {type: 'try-out'; launch: Launch}
	| {type: 'notify'; text: string}
	| {type: 'remember'; change: Partial<Settings>}
	/** Copies some lines, and shows them. */
	| ({type: 'share'} & ScreenData['share'])
	/** One after another. */
	| {type: 'sequence'; events: CommonEvent<Data>[]}
	/** Starts the turn at the keyboard, after a shake if the board is new. */
	| {type: 'begin-turn'}
	| {type: 'effect'; effect: Effect};

export const BACK = {type: 'back'} as const;
export const doing = (task: Task) => ({type: 'task', task}) as const;
export const TO_MENU = doing({type: 'menu'});

export const changing = <const Change>(change: Change) => ({type: 'change', change}) as const;
export const opening = (screen: Screen) => ({type: 'open', screen}) as const;
export const acting = (type: (typeof BARE_INTENTS)[number] | 'compare') => ({type: 'act', intent: {type}}) as const;
export const launching = (launch: Launch) => ({type: 'task', task: {type: 'launch', launch}}) as const;

/** One row of a screen's key table, which drives both its events and its footer. */
export type Binding<Event> = {
	/** Key names, or the characters themselves. `char` stands for any character. */
	keys: readonly string[];
	/** The key and what it does, for the footer. */
	footer?: readonly [label: string, does: string];
	event(key: Key): Event;
};

/** A row that does not apply just now can be left as `false`. */
export type Bindings<Event> = readonly (Binding<Event> | false | undefined)[];

export const activeIn = <Event>(bindings: Bindings<Event>) =>
	bindings.filter((binding): binding is Binding<Event> => Boolean(binding));

/** Each key that has a label, with what it does. */
export const labelledIn = (bindings: Bindings<unknown>) =>
	activeIn(bindings).flatMap(({footer}) => (footer ? [footer] : []));

/** The keys from A to Z on a Russian keyboard, which work under any interface. Yes and no are their own first letters. */
export const CYRILLIC_KEYS = 'фисвуапршолдьнщзйкыегмцчдя';

/** Each key of that keyboard with one that it stands for. The last two lie where N and / do, and no footer shows them. */
const KEY_PAIRS = zip([...`${CYRILLIC_KEYS}т.`], [...`${ALPHABET}n/`]);

const latinKeysOf = (typed: string) => KEY_PAIRS.filter(([russian]) => russian === typed).map(([, latin]) => latin);

/** A key's event, from the first row that takes it. So a text field above a letter's shortcut gets the letter. */
export function eventFor<Event>(bindings: Bindings<Event>, key: Key): Event | undefined {
	const rows = activeIn(bindings);
	if (key.name !== 'char') return rows.find(({keys}) => keys.includes(key.name))?.event(key);
	const typed = key.text.toLowerCase();
	const latin = latinKeysOf(typed);
	const row = rows.find(({keys}) => keys.some(name => name === typed || latin.includes(name) || name === 'char'));
	const standsFor = latin.find(name => row?.keys.includes(name));
	return row?.event(standsFor ? {...key, text: standsFor} : key);
}

/** A row of a key table. The footer names the first of several keys. */
export function on<const Event>(keys: string | string[], does: string | undefined, event: Event): Binding<Event> {
	const all = typeof keys === 'string' ? [keys] : keys;
	return {keys: all, footer: does === undefined ? undefined : [all[0] ?? '', does], event: () => event};
}

type List = {selected: number; length: number; page?: number; wraps?: boolean; does?: string};

export function listKeys<const Event>(
	{selected, length, page = length, wraps, does}: List,
	select: (index: number) => Event,
): Binding<Event> | false {
	const steps: Record<string, number> = {up: -1, k: -1, down: 1, j: 1};
	const jumps: Record<string, number> = {'page-up': -page, 'page-down': page, home: -length, end: length};
	return (
		length > 0 && {
			keys: [...Object.keys(steps), ...Object.keys(jumps)],
			footer: does === undefined ? undefined : ['↑↓', does],
			event(key) {
				const name = textOf(key).toLowerCase() || key.name;
				const target = selected + (steps[name] ?? jumps[name]!);
				return select(wraps && name in steps ? wrap(target, length) : clamp(target, 0, length - 1));
			},
		}
	);
}

/** The keys of a list whose place is the screen's own `selected`. */
export const selectionKeys = (list: List) => listKeys(list, selected => changing({selected}));

/** The keys that scroll a list which shows `rows` of its lines from the line `top`. */
export const scrollKeys = (say: Catalogue, top: number, length: number, rows: number) =>
	length > rows &&
	listKeys({selected: top, length: length - rows + 1, page: rows, does: say.keys.scroll()}, top => changing({top}));

export const sideKeys = <const Event>(does: string | undefined, step: (by: 1 | -1) => Event): Binding<Event> => ({
	keys: ['left', 'right', 'h', 'l'],
	footer: does === undefined ? undefined : ['←→', does],
	event: key => step(key.name === 'left' || textOf(key).toLowerCase() === 'h' ? -1 : 1),
});

export const tabKeys = <const Event>(does: string | undefined, step: (by: 1 | -1) => Event): Binding<Event> => ({
	keys: ['tab', 'shift-tab'],
	footer: does === undefined ? undefined : ['tab', does],
	event: ({name}) => step(name === 'tab' ? 1 : -1),
});

/** The keys of the screen's field. Left and Right can be left to the rows below. */
export const fieldKeys = (withCaret = true) =>
	on([...TYPING_KEYS, ...(withCaret ? CARET_KEYS : [])], undefined, {type: 'edit'});

export type Option<Event> = {label: string; event: Event};

/** The keys of a short list to choose from. */
export const choiceKeys = <Event>(say: Catalogue, options: readonly Option<Event>[], selected: number) => [
	selectionKeys({selected, length: options.length, wraps: true, does: say.keys.move()}),
	on('enter', say.keys.choose(), options[selected]!.event),
];

export const sending = (command: Command) => ({type: 'send', command}) as const;

/** The keys of a question whose answers are no and then yes. */
export const questionKeys = <Event>(say: Catalogue, answers: readonly Option<Event>[], selected: number) => [
	...choiceKeys(say, answers, selected),
	on('y', say.keys.yes(), answers[1]!.event),
	on(['n', 'escape'], say.keys.no(), BACK),
];
