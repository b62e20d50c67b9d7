import {SIZES} from '../../../core/board/board.ts';
import {findPath} from '../../../core/board/trace.ts';
import {rulesFor} from '../../../core/game/rules.ts';
import {challengeOfMade, codeOfMade, readGivenWords} from '../../../core/maker/make.ts';
import {sum, wrap} from '../../../core/numbers.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {PAGE_LIMITS} from '../../print/page.ts';
import {splitGuesses} from '../../text/entries.ts';
import {upper} from '../../text/format.ts';
import {listFaultText, withheldLine} from '../../text/maker.ts';
import {BACK, changing, doing, on, selectionKeys, sideKeys} from '../bindings.ts';
import {upTo} from '../field.ts';
import {textRow} from '../menu/setup-rows.ts';
import {type OwnEvent, own, type ScreenKind, type ScreenProps} from '../screen.ts';
import type {FormPlace, Screen, ScreenData} from '../screen-data.ts';
import {languageIn, type UiState} from '../state.ts';
import {runTask, show} from '../transitions.ts';
import {Choices} from '../widgets/Choices.tsx';
import {fitting} from '../widgets/columns.ts';
import {cycle, Form, formFocus, formKeys, placeOn, type Row} from '../widgets/form.tsx';
import {Grid} from '../widgets/Grid.tsx';
import {playAreas, scrollTop} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {PlayLayout} from '../widgets/PlayLayout.tsx';
import {Paragraph} from '../widgets/Tint.tsx';

type Entries = ScreenData['maker']['entries'];

const MAX_WORDS_LENGTH = 6000;

const rowsFor = ({makerScreen, ruleRows}: Catalogue, entries: Entries): Row<Entries>[] => [
	textRow(makerScreen.words, {
		value: entries.words,
		accept: upTo(MAX_WORDS_LENGTH),
		change: words => ({...entries, words}),
	}),
	{
		label: ruleRows.board.label(),
		shown: `${entries.size}×${entries.size}`,
		about: makerScreen.aboutSize(),
		step: cycle(SIZES, entries.size, size => ({...entries, size})),
	},
	textRow(makerScreen.sheetTitle, {
		value: entries.title,
		accept: upTo(PAGE_LIMITS.title),
		change: title => ({...entries, title}),
	}),
];

/** Makes typing add to a row's text instead of replacing it, since a player comes back to a long list to add to it. */
const editing = ({selected, field}: FormPlace): FormPlace => ({
	selected,
	field: field.replaceable ? {...field, replaceable: false} : field,
});

export function makerScreen({say, preset}: UiState): Screen {
	const entries = {words: '', size: preset.choices.size ?? 4, title: ''};
	return {name: 'maker', entries, ...placeOn(rowsFor(say, entries), 0)};
}

export const makerKind: ScreenKind<'maker', OwnEvent<'make'>> = {
	heading: (_, {say}) => [say.makerScreen.heading(), say.makerScreen.headingShort()],
	keys: (screen, {say}) => [
		...formKeys(say, rowsFor(say, screen.entries), screen, entries => changing({entries})),
		on('enter', say.makerScreen.makeKey(), own('make')),
		on('escape', say.keys.back(), BACK),
	],
	focus: (screen, ui) =>
		formFocus(rowsFor(ui.say, screen.entries), editing(screen), (field, entries) =>
			show(ui, {...screen, field, entries, problem: undefined}),
		),
	update(screen, ui) {
		const {words, size, title} = screen.entries;
		const language = languageIn(ui);
		const read = readGivenWords(splitGuesses(words), size, language);
		if (!read.ok) return show(ui, {...screen, problem: listFaultText(ui.say, read.fault)});
		const rules = rulesFor('classic', {size, language});
		return runTask(ui, {type: 'make', words: read.value, rules, title: title.trim(), seed: ui.preset.seed});
	},
	Body: ({screen, ui}) => (
		<Form
			title={ui.loading ? ui.say.makerScreen.making() : ui.say.menu.maker.label()}
			rows={rowsFor(ui.say, screen.entries)}
			place={editing(screen)}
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
	const word = planted[selected];
	const title = ui.say.board.numbered({number: shown + 1, count: boards.length});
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
						choices={planted.slice(top, top + rows).map(word => ({label: upper(word)}))}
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
	heading: ({boards}, {say}) =>
		say.madeScreen.heading({words: sum(boards.map(({planted}) => planted.length)), boards: boards.length}),
	keys(screen, {say: {keys, madeScreen}}) {
		const {boards, shown, selected, title} = screen;
		const made = shownBoard(screen);
		return [
			boards.length > 1 &&
				sideKeys(madeScreen.boardKey(), by =>
					changing({shown: wrap(shown + by, boards.length), selected: 0, remark: undefined}),
				),
			selectionKeys({selected, length: made.planted.length, does: madeScreen.wordKey()}),
			on('enter', keys.play(), {type: 'try-out', launch: {type: 'challenge', challenge: challengeOfMade(made)}}),
			on('c', madeScreen.codesKey(), {type: 'share', about: madeScreen.aboutCodes(), lines: boards.map(codeOfMade)}),
			on('p', madeScreen.printKey(), doing({type: 'print', boards, title})),
			on('escape', keys.back(), BACK),
		];
	},
	Body: Made,
};
