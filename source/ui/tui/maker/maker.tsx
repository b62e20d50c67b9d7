import {SIZES} from '../../../core/board/board.ts';
import {findPath} from '../../../core/board/trace.ts';
import {printable} from '../../../core/game/players.ts';
import {rulesFor} from '../../../core/game/rules.ts';
import {checkedWords} from '../../../core/maker/given-words.ts';
import {challengeOfMade, codeOfMade, mostSetsOf} from '../../../core/maker/make.ts';
import {isWithin, sum, wrap} from '../../../core/numbers.ts';
import {ENGLISH, type Language} from '../../../core/words/language.ts';
import {SHEET_LISTS} from '../../print/sheet-options.ts';
import {madeLabel, PAGE_LIMITS} from '../../print/sheets.ts';
import {type Key, textOf} from '../../terminal/keys.ts';
import {listFaultText, withheldLine} from '../../text/maker.ts';
import {BACK, changing, doing, on, selectionKeys, sideKeys} from '../bindings.ts';
import {EMPTY_FIELD, upTo} from '../field.ts';
import {including, languageRow} from '../menu/setup-rows.ts';
import {type OwnEvent, own, type ScreenKind, type ScreenProps} from '../screen.ts';
import type {Screen, ScreenData} from '../screen-data.ts';
import type {UiState} from '../state.ts';
import {runTask, show} from '../transitions.ts';
import {Choices} from '../widgets/Choices.tsx';
import {fitting} from '../widgets/columns.ts';
import {cycle, Form, formFocus, formKeys, labelled, onOrOff, type Row, textRow} from '../widgets/form.tsx';
import {Grid} from '../widgets/Grid.tsx';
import {playAreas, scrollTop} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {PlayLayout} from '../widgets/PlayLayout.tsx';
import {Paragraph} from '../widgets/Tint.tsx';

type Entries = ScreenData['maker']['entries'];

const SET_COUNTS = [1, 2, 4, 6, 10, 15, 20, 25, 30, 35, 40, 50, 100];

function rowsFor(
	{say, languages}: UiState,
	{texts, entries}: Pick<Screen<'maker'>, 'texts' | 'entries'>,
): Row<Entries>[] {
	const {makerScreen: text, ruleRows} = say;
	const counts = SET_COUNTS.filter(count => count <= mostSetsOf(texts.length));
	const language = languageRow(say, languages, entries.language, (language = ENGLISH) => ({...entries, language}));
	return [
		{
			label: ruleRows.board.label(),
			shown: `${entries.size}×${entries.size}`,
			about: text.aboutSize(),
			step: cycle(SIZES, entries.size, size => ({...entries, size})),
		},
		...(language ? [language] : []),
		{
			...labelled(text.sets),
			shown: String(entries.sets),
			startText(digit) {
				const typed = [10 * (entries.typed ?? 0) + Number(digit), Number(digit)].find(count =>
					isWithin(count, {min: 1, max: mostSetsOf(texts.length)}),
				);
				return {...entries, sets: typed ?? entries.sets, typed};
			},
			step: cycle(including(counts, entries.sets), entries.sets, sets => ({...entries, sets})),
		},
		textRow(text.sheetTitle, {
			value: entries.title,
			accept: upTo(PAGE_LIMITS.title),
			change: title => ({...entries, title}),
		}),
		{
			...labelled(text.list),
			shown: text.list[entries.list](),
			step: cycle(SHEET_LISTS, entries.list, list => ({...entries, list})),
		},
		{
			...labelled(text.fullAnswers),
			shown: onOrOff(say, entries.fullAnswers),
			step: () => ({...entries, fullAnswers: !entries.fullAnswers}),
		},
	];
}

export function makerScreen({preset}: UiState, texts: readonly string[], language: Language): Screen {
	const entries = {
		size: preset.choices.size ?? 4,
		language,
		sets: 1,
		title: '',
		list: 'blanks',
		fullAnswers: false,
	} as const;
	return {name: 'maker', texts, entries, selected: 0, field: EMPTY_FIELD};
}

const digitKeys = (type: Row<Entries>['startText']) =>
	type && {keys: [...'0123456789'], event: (key: Key) => changing({entries: type(textOf(key))})};

