import {Box, Text} from 'ink';
import {cut, fit, widthOf} from './columns.ts';
import {Gap, Paragraph, pointed, Selectable, Tint} from './Tint.tsx';

export type Choice = {label: string; detail?: string};

type ListProps = {choices: readonly Choice[]; selected: number; width?: number};

/** A list with one entry selected. Details are left out where they would not fit. */
export function Choices({choices, selected, width = Infinity}: ListProps) {
	const labelWidth = Math.min(width - 4, Math.max(...choices.map(({label}) => widthOf(label))));
	const room = width - labelWidth - 6;
	return (
		<Box flexDirection="column">
			{choices.map(({label, detail}, index) => (
				<Text key={index} wrap="truncate">
					<Selectable
						selected={index === selected}
					>{` ${pointed(index === selected, fit(label, labelWidth))} `}</Selectable>
					{detail && room >= 10 && (
						<Tint tone={index === selected ? undefined : 'muted'}>{`  ${cut(detail, room)}`}</Tint>
					)}
				</Text>
			))}
		</Box>
	);
}

type Props = {question: string; consequence: string; choices: readonly Choice[]; selected: number; width: number};

/** Asks the player to confirm something, and says what will follow. */
export const Question = ({question, consequence, choices, selected, width}: Props) => (
	<>
		<Text bold>{question}</Text>
		<Paragraph text={consequence} width={width - 2} rows={3} tone="muted" />
		<Gap />
		<Choices choices={choices} selected={selected} />
	</>
);
