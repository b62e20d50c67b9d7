import {Box} from 'ink';
import {NOTHING_TO_PRACTISE} from '../../../client/launcher.ts';
import {rulesFor} from '../../../core/game/rules.ts';
import {clamp} from '../../../core/numbers.ts';
import {defineIn} from '../../../core/words/dictionary.ts';
import {unlessEnglish} from '../../../core/words/language.ts';
import type {GameRequest} from '../../../host/setups.ts';
import {say} from '../../messages/temporary.ts';
import {plural, upper} from '../../text/format.ts';
import {definitionLine} from '../../text/review.ts';
import {BACK, changing, choiceKeys, launching, listKeys, type Option, on, opening} from '../bindings.ts';
import {type EventOn, type OwnEvent, own, type ScreenKind} from '../screen.ts';
import {languageIn, type UiState} from '../state.ts';
import {show} from '../transitions.ts';
import {Choices} from '../widgets/Choices.tsx';
import {spread} from '../widgets/columns.ts';
import {bodyRows, scrollTop, widthWithin} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {Terms} from '../widgets/Terms.tsx';
import {Gap, Paragraph, Selectable} from '../widgets/Tint.tsx';
import {toneOfLength} from '../widgets/theme.ts';
import {setupScreen} from './setup.tsx';

export const practiceRequest = (ui: UiState): GameRequest => ({
	rules: rulesFor('classic', {...ui.preset.choices, language: languageIn(ui)}),
	dictionary: ui.preset.dictionary,
});

const heading = () => ['Practice builds boards around the common words that you keep missing.', 'Practice'];

export const practiceKind: ScreenKind<'practice'> = {
	heading,
	keys: (_, ui) => [
		on('enter', 'start', launching({type: 'practice', request: practiceRequest(ui)})),
		on('escape', 'back', BACK),
	],
	Body({screen: {missed}, ui}) {
		return (
			<Terms
				headline="practice"
				call="The targets are words you missed."
				rules={practiceRequest(ui).rules}
				record={`${plural(missed, 'word')} to practise`}
				window={ui.window}
			/>
		);
	},
};

const optionsFor = (ui: UiState): Option<EventOn<'nothing-to-practise'>>[] => [
	{label: 'Play a normal game', event: opening(setupScreen(ui, 'classic'))},
	{label: 'Back to the menu', event: BACK},
];

export const nothingToPractiseKind: ScreenKind<'nothing-to-practise'> = {
	heading,
	keys: ({selected}, ui) => [...choiceKeys(say, optionsFor(ui), selected), on('escape', 'back', BACK)],
	Body: ({screen: {selected}, ui}) => (
		<>
			<Paragraph text={NOTHING_TO_PRACTISE} width={ui.window.columns - 2} rows={3} />
			<Gap />
			<Choices choices={optionsFor(ui)} selected={selected} />
		</>
	),
};

/** Beside the words: the borders and the meaning. */
const CHROME_ROWS = 4;

const rowsIn = ({window}: UiState) => Math.min(bodyRows(window), 30) - CHROME_ROWS;

export const practiceWordsKind: ScreenKind<'practice-words', OwnEvent<'remove'>> = {
	heading: () => [
		'Practice builds its boards from these. One that you find in any game retires.',
		'The most missed is first.',
	],
	keys: ({words, selected}, ui) => [
		listKeys({selected, length: words.length, page: rowsIn(ui), does: 'move'}, selected => changing({selected})),
		words.length > 0 && on(['d', 'delete'], 'remove', own('remove')),
		on('escape', 'back', BACK),
	],
	update({name, words, selected}, ui) {
		const [shown] = show(ui, {
			name,
			words: words.toSpliced(selected, 1),
			selected: clamp(selected, 0, words.length - 2),
		});
		return [shown, [{type: 'drop-practice-word', word: words[selected]!.word}]];
	},
	Body({screen: {words, selected}, ui, define}) {
		if (words.length === 0) return <Paragraph text={say.coach.noPracticeWords()} width={ui.window.columns} rows={3} />;
		const width = widthWithin(ui.window, 44);
		const top = scrollTop(selected, words.length, rowsIn(ui));
		const {word} = words[selected]!;
		const definition = defineIn(unlessEnglish(languageIn(ui)), define)(word);
		return (
			<>
				<Panel title="Practice words" note={`${selected + 1} of ${words.length}`} width={width} tone="cool">
					{words.slice(top, top + rowsIn(ui)).map(({word, misses}, row) => (
						<Selectable key={word} selected={top + row === selected} tone={toneOfLength(word)}>
							{spread(
								`${top + row === selected ? '›' : ' '} ${upper(word)}`,
								`missed ${plural(misses, 'time')}`,
								inside(width),
							)}
						</Selectable>
					))}
				</Panel>
				<Box height={2} flexDirection="column" alignItems="center">
					<Paragraph
						text={definition ? definitionLine(say, word, definition) : ''}
						width={widthWithin(ui.window, 76)}
						rows={2}
						tone="muted"
					/>
				</Box>
			</>
		);
	},
};