export const makerKind: ScreenKind<'maker', OwnEvent<'make'>> = {
	heading: ({texts}, {say}) => say.makerScreen.chosen({count: texts.length}),
	keys: (screen, ui) => [
		digitKeys(rowsFor(ui, screen)[screen.selected]?.startText),
		...formKeys(ui.say, rowsFor(ui, screen), screen, entries =>
			changing({entries: {...entries, typed: undefined}, problem: undefined}),
		),
		on('enter', ui.say.makerScreen.makeKey(), own('make')),
		on('escape', ui.say.keys.back(), BACK),
	],
	focus: (screen, ui) =>
		formFocus(rowsFor(ui, screen), screen, (field, entries) =>
			show(ui, {...screen, field, entries, problem: undefined}),
		),
	update(screen, ui) {
		const {size, language, sets, title, typed: _, ...options} = screen.entries;
		const checked = checkedWords(screen.texts, {size, language});
		if (!checked.ok) return show(ui, {...screen, problem: listFaultText(ui.say, checked.fault)});
		const rules = rulesFor('classic', {size, language});
		return runTask(ui, {
			type: 'make',
			words: checked.value,
			rules,
			sets,
			options: {...options, title: title.trim() || undefined},
			seed: ui.preset.seed,
		});
	},
	Body: ({screen, ui}) => (
		<Form
			title={ui.loading ? ui.say.makerScreen.making() : ui.say.menu.maker.label()}
			rows={rowsFor(ui, screen)}
			place={screen}
			problem={screen.problem}
			window={ui.window}
		/>
	),
};

const shownBoard = ({boards, shown}: Screen<'made'>) => boards[shown]!;

const areasOf = (screen: Screen<'made'>, {window}: UiState) => playAreas(window, shownBoard(screen).board);

function Made({screen, ui}: ScreenProps<'made'>) {
	const {boards, shown, selected, remark} = screen;
	const made = shownBoard(screen);
	const {board, planted} = made;
	const areas = areasOf(screen, ui);
	const {size, panel, caption} = areas;
	const rows = panel.height - 2;
	const top = scrollTop(selected, planted.length, rows);
	const word = planted[selected]?.word;
	const title = madeLabel(ui.say, made, boards);
	const note = remark ?? withheldLine(ui.say, made);
	return (
		<PlayLayout
			areas={areas}
			board={<Grid board={board} size={size} path={word ? findPath(board, word) : undefined} />}
			panel={
				<Panel
					title={fitting(panel.width - 6, title, `${shown + 1}/${boards.length}`)}
					width={panel.width}
					height={panel.height}
				>
					<Choices
						choices={planted.slice(top, top + rows).map(({text}) => ({label: ui.say.upper(printable(text))}))}
						selected={selected - top}
						width={inside(panel.width)}
					/>
				</Panel>
			}
			caption={
				<Paragraph
					text={note ?? ui.say.madeScreen.caption()}
					width={caption.width}
					rows={2}
					tone={note ? 'warm' : 'muted'}
				/>
			}
		/>
	);
}

/** The boards that the maker has built, each with its words. */
export const madeKind: ScreenKind<'made'> = {
	header: (screen, ui) => (areasOf(screen, ui).header === 1 ? 'one-row' : undefined),
	heading: (screen, {say}) => {
		const boards = screen.boards.filter(({set}) => set === shownBoard(screen).set);
		return say.madeScreen.heading({words: sum(boards.map(({planted}) => planted.length)), boards: boards.length});
	},
	keys(screen, {say: {keys, madeScreen}}) {
		const {boards, shown, selected, options} = screen;
		const made = shownBoard(screen);
		return [
			boards.length > 1 &&
				sideKeys(madeScreen.boardKey(), by =>
					changing({shown: wrap(shown + by, boards.length), selected: 0, remark: undefined}),
				),
			selectionKeys({selected, length: made.planted.length, does: madeScreen.wordKey()}),
			on('enter', keys.play(), {type: 'try-out', launch: {type: 'challenge', challenge: challengeOfMade(made)}}),
			on('c', madeScreen.codesKey(), {type: 'share', about: madeScreen.aboutCodes(), lines: boards.map(codeOfMade)}),
			on('p', madeScreen.printKey(), doing({type: 'print', boards, options})),
			on('escape', keys.back(), BACK),
		];
	},
	Body: Made,
};
