import {Text} from 'ink';
import {directions, SHARED_RULE_TEXT} from '../../text/game-text.ts';
import {on} from '../bindings.ts';
import {BigText} from '../components/BigText.tsx';
import {Gap, Tint} from '../components/Tint.tsx';
import type {ScreenKind} from '../screen.ts';
import {countdownIn, viewIn} from '../state.ts';
import {leaving} from './leave.tsx';

export const countdownKind: ScreenKind<'countdown'> = {
	heading: (_, ui) => directions(viewIn(ui).rules),
	keys: (_, ui) => [on('escape', 'leave', leaving(ui))],
	Body: ({ui}) => (
		<>
			<Text bold>{`Round ${viewIn(ui).round}`}</Text>
			<Gap />
			<BigText text={String(Math.max(1, Math.ceil(countdownIn(ui) / 1000)))} tone="accent" />
			<Gap />
			<Text>Get ready! Everyone gets the same board.</Text>
			<Tint tone="muted">{SHARED_RULE_TEXT[viewIn(ui).rules.shared]}</Tint>
		</>
	),
};
