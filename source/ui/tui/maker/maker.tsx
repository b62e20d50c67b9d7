import {SIZES} from '../../../core/board/board.ts';
import {findPath} from '../../../core/board/trace.ts';
import {rulesFor} from '../../../core/game/rules.ts';
import {readGivenWords} from '../../../core/maker/given-words.ts';
import {challengeOfMade, codeOfMade} from '../../../core/maker/make.ts';
import {sum, wrap} from '../../../core/numbers.ts';
import {say} from '../../messages/temporary.ts';
import {PAGE_LIMITS} from '../../print/page.ts';
import {splitGuesses} from '../../text/entries.ts';
import {plural, upper} from '../../text/format.ts';
import {listFaultText, withheldLine} from '../../text/maker.ts';
import {BACK, changing, doing, listKeys, on, sideKeys} from '../bindings.ts';
import {upTo} from '../field.ts';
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

const rowsFor = (entries: Entries): Row<Entries>[] => [
	{
		label: 'Words',
		shown: '',
		about: 'Type or paste them, with spaces or commas between. Names will do. They go on as few boards as they can.',
		text: {
			value: entries.words,
			accept: upTo(MAX_WORDS_LENGTH),
			change: words => ({...entries, words}),
		},
	},
	{
		label: 'Board',
		shown: `${entries.size}×${entries.size}`,
		about: 'A larger board holds more of your words.',
		step: cycle(SIZES, entries.size, size => ({...entries, size})),
	},
	{
		label: 'Title',
		shown: '',
		about: 'The heading of the sheets, if you print them.',
		text: {
			value: entries.title,
			accept: upTo(PAGE_LIMITS.title),
			change: title => ({...entries, title}),
		},
	},
];

/** Coming back to a long list is for adding to it, so it is no default for typing to replace. */
const editing = ({selected, field}: FormPlace): FormPlace => ({
	selected,
	field: field.replaceable ? {...field, replaceable: false} : field,
});

export function makerScreen({preset}: UiState): Screen {
	const entries = {words: '', size: preset.choices.size ?? 4, title: ''};
	return {name: 'maker', entries, ...placeOn(rowsFor(entries), 0)};
}

export const makerKind: ScreenKind<'maker', OwnEvent<'make'>> = {
	heading: () => ['Boards that hide your own words, to play, send or print.', 'Boards that hide your own words.'],
	keys: screen => [
		...formKeys(say, rowsFor(screen.entries), screen, entries => changing({entries})),
		on('enter', 'make', own('make')),
		on('escape', 'back', BACK),
	],
	focus: (screen, ui) =>
		formFocus(rowsFor(screen.entries), editing(screen), (field, entries) =>
			show(ui, {...screen, field, entries, problem: undefined}),
		),
	update(screen, ui) {
		const {words, size, title} = screen.entries;
		const language = languageIn(ui);
		const read = readGivenWords(splitGuesses(words), size, language);
		if (!read.ok) return show(ui, {...screen, problem: listFaultText(say, read.fault)});
		return runTask(ui, {
			type: 'make',
			words: read.value,
			rules: rulesFor('classic', {size, language}),
			title: title.trim(),
			seed: ui.preset.seed,
		});
	},
	Body: ({screen, ui}) => (
		<Form
			title={ui.loading ? 'Making…' : 'Make boards'}
			rows={rowsFor(screen.entries)}
			place={editing(screen)}
			problem={screen.problem}
			window={ui.window}
		/>
	),
};

const areasOf = ({boards}: Screen<'made'>, {window}: UiState) => playAreas(window, boards[0]!.board);

function Made({screen, ui}: ScreenProps<'made'>) {
	const {boards, shown, selected, remark} = screen;
	const made = boards[shown]!;
	const {board, planted} = made;
	const areas = areasOf(screen, ui);
	const {size, panel, caption} = areas;
	const rows = panel.height - 2;
	const top = scrollTop(selected, planted.length, rows);
	const note = remark ?? withheldLine(say, made);
	return (
		<PlayLayout
			areas={areas}
			board={<Grid board={board} size={size} path={findPath(board, planted[selected]!)} />}
			panel={
				<Panel
					title={fitting(panel.width - 6, `Board ${shown + 1} of ${boards.length}`, `${shown + 1}/${boards.length}`)}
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
					text={note ?? 'A friend who pastes the code hunts for these words without seeing them.'}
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
	heading: ({boards}) =>
		`${plural(sum(boards.map(({planted}) => planted.length)), 'word')} on ${plural(boards.length, 'board')}.`,
	keys({boards, shown, selected, title}) {
		const made = boards[shown]!;
		return [
			boards.length > 1 &&
				sideKeys('board', by => changing({shown: wrap(shown + by, boards.length), selected: 0, remark: undefined})),
			listKeys({selected, length: made.planted.length, does: 'word'}, selected => changing({selected})),
			on('enter', 'play', {type: 'try-out', launch: {type: 'challenge', challenge: challengeOfMade(made)}}),
			on('c', 'codes', {
				type: 'share',
				about: 'Whoever pastes one of these into Boggle plays that board.',
				lines: boards.map(codeOfMade),
			}),
			on('p', 'page to print', doing({type: 'print', boards, title})),
			on('escape', 'back', BACK),
		];
	},
	Body: Made,
};
