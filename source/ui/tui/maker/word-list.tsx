// Where a list of words is typed or pasted, and corrected, for the maker, a table or a room.

import {Box, Text} from 'ink';
import {printable} from '../../../core/game/players.ts';
import {PLAYED_LIST_LIMITS} from '../../../core/game/word-list.ts';
import {checkedWords, MAKER_LIMITS} from '../../../core/maker/given-words.ts';
import {clamp, range} from '../../../core/numbers.ts';
import type {Language} from '../../../core/words/language.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {textOf} from '../../terminal/keys.ts';
import {listFaultText} from '../../text/maker.ts';
import {layoutLine, readingLines} from '../../text/word-list.ts';
import {changing, doing, fieldKeys, on} from '../bindings.ts';
import type {Transition, UntimedEvent} from '../events.ts';
import {EMPTY_FIELD, replaceText, upTo} from '../field.ts';
import {type OwnEvent, own, type ScreenKind, type ScreenProps} from '../screen.ts';
import type {Screen, ScreenData} from '../screen-data.ts';
import {topScreen, type UiState} from '../state.ts';
import {andThen, back, open, send, show, stay} from '../transitions.ts';
import {fit, widthOf, wrapped} from '../widgets/columns.ts';
import type {Row} from '../widgets/form.tsx';
import {bodyRows, widthWithin} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {Prompt} from '../widgets/TextField.tsx';
import {Selectable, Tint} from '../widgets/Tint.tsx';
import {makerScreen} from './maker.tsx';

const MAX_TYPED = 500;

export const wordListScreen = (
	use: ScreenData['word-list']['use'],
	language: Language,
	texts: readonly string[] = [],
): Screen => ({
	name: 'word-list',
	use,
	language,
	texts,
	field: EMPTY_FIELD,
	notes: [],
});

/** The row of a set-up that leads here. */
export const wordListRow = ({wordList: {row}, count}: Catalogue, length: number, opens?: Screen): Row<never> => ({
	opens,
	label: row.label(),
	shown: length > 0 ? count.words({count: length}) : row.none(),
	about: row.about(),
});

/** Takes in what was typed or pasted, once it has been read. */
export function takeReading(ui: UiState, {task, reading, better}: UntimedEvent & {type: 'list-read'}): Transition {
	const screen = topScreen(ui);
	if (screen?.name !== 'word-list') return stay(ui);
	const {say} = ui;
	const {layout} = reading;
	// The maker has a row for the language, so the one that fits is chosen there at once.
	const language = (task.choosesLanguage && better) || screen.language;
	return show(ui, {
		...screen,
		language,
		texts: [...new Set([...task.before, ...reading.texts])].slice(0, MAKER_LIMITS.words + 1),
		selected: undefined,
		field: replaceText(screen.field, ''),
		problem: undefined,
		otherReading: layout && {
			...task,
			column: layout.column === 'all' ? 1 : layout.column < layout.columns ? layout.column + 1 : 'all',
		},
		notes: [
			...(better
				? [say.wordList[language === better ? 'languageChosen' : 'languageFits']({language: better.name})]
				: []),
			...(layout ? [layoutLine(say, layout)] : []),
			...readingLines(say, reading, language),
		],
	});
}

function goOn(screen: Screen<'word-list'>, ui: UiState): Transition {
	const {use, texts, language} = screen;
	// The size is chosen afterwards, so here a word must only fit the largest board.
	const checked = checkedWords(texts, {size: 6, language, ...(use !== 'maker' && {limits: PLAYED_LIST_LIMITS})});
	if (!checked.ok && (use === 'maker' || checked.fault.code !== 'no-words'))
		return show(ui, {...screen, problem: listFaultText(ui.say, checked.fault)});
	if (use === 'maker') return open(ui, makerScreen(ui, texts, language));
	return andThen(back(ui), ui => {
		const below = topScreen(ui);
		return below?.name === 'setup'
			? show(ui, {...below, list: texts, problem: undefined})
			: send(ui, {type: 'configure', list: texts});
	});
}

