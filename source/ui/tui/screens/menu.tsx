import {Box} from 'ink';
import type {DailyStatus} from '../../../client/profile.ts';
import {RULE_SET_NAMES, RULE_SETS, type RuleSetName, rulesFor} from '../../../core/game/rules.ts';
import {textOf} from '../../terminal/keys.ts';
import {ruleSetTitle} from '../../text/game-text.ts';
import {plural, points} from '../../text/phrases.ts';
import {choiceKeys, launching, type Option, on, opening} from '../bindings.ts';
import {Choices} from '../components/Choices.tsx';
import {Tile} from '../components/Tile.tsx';
import {Gap, Tint} from '../components/Tint.tsx';
import {bodyRows} from '../layout.ts';
import type {EventOn, ScreenKind} from '../screen.ts';
import type {SaveEntry, Screen, ScreenData, UiState} from '../state.ts';
import {challengeScreen} from './challenge.tsx';
import {joinScreen, looksLikeInvite} from './join.tsx';
import {settingsScreen} from './settings.tsx';
import {lastChoices, setupScreen} from './setup.tsx';

const BLURBS: Record<RuleSetName, string> = {
	classic: 'The real dice, three minutes',
	freeplay: 'Random letters, letter values, no clock',
	match: 'Take turns at this keyboard, first to 50',
	rush: '30 seconds, and every word buys more',
};

/** `rows` is what the entries leave. */
function Logo({rows}: {rows: number}) {
	const large = rows >= 9;
	return (
		<>
			<Box columnGap={1}>
				{[...'boggle'].map((letter, index) => (
					<Tile
						key={index}
						tile={letter}
						width={large ? 11 : 7}
						height={large ? 5 : 3}
						step={index + 1}
						tone="accent"
					/>
				))}
			</Box>
			{rows >= 5 && <Tint tone="muted">Find words in touching letters.</Tint>}
			<Gap />
		</>
	);
}

function dailyDetail({score, begun, streak}: DailyStatus): string {
	const state =
		score !== null ? `Done today: ${points(score)}` : begun ? 'Begun today' : "Today's board, the same for everybody";
	return streak.current > 0 ? `${state} · ${plural(streak.current, 'day')} running` : state;
}

type MenuOption = Option<EventOn<'menu'>>;

function continueOptions(saves: SaveEntry[]): MenuOption[] {
	const latest = saves.find(({openAt}) => !openAt);
	const list = {
		label: 'Saved games',
		detail: latest ? `${saves.length} to continue or discard` : `${saves.length} in another window`,
		event: opening({name: 'saves', saves, selected: 0}),
	};
	if (!latest) return saves.length > 0 ? [list] : [];
	return [{label: 'Continue', detail: latest.description, event: launching({type: 'resume', id: latest.id})}, list];
}

const HELP = opening({name: 'help', rules: RULE_SETS.classic});
const QUIT = {type: 'effect', effect: {type: 'quit'}} as const;

function optionsOf({saves, daily}: Omit<ScreenData['menu'], 'selected'>, ui: UiState): MenuOption[] {
	const {seed = null, dictionary = null, boards} = ui.preset;
	const plan = {choices: lastChoices(ui, 'match'), bots: [], seed, boards: boards.length, dictionary};
	const practice = {rules: rulesFor('classic', ui.preset.choices), dictionary: ui.preset.dictionary};
	return [
		...continueOptions(saves),
		...RULE_SET_NAMES.map(name => ({
			label: ruleSetTitle({name}),
			detail: BLURBS[name],
			event: opening(setupScreen(ui, name)),
		})),
		{
			label: 'Host a room',
			detail: 'All play at once, each on their own terminal',
			event: launching({type: 'host', plan}),
		},
		{label: 'Join a room', detail: "With the invite on a friend's screen", event: opening(joinScreen(ui))},
		{label: 'Daily', detail: dailyDetail(daily), event: launching({type: 'daily'})},
		{label: 'Challenge', detail: "Paste a friend's code and race them", event: opening(challengeScreen())},
		{
			label: 'Practice',
			detail: 'Boards built around words you missed',
			event: launching({type: 'practice', request: practice}),
		},
		{label: 'High scores', event: {type: 'task', task: {type: 'scores'}}},
		{label: 'Stats', event: {type: 'task', task: {type: 'stats'}}},
		{label: 'Settings', event: opening(settingsScreen(ui))},
		{label: 'Help', event: HELP},
		{label: 'Quit', event: QUIT},
	];
}

/** It opens on Continue, or else on the game last played. */
export function menuScreen(ui: UiState, saves: SaveEntry[], daily: DailyStatus): Screen {
	const wanted = ['Continue', ruleSetTitle({name: ui.settings.lastPlayed})];
	return {
		name: 'menu',
		saves,
		daily,
		selected: optionsOf({saves, daily}, ui).findIndex(({label}) => wanted.includes(label)),
	};
}

export const menuKind: ScreenKind<'menu'> = {
	hideHeader: true,
	heading: () => '',
	keys: (screen, ui) => [
		...choiceKeys(optionsOf(screen, ui), screen.selected),
		on('?', 'help', HELP),
		on('q', 'quit', QUIT),
		// A terminal that does not mark pastes sends a code as typing, and every code starts with B.
		{
			keys: ['paste', 'b'],
			event: key => opening(looksLikeInvite(textOf(key)) ? joinScreen(ui, textOf(key)) : challengeScreen(textOf(key))),
		},
	],
	Body({screen, ui}) {
		const options = optionsOf(screen, ui);
		return (
			<>
				<Logo rows={bodyRows(ui.window) - options.length} />
				<Choices choices={options} selected={screen.selected} />
			</>
		);
	},
};
