import {checkLineUp} from '../../../core/game/players.ts';
import {type RuleSetName, rulesFor} from '../../../core/game/rules.ts';
import {isMatch} from '../../../core/game/state.ts';
import {lineUpFaultText} from '../../text/faults.ts';
import {ruleSetTitle, scoringRules} from '../../text/game-text.ts';
import {on} from '../bindings.ts';
import type {Controller, Screen} from '../controller.ts';
import {sitDown} from '../sitting.ts';
import {Form, formKeys} from './form.tsx';
import {showMenu} from './menu.tsx';
import {type SetupDraft, setupRows, startingSeconds} from './setup-rows.ts';

function lastSetup({lobby: {settings}, preset}: Controller, name: RuleSetName): SetupDraft {
	const remembered = settings.setups[name];
	// A remembered minimum belongs to the remembered size.
	const resized = preset.choices.size || preset.boardsFor(name).length > 0;
	const choices = {...remembered, ...(resized && {minLength: undefined}), ...preset.choices};
	return {choices, seats: settings.seats, seconds: startingSeconds(rulesFor(name, choices))};
}

export function setupScreen(
	app: Controller,
	name: RuleSetName,
	draft = lastSetup(app, name),
	selected = 0,
	problem?: string,
): Screen {
	const {lobby, preset} = app;
	const boards = preset.boardsFor(name);
	const rules = rulesFor(name, draft.choices, boards[0]);
	const rows = setupRows(draft, rules, boards.length > 0);

	function start(): void {
		const seats = isMatch(rules) ? draft.seats.filter(seat => seat !== null) : undefined;
		const fault = seats && checkLineUp(seats);
		if (fault) {
			app.show(setupScreen(app, name, draft, selected, lineUpFaultText(fault)));
			return;
		}
		const session = lobby.start({rules, seats, boards, rotate: true, seed: preset.seed, dictionary: preset.dictionary});
		lobby.remember({
			lastPlayed: name,
			setups: {...lobby.settings.setups, [name]: draft.choices},
			...(seats && {seats}),
		});
		sitDown(app, session);
	}

	return {
		heading: () => scoringRules(rules).at(-1)!,
		keys: () => [
			...formKeys(rows, selected, (next = draft, index) => app.show(setupScreen(app, name, next, index))),
			on('enter', 'start', start),
			on('escape', 'back', () => showMenu(app, ruleSetTitle(rules))),
		],
		body: () => <Form title={ruleSetTitle(rules)} rows={rows} selected={selected} problem={problem} />,
	};
}