function WordList({screen: {texts, selected, field, notes, problem}, ui}: ScreenProps<'word-list'>) {
	const {say, window} = ui;
	const width = widthWithin(window, 100);
	const room = inside(width);
	const remarks = (problem ? [`✗ ${problem}`] : notes.length > 0 ? notes : [say.wordList.about()]).flatMap(note =>
		wrapped(note, room, 3),
	);
	const remarkRows = Math.min(remarks.length, Math.max(2, bodyRows(window) >> 2));
	const most = bodyRows(window) - remarkRows - 3;
	const cell = Math.min(room, 2 + Math.max(10, ...texts.map(text => widthOf(text))));
	const columns = Math.floor(room / cell);
	const rows = clamp(Math.ceil(texts.length / columns), Math.min(5, most), most);
	const first = rows * Math.max(0, Math.floor((selected ?? texts.length - 1) / rows) - columns + 1);
	return (
		<>
			<Panel title={say.wordList.row.label()} note={say.count.words({count: texts.length})} width={width} tone="cool">
				{range(rows).map(row => (
					<Text key={row} wrap="truncate">
						{range(columns).map(column => {
							const index = first + column * rows + row;
							return (
								<Selectable key={column} selected={index === selected}>
									{fit(`${index === selected ? '›' : ' '}${printable(texts[index] ?? '')}`, cell)}
								</Selectable>
							);
						})}
					</Text>
				))}
			</Panel>
			<Box width={room}>
				<Prompt field={field} width={room} />
			</Box>
			{remarks.slice(0, remarkRows).map((line, row) => (
				<Tint key={row} tone={problem ? 'bad' : notes.length > 0 ? 'warm' : 'muted'}>
					{fit(line, room)}
				</Tint>
			))}
		</>
	);
}

export const wordListKind: ScreenKind<'word-list', OwnEvent<'done' | 'leave'>> = {
	heading: ({use}, {say}) =>
		use === 'maker' ? [say.makerScreen.heading(), say.makerScreen.headingShort()] : say.wordList.heading(),
	keys({use, texts, selected, field, language, otherReading}, {say}) {
		const {keys} = say.wordList;
		const reading = (text: string) =>
			doing({type: 'read-list', text, language, before: texts, choosesLanguage: use === 'maker'});
		const word = selected === undefined ? undefined : texts[selected];
		const without = {
			texts: texts.filter(text => text !== word),
			otherReading: undefined,
			problem: undefined,
			selected: undefined,
		};
		const select = (index: number) => changing({selected: index < texts.length ? Math.max(0, index) : undefined});
		return [
			word !== undefined && on('enter', keys.correct(), changing({...without, field: replaceText(field, word)})),
			word !== undefined &&
				on(
					['delete', 'backspace'],
					say.keys.remove(),
					changing({...without, selected: Math.min(selected ?? 0, texts.length - 2)}),
				),
			word === undefined &&
				(field.text.trim() === ''
					? on('enter', keys.next(), own('done'))
					: on('enter', keys.add(), reading(field.text))),
			texts.length > 0 && {
				keys: ['up', 'down'],
				footer: ['↑↓', say.keys.move()],
				event: ({name}) => select((selected ?? texts.length) + (name === 'up' ? -1 : 1)),
			},
			otherReading && on('tab', keys.column(), doing(otherReading)),
			on('escape', say.keys.back(), word === undefined ? own('leave') : changing({selected: undefined})),
			{keys: ['paste'], event: key => reading(field.text + (('withTabs' in key && key.withTabs) || textOf(key)))},
			fieldKeys(),
		];
	},
	focus: (screen, ui) => ({
		field: screen.field,
		accept: upTo(MAX_TYPED),
		put: field => show(ui, {...screen, field, selected: undefined, problem: undefined}),
	}),
	update: (screen, ui, {name}) =>
		name === 'done' ? goOn(screen, ui) : back(screen.use === 'maker' ? {...ui, makerList: screen} : ui),
	Body: WordList,
};
