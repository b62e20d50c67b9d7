import {nameFault} from '../../../core/game/players.ts';
import {looksLikeSeatCode} from '../../../host/network.ts';
import {lineUpFaultText} from '../../text/faults.ts';
import {fieldKeys, on, TO_MENU} from '../bindings.ts';
import {EMPTY_FIELD} from '../field.ts';
import {acceptName} from '../menu/seat-rows.ts';
import {nameRow} from '../room/join.tsx';
import {type OwnEvent, own, type ScreenKind} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import {runTask, show} from '../transitions.ts';
import {Form} from '../widgets/form.tsx';
export const ARRIVAL: Screen = {name: 'arrival', field: EMPTY_FIELD};

/** An SSH guest's first screen. */
export const arrivalKind: ScreenKind<'arrival', OwnEvent<'sit'>> = {
	heading: (_, {say}) => [say.arrivalScreen.heading(), say.arrivalScreen.headingShort()],
	keys: (_, {say}) => [
		fieldKeys(false),
		on('enter', say.joinScreen.joinKey(), own('sit')),
		on('escape', say.keys.leave(), TO_MENU),
	],
	focus: (screen, ui) => ({field: screen.field, accept: acceptName, put: field => show(ui, {name: 'arrival', field})}),
	update(screen, ui) {
		const nameOrCode = screen.field.text.trim();
		const fault = looksLikeSeatCode(nameOrCode) ? undefined : nameFault(nameOrCode);
		return fault
			? show(ui, {...screen, problem: lineUpFaultText(ui.say, fault)})
			: runTask(ui, {type: 'sit', nameOrCode});
	},
	Body: ({screen: {field, problem}, ui: {say, window}}) => (
		<Form title={say.arrivalScreen.title()} rows={[nameRow(say)]} place={{selected: 0, field}} {...{problem, window}} />
	),
};
