import {range} from '../../../core/numbers.ts';
import {MAX_INITIALS, type ScoreEntry, TABLE_SIZE} from '../../../core/records/top-ten.ts';
import {upper} from '../../text/phrases.ts';
import {fit} from '../widgets/columns.ts';
import {scrollTop} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {Selectable, Tint} from '../widgets/Tint.tsx';

type Props = {title: string; entries: readonly ScoreEntry[]; own?: number; width: number; rows?: number};

/** With fewer than ten rows, it shows those around the player's own. */
export function TopTenTable({title, entries, own, width, rows = TABLE_SIZE}: Props) {
	// Some scripts take two columns a letter.
	const initialsWidth = entries.some(({initials}) => /[^ -~]/.test(initials)) ? 2 * MAX_INITIALS : MAX_INITIALS;
	const row = (place: number, {initials, score, date, bestWord}: ScoreEntry) =>
		`${place === own ? '›' : ' '}${String(place + 1).padStart(2)} ${fit(initials, initialsWidth)} ${String(score).padStart(4)}  ${width >= 40 ? `${date}  ` : ''}${upper(bestWord)}`;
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
