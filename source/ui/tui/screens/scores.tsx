import {Text} from 'ink';
import {wrap} from '../../../core/numbers.ts';
import type {ScoreTable} from '../../../core/profile/top-ten.ts';
import {NO_SCORES, tableTitle} from '../../text/score-text.ts';
import {on, sideKeys} from '../bindings.ts';
import {TopTenTable} from '../components/TopTenTable.tsx';
import type {Controller, Screen} from '../controller.ts';
import {showMenu} from './menu.tsx';

export function scoresScreen(app: Controller, tables: ScoreTable[], shown = 0): Screen {
	const table = tables[shown];
	const back = () => showMenu(app, 'High scores');
	return {
		heading: () => (tables.length > 1 ? `High scores · table ${shown + 1} of ${tables.length}` : 'High scores'),
		keys: () => [
			tables.length > 1 &&
				sideKeys('table', by => app.show(scoresScreen(app, tables, wrap(shown + by, tables.length)))),
			on('enter', undefined, back),
			on('escape', 'back', back),
		],
		body: () =>
			table ? (
				<TopTenTable
					title={tableTitle(table.key)}
					entries={table.entries}
					width={Math.min(78, Math.max(50, tableTitle(table.key).length + 6))}
				/>
			) : (
				<Text>{NO_SCORES}</Text>
			),
	};
}
