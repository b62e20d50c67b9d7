import {Box, Text} from 'ink';
import {wrap} from '../../../core/numbers.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import type {WindowSize} from '../../terminal/device.ts';
import {changing, fieldKeys, listKeys, on, opening, sideKeys} from '../bindings.ts';
import type {Transition} from '../events.ts';
import {type Accept, type Field, fieldWith} from '../field.ts';
import type {Focus} from '../screen.ts';
import type {FormPlace, Screen} from '../screen-data.ts';
import {cut, fit, widthOf} from './columns.ts';
import {bodyRows, scrollTop, widthWithin} from './layout.ts';
import {inside, Panel} from './Panel.tsx';
import {useSay} from './say.ts';
import {TextField} from './TextField.tsx';
import {Paragraph, pointed, Selectable} from './Tint.tsx';

/** One row of a form. Its changes give the form's next value. */
export type Row<Value> = {
	label: string;
	shown: string;
	about: string;
	step?(by: 1 | -1): Value;
	/** For a row whose value has a screen of its own, which Right or Space opens. */
	opens?: Screen;
	/** For a row that takes no text until something is typed on it. */
	startText?(text: string): Value;
	text?: {value: string; accept: Accept; change(text: string): Value};
};

/** A row that steps through a list. A value from outside the list, such as a flag's, leads to its first. */
export function cycle<Item, Value>(items: readonly Item[], current: Item, change: (item: Item) => Value) {
	return (by: 1 | -1) => change(items[items.includes(current) ? wrap(items.indexOf(current) + by, items.length) : 0]!);
}

/** Selects a row. Its text starts as a default, which typing replaces. */
export const placeOn = <Value,>(rows: readonly Row<Value>[], selected: number): FormPlace => ({
	selected,
	field: fieldWith(rows[selected]?.text?.value ?? ''),
});

/** The row's step, if Left and Right take it. While the row's text is being edited they move the caret instead. */
const stepOf = <Value,>({step, text}: Row<Value>, field: Field) =>
	!text || field.replaceable || field.text === '' ? step : undefined;

export function formKeys<Value, Event>(
	say: Catalogue,
	rows: readonly Row<Value>[],
	{selected, field}: FormPlace,
	set: (value: Value) => Event,
	/** What else changes on moving to another row. */
	onMove = {},
) {
	const row = rows[selected]!;
	const step = stepOf(row, field);
	return [
		row.text && fieldKeys(!step),
		listKeys({selected, length: rows.length, wraps: true, does: say.keys.move()}, index =>
			changing({...placeOn(rows, index), ...onMove}),
		),
		row.opens && {
			...on(['right', 'l', 'left', 'h', ' '], undefined, opening(row.opens)),
			footer: ['→', say.keys.change()] as const,
		},
		step && sideKeys(say.keys.change(), by => set(step(by))),
	];
}

export function formFocus<Value>(
	rows: readonly Row<Value>[],
	{selected, field}: FormPlace,
	put: (field: Field, value: Value) => Transition,
): Focus | undefined {
	const text = rows[selected]?.text;
	return text && {field, accept: text.accept, put: field => put(field, text.change(field.text))};
}

const WIDTH = 60;
const NARROW_LABEL_WIDTH = 13;
const REMARK_ROWS = 3;

type FormState<Value> = {rows: readonly Row<Value>[]; place: FormPlace};

type RowsProps<Value> = FormState<Value> & {width: number; height?: number; labelWidth?: number};

export function FormRows<Value>({rows, place, width, height = rows.length, labelWidth = 16}: RowsProps<Value>) {
	const {selected, field} = place;
	const top = scrollTop(selected, rows.length, height);
	return rows.slice(top, top + height).map((row, index) => {
		const {label, text} = row;
		const active = top + index === selected;
		const [less, more] = active && stepOf(row, field) ? ['‹ ', ' ›'] : ['  ', active && row.opens ? ' ›' : ''];
		const valueWidth = width - labelWidth - 6 - more.length;
		const shown = cut(row.shown, valueWidth);
		const room = valueWidth - widthOf(shown);
		return (
			<Text key={top + index} wrap="truncate">
				<Selectable selected={active}>{fit(pointed(active, label), labelWidth + 3)}</Selectable>
				<Text bold={active}>
					{` ${less}${shown}`}
					{text && (active ? <TextField field={field} width={room} /> : cut(text.value, room))}
					{more}
				</Text>
			</Text>
		);
	});
}

type Props<Value> = FormState<Value> & {title: string; problem?: string; window: WindowSize};

/** Rows in a panel, above a remark on the selected one or the problem with it. */
export function Form<Value>({title, rows, place, problem, window}: Props<Value>) {
	const position = useSay().count.partOf({found: place.selected + 1, total: rows.length});
	const remark = problem ? `✗ ${problem}` : rows[place.selected]!.about;
	const width = widthWithin(window, WIDTH);
	const room = bodyRows(window) - 2 - REMARK_ROWS;
	const height = Math.min(rows.length, room);
	const longest = Math.max(...rows.map(({label}) => widthOf(label)));
	const labelWidth = width < WIDTH ? Math.min(longest, NARROW_LABEL_WIDTH) : longest + 2;
	return (
		<>
			<Panel title={title} note={height < rows.length ? position : undefined} width={width} tone="cool">
				<Box flexDirection="column" paddingY={room - height >= 2 ? 1 : 0}>
					<FormRows rows={rows} place={place} width={inside(width)} height={height} labelWidth={labelWidth} />
				</Box>
			</Panel>
			<Box height={REMARK_ROWS} width={inside(width)} flexDirection="column">
				<Paragraph text={remark} width={inside(width)} rows={REMARK_ROWS} tone={problem ? 'bad' : 'muted'} />
			</Box>
		</>
	);
}

export const onOrOff = ({formValues}: Catalogue, isOn: unknown) => (isOn ? formValues.on() : formValues.off());

export type Wording = {label(): string; about(): string};

/** A row's label and description, from its part of the catalogue. */
export const labelled = ({label, about}: Wording) => ({label: label(), about: about()});

/** A row that is only a text field. */
export const textRow = <Value,>(wording: Wording, text: Row<Value>['text']) => ({
	...labelled(wording),
	shown: '',
	text,
});
