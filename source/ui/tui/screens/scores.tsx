import {Text} from 'ink';
import {clamp, wrap} from '../../../core/numbers.ts';
import {NO_SCORES, tableTitle} from '../../text/score-text.ts';
import {BACK, changing, on, sideKeys} from '../bindings.ts';
import {TopTenTable} from '../components/TopTenTable.tsx';
import type {ScreenKind} from '../screen.ts';

export const scoresKind: ScreenKind<'scores'> = {
	heading: ({tables, shown}) =>
		tables.length > 1 ? `High scores · table ${shown + 1} of ${tables.length}` : 'High scores',
	keys: ({tables, shown}) => [
		tables.length > 1 && sideKeys('table', by => changing({shown: wrap(shown + by, tables.length)})),
		on(['escape', 'enter'], 'back', BACK),
	],
	Body({screen: {tables, shown}}) {
		const table = tables[shown];
		if (!table) return <Text>{NO_SCORES}</Text>;
		const title = tableTitle(table.key);
		return <TopTenTable title={title} entries={table.entries} width={clamp(title.length + 6, 50, 78)} />;
	},
};
