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
import {ENGLISH, type Language} from '../../../core/words/language.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {say} from '../../messages/temporary.ts';
import {formatSeconds, points} from '../../text/format.ts';
import {clockRule} from '../../text/game.ts';
import type {SetupDraft} from '../screen-data.ts';
import type {UiState} from '../state.ts';
import {cut} from '../widgets/columns.ts';
import {cycle, type Row} from '../widgets/form.tsx';

const CLOCKS = [15, 30, 45, 60, 90, 120, 180, 240, 300, 600];
const MIN_LENGTHS = [3, 4, 5, 6];
const TARGETS = [10, 25, 50, 75, 100, 150, 200];

export const startingSeconds = (rules: Rules) =>
	secondsOf(rules) ?? secondsOf(RULE_SETS[rules.name]) ?? STANDARD_SECONDS;

/** The usual values, with a flag's own value in its place among them. */
export const including = (values: number[], current: number) =>
	[...new Set([...values, current])].sort((a, b) => a - b);

function densityAbout({density, size, language}: Rules): string {
	if (density === 'any') return 'One honest shake, however it falls.';
	if (language) return `The dice are shaken until they hold that many common words, for ${language.name}.`;
	const {fewest, most, longWord} = bandFor(size, density);
	return `${fewest} to ${most} common words that use every tile, with one of ${longWord} letters or more.`;
}

/** False where there is no choice. */
export const languageRow = <Value>(
	languages: readonly Language[],
	current: Language,
	change: (language: Language) => Value,
) =>
	languages.length > 1 && {
		label: 'Language',
		shown: cut(current.name, 12),
		about: 'The language of the words and the dice. Only English has definitions.',
		step: cycle(languages, languages.find(({id}) => id === current.id) ?? current, change),
	};

/** Boards and lists from the command line are in one language. */
export const languagesOnOffer = ({languages, preset}: UiState) =>
	preset.boards.length.length > 0 || preset.dictionary !== undefined ? [] : languages;

/** Each clock comes with its own time. */
function rushClockRow<Draft extends Omit<SetupDraft, 'seats'>>(draft: Draft, rules: Rules): Row<Draft> {
	const shown = rules.clock.kind === 'none' ? 'off' : (clockNameOf(rules) ?? 'bonus');
	const choicesFor = (name: ClockName | 'off') =>
		name === 'off' ? {clock: undefined, seconds: null} : {clock: name, seconds: undefined};
	return {
		label: 'Clock',
		shown,
		about: clockRule(say, rules) ?? 'Enter q when you are done.',
		step: cycle([...CLOCK_NAMES, 'off'] as const, shown, name => ({
			...draft,
			choices: {...draft.choices, ...choicesFor(name)},
		})),
	};
}

export function ruleRows<Draft extends Omit<SetupDraft, 'seats'>>(
	say: Catalogue,
	draft: Draft,
	rules: Rules,
	boardGiven: boolean,
	languages: readonly Language[],
): Row<Draft>[] {
	const choose = (choices: RuleChoices) => ({...draft, choices: {...draft.choices, ...choices}});
	const dealsDice = usesDice(rules) && !boardGiven && !rules.ownDice;
	const {goal} = rules;
	const seconds = secondsOf(rules);
	const rows: (Row<Draft> | false)[] = [
		offersClocks(rules)
			? rushClockRow(draft, rules)
			: !isPuzzle(rules) && {
					label: 'Clock',
					shown: seconds === null ? 'off' : 'on',
					about: seconds === null ? 'Enter q when you are done.' : 'Turn it off to take as long as you like.',
					step: () => choose({seconds: seconds === null ? draft.seconds : null}),
				},
		seconds !== null && {
			label: 'Time',
			shown: formatSeconds(seconds),
			about: isMatch(rules) ? 'For each round.' : 'Each length of clock has its own top ten.',
			step: cycle(including(CLOCKS, seconds), seconds, seconds => ({...choose({seconds}), seconds})),
		},
		isOnPaper(rules) &&
			!boardGiven && {
				label: 'Play with',
				shown: rules.ownDice ? 'our own dice' : 'the screen',
				about: 'With your own Boggle set, the game is only the timer and the referee.',
				step: () => choose({ownDice: !rules.ownDice}),
			},
		!boardGiven && {
			label: 'Board',
			shown: `${rules.size}×${rules.size}`,
			about: 'Larger boards hold more and longer words.',
			step: cycle(SIZES, rules.size, size => choose({size, minLength: undefined})),
		},
		(!boardGiven && languageRow(languages, rules.language ?? ENGLISH, language => choose({language}))) ||
			(rules.language !== undefined && {
				label: 'Language',
				shown: cut(rules.language.name, 12),
				about: 'The language of this game.',
			}),
		dealsDice &&
			!rules.language &&
			rules.size === 4 && {
				label: 'Dice',
				shown: rules.tiles,
				about: 'The letters of the older dice, or of the newer ones.',
				step: cycle<Rules['tiles'], Draft>(DICE_SETS, rules.tiles, tiles => choose({tiles})),
			},
		dealsDice &&
			!isPuzzle(rules) && {
				label: 'Words to find',
				shown: say.densities[rules.density](),
				about: densityAbout(rules),
				step: cycle(DENSITIES, rules.density, density => choose({density})),
			},
		{
			label: 'Shortest word',
			shown: `${rules.minLength} letters`,
			about: isPuzzle(rules) ? 'The standard is 4.' : 'The standard is 3 on 4×4, and 4 on larger boards.',
			step: cycle(including(MIN_LENGTHS, rules.minLength), rules.minLength, minLength => choose({minLength})),
		},
		goal.kind === 'target' && {
			label: 'Target',
			shown: points(goal.points),
			about: 'The match ends after the round in which someone reaches it.',
			step: cycle(including(TARGETS, goal.points), goal.points, target => choose({target})),
		},
		isMatch(rules) && {
			label: 'Shared words',
			shown: rules.shared,
			about: say.game.sharedRules[rules.shared](),
			step: cycle(SHARED_RULES, rules.shared, shared => choose({shared})),
		},
	];
	return rows.filter(row => row !== false);
}
