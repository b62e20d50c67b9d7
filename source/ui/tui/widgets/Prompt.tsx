import {Text} from 'ink';
import type {ReactNode} from 'react';
import type {Field} from '../field.ts';
import {TextField} from './TextField.tsx';
import {Tint} from './Tint.tsx';

/** The line on which words and boards are typed. Its children follow the text. */
export const Prompt = ({field, width, children}: {field: Field; width: number; children?: ReactNode}) => (
	<Text wrap="truncate-start">
		<Tint tone="accent" bold>
			{'› '}
		</Tint>
		<Text bold>
			<TextField field={field} width={width - 2} />
		</Text>
		{children}
	</Text>
);
