import type {Intent} from '../../../core/game/actions.ts';
import {meansQuit} from '../../../core/game/judge.ts';
import {peopleOf, type Ruling} from '../../../core/game/state.ts';
import type {View} from '../../../core/game/view.ts';
import {intentsFor, readEntry, STRIKE, splitGuesses, type TypedEntry} from '../../text/entries.ts';
import type {Transition} from '../events.ts';
import {editDraft, MAX_PASTED_GUESSES_LENGTH, withGuess} from '../play/play-update.ts';
import type {OwnEvent} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import {topScreen, type UiState, viewIn} from '../state.ts';
import {act, andThen, refusePaste, show, stay, withPlay} from '../transitions.ts';

export type ListEvent =
	| OwnEvent<'submit' | 'retype' | 'erase' | 'turn' | 'cancel'>
	| OwnEvent<'move', {by: 1 | -1}>
	| OwnEvent<'rule', {ruling: Ruling}>
	| OwnEvent<'paste', {text: string}>;

/** It opens on the last list that has been begun. */
export function listScreen(view: View): Screen {
	const people = peopleOf(view);
	return {name: 'list', seat: people.findLast(seat => view.lists![seat]!.length > 0) ?? people[0]!};
}

export const listIn = (ui: UiState, seat: number) => viewIn(ui).lists![seat]!;

/** The word that a ruling is for. */
export const entryAt = (ui: UiState, {seat, selected}: Screen<'list'>) => listIn(ui, seat).at(selected ?? -1);

const withoutAnswer = (ui: UiState) => withPlay(ui, {outcome: undefined});

const actAll = (ui: UiState, seat: number, intents: readonly Intent[]) =>
	intents.reduce((done, intent) => andThen(done, ui => act(ui, intent, seat)), stay(withoutAnswer(ui)));

/** A word that is being retyped stays on the list until its replacement is entered. */
function enter(ui: UiState, {seat, retyping}: Screen<'list'>, entry: TypedEntry): Transition {
	const list = listIn(ui, seat);
	const struck = entry.ruling === 'struck' ? list.findIndex(({word}) => word === entry.word) : -1;
	const [cleared] = show(withGuess(ui, ''), {name: 'list', seat, selected: struck < 0 ? undefined : struck});
	if (entry.word === '' || (entry.word === retyping && !entry.ruling)) return actAll(cleared, seat, []);
	const replaced: Intent[] = retyping && retyping !== entry.word && struck < 0 ? [{type: 'erase', word: retyping}] : [];
	return actAll(cleared, seat, [...replaced, ...intentsFor(entry, list)]);
}

/** After the last list comes the question whether all are done. */
function move(ui: UiState, seat: number, by: 1 | -1): Transition {
	const people = peopleOf(viewIn(ui));
	const next = people[Math.max(0, people.indexOf(seat) + by)];
	const onward: Screen = next === undefined ? {name: 'lists-done', selected: 0} : {name: 'list', seat: next};
	return show(withoutAnswer(withGuess(ui, '')), onward);
}

/** The mark for striking, alone, is for the last word. */
function submit(ui: UiState, screen: Screen<'list'>, typed: string): Transition {
	if (meansQuit(typed)) return move(ui, screen.seat, 1);
	const whole = typed === STRIKE ? typed + (listIn(ui, screen.seat).at(-1)?.word ?? '') : typed;
	return enter(ui, screen, readEntry(whole, viewIn(ui).rules));
}

/** A paste is whole words, and a `q` in it goes on to the next list. */
function paste(ui: UiState, text: string): Transition {
	if (text.length > MAX_PASTED_GUESSES_LENGTH) return refusePaste(ui, MAX_PASTED_GUESSES_LENGTH);
	const take = (ui: UiState, typed: string) => {
		const screen = topScreen(ui);
		return screen?.name === 'list' ? submit(ui, screen, typed) : stay(ui);
	};
	return splitGuesses(ui.play!.draft.text + text).reduce(
		(done, typed) => andThen(done, ui => take(ui, typed)),
		stay(ui),
	);
}

export function updateList(screen: Screen<'list'>, ui: UiState, event: ListEvent): Transition {
	const {seat} = screen;
	const {text} = ui.play!.draft;
	const entry = entryAt(ui, screen);
	switch (event.name) {
		case 'submit':
			return text === '' ? stay(ui) : submit(ui, screen, text);
		case 'move':
			return andThen(submit(ui, screen, meansQuit(text) ? '' : text), ui => move(ui, seat, event.by));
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
			return show(withGuess(ui, entry!.word), {name: 'list', seat, retyping: entry!.word});
		case 'cancel':
			return show(withGuess(ui, ''), {name: 'list', seat});
		case 'erase':
			return actAll(show(ui, {name: 'list', seat})[0], seat, [{type: 'erase', word: entry!.word}]);
	}
}
