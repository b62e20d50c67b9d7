import type {Board} from '../../../core/board/board.ts';
import {formatBoard, parseBoard} from '../../../core/board/notation.ts';
import {rulesFor} from '../../../core/game/rules.ts';
import {bareQFor} from '../../../core/solver/scoring.ts';
import type {Language} from '../../../core/words/language.ts';
import {say} from '../../messages/temporary.ts';
import {textOf} from '../../terminal/keys.ts';
import {boardFaultText} from '../../text/faults.ts';
import {BACK, fieldKeys, on} from '../bindings.ts';
import {pasteInto} from '../field.ts';
import {type OwnEvent, own, type ScreenKind} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import {languageIn, type UiState} from '../state.ts';
import {runTask, show} from '../transitions.ts';
import {acceptNotation, BoardEntry} from '../widgets/BoardEntry.tsx';

const USUAL_SHAPE = {rows: 4, columns: 4};

const rulesIn = (ui: UiState, board?: Board) => rulesFor('classic', {minLength: 3, language: languageIn(ui)}, board);

const boardIn = ({field}: Screen<'solver'>, ui: UiState) =>
	parseBoard(field.text, bareQFor('length', languageIn(ui)), languageIn(ui));

/** A field has one line, and a pasted grid needs its line ends to be read, so a whole board is written anew. */
function withPaste({name, field}: Screen<'solver'>, text: string, language: Language): Screen {
	const bareQ = bareQFor('length', language);
	const board = parseBoard(text, bareQ, language);
	const written = board.ok && field.text === '' ? formatBoard(board.value, bareQ) : text.trim().replaceAll('\n', '/');
	const problem = !board.ok && text.trim().includes('\n') ? boardFaultText(say, board.fault) : undefined;
	return {name, field: pasteInto(field, written, acceptNotation), problem};
}

/** Asks for any board, to look through its words. */
export const solverKind: ScreenKind<'solver', OwnEvent<'solve'> | OwnEvent<'paste', {text: string}>> = {
	heading: () => [
		'Type or paste a board, row by row. For another size, put / between the rows.',
		'Type a board, with / between rows.',
	],
	keys: () => [
		on('enter', 'solve', own('solve')),
		{keys: ['paste'], event: key => ({...own('paste'), text: textOf(key)})},
		{...fieldKeys(), footer: ['^U', 'clear']},
		on('escape', 'back', BACK),
	],
	focus: ({field}, ui) => ({field, accept: acceptNotation, put: field => show(ui, {name: 'solver', field})}),
	update(screen, ui, event) {
		if (event.name === 'paste') return show(ui, withPaste(screen, event.text, languageIn(ui)));
		const board = boardIn(screen, ui);
		if (!board.ok) return show(ui, {...screen, problem: boardFaultText(say, board.fault)});
		return runTask(ui, {
			type: 'solve',
			board: board.value,
			rules: rulesIn(ui, board.value),
			dictionary: ui.preset.dictionary,
		});
	},
	Body({screen, ui}) {
		const read = boardIn(screen, ui);
		// Nine letters in a row are more often the start of sixteen.
		const board = read.ok && (read.value.tiles.length > 9 || screen.field.text.includes('/')) ? read.value : undefined;
		return <BoardEntry {...screen} board={board} shape={USUAL_SHAPE} rules={rulesIn(ui)} window={ui.window} />;
	},
};
