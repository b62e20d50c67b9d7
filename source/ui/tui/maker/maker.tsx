import {SIZES} from '../../../core/board/board.ts';
import {rulesFor} from '../../../core/game/rules.ts';
import {readGivenWords} from '../../../core/maker/given-words.ts';
import {PAGE_LIMITS} from '../../print/page.ts';
import {splitGuesses} from '../../text/guesses.ts';
import {listFaultText} from '../../text/maker-text.ts';
import {BACK, changing, on} from '../bindings.ts';
import {upTo} from '../field.ts';
import {type OwnEvent, own, type ScreenKind} from '../screen.ts';
import type {FormPlace, Screen, ScreenData} from '../screen-data.ts';
import {languageIn, type UiState} from '../state.ts';
import {runTask, show} from '../transitions.ts';
import {cycle, Form, formFocus, formKeys, placeOn, type Row} from '../widgets/form.tsx';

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
		...formKeys(rowsFor(screen.entries), screen, entries => changing({entries})),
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
		if (!read.ok) return show(ui, {...screen, problem: listFaultText(read.fault)});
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
