// The form rows that choose a game's rules, for the set-up screen and a room's lobby.

import {SIZES} from '../../../core/board/board.ts';
import {DICE_SETS} from '../../../core/board/deal.ts';
import {
	CLOCK_NAMES,
	type ClockName,
	clockNameOf,
	isMatch,
	isOnPaper,
	isPuzzle,
	offersClocks,
	RULE_SETS,
	type RuleChoices,
	type Rules,
	SHARED_RULES,
	STANDARD_SECONDS,
	secondsOf,
	usesDice,
} from '../../../core/game/rules.ts';
import {bandFor, DENSITIES} from '../../../core/solver/fair-boards.ts';
import {isEnglish, type Language} from '../../../core/words/language.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {formatSeconds} from '../../text/format.ts';
import {clockRule} from '../../text/game.ts';
import type {SetupDraft} from '../screen-data.ts';
import type {UiState} from '../state.ts';
import {cut} from '../widgets/columns.ts';
import {cycle, labelled, onOrOff, type Row} from '../widgets/form.tsx';

const CLOCKS = [15, 30, 45, 60, 90, 120, 180, 240, 300, 600];
const MIN_LENGTHS = [3, 4, 5, 6];
const ROUNDS = [1, 2, 3, 4, 5, 7, 10];
const USUAL_ROUNDS = 3;
const TARGETS = [10, 25, 50, 75, 100, 150, 200];

type RuleDraft = Omit<SetupDraft, 'seats'>;
export const startingSeconds = (rules: Rules) =>
	secondsOf(rules) ?? secondsOf(RULE_SETS[rules.name]) ?? STANDARD_SECONDS;

/** The usual values, with a flag's own value in its place among them. */
export const including = (values: number[], current: number) =>
	[...new Set([...values, current])].sort((a, b) => a - b);

function densityAbout({ruleRows}: Catalogue, {density, size, language}: Rules): string {
	if (density === 'any') return ruleRows.density.aboutAny();
	if (!isEnglish(language)) return ruleRows.density.aboutInLanguage({language: language.name});
	return ruleRows.density.about(bandFor(size, density));
}

/** The row that chooses a language, or false where there is no choice. */
export const languageRow = <Value>(
	say: Catalogue,
	languages: readonly Language[],
	current: Language,
	change: (language: Language) => Value,
) =>
	languages.length > 1 && {
		...labelled(say.ruleRows.language),
		shown: cut(say.locale.language({language: current.name}), 14),
		step: cycle(languages, languages.find(({id}) => id === current.id) ?? current, change),
	};

/** The languages to choose from: none if the command line gave boards or a word list, which are in one already. */
export const languagesOnOffer = ({languages, preset}: UiState) =>
	preset.boards.length.length > 0 || preset.dictionary !== undefined ? [] : languages;

/** Chooses among Rush's clocks. Each has its own starting time, so a time chosen earlier is dropped. */
function rushClockRow<Draft extends RuleDraft>(say: Catalogue, draft: Draft, rules: Rules): Row<Draft> {
	const current = rules.clock.kind === 'none' ? 'off' : (clockNameOf(rules) ?? 'bonus');
	const choicesFor = (name: ClockName | 'off') =>
		name === 'off' ? {clock: undefined, seconds: null} : {clock: name, seconds: undefined};
	return {
		label: say.ruleRows.clock.label(),
		shown: current === 'off' ? say.formValues.off() : say.clocks[current](),
		about: clockRule(say, rules) ?? say.ruleRows.clock.aboutOff(),
		step: cycle([...CLOCK_NAMES, 'off'] as const, current, name => ({
			...draft,
			choices: {...draft.choices, ...choicesFor(name)},
		})),
	};
}

export function ruleRows<Draft extends RuleDraft>(
	say: Catalogue,
	draft: Draft,
	rules: Rules,
	boardGiven: boolean,
	languages: readonly Language[],
): Row<Draft>[] {
	const choose = (choices: RuleChoices) => ({...draft, choices: {...draft.choices, ...choices}});
	const dealsDice = usesDice(rules) && !boardGiven && !rules.ownDice;
	const {goal} = rules;
	const phrases = say.ruleRows;
	const seconds = secondsOf(rules);
	const rows: (Row<Draft> | false)[] = [
		offersClocks(rules)
			? rushClockRow(say, draft, rules)
			: !isPuzzle(rules) && {
					label: phrases.clock.label(),
					shown: onOrOff(say, seconds !== null),
					about: seconds === null ? phrases.clock.aboutOff() : phrases.clock.about(),
					step: () => choose({seconds: seconds === null ? draft.seconds : null}),
				},
		seconds !== null && {
			label: phrases.time.label(),
			shown: formatSeconds(seconds),
			about: phrases.time[rules.turns === 'together' ? 'aboutRoom' : isMatch(rules) ? 'aboutMatch' : 'about'](),
			step: cycle(including(CLOCKS, seconds), seconds, seconds => ({...choose({seconds}), seconds})),
		},
		isOnPaper(rules) &&
			!boardGiven && {
				...labelled(phrases.playWith),
				shown: rules.ownDice ? phrases.playWith.ownDice() : phrases.playWith.screen(),
				step: () => choose({ownDice: !rules.ownDice}),
			},
		!boardGiven && {
			...labelled(phrases.board),
			shown: `${rules.size}×${rules.size}`,
			step: cycle(SIZES, rules.size, size => choose({size, minLength: undefined})),
		},
		(!boardGiven && languageRow(say, languages, rules.language, language => choose({language}))) ||
			(!isEnglish(rules.language) && {
				label: phrases.language.label(),
				shown: cut(say.locale.language({language: rules.language.name}), 14),
				about: phrases.language.aboutFixed(),
			}),
		dealsDice &&
			rules.tiles !== 'letters' &&
			isEnglish(rules.language) &&
			rules.size === 4 && {
				...labelled(phrases.dice),
				shown: phrases.dice[rules.tiles](),
				step: cycle(DICE_SETS, rules.tiles, tiles => choose({tiles})),
			},
		dealsDice &&
			!isPuzzle(rules) && {
				label: phrases.density.label(),
				shown: say.densities[rules.density](),
				about: densityAbout(say, rules),
				step: cycle(DENSITIES, rules.density, density => choose({density})),
			},
		{
			label: phrases.minLength.label(),
			shown: say.count.letters({count: rules.minLength}),
			about: isPuzzle(rules) ? phrases.minLength.aboutPuzzle() : phrases.minLength.about(),
			step: cycle(including(MIN_LENGTHS, rules.minLength), rules.minLength, minLength => choose({minLength})),
		},
		isMatch(rules) && {
			...labelled(phrases.goal),
			shown: phrases.goal[goal.kind === 'rounds' ? 'rounds' : 'target'](),
			step: () => choose({rounds: goal.kind === 'rounds' ? undefined : USUAL_ROUNDS}),
		},
		goal.kind === 'rounds' && {
			...labelled(phrases.rounds),
			shown: String(goal.count),
			step: cycle(including(ROUNDS, goal.count), goal.count, rounds => choose({rounds})),
		},
		goal.kind === 'target' && {
			...labelled(phrases.target),
			shown: say.count.points({count: goal.points}),
			step: cycle(including(TARGETS, goal.points), goal.points, target => choose({target})),
		},
		isMatch(rules) && {
			label: phrases.shared.label(),
			shown: phrases.shared[rules.shared](),
			about: say.game.sharedRules[rules.shared](),
			step: cycle(SHARED_RULES, rules.shared, shared => choose({shared})),
		},
	];
	return rows.filter(row => row !== false);
}
