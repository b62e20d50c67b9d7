import {nameFault} from '../../../core/game/players.ts';
import {looksLikeSeatCode} from '../../../host/ssh-guest.ts';
import {lineUpFaultText} from '../../text/faults.ts';
import {fieldKeys, on, TO_MENU} from '../bindings.ts';
import {EMPTY_FIELD} from '../field.ts';
import {acceptName} from '../menu/seat-rows.ts';
import {type OwnEvent, own, type ScreenKind} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import {runTask, show} from '../transitions.ts';
import {Form} from '../widgets/form.tsx';

export const ARRIVAL: Screen = {name: 'arrival', field: EMPTY_FIELD};

const ROW = {
	label: 'Your name',
	shown: '',
	about: 'Coming back? Type your seat code here instead. It is printed in the terminal that you played in.',
	text: {value: '', accept: acceptName, change: (text: string) => text},
};

/** An SSH guest's first screen. */
export const arrivalKind: ScreenKind<'arrival', OwnEvent<'sit'>> = {
	heading: () => ['Welcome. Type your name and press Enter to join the room.', 'Type your name, then Enter.'],
	keys: () => [fieldKeys(false), on('enter', 'join', own('sit')), on('escape', 'leave', TO_MENU)],
	focus: (screen, ui) => ({field: screen.field, accept: acceptName, put: field => show(ui, {name: 'arrival', field})}),
	update(screen, ui) {
		const nameOrCode = screen.field.text.trim();
		const fault = looksLikeSeatCode(nameOrCode) ? undefined : nameFault(nameOrCode);
		return fault ? show(ui, {...screen, problem: lineUpFaultText(fault)}) : runTask(ui, {type: 'sit', nameOrCode});
	},
	Body: ({screen: {field, problem}, ui}) => (
		<Form title="Join the room" rows={[ROW]} place={{selected: 0, field}} problem={problem} window={ui.window} />
	),
};
