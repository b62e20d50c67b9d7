import {Box, Text} from 'ink';
import {fit, widthOf} from '../columns.ts';
import {Tint} from './Tint.tsx';

export type Choice = {label: string; detail?: string};

/** A list with one entry selected, marked by an arrow as well as by colour. */
export function Choices({choices, selected}: {choices: readonly Choice[]; selected: number}) {
	const width = Math.max(...choices.map(({label}) => widthOf(label)));
	return (
		<Box flexDirection="column">
			{choices.map(({label, detail}, index) => (
				<Text key={index} wrap="truncate">
					<Tint tone={index === selected ? 'accent' : undefined} bold={index === selected} inverse={index === selected}>
						{` ${index === selected ? '›' : ' '} ${fit(label, width)} `}
					</Tint>
					{detail && <Tint tone={index === selected ? undefined : 'muted'}>{`  ${detail}`}</Tint>}
				</Text>
			))}
		</Box>
	);
}
