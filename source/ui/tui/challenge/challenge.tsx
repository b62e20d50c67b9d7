import {decodeChallenge} from '../../../core/challenge/challenge-code.ts';
import {MAX_PASTE_LENGTH} from '../../terminal/key-decoder.ts';
import {codeFaultText} from '../../text/faults.ts';
import {plural} from '../../text/phrases.ts';
import {BACK, fieldKeys, on} from '../bindings.ts';
import {EMPTY_FIELD, replaceText, upTo} from '../field.ts';
import {joinScreen, looksLikeInvite} from '../room/join.tsx';
import {type OwnEvent, own, type ScreenKind} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import {runTask, show, stay} from '../transitions.ts';
import {widthWithin} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {TextField} from '../widgets/TextField.tsx';
import {Paragraph} from '../widgets/Tint.tsx';

const WIDTH = 72;

export const challengeScreen = (code = ''): Screen => ({
	name: 'challenge',
	field: replaceText(EMPTY_FIELD, code.replaceAll('\n', ' ')),
});

export const challengeKind: ScreenKind<'challenge', OwnEvent<'race'>> = {
	heading: () => [
		"Play a friend's board while their recorded score climbs beside yours.",
		"Race a friend's recorded round.",
	],
	keys: () => [on('enter', 'open', own('race')), {...fieldKeys(), footer: ['^U', 'clear']}, on('escape', 'back', BACK)],
	focus: ({field}, ui) => ({
		field,
		accept: upTo(MAX_PASTE_LENGTH),
		put: field => show(ui, {name: 'challenge', field}),
	}),

	update({field}, ui) {
		if (field.text.trim() === '') return stay(ui);
		const decoded = decodeChallenge(field.text, ui.languages);
		if (decoded.ok)
			return runTask(ui, {
				type: 'open-challenge',
				request: {challenge: decoded.value, dictionary: ui.preset.dictionary},
			});
		if (decoded.fault === 'not-a-code' && looksLikeInvite(field.text)) return show(ui, joinScreen(ui, field.text));
		// What comes next is a new try, and not more of the old one.
		return show(ui, {name: 'challenge', field: {...field, replaceable: true}, problem: codeFaultText(decoded.fault)});
	},

	Body({screen: {field, problem}, ui}) {
		const width = widthWithin(ui.window, WIDTH);
		const remark = field.text ? plural(field.text.length, 'character') : 'Line breaks and spaces in it do no harm.';
		return (
			<>
				<Panel title="Paste the challenge code" width={width} tone="cool">
					<TextField field={field} placeholder="BGL…" width={inside(width)} />
				</Panel>
				<Paragraph text={problem ? `✗ ${problem}` : remark} width={width} rows={3} tone={problem ? 'bad' : 'muted'} />
			</>
		);
	},
};
