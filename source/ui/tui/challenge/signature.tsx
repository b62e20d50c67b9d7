import {challengeCodeOf} from '../../../core/challenge/challenge-code.ts';
import {initialsIn} from '../../../core/records/settings.ts';
import {parseInitials} from '../../../core/records/top-ten.ts';
import {INITIALS_RULE} from '../../text/faults.ts';
import {BACK, fieldKeys, on} from '../bindings.ts';
import {type OwnEvent, own, type ScreenKind} from '../screen.ts';
import {type UiState, viewIn} from '../state.ts';
import {andThen, back, remember, share, show, stay} from '../transitions.ts';
import {Form} from '../widgets/form.tsx';

export const codeToShare = (ui: UiState) => ({
	about: 'A friend who pastes this into Boggle plays your board, and races your score.',
	lines: [challengeCodeOf(viewIn(ui), initialsIn(ui.settings))],
});

const ROW = {
	label: 'Your initials',
	shown: '',
	about: `${INITIALS_RULE} With none, your friend sees you as "Friend".`,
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
