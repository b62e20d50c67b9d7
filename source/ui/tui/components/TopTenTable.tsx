import {Text} from 'ink';
import {range} from '../../../core/numbers.ts';
import {MAX_INITIALS, type ScoreEntry, TABLE_SIZE} from '../../../core/profile/top-ten.ts';
import {upper} from '../../text/phrases.ts';
import {fit} from '../columns.ts';
import {inside, Panel} from './Panel.tsx';
import {Tint} from './Tint.tsx';

type Props = {title: string; entries: readonly ScoreEntry[]; own?: number; width: number};

export function TopTenTable({title, entries, own, width}: Props) {
	// Some scripts take two columns a letter.
	const initialsWidth = entries.some(({initials}) => /[^ -~]/.test(initials)) ? 2 * MAX_INITIALS : MAX_INITIALS;
	const row = (place: number, {initials, score, date, bestWord}: ScoreEntry) =>
		`${place === own ? '›' : ' '}${String(place + 1).padStart(2)} ${fit(initials, initialsWidth)} ${String(score).padStart(4)}  ${date}  ${upper(bestWord)}`;
	return (
		<Panel title={title} width={width}>
			{range(TABLE_SIZE).map(place =>
				entries[place] ? (
					<Text key={place}>
						<Tint tone={place === own ? 'accent' : undefined} bold={place === own} inverse={place === own}>
							{fit(row(place, entries[place]), inside(width))}
						</Tint>
					</Text>
				) : (
					<Tint key={place} tone="line">{` ${String(place + 1).padStart(2)} ···`}</Tint>
				),
			)}
		</Panel>
	);
}
