import {CODE_FAULT_TEXT} from '../../text/faults.ts';
import {plural} from '../../text/phrases.ts';
import {fieldKeys, on} from '../bindings.ts';
import {Field} from '../components/Field.tsx';
import {inside, Panel} from '../components/Panel.tsx';
import {Tint} from '../components/Tint.tsx';
import type {Controller, Screen} from '../controller.ts';
import {sitDown} from '../sitting.ts';
import {showMenu} from './menu.tsx';

const WIDTH = 72;

export function challengeScreen(app: Controller, code: string, problem?: string): Screen {
	function start(): void {
		if (code.trim() === '') return;
		const started = app.lobby.startChallenge(code, app.preset.dictionary);
		if (started.ok) sitDown(app, started.value);
		else app.show(challengeScreen(app, code, CODE_FAULT_TEXT[started.fault]));
	}
	const change = (text: string) => app.show(challengeScreen(app, text));
	const typing = fieldKeys(code, text => text, change);

	return {
		heading: () => "Play a friend's board while their recorded score climbs beside yours.",
		keys: () => [
			// After a refusal, a paste is a new try and not more of the old one.
			problem !== undefined && {...fieldKeys('', text => text, change), keys: ['paste']},
			on('enter', 'race', start),
			{...typing, footer: ['^U', 'clear']},
			on('escape', 'back', () => showMenu(app, 'Challenge')),
		],
		body: () => (
			<>
				<Panel title="Paste the challenge code" width={WIDTH} tone="accent">
					<Field value={code.slice(1 - inside(WIDTH)).replaceAll('\n', ' ')} placeholder="BGL…" />
				</Panel>
				{problem ? (
					<Tint tone="bad">{`✗ ${problem}`}</Tint>
				) : (
					<Tint tone="muted">
						{code ? plural(code.length, 'character') : 'Line breaks and spaces in it do no harm.'}
					</Tint>
				)}
			</>
		),
	};
}
