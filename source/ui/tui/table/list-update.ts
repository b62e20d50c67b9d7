import type {Intent} from '../../../core/game/actions.ts';
import {meansQuit} from '../../../core/game/judge.ts';
import type {Ruling} from '../../../core/game/state.ts';
import type {View} from '../../../core/game/view.ts';
import {
	intentsFor,
	listOf,
	nextListSeat,
	openingListSeat,
	readEntry,
	STRIKE,
	splitGuesses,
	type TypedEntry,
} from '../../text/entries.ts';
import type {Transition} from '../events.ts';
import {editDraft, MAX_PASTED_GUESSES_LENGTH, withGuess} from '../play/play-update.ts';
import type {OwnEvent} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import {playIn, topScreen, type UiState, viewIn} from '../state.ts';
import {act, andThen, refusePaste, show, stay, withPlay} from '../transitions.ts';

export type ListEvent =
	| OwnEvent<'submit' | 'turn' | 'cancel'>
	| OwnEvent<'retype' | 'erase', {word: string}>
	| OwnEvent<'move', {by: 1 | -1}>
	| OwnEvent<'rule', {ruling: Ruling}>
	| OwnEvent<'paste', {text: string}>;

/** The screen for typing in lists. It opens on the last list that has been begun. */
export const listScreen = (view: View): Screen => ({name: 'list', seat: openingListSeat(view)});

/** The entry that a ruling applies to: the selected one, or else the last. */
export const entryAt = (ui: UiState, {seat, selected}: Screen<'list'>) => listOf(viewIn(ui), seat).at(selected ?? -1);

const withoutAnswer = (ui: UiState) => withPlay(ui, {outcome: undefined});

const actAll = (ui: UiState, seat: number, intents: readonly Intent[]) =>
	intents.reduce((done, intent) => andThen(done, ui => act(ui, intent, seat)), stay(withoutAnswer(ui)));

/** Adds a word to a list, or rules on it. A word that is being retyped is only now taken off. */
function enter(ui: UiState, {seat, retyping}: Screen<'list'>, entry: TypedEntry): Transition {
	const list = listOf(viewIn(ui), seat);
	const struck = entry.ruling === 'struck' ? list.findIndex(({word}) => word === entry.word) : -1;
	const [cleared] = show(withGuess(ui, ''), {name: 'list', seat, selected: struck < 0 ? undefined : struck});
	if (entry.word === '' || (entry.word === retyping && !entry.ruling)) return actAll(cleared, seat, []);
	const replaced: Intent[] = retyping && retyping !== entry.word && struck < 0 ? [{type: 'erase', word: retyping}] : [];
	return actAll(cleared, seat, [...replaced, ...intentsFor(entry, list)]);
}

/** Goes to the next list or the one before. After the last comes the question whether all are right. */
function move(ui: UiState, seat: number, by: 1 | -1): Transition {
	const next = nextListSeat(viewIn(ui), seat, by);
	const onward: Screen = next === undefined ? {name: 'lists-done', selected: 0} : {name: 'list', seat: next};
	return show(withoutAnswer(withGuess(ui, '')), onward);
}

/** Takes one typed word. `q` ends the list, and `-` alone strikes out its last word. */
function submit(ui: UiState, screen: Screen<'list'>, typed: string): Transition {
	if (meansQuit(typed)) return move(ui, screen.seat, 1);
	const whole = typed === STRIKE ? typed + (listOf(viewIn(ui), screen.seat).at(-1)?.word ?? '') : typed;
	return enter(ui, screen, readEntry(whole, viewIn(ui).rules));
}

/** Enters every word of a paste, the last too. A `q` in it goes on to the next list. */
function paste(ui: UiState, text: string): Transition {
	if (text.length > MAX_PASTED_GUESSES_LENGTH) return refusePaste(ui, MAX_PASTED_GUESSES_LENGTH);
	const take = (done: Transition, typed: string) =>
		andThen(done, ui => {
			const screen = topScreen(ui);
			return screen?.name === 'list' ? submit(ui, screen, typed) : stay(ui);
		});
	return splitGuesses(playIn(ui).draft.text + text).reduce(take, stay(ui));
}

export function updateList(screen: Screen<'list'>, ui: UiState, event: ListEvent): Transition {
	const {seat} = screen;
	const {text} = playIn(ui).draft;
	const entry = entryAt(ui, screen);
	switch (event.name) {
		case 'submit':
			return text === '' ? stay(ui) : submit(ui, screen, text);
		case 'move':
			return andThen(submit(ui, screen, meansQuit(text) || text === STRIKE ? '' : text), ui =>
				move(ui, seat, event.by),
			);
		case 'paste':
			return paste(ui, event.text);
		case 'turn':
			return stay(editDraft(ui, {type: 'turn'}));
		case 'rule': {
			if (text !== '') return enter(ui, screen, {word: text, ruling: event.ruling});
			const ruling = entry?.ruling === event.ruling ? null : event.ruling;
			return actAll(ui, seat, entry ? [{type: 'rule', word: entry.word, ruling}] : []);
		}
		case 'retype':
			return show(withGuess(ui, event.word), {name: 'list', seat, retyping: event.word});
		case 'cancel':
			return show(withGuess(ui, ''), {name: 'list', seat});
		case 'erase':
			return actAll(show(ui, {name: 'list', seat})[0], seat, [{type: 'erase', word: event.word}]);
	}
}
