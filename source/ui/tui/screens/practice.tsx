import {rulesFor} from '../../../core/game/rules.ts';
import type {GameRequest} from '../../../host/setups.ts';
import {BACK, choiceKeys, type Option, on, opening} from '../bindings.ts';
import {Choices} from '../components/Choices.tsx';
import {Gap, Paragraph} from '../components/Tint.tsx';
import type {EventOn, ScreenKind} from '../screen.ts';
import {languageIn, type UiState} from '../state.ts';
import {setupScreen} from './setup.tsx';

export const practiceRequest = (ui: UiState): GameRequest => ({
	rules: rulesFor('classic', {...ui.preset.choices, language: languageIn(ui)}),
	dictionary: ui.preset.dictionary,
});

const optionsFor = (ui: UiState): Option<EventOn<'nothing-to-practise'>>[] => [
	{label: 'Play a normal game', event: opening(setupScreen(ui, 'classic'))},
	{label: 'Back to the menu', event: BACK},
];

export const nothingToPractiseKind: ScreenKind<'nothing-to-practise'> = {
	heading: () => ['Practice builds boards around the common words that you keep missing.', 'Practice'],
	keys: ({selected}, ui) => [...choiceKeys(optionsFor(ui), selected), on('escape', 'back', BACK)],
	Body: ({screen: {message, selected}, ui}) => (
		<>
			<Paragraph text={message} width={ui.window.columns - 2} rows={3} />
			<Gap />
			<Choices choices={optionsFor(ui)} selected={selected} />
		</>
	),
};
