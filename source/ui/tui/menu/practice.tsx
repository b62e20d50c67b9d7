import {NOTHING_TO_PRACTISE} from '../../../client/launcher.ts';
import {rulesFor} from '../../../core/game/rules.ts';
import type {GameRequest} from '../../../host/setups.ts';
import {plural} from '../../text/phrases.ts';
import {BACK, choiceKeys, launching, type Option, on, opening} from '../bindings.ts';
import type {EventOn, ScreenKind} from '../screen.ts';
import {languageIn, type UiState} from '../state.ts';
import {Choices} from '../widgets/Choices.tsx';
import {Terms} from '../widgets/Terms.tsx';
import {Gap, Paragraph} from '../widgets/Tint.tsx';
import {setupScreen} from './setup.tsx';

export const practiceRequest = (ui: UiState): GameRequest => ({
	rules: rulesFor('classic', {...ui.preset.choices, language: languageIn(ui)}),
	dictionary: ui.preset.dictionary,
});

const heading = () => ['Practice builds boards around the common words that you keep missing.', 'Practice'];

export const practiceKind: ScreenKind<'practice'> = {
	heading,
	keys: (_, ui) => [
		on('enter', 'start', launching({type: 'practice', request: practiceRequest(ui)})),
		on('escape', 'back', BACK),
	],
	Body({screen: {missed}, ui}) {
		return (
			<Terms
				headline="practice"
				call="The targets are words you missed."
				rules={practiceRequest(ui).rules}
				record={`${plural(missed, 'word')} to practise`}
				window={ui.window}
			/>
		);
	},
};

const optionsFor = (ui: UiState): Option<EventOn<'nothing-to-practise'>>[] => [
	{label: 'Play a normal game', event: opening(setupScreen(ui, 'classic'))},
	{label: 'Back to the menu', event: BACK},
];

export const nothingToPractiseKind: ScreenKind<'nothing-to-practise'> = {
	heading,
	keys: ({selected}, ui) => [...choiceKeys(optionsFor(ui), selected), on('escape', 'back', BACK)],
	Body: ({screen: {selected}, ui}) => (
		<>
			<Paragraph text={NOTHING_TO_PRACTISE} width={ui.window.columns - 2} rows={3} />
			<Gap />
			<Choices choices={optionsFor(ui)} selected={selected} />
		</>
	),
};
