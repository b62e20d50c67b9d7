import {Box} from 'ink';
import {rulesFor} from '../../../core/game/rules.ts';
import {clamp} from '../../../core/numbers.ts';
import {defineIn} from '../../../core/words/dictionary.ts';
import type {GameRequest} from '../../../host/setups.ts';
import {habitName} from '../../text/coach.ts';
import {withLanguage} from '../../text/game.ts';
import {agendaLine, whenDue} from '../../text/practice.ts';
import {definitionLine} from '../../text/review.ts';
import {BACK, changing, choiceKeys, doing, launching, type Option, on, opening, selectionKeys} from '../bindings.ts';
import {setupScreen} from '../menu/setup.tsx';
import {type EventOn, type OwnEvent, own, type ScreenKind} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import {languageIn, type UiState} from '../state.ts';
import {show} from '../transitions.ts';
import {Choices} from '../widgets/Choices.tsx';
import {spread} from '../widgets/columns.ts';
import {bodyRows, scrollTop, widthWithin} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {Terms} from '../widgets/Terms.tsx';
import {Gap, Paragraph, pointed, Selectable} from '../widgets/Tint.tsx';
import {toneOfLength} from '../widgets/theme.ts';

export const practiceRequest = (ui: UiState, language = languageIn(ui)): GameRequest => ({
	rules: rulesFor('classic', {seconds: null, ...ui.preset.choices, language}),
	seed: ui.preset.seed,
	dictionary: ui.preset.dictionary,
});

export const wordsKey = (ui: UiState, language = languageIn(ui)) =>
	on('w', ui.say.statsScreen.keys.practiceWords(), doing({type: 'practice-words', language}));

const heading = (_: unknown, {say}: UiState) => [say.practiceScreen.heading(), say.modes.practice()];

export const practiceKind: ScreenKind<'practice'> = {
	heading,
	keys: ({habit, language}, ui) => [
		on('enter', ui.say.keys.start(), launching({type: 'practice', request: practiceRequest(ui, language), habit})),
		!habit && wordsKey(ui),
		on('escape', ui.say.keys.back(), BACK),
	],
	Body: ({screen: {due, habit, language}, ui}) => (
		<Terms
			headline={ui.say.practiceScreen.headline()}
			call={
				habit ? ui.say.practiceScreen.habitTargets({habit: habitName(ui.say, habit)}) : ui.say.practiceScreen.targets()
			}
			rules={practiceRequest(ui, language).rules}
			record={due ? ui.say.practice.dueLong({count: due}) : undefined}
			window={ui.window}
		/>
	),
};

const optionsFor = (
	{request, agenda}: Screen<'nothing-to-practise'>,
	ui: UiState,
): Option<EventOn<'nothing-to-practise'>>[] => [
	...(agenda.hasWaiting
		? [{label: ui.say.practiceScreen.newWords(), event: launching({type: 'practice', request, more: true})}]
		: []),
	{label: ui.say.practiceScreen.playNormalGame(), event: opening(setupScreen(ui, 'classic'))},
	{label: ui.say.practiceScreen.backToMenu(), event: BACK},
];

export const nothingToPractiseKind: ScreenKind<'nothing-to-practise'> = {
	heading,
	keys: (screen, ui) => [
		...choiceKeys(ui.say, optionsFor(screen, ui), screen.selected),
		screen.agenda.words.length > 0 && wordsKey(ui),
		on('escape', ui.say.keys.back(), BACK),
	],
	Body: ({screen, ui}) => (
		<>
			<Paragraph
				text={
					screen.tooShort
						? ui.say.practiceScreen.tooShort({...screen.request.rules, count: screen.tooShort})
						: (agendaLine(ui.say, screen.agenda) ?? ui.say.faults['nothing-to-practise']())
				}
				width={ui.window.columns - 2}
				rows={3}
			/>
			<Gap />
			<Choices choices={optionsFor(screen, ui)} selected={screen.selected} />
		</>
	),
};

/** The rows that the list of words cannot use: its borders, and the definition below it. */
const CHROME_ROWS = 4;

const rowsIn = ({window}: UiState) => Math.min(bodyRows(window), 30) - CHROME_ROWS;

export const practiceWordsKind: ScreenKind<'practice-words', OwnEvent<'remove', {word: string}>> = {
	heading: (_, {say}) => [say.practiceWordsScreen.heading(), say.practiceWordsScreen.headingShort()],
	keys({words, selected, asking}, ui) {
		const {say} = ui;
		const chosen = words[selected];
		if (asking && chosen)
			return [
				on('y', say.keys.yes(), {...own('remove'), word: chosen.word}),
				on(['n', 'escape'], say.keys.no(), changing({asking: false})),
			];
		return [
			selectionKeys({selected, length: words.length, page: rowsIn(ui), does: say.keys.move()}),
			chosen && on(['x', 'delete'], say.keys.remove(), changing({asking: true})),
			on('escape', say.keys.back(), BACK),
		];
	},
	update({name, words, today, language, selected}, ui, {word}) {
		const rest = words.toSpliced(selected, 1);
		const [shown] = show(ui, {name, today, language, words: rest, selected: clamp(selected, 0, rest.length - 1)});
		return [shown, [{type: 'drop-practice-word', word, language}]];
	},
	Body({screen: {words, today, language, selected, asking}, ui, define}) {
		const {say} = ui;
		const {title, entry, confirmRemove} = say.practiceWordsScreen;
		const word = words[selected]?.word;
		if (!word) return <Paragraph text={say.coach.noPracticeWords()} width={ui.window.columns} rows={3} />;
		const width = widthWithin(ui.window, 44);
		const top = scrollTop(selected, words.length, rowsIn(ui));
		const definition = defineIn({language}, define)(word);
		const note = say.count.partOf({found: selected + 1, total: words.length});
		return (
			<>
				<Panel title={withLanguage(say, title(), {language})} note={note} width={width} tone="cool">
					{words.slice(top, top + rowsIn(ui)).map(({word, misses, due}, row) => (
						<Selectable key={word} selected={top + row === selected} tone={toneOfLength(word)}>
							{spread(
								pointed(top + row === selected, say.spelled(word)),
								entry({misses, when: whenDue(say, today, due)}),
								inside(width),
							)}
						</Selectable>
					))}
				</Panel>
				<Box height={2} flexDirection="column" alignItems="center">
					<Paragraph
						text={
							asking
								? confirmRemove({word: say.spelled(word)})
								: definition
									? definitionLine(say, word, definition)
									: ''
						}
						width={widthWithin(ui.window, 76)}
						rows={2}
						tone={asking ? 'warm' : 'muted'}
					/>
				</Box>
			</>
		);
	},
};
