import {range, wrap} from '../../../core/numbers.ts';
import {MAX_INITIALS, type ScoreEntry, TABLE_SIZE} from '../../../core/records/top-ten.ts';
import {friendlyTableTitle, isDailyTable} from '../../text/top-ten.ts';
import {changing, sideKeys} from '../bindings.ts';
import {BigText, headlineIn} from '../widgets/BigText.tsx';
import {fit, widthOf} from '../widgets/columns.ts';
import {bodyRows, scrollTop, widthWithin} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {useSay} from '../widgets/say.ts';
import {Paragraph, Selectable, Tint} from '../widgets/Tint.tsx';
import {Pager} from './Pager.tsx';
import {recordsTab} from './tabs.tsx';

type Props = {
	title: string;
	entries: readonly ScoreEntry[];
	language?: string;
	own?: number;
	width: number;
	rows?: number;
};

/** A top ten. With fewer than ten rows, it shows those around the player's `own` place. */
export function TopTenTable({title, entries, language, own, width, rows = TABLE_SIZE}: Props) {
	const say = useSay();
	// Some scripts take two columns a letter.
	const initialsWidth = entries.some(({initials}) => /[^ -~]/.test(initials)) ? 2 * MAX_INITIALS : MAX_INITIALS;
	const row = (place: number, {initials, score, date, bestWord}: ScoreEntry) =>
		`${place === own ? '›' : ' '}${String(place + 1).padStart(2)} ${fit(initials, initialsWidth)} ${String(score).padStart(4)}  ${width >= 40 ? `${say.count.date({date})}  ` : ''}${say.spelledIn(bestWord, language)}`;
	const top = scrollTop(own ?? 0, TABLE_SIZE, rows);
	return (
		<Panel title={title} width={width}>
			{range(TABLE_SIZE)
				.slice(top, top + rows)
				.map(place =>
					entries[place] ? (
						<Selectable key={place} selected={place === own} tone={place === 0 ? 'accent' : undefined}>
							{fit(row(place, entries[place]), inside(width))}
						</Selectable>
					) : (
						<Tint key={place} tone="line">{` ${String(place + 1).padStart(2)} ···`}</Tint>
					),
				)}
		</Panel>
	);
}

export const scoresKind = recordsTab('scores', {
	keys: ({tables: {length}, shown}, {say}) => [
		length > 1 && sideKeys(say.recordsScreen.keys.page(), by => changing({shown: wrap(shown + by, length)})),
	],
	Body({screen: {tables, shown}, ui: {say, window}}) {
		const {scoresScreen: text} = say;
		const table = tables[shown];
		if (!table) return <Paragraph text={say.topTen.none()} width={window.columns} rows={2} />;
		const title = friendlyTableTitle(say, table.key);
		const remark =
			table.key.kind === 'custom' ? text.aboutUnranked() : isDailyTable(table.key) ? text.aboutDaily() : ' ';
		const headline = headlineIn(window, say.recordsScreen.tabs.scores());
		const width = widthWithin(window, Math.max(50, widthOf(title) + 6));
		return (
			<>
				{headline.scale > 0 && <BigText text={say.recordsScreen.tabs.scores()} tone="accent" scale={headline.scale} />}
				<Pager shown={shown} count={tables.length} width={width} height={TABLE_SIZE + 2}>
					<TopTenTable
						title={title}
						entries={table.entries}
						language={'language' in table.key ? table.key.language?.id : undefined}
						width={width}
					/>
				</Pager>
				{bodyRows(window) >= 14 && <Paragraph text={remark} width={window.columns - 2} rows={2} tone="muted" />}
			</>
		);
	},
});
