import {Text} from 'ink';
import type {GameRequest} from '../../../host/setups.ts';
import {BACK, choiceKeys, launching, type Option, on} from '../bindings.ts';
import {Choices} from '../components/Choices.tsx';
import {Gap} from '../components/Tint.tsx';
import type {EventOn, ScreenKind} from '../screen.ts';

const optionsFor = (request: GameRequest): Option<EventOn<'nothing-to-practise'>>[] => [
	{label: 'Play a normal game', event: launching({type: 'casual', request})},
	{label: 'Back to the menu', event: BACK},
];

export const nothingToPractiseKind: ScreenKind<'nothing-to-practise'> = {
	heading: () => 'Practice builds boards around the common words that you keep missing.',
	keys: ({request, selected}) => [...choiceKeys(optionsFor(request), selected), on('escape', 'back', BACK)],
	Body: ({screen: {message, request, selected}}) => (
		<>
			<Text>{message}</Text>
			<Gap />
			<Choices choices={optionsFor(request)} selected={selected} />
		</>
	),
};
