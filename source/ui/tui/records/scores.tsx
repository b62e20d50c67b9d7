import {Text} from 'ink';
import {wrap} from '../../../core/numbers.ts';
import {friendlyTableTitle, isDailyTable, NO_SCORES} from '../../text/score-text.ts';
import {BACK, changing, on, sideKeys} from '../bindings.ts';
import type {ScreenKind} from '../screen.ts';
import {BigText, headlineIn} from '../widgets/BigText.tsx';
import {bodyRows, widthWithin} from '../widgets/layout.ts';
import {Paragraph} from '../widgets/Tint.tsx';
import {TopTenTable} from './TopTenTable.tsx';

const UNRANKED = 'Games with hints, a board that was known, or words of your own.';

export const scoresKind: ScreenKind<'scores'> = {
	heading: ({tables, shown}) =>
		tables.length > 1 ? `High scores · table ${shown + 1} of ${tables.length}` : 'High scores',
	keys: ({tables, shown}) => [
		tables.length > 1 && sideKeys('table', by => changing({shown: wrap(shown + by, tables.length)})),
		on(['escape', 'enter'], 'back', BACK),
	],
	Body({screen: {tables, shown}, ui: {window}}) {
		const table = tables[shown];
		if (!table) return <Text>{NO_SCORES}</Text>;
		const title = friendlyTableTitle(table.key, true);
		const remark =
			table.key.kind === 'custom'
				? UNRANKED
				: isDailyTable(table.key)
					? 'Classic on boards with plenty of words counts here too.'
					: ' ';
		const headline = headlineIn(window, 'top ten');
		return (
			<>
				{headline.scale > 0 && <BigText text="top ten" tone="accent" scale={headline.scale} />}
				<TopTenTable
					title={title}
					entries={table.entries}
					width={widthWithin(window, Math.max(50, title.length + 6))}
				/>
				{bodyRows(window) >= 14 && <Paragraph text={remark} width={window.columns - 2} rows={2} tone="muted" />}
			</>
		);
	},
};
