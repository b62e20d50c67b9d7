import {Text} from 'ink';
import type {Rules} from '../../../core/game/rules.ts';
import {directions, scoringRules} from '../../text/game-text.ts';
import {on} from '../bindings.ts';
import {Panel} from '../components/Panel.tsx';
import {Tint} from '../components/Tint.tsx';
import type {Screen} from '../controller.ts';
import {HELP_ROWS} from '../play-keys.ts';

const WIDTH = 78;

export function helpScreen(rules: Rules, back: () => unknown): Screen {
	return {
		heading: () => directions(rules),
		keys: () => [on('escape', 'back', back), {keys: ['enter', '?'], run: back}],
		body: () => (
			<>
				<Panel title="Rules" width={WIDTH}>
					<Text>Tiles touch across, down and diagonally. A wrong guess costs nothing.</Text>
					<Text>{scoringRules(rules).join('\n')}</Text>
				</Panel>
				<Panel title="Keys" width={WIDTH}>
					{HELP_ROWS.map(([label, does]) => (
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
}
