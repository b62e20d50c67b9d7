import {checkLineUp} from '../../../core/game/players.ts';
import {
	isMatch,
	isOnPaper,
	isPuzzle,
	RULE_SETS,
	type RuleChoices,
	type RuleSetName,
	rulesFor,
} from '../../../core/game/rules.ts';
import {checkedWords} from '../../../core/maker/given-words.ts';
import {nearestOpponent} from '../../../core/records/level.ts';
import {ENGLISH, unlessEnglish} from '../../../core/words/language.ts';
import {textOf} from '../../terminal/keys.ts';
import {lineUpFaultText} from '../../text/faults.ts';
import {directions, ruleSetTitle, scoringRules} from '../../text/game.ts';
import {listFaultText} from '../../text/maker.ts';
import {BACK, type Binding, on} from '../bindings.ts';
import type {Transition} from '../events.ts';
import {replaceText} from '../field.ts';
import {wordListRow, wordListScreen} from '../maker/word-list.tsx';
import {type OwnEvent, own, type ScreenKind} from '../screen.ts';
import type {Screen, SetupDraft} from '../screen-data.ts';
import {languageIn, type UiState} from '../state.ts';
import {andThen, launch, remember, show} from '../transitions.ts';
import {Form, formFocus, formKeys, placeOn, type Row} from '../widgets/form.tsx';
import {handicapRows, seatRows} from './seat-rows.ts';
import {languagesOnOffer, ruleRows, startingSeconds} from './setup-rows.ts';

type Own = OwnEvent<'start'> | OwnEvent<'set', {draft: SetupDraft; typed?: boolean}>;

function formOf({ruleSet, draft, list = []}: Pick<Screen<'setup'>, 'ruleSet' | 'draft' | 'list'>, ui: UiState) {
	const boards = ui.preset.boards[RULE_SETS[ruleSet].scoring];
	const rules = rulesFor(ruleSet, draft.choices, boards[0]);
	const ofRules = ruleRows(ui.say, draft, rules, boards.length > 0, languagesOnOffer(ui));
	if (!isMatch(rules)) return {boards, rules, rows: ofRules};
	const ofList =
		isOnPaper(rules) && !rules.ownDice
			? [wordListRow(ui.say, list.length, wordListScreen('match', rules.language, list))]
			: [];
	return {
		boards,
		rules,
		rows: [...seatRows(ui.say, draft, rules), ...ofRules, ...ofList, ...handicapRows(ui.say, draft, rules)],
	};
}

export function setupScreen(ui: UiState, ruleSet: RuleSetName): Screen {
	const choices = lastChoices(ui, ruleSet);
	const rules = rulesFor(ruleSet, choices);
	const seats = isOnPaper(rules) ? (ui.settings.tableSeats ?? [{name: ''}, {name: ''}]) : ui.settings.seats;
	const draft = {choices, seats, seconds: startingSeconds(rules)};
	return {
		name: 'setup',
		ruleSet,
		draft,
		list: isOnPaper(rules) ? ui.preset.list : undefined,
		...placeOn(formOf({ruleSet, draft}, ui).rows, 0),
	};
}

/** The choices last made for a rule set, with the command line's on top. */
export function lastChoices(ui: UiState, ruleSet: RuleSetName): RuleChoices {
	const {settings, preset} = ui;
	// The remembered shortest word suits only the remembered size of board.
	const resized = preset.choices.size || preset.boards.length.length > 0;
	return {
		...settings.setups[ruleSet],
		...(resized && {minLength: undefined}),
		...(preset.choices.target !== undefined && {rounds: undefined}),
		...preset.choices,
		language: unlessEnglish(languageIn(ui)),
	};
}

function start(screen: Screen<'setup'>, ui: UiState): Transition {
	const {ruleSet, draft} = screen;
	const {boards, rules} = formOf(screen, ui);
	const seats = isMatch(rules) ? draft.seats.filter(seat => seat !== null) : undefined;
	const fault = seats && checkLineUp(seats);
	if (fault) return show(ui, {...screen, problem: lineUpFaultText(ui.say, fault)});
	const checked = screen.list?.length && checkedWords(screen.list, {size: rules.size, language: rules.language});
	if (checked && !checked.ok) return show(ui, {...screen, problem: listFaultText(ui.say, checked.fault)});
	const {seed, dictionary} = ui.preset;
	// Neither is kept with the set-up: the language is one setting for all games, and a word list lasts only for this run.
	const {language = ENGLISH, skipCapitalised: _, ...kept} = draft.choices;
	const setups = {...ui.settings.setups, [ruleSet]: kept};
	const chosen = language.id !== languageIn(ui).id && {language: language.id};
	return andThen(
		remember(ui, {
			lastPlayed: ruleSet,
			setups,
			...chosen,
			...(seats && (isOnPaper(rules) ? {tableSeats: seats} : {seats})),
		}),
		ui =>
			launch(ui, {
				type: 'casual',
				request: {rules, seats, boards, seed, dictionary, list: rules.ownDice ? undefined : screen.list},
			}),
	);
}

/** Typing on a seat that has no person starts a person's name. */
const typingKeys = (startText: Row<SetupDraft>['startText']): Binding<Own> | undefined =>
	startText && {
		keys: ['char', 'paste'],
		event: key => ({...own('set'), draft: startText(textOf(key).trim().replaceAll('\n', ' ')), typed: true}),
	};

export const setupKind: ScreenKind<'setup', Own> = {
	heading(screen, ui) {
		const {rules} = formOf(screen, ui);
		if (screen.ruleSet === 'match' && typeof ui.level === 'number') {
			const opponent = ui.say.levels[nearestOpponent(ui.level)]();
			return [ui.say.level.suggests({level: ui.level, opponent}), ui.say.level.suggestsShort({opponent})];
		}
		const rule = isPuzzle(rules) ? [directions(ui.say, rules)] : scoringRules(ui.say, rules).slice(-1);
		return [...rule, ui.say.setupScreen.headingShort()];
	},
	keys: (screen, ui) => [
		typingKeys(formOf(screen, ui).rows[screen.selected]?.startText),
		...formKeys(ui.say, formOf(screen, ui).rows, screen, draft => ({...own('set'), draft})),
		on('enter', ui.say.keys.start(), own('start')),
		on('escape', ui.say.keys.back(), BACK),
	],
	focus: (screen, ui) =>
		formFocus(formOf(screen, ui).rows, screen, (field, draft) =>
			show(ui, {...screen, field, draft, problem: undefined}),
		),
	update(screen, ui, event) {
		if (event.name === 'start') return start(screen, ui);
		const changed = {...screen, draft: event.draft, problem: undefined};
		const {field} = placeOn(formOf(changed, ui).rows, screen.selected);
		return show(ui, {...changed, field: event.typed ? replaceText(field, field.text) : field});
	},
	Body({screen, ui}) {
		const {rules, rows} = formOf(screen, ui);
		const title = ruleSetTitle(ui.say, rules);
		return <Form title={title} rows={rows} place={screen} problem={screen.problem} window={ui.window} />;
	},
};
