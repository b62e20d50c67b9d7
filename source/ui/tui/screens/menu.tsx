import {Box} from 'ink';
import type {DailyStatus} from '../../../client/lobby.ts';
import {RULE_SETS, type RuleSetName, rulesFor} from '../../../core/game/rules.ts';
import type {GameState} from '../../../core/game/state.ts';
import {textOf} from '../../terminal/keys.ts';
import {describeSave, ruleSetTitle} from '../../text/game-text.ts';
import {plural, points} from '../../text/phrases.ts';
import {type Binding, on} from '../bindings.ts';
import {Tile} from '../components/Tile.tsx';
import {Gap, Tint} from '../components/Tint.tsx';
import type {Controller} from '../controller.ts';
import {bodyRows} from '../layout.ts';
import {sitDown} from '../sitting.ts';
import {challengeScreen} from './challenge.tsx';
import {chooseScreen, type Option} from './choose.tsx';
import {helpScreen} from './help.tsx';
import {startPractice} from './practice.tsx';
import {savesScreen} from './saves.tsx';
import {scoresScreen} from './scores.tsx';
import {settingsScreen} from './settings.tsx';
import {setupScreen} from './setup.tsx';
import {statsScreen} from './stats.tsx';

const BLURBS: Record<RuleSetName, string> = {
	classic: 'The real dice, three minutes',
	freeplay: 'Random letters, letter values, no clock',
	match: 'Friends and opponents, first to 50',
	rush: '30 seconds, and every word buys more',
};

function Logo({large}: {large: boolean}) {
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
			<Tint tone="muted">Find words in touching letters.</Tint>
			<Gap />
		</>
	);
}

function dailyDetail({score, begun, streak}: DailyStatus): string {
	const state =
		score !== null ? `Done today: ${points(score)}` : begun ? 'Begun today' : "Today's board, the same for everybody";
	return streak.current > 0 ? `${state} · ${plural(streak.current, 'day')} running` : state;
}

function continueOptions(app: Controller, saves: GameState[]): Option[] {
	const [latest] = saves;
	if (!latest) return [];
	return [
		{label: 'Continue', detail: describeSave(latest), run: async () => sitDown(app, await app.lobby.resume(latest.id))},
		{
			label: 'Saved games',
			detail: `${saves.length} to continue or discard`,
			run: () => app.show(savesScreen(app, saves)),
		},
	];
}

function optionsOf(app: Controller, saves: GameState[], daily: DailyStatus): Option[] {
	const {lobby, preset} = app;
	const back = () => showMenu(app, 'Help');
	const practice = {rules: rulesFor('classic', preset.choices), dictionary: preset.dictionary};
	return [
		...continueOptions(app, saves),
		...Object.values(RULE_SETS).map(rules => ({
			label: ruleSetTitle(rules),
			detail: BLURBS[rules.name],
			run: () => app.show(setupScreen(app, rules.name)),
		})),
		{label: 'Daily', detail: dailyDetail(daily), run: async () => sitDown(app, await lobby.startDaily())},
		{label: 'Challenge', detail: "Paste a friend's code and race them", run: () => app.show(challengeScreen(app, ''))},
		{label: 'Practice', detail: 'Boards built around words you missed', run: () => startPractice(app, practice)},
		{label: 'High scores', run: async () => app.show(scoresScreen(app, await lobby.scores()))},
		{label: 'Stats', run: async () => app.show(statsScreen(app, await lobby.stats()))},
		{label: 'Settings', run: () => app.show(settingsScreen(app))},
		{label: 'Help', run: () => app.show(helpScreen(RULE_SETS.classic, back))},
		{label: 'Quit', run: () => app.shell.quit()},
	];
}

/** Leaves any game, saved, and opens the menu on the entry with this label. */
export async function showMenu(app: Controller, label?: string): Promise<void> {
	const {lobby} = app;
	await lobby.leave();
	const [saves, daily] = await Promise.all([lobby.savedGames(), lobby.dailyStatus()]);
	const options = optionsOf(app, saves, daily);
	const wanted = label ?? (saves.length > 0 ? 'Continue' : ruleSetTitle(RULE_SETS[lobby.settings.lastPlayed]));
	const question = {
		bare: true,
		heading: '',
		above: () => <Logo large={bodyRows(app.window) >= options.length + 9} />,
		options,
		keys: [
			on('?', 'help', () => app.show(helpScreen(RULE_SETS.classic, () => showMenu(app)))),
			on('q', 'quit', () => app.shell.quit()),
			// A terminal that does not mark pastes sends a code as typing, and every code starts with B.
			{keys: ['paste', 'b'], run: key => app.show(challengeScreen(app, textOf(key)))} satisfies Binding,
		],
	};
	app.show(
		chooseScreen(
			app,
			question,
			Math.max(
				0,
				options.findIndex(option => option.label === wanted),
			),
		),
	);
}
