import {Text} from 'ink';
import {sum} from '../../../core/numbers.ts';
import type {PersonStats} from '../../../core/records/people.ts';
import {PERSON_HEADINGS, personCells} from '../../text/stats-text.ts';
import {fit} from '../widgets/columns.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {Tint} from '../widgets/Tint.tsx';
import type {Extent} from '../widgets/tray/geometry.ts';

const SHORT_HEADINGS = ['Name', 'Games', 'Won', 'Round', 'Word'];

/** Beside the people: the borders and the headings. */
export const PEOPLE_CHROME_ROWS = 3;

export function PeopleTable({people, top, width, height}: {people: readonly PersonStats[]; top: number} & Extent) {
	const room = inside(width);
	const rows = height - PEOPLE_CHROME_ROWS;
	const [headings, numbers] = room >= 60 ? [PERSON_HEADINGS, [9, 7, 12]] : [SHORT_HEADINGS, [6, 4, 6]];
	const gap = room >= 60 ? 3 : 1;
	const rest = room - sum(numbers) - gap;
	const nameWidth = Math.min(24, Math.floor(rest * 0.45));
	const line = ([name, ...cells]: string[]) =>
		fit(name!, nameWidth) +
		numbers.map((each, column) => fit(cells[column]!, each, 'right')).join('') +
		' '.repeat(gap) +
		fit(cells[3]!, rest - nameWidth);
	return (
		<Panel
			title="Players"
			note={people.length > rows ? `${top + 1} to ${top + rows} of ${people.length}` : undefined}
			width={width}
			height={height}
		>
			<Tint tone="muted">{line(headings)}</Tint>
			{people.slice(top, top + rows).map(person => (
				<Text key={person.name}>{line(personCells(person))}</Text>
			))}
		</Panel>
	);
}
