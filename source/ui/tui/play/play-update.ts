import {rotate} from '../../../core/board/board.ts';
import {meansQuit} from '../../../core/game/judge.ts';
import {ownRules, type View} from '../../../core/game/view.ts';
import {foldIn} from '../../../core/words/language.ts';
import {MAX_WORD_LENGTH} from '../../../core/words/letters.ts';
import type {Mouse} from '../../terminal/keys.ts';
import {splitGuesses} from '../../text/entries.ts';
import {isLeftSaved} from '../../text/puzzle.ts';
import type {Effect, Transition} from '../events.ts';
import {pasteInto, replaceText} from '../field.ts';
import type {Focus, OwnEvent} from '../screen.ts';
import {playIn, type UiState, viewIn} from '../state.ts';
import {act, andThen, notifyNow, open, pause, refusePaste, remember, runTask, stay, withPlay} from '../transitions.ts';
import {placeAt} from '../widgets/tray/geometry.ts';
import {boardAreas} from './board-areas.ts';
import {type DraftAction, reduceDraft} from './draft.ts';

export type PlayEvent =
	| OwnEvent<'submit' | 'recall' | 'help' | 'counts'>
	| OwnEvent<'draft', {action: DraftAction}>
	| OwnEvent<'point', {mouse: Mouse}>
	| OwnEvent<'page', {by: number}>
	| OwnEvent<'paste', {text: string}>;

/** About 1,500 words. Judging many more at once would freeze the screen. */
export const MAX_PASTED_GUESSES_LENGTH = 10_000;

/** Folds typed text into capitals. It keeps one letter too many, so that the guess is refused as too long. */
export const guessAccepter = (ui: UiState) => (text: string) =>
	[...ui.say.upper(foldIn(viewIn(ui).rules.language, text))].slice(0, MAX_WORD_LENGTH + 1).join('');

export function editDraft(ui: UiState, action: DraftAction): UiState {
	const {draft, view} = playIn(ui);
	return view.board ? withPlay(ui, {draft: reduceDraft(draft, action, view.board, ui.say)}) : ui;
}

export const withGuess = (ui: UiState, text: string) =>
	editDraft(ui, {type: 'type', field: replaceText(playIn(ui).draft.field, guessAccepter(ui)(text))});

export const isGuessing = ({phase}: View) => phase === 'playing' || phase === 'overtime';

export const draftFocus = (ui: UiState): Focus => ({
	field: playIn(ui).draft.field,
	accept: guessAccepter(ui),
	put: field => stay(editDraft(ui, {type: 'type', field})),
});

export const guessFocus = (ui: UiState) => (isGuessing(viewIn(ui)) ? draftFocus(ui) : undefined);

function submit(ui: UiState): Transition {
	const {text, pointing} = playIn(ui).draft;
	if (text === '') return stay(ui);
	const cleared = withGuess(ui, '');
	if (meansQuit(text) && !pointing)
		return isLeftSaved(viewIn(ui)) ? runTask(cleared, {type: 'menu'}) : act(cleared, {type: 'end'});
	return act(withPlay(cleared, {lastGuess: text, unanswered: ui.sent + 1}), {type: 'guess', word: text});
}

/** Types pasted text, submitting a word at each separator. No character in it is a shortcut. */
function paste(before: UiState, text: string): Transition {
	if (text.length > MAX_PASTED_GUESSES_LENGTH) return refusePaste(before, MAX_PASTED_GUESSES_LENGTH);
	let ui = before;
	const effects: Effect[] = [];
	for (const [index, word] of splitGuesses(text).entries()) {
		if (index > 0) {
			const [submitted, sends] = submit(ui);
			ui = submitted;
			effects.push(...sends);
		}
		if (playIn(ui).ending || ui.loading) break;
		ui = editDraft(ui, {type: 'type', field: pasteInto(playIn(ui).draft.field, word, guessAccepter(ui))});
	}
	return [ui, effects];
}

function point(ui: UiState, {action, x, y}: Mouse): Transition {
	const {draft, view} = playIn(ui);
	if (action === 'release') return draft.releaseSubmits ? submit(ui) : stay(ui);
	const grid = rotate(view.shape, draft.quarterTurns);
	const {size, board} = boardAreas(ui);
	const place = placeAt(grid, size, x - board.x, y - board.y, action === 'drag');
	const cell = place === undefined ? undefined : grid.cells[place];
	return stay(cell === undefined ? ui : editDraft(ui, {type: action, cell}));
}

export function updatePlay(ui: UiState, event: PlayEvent): Transition {
	switch (event.name) {
		case 'submit':
			return submit(ui);
		case 'recall':
			return stay(withGuess(ui, playIn(ui).lastGuess));
		case 'draft':
			return stay(editDraft(ui, event.action));
		case 'page':
			return stay(withPlay(ui, {page: playIn(ui).page + event.by}));
		case 'counts':
			return viewIn(ui).puzzle
				? stay(notifyNow(ui, ui.say.puzzlePanel.countsShown()))
				: remember(ui, {lengthCounts: !ui.settings.lengthCounts});
		case 'point':
			return point(ui, event.mouse);
		case 'paste':
			return paste(ui, event.text);
		case 'help': {
			const [paused, effects] = pause(ui);
			return andThen([paused, effects], ui =>
				open(ui, {name: 'help', rules: ownRules(viewIn(ui)), top: 0, resumes: effects.length > 0}),
			);
		}
	}
}
