import {Text, Transform} from 'ink';
import TextInput from 'ink-text-input';
import {createContext, type ReactNode, useContext, useLayoutEffect, useSyncExternalStore} from 'react';
import {FieldDriver} from '../../terminal/ink/field-driver.ts';
import type {Field} from '../field.ts';
import {widthOf} from './columns.ts';
import {Tint} from './Tint.tsx';

/** Where a field's keys come from, and where its changes go. Without one, a field is only drawn. */
export const TextInputContext = createContext({driver: new FieldDriver(), onChange(_text: string) {}});

type Props = {field: Field; placeholder?: string; width?: number};

const CARET = /\x1b\[7m.*?\x1b\[27m/;

/** The part of a long line that has the caret in it. */
function aroundCaret(line: string, width: number): string {
	const {0: caret = '', index = line.length} = CARET.exec(line) ?? {};
	const before = [...line.slice(0, index).slice(-width)];
	const after = [...line.slice(index + caret.length).slice(0, width)];
	const shown = () => before.join('') + caret + after.join('');
	while (widthOf(shown()) > width && before.length + after.length > 0) after.pop() ?? before.shift();
	return shown();
}

function Input({field, placeholder}: Props) {
	const {driver, onChange} = useContext(TextInputContext);
	useSyncExternalStore(driver.subscribe, driver.renders);
	useLayoutEffect(() => driver.mounted(), [driver]);
	return <TextInput value={field.text} placeholder={placeholder} onChange={onChange} />;
}

/** The field that has the keyboard. A screen shows at most one. A default is underlined, as typing will replace it. */
export function TextField({field, placeholder, width = Infinity}: Props) {
	return (
		<Text wrap="truncate-start" underline={field.replaceable}>
			<Transform transform={line => (field.text.length < width / 2 ? line : aroundCaret(line, width))}>
				<Input key={field.revision} field={field} placeholder={placeholder} />
			</Transform>
		</Text>
	);
}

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
