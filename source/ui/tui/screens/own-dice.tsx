import {BLANK, type Board} from '../../../core/board/board.ts';
import {formatBoard, MAX_NOTATION_LENGTH, TILE} from '../../../core/board/notation.ts';
import {parseOwnDice} from '../../../core/board/own-dice.ts';
import type {View} from '../../../core/game/view.ts';
import {range} from '../../../core/numbers.ts';
import {bareQFor} from '../../../core/solver/scoring.ts';
import {foldIn} from '../../../core/words/language.ts';
import {boardFaultText} from '../../text/faults.ts';
import {BACK, fieldKeys, on} from '../bindings.ts';
import {fitting} from '../columns.ts';
import {Tray} from '../components/Grid.tsx';
import {Prompt} from '../components/Prompt.tsx';
import {Paragraph} from '../components/Tint.tsx';
import {EMPTY_FIELD, replaceText} from '../field.ts';
import {bodyRows, widthWithin} from '../layout.ts';
import {type OwnEvent, own, type ScreenKind} from '../screen.ts';
import {type Screen, viewIn} from '../state.ts';
import {act, back, show} from '../transitions.ts';
import {dieSizeWithin, trayExtent} from '../tray/geometry.ts';
import {leaving} from './leave.tsx';
import {listScreen} from './list-update.ts';

const REMARK_ROWS = 3;

export const ownDiceScreen = ({board, rules}: View): Screen => ({
	name: 'own-dice',
	field: replaceText(EMPTY_FIELD, board ? formatBoard(board, bareQFor(rules.scoring, rules.language)) : ''),
});

/** The board if it can be read, and until then the letters so far, laid out row by row. */
function preview(typed: string, {shape, rules}: View): Board {
	const board = parseOwnDice(typed, rules.language);
	if (board.ok && board.value.rows >= shape.rows) return board.value;
	const tiles = foldIn(rules.language, typed).match(TILE) ?? [];
	const faces = tiles.map(tile =>
		tile === 'q' ? bareQFor(rules.scoring, rules.language) : tile.replace(/[[\]]/g, ''),
	);
	return {...shape, tiles: range(shape.rows * shape.columns).map(cell => faces[cell] ?? '')};
}

/** Asks for the letters on the players' own dice. */
export const ownDiceKind: ScreenKind<'own-dice', OwnEvent<'give'>> = {
	heading: (_, ui) =>
		fitting(
			ui.window.columns - 2,
			'Pens down. Type the letters on your dice, row by row.',
			'Type the letters on your dice.',
		),
	keys: (_, ui) => [
		on('enter', 'done', own('give')),
		{...fieldKeys(), footer: ['^U', 'clear']},
		viewIn(ui).board ? on('escape', 'back', BACK) : on('escape', 'leave', leaving(ui)),
	],
	focus: ({field}, ui) => ({
		field,
		accept: text => (text.length <= MAX_NOTATION_LENGTH ? text : undefined),
		put: field => show(ui, {name: 'own-dice', field}),
	}),

	update(screen, ui) {
		const board = parseOwnDice(screen.field.text, viewIn(ui).rules.language);
		if (!board.ok) return show(ui, {...screen, problem: boardFaultText(board.fault)});
		const [onward] = viewIn(ui).board ? back(ui) : show(ui, listScreen(viewIn(ui)));
		return act(onward, {type: 'give-board', board: board.value});
	},

	Body({screen: {field, problem}, ui}) {
		const {tiles, ...shape} = preview(field.text, viewIn(ui));
		const width = widthWithin(ui.window, 72);
		const room = {width, height: bodyRows(ui.window) - 1 - (problem ? REMARK_ROWS : 2)};
		const size = dieSizeWithin(shape, {width, height: bodyRows(ui.window) - 1 - REMARK_ROWS});
		const dice = tiles.map(tile => ({tile, state: 'plain' as const}));
		const remark = problem ? `✗ ${problem}` : `Q stands for Qu, ${BLANK} for a blank, and [Th] for two letters.`;
		return (
			<>
				{trayExtent(shape, size).height <= room.height && (
					<Tray picture={{shape, size, dice, path: [], ribbon: 'lit'}} />
				)}
				<Prompt field={field} width={width} />
				<Paragraph text={remark} width={width} rows={problem ? REMARK_ROWS : 2} tone={problem ? 'bad' : 'muted'} />
			</>
		);
	},
};
