import type {Board} from '../../../core/board/board.ts';
import {formatBoard, parseBoard} from '../../../core/board/notation.ts';
import {rulesFor} from '../../../core/game/rules.ts';
import {bareQFor} from '../../../core/solver/scoring.ts';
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

/** Pastes into the field. A pasted grid has several lines and the field only one, so it is rewritten on one line. */
function withPaste({name, field}: Screen<'solver'>, text: string, ui: UiState): Screen {
	const language = languageIn(ui);
	const bareQ = bareQFor('length', language);
	const board = parseBoard(text, bareQ, language);
	const written =
		board.ok && field.text === '' ? formatBoard(board.value, bareQ, languageIn(ui)) : text.trim().replaceAll('\n', '/');
	const problem = !board.ok && text.trim().includes('\n') ? boardFaultText(ui.say, board.fault) : undefined;
	return {name, field: pasteInto(field, written, acceptNotation), problem};
}

/** Asks for any board, to look through its words. */
export const solverKind: ScreenKind<'solver', OwnEvent<'solve'> | OwnEvent<'paste', {text: string}>> = {
	heading: (_, {say}) => [say.solverScreen.heading(), say.solverScreen.headingShort()],
	keys: (_, {say}) => [
		on('enter', say.solverScreen.solveKey(), own('solve')),
		{keys: ['paste'], event: key => ({...own('paste'), text: textOf(key)})},
		{...fieldKeys(), footer: ['^U', say.keys.clear()]},
		on('escape', say.keys.back(), BACK),
	],
	focus: ({field}, ui) => ({field, accept: acceptNotation, put: field => show(ui, {name: 'solver', field})}),
	update(screen, ui, event) {
		if (event.name === 'paste') return show(ui, withPaste(screen, event.text, ui));
		const board = boardIn(screen, ui);
		if (!board.ok) return show(ui, {...screen, problem: boardFaultText(ui.say, board.fault)});
		const rules = rulesIn(ui, board.value);
		return runTask(ui, {type: 'solve', board: board.value, rules, dictionary: ui.preset.dictionary});
	},
	Body({screen, ui}) {
		const read = boardIn(screen, ui);
		// Nine letters with no slash are not drawn as a 3×3 board, since they are more often the start of a 4×4.
		const board = read.ok && (read.value.tiles.length > 9 || screen.field.text.includes('/')) ? read.value : undefined;
		return <BoardEntry {...screen} board={board} shape={USUAL_SHAPE} rules={rulesIn(ui)} window={ui.window} />;
	},
};
