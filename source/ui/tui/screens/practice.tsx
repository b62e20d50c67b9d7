import {rulesFor} from '../../../core/game/rules.ts';
import type {GameRequest} from '../../../host/setups.ts';
import {BACK, choiceKeys, launching, type Option, on} from '../bindings.ts';
import {Choices} from '../components/Choices.tsx';
import {Gap, Paragraph} from '../components/Tint.tsx';
import type {EventOn, ScreenKind} from '../screen.ts';
import {languageIn, type UiState} from '../state.ts';

export const practiceRequest = (ui: UiState): GameRequest => ({
	rules: rulesFor('classic', {...ui.preset.choices, language: languageIn(ui)}),
	dictionary: ui.preset.dictionary,
});

const optionsFor = (request: GameRequest): Option<EventOn<'nothing-to-practise'>>[] => [
	{label: 'Play a normal game', event: launching({type: 'casual', request})},
	{label: 'Back to the menu', event: BACK},
];

export const nothingToPractiseKind: ScreenKind<'nothing-to-practise'> = {
	heading: () => ['Practice builds boards around the common words that you keep missing.', 'Practice'],
	keys: ({request, selected}) => [...choiceKeys(optionsFor(request), selected), on('escape', 'back', BACK)],
	Body: ({screen: {message, request, selected}, ui}) => (
		<>
			<Paragraph text={message} width={ui.window.columns - 2} rows={3} />
			<Gap />
			<Choices choices={optionsFor(request)} selected={selected} />
		</>
	),
};
