import {challengeCodeOf, decodeChallenge} from '../../../core/challenge/challenge-code.ts';
import {initialsIn} from '../../../core/records/settings.ts';
import {parseInitials} from '../../../core/records/top-ten.ts';
import {say} from '../../messages/temporary.ts';
import {MAX_PASTE_LENGTH} from '../../terminal/key-decoder.ts';
import {codeFaultText} from '../../text/faults.ts';
import {plural} from '../../text/format.ts';
import {BACK, fieldKeys, on} from '../bindings.ts';
import {EMPTY_FIELD, replaceText, upTo} from '../field.ts';
import {joinScreen, looksLikeInvite} from '../room/join.tsx';
import {type OwnEvent, own, type ScreenKind} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import {type UiState, viewIn} from '../state.ts';
import {andThen, back, remember, runTask, share, show, stay} from '../transitions.ts';
import {Form} from '../widgets/form.tsx';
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
		return show(ui, {
			name: 'challenge',
			field: {...field, replaceable: true},
			problem: codeFaultText(say, decoded.fault),
		});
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

export const codeToShare = (ui: UiState) => ({
	about: 'A friend who pastes this into Boggle plays your board, and races your score.',
	lines: [challengeCodeOf(viewIn(ui), initialsIn(ui.settings))],
});

const ROW = {
	label: 'Your initials',
	shown: '',
	about: `${say.playerFaults.initials()} With none, your friend sees you as "Friend".`,
	text: {value: '', accept: parseInitials, change: (text: string) => text},
};

/** Before a code is copied by a player who has never given initials. */
export const signatureKind: ScreenKind<'signature', OwnEvent<'sign'>> = {
	heading: () => 'Who is this challenge from?',
	keys: () => [fieldKeys(), on('enter', 'copy the code', own('sign')), on('escape', 'back', BACK)],
	focus: ({field}, ui) => ({field, accept: parseInitials, put: field => show(ui, {name: 'signature', field})}),
	update: ({field: {text}}, ui) =>
		andThen(text === '' ? stay(ui) : remember(ui, {initials: text}), ui => share(back(ui)[0], codeToShare(ui))),
	Body: ({screen: {field}, ui}) => (
		<Form title="Sign your challenge" rows={[ROW]} place={{selected: 0, field}} window={ui.window} />
	),
};
