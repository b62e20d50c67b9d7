import {Text} from 'ink';
import {type Choice, Choices} from './Choices.tsx';
import {Gap, Paragraph} from './Tint.tsx';

type Props = {question: string; consequence: string; choices: readonly Choice[]; selected: number; width: number};

export const Question = ({question, consequence, choices, selected, width}: Props) => (
	<>
		<Text bold>{question}</Text>
		<Paragraph text={consequence} width={width - 2} rows={3} tone="muted" />
		<Gap />
		<Choices choices={choices} selected={selected} />
	</>
);
