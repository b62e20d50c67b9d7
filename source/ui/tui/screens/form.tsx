import {Box, Text} from 'ink';
import {wrap} from '../../../core/numbers.ts';
import {type Bindings, fieldKeys, listKeys, sideKeys} from '../bindings.ts';
import {fit, wrapped} from '../columns.ts';
import {Field} from '../components/Field.tsx';
import {inside, Panel} from '../components/Panel.tsx';
import {Tint} from '../components/Tint.tsx';
import type {Tone} from '../theme.ts';

/** One row of a form. Its changes give the form's next value. */
export type Row<Value> = {
	label: string;
	shown: string;
	about: string;
	step?(by: 1 | -1): Value;
	text?: {value: string; accept(text: string): string | undefined; change(text: string): Value};
};

/** A row that steps through a list. A value from outside the list, such as a flag's, leads to its first. */
export function cycle<Item, Value>(items: readonly Item[], current: Item, change: (item: Item) => Value) {
	return (by: 1 | -1) => change(items[items.includes(current) ? wrap(items.indexOf(current) + by, items.length) : 0]!);
}

export function formKeys<Value>(
	rows: Row<Value>[],
	selected: number,
	show: (value: Value | undefined, selected: number) => void,
): Bindings {
	const {text, step} = rows[selected]!;
	return [
		text && fieldKeys(text.value, text.accept, typed => show(text.change(typed), selected)),
		listKeys({selected, length: rows.length, wraps: true, does: 'move'}, index => show(undefined, index)),
		step && sideKeys('change', by => show(step(by), selected)),
	];
}

const WIDTH = 60;
const LABEL_WIDTH = 16;

type Props<Value> = {title: string; rows: Row<Value>[]; selected: number; problem?: string};

export function Form<Value>({title, rows, selected, problem}: Props<Value>) {
	const tone: Tone = problem ? 'bad' : 'muted';
	return (
		<>
			<Panel title={title} width={WIDTH}>
				<Box flexDirection="column" paddingY={rows.length <= 12 ? 1 : 0}>
					{rows.map(({label, shown, step, text}, index) => {
						const active = index === selected;
						const [less, more] = active && step ? ['‹ ', ' ›'] : ['  ', '  '];
						return (
							<Text key={label} wrap="truncate">
								<Tint tone={active ? 'accent' : undefined} bold={active} inverse={active}>
									{fit(` ${active ? '›' : ' '} ${label}`, LABEL_WIDTH + 3)}
								</Tint>
								<Text bold={active}>
									{`  ${less}${shown}`}
									{text && <Field value={text.value} active={active} />}
									{more}
								</Text>
							</Text>
						);
					})}
				</Box>
			</Panel>
			<Box height={2} width={inside(WIDTH)}>
				<Tint tone={tone}>
					{wrapped(problem ? `✗ ${problem}` : rows[selected]!.about, inside(WIDTH), 2).join('\n')}
				</Tint>
			</Box>
		</>
	);
}
