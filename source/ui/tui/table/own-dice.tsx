import {parseOwnDice} from '../../../core/board/own-dice.ts';
import type {View} from '../../../core/game/view.ts';
import {notationOf} from '../../../core/solver/scoring.ts';
import {boardFaultText} from '../../text/faults.ts';
import {BACK, fieldKeys, on} from '../bindings.ts';
import {EMPTY_FIELD, replaceText} from '../field.ts';
import {leaveKey} from '../play/pause.tsx';
import {type OwnEvent, own, type ScreenKind} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import {viewIn} from '../state.ts';
import {act, back, show} from '../transitions.ts';
import {acceptNotation, BoardEntry} from '../widgets/BoardEntry.tsx';
import {listScreen} from './list-update.ts';

export const ownDiceScreen = ({board, rules}: View): Screen => ({
	name: 'own-dice',
	field: replaceText(EMPTY_FIELD, board ? notationOf(board, rules) : ''),
});

/** Asks for the letters on the players' own dice. */
export const ownDiceKind: ScreenKind<'own-dice', OwnEvent<'give'>> = {
	heading: (_, {say}) => [say.ownDiceScreen.heading(), say.ownDiceScreen.headingShort()],
	keys: (_, ui) => [
		on('enter', ui.say.listScreen.keys.done(), own('give')),
		{...fieldKeys(), footer: ['^U', ui.say.keys.clear()]},
		viewIn(ui).board ? on('escape', ui.say.keys.back(), BACK) : leaveKey(ui),
	],
	focus: ({field}, ui) => ({field, accept: acceptNotation, put: field => show(ui, {name: 'own-dice', field})}),

	update(screen, ui) {
		const board = parseOwnDice(screen.field.text, viewIn(ui).rules.language);
		if (!board.ok) return show(ui, {...screen, problem: boardFaultText(ui.say, board.fault)});
		const [onward] = viewIn(ui).board ? back(ui) : show(ui, listScreen(viewIn(ui)));
		return act(onward, {type: 'give-board', board: board.value});
	},

	Body({screen: {field, problem}, ui}) {
		const {shape, rules} = viewIn(ui);
		const read = parseOwnDice(field.text, rules.language);
		const board = read.ok && read.value.rows >= shape.rows ? read.value : undefined;
		return <BoardEntry field={field} problem={problem} board={board} shape={shape} rules={rules} window={ui.window} />;
	},
};
