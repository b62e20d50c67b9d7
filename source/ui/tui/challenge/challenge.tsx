import {challengeCodeOf, decodeChallenge} from '../../../core/challenge/challenge-code.ts';
import {initialsIn} from '../../../core/records/settings.ts';
import {parseInitials} from '../../../core/records/top-ten.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {MAX_PASTE_LENGTH} from '../../terminal/key-decoder.ts';
import {codeFaultText} from '../../text/faults.ts';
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

/** Asks for a challenge code. */
export const challengeKind: ScreenKind<'challenge', OwnEvent<'race'>> = {
	heading: (_, {say}) => [say.challengeScreen.heading(), say.challengeScreen.headingShort()],
	keys: (_, {say}) => [
		on('enter', say.challengeScreen.openKey(), own('race')),
		{...fieldKeys(), footer: ['^U', say.keys.clear()]},
		on('escape', say.keys.back(), BACK),
	],
	focus: ({field}, ui) => ({
		field,
		accept: upTo(MAX_PASTE_LENGTH),
		put: field => show(ui, {name: 'challenge', field}),
	}),

	update({field}, ui) {
		if (field.text.trim() === '') return stay(ui);
		const decoded = decodeChallenge(field.text, ui.languages);
		const {dictionary} = ui.preset;
		if (decoded.ok) return runTask(ui, {type: 'open-challenge', request: {challenge: decoded.value, dictionary}});
		if (decoded.fault === 'not-a-code' && looksLikeInvite(field.text)) return show(ui, joinScreen(ui, field.text));
		// The next key or paste replaces the bad code instead of adding to it.
		const problem = codeFaultText(ui.say, decoded.fault);
		return show(ui, {name: 'challenge', field: {...field, replaceable: true}, problem});
	},

	Body({screen: {field, problem}, ui}) {
		const phrases = ui.say.challengeScreen;
		const width = widthWithin(ui.window, WIDTH);
		const remark = field.text ? phrases.length({count: field.text.length}) : phrases.spacesAllowed();
		return (
			<>
				<Panel title={phrases.title()} width={width} tone="cool">
					<TextField field={field} placeholder="BGL…" width={inside(width)} />
				</Panel>
				<Paragraph text={problem ? `✗ ${problem}` : remark} width={width} rows={3} tone={problem ? 'bad' : 'muted'} />
			</>
		);
	},
};

export const codeToShare = (ui: UiState) => ({
	about: ui.say.challengeScreen.aboutCode(),
	lines: [challengeCodeOf(viewIn(ui), initialsIn(ui.settings))],
});

const initialsRow = ({signatureScreen: {initials}, playerFaults, game}: Catalogue) => ({
	label: initials.label(),
	shown: '',
	about: initials.about({rule: playerFaults.initials(), name: game.friend()}),
	text: {value: '', accept: parseInitials, change: (text: string) => text},
});

/** Asks for initials before a code is copied, if the player has never given any. */
export const signatureKind: ScreenKind<'signature', OwnEvent<'sign'>> = {
	heading: (_, {say}) => say.signatureScreen.heading(),
	keys: (_, {say}) => [
		fieldKeys(),
		on('enter', say.signatureScreen.copyKey(), own('sign')),
		on('escape', say.keys.back(), BACK),
	],
	focus: ({field}, ui) => ({field, accept: parseInitials, put: field => show(ui, {name: 'signature', field})}),
	update: ({field: {text}}, ui) =>
		andThen(text === '' ? stay(ui) : remember(ui, {initials: text}), ui => share(back(ui)[0], codeToShare(ui))),
	Body: ({screen: {field}, ui: {say, window}}) => (
		<Form title={say.signatureScreen.title()} rows={[initialsRow(say)]} place={{selected: 0, field}} window={window} />
	),
};
