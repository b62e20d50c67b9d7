import {Text} from 'ink';
import {directions, scoringRules} from '../../text/game-text.ts';
import {acting, BACK, on} from '../bindings.ts';
import {Panel} from '../components/Panel.tsx';
import {Tint} from '../components/Tint.tsx';
import type {ScreenKind} from '../screen.ts';
import {helpRows} from './play-keys.ts';

const WIDTH = 78;

export const helpKind: ScreenKind<'help'> = {
	heading: ({rules}, ui) =>
		ui.room?.view.stage === 'playing' ? 'The round goes on while you read this.' : directions(rules),
	keys: ({resumes}) => [on(['escape', 'enter', '?'], 'back', resumes ? acting('resume') : BACK)],
	Body: ({screen: {rules}}) => (
		<>
			<Panel title="Rules" width={WIDTH}>
				<Text>Tiles touch across, down and diagonally. A wrong guess costs nothing.</Text>
				<Text>{scoringRules(rules).join('\n')}</Text>
			</Panel>
			<Panel title="Keys" width={WIDTH}>
				{helpRows(rules).map(([label, does]) => (
					<Text key={label}>
						<Tint tone="accent" bold>
							{label.padEnd(16)}
						</Tint>
						{does}
					</Text>
				))}
			</Panel>
		</>
	),
};
