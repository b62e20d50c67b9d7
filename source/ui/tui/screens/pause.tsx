import {Text} from 'ink';
import {isMatch} from '../../../core/game/rules.ts';
import {peopleOf} from '../../../core/game/state.ts';
import {totalPoints} from '../../../core/game/tally.ts';
import {clockFace, plural, points} from '../../text/phrases.ts';
import {acting, choiceKeys, type Option, on, opening} from '../bindings.ts';
import {BigText} from '../components/BigText.tsx';
import {Choices} from '../components/Choices.tsx';
import {Gap} from '../components/Tint.tsx';
import type {EventOn, ScreenKind} from '../screen.ts';
import {type UiState, viewIn} from '../state.ts';
import {leaving} from './leave.tsx';

const optionsIn = (ui: UiState): Option<EventOn<'pause'>>[] => [
	{label: 'Resume', event: acting('resume')},
	{label: peopleOf(viewIn(ui)).length > 1 ? 'End your turn' : 'End the round', event: acting('end')},
	{label: 'Leave, with the game saved', event: leaving(ui)},
];

export const pauseKind: ScreenKind<'pause'> = {
	heading: () => 'Paused. The board is hidden and the clock stands still.',
	keys: ({selected}, ui) => [
		...choiceKeys(optionsIn(ui), selected),
		on('escape', 'resume', acting('resume')),
		on('?', 'help', opening({name: 'help', rules: viewIn(ui).rules})),
	],
	Body({screen, ui}) {
		const {rules, words, remaining, players, seat} = viewIn(ui);
		const progress = [
			...(isMatch(rules) ? [players[seat]!.name] : []),
			points(totalPoints(words)),
			plural(words.length, 'word'),
			...(remaining === null ? [] : [`${clockFace(remaining)} left`]),
		];
		return (
			<>
				<BigText text="paused" tone="accent" />
				<Gap />
				<Text>{progress.join(' · ')}</Text>
				<Gap />
				<Choices choices={optionsIn(ui)} selected={screen.selected} />
			</>
		);
	},
};
