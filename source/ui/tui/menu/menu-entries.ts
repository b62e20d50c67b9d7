import type {Calendar} from '../../../client/profile.ts';
import {isMatch, RULE_SET_NAMES, RULE_SETS, type RuleSetName} from '../../../core/game/rules.ts';
import {type DailyLog, scoreOn, streakOf} from '../../../core/records/daily.ts';
import type {RoomPlan} from '../../../protocol/room.ts';
import {say} from '../../messages/temporary.ts';
import {formatSeconds, plural, points} from '../../text/format.ts';
import {ruleSetTitle} from '../../text/game.ts';
import {doing, launching, opening} from '../bindings.ts';
import {challengeScreen} from '../challenge/challenge.tsx';
import {EMPTY_FIELD} from '../field.ts';
import {makerScreen} from '../maker/maker.tsx';
import {joinScreen} from '../room/join.tsx';
import type {EventOn} from '../screen.ts';
import type {ScreenData} from '../screen-data.ts';
import type {UiState} from '../state.ts';
import {languageIn} from '../state.ts';
import {goingToDaily} from './daily.tsx';
import {settingsScreen} from './settings.tsx';
import {lastChoices, setupScreen} from './setup.tsx';

export type MenuEntry = {label: string; tag?: string; about: string; event: EventOn<'menu'>};
export type MenuGroup = {title: string; entries: MenuEntry[]};

const BLURBS: Record<Exclude<RuleSetName, 'puzzle'>, {tag: string; about: string}> = {
	classic: {tag: 'real dice, 3:00', about: 'The real dice, three minutes, points by length.'},
	freeplay: {tag: 'no clock', about: 'Random letters, Scrabble letter values, no clock.'},
	match: {tag: 'one keyboard', about: 'Take turns at this keyboard, with friends or opponents. First to 50.'},
	table: {
		tag: 'pen and paper',
		about: 'All write on paper at once, and the game is the referee. Your own dice will do too.',
	},
	rush: {tag: 'beat the clock', about: '30 seconds, and every word buys more. Or one of five other clocks.'},
};

export const HELP = opening({name: 'help', rules: RULE_SETS.classic, top: 0});
export const QUIT = {type: 'effect', effect: {type: 'quit'}} as const;

function withStreak(state: string, log: DailyLog, today: string): string {
	const {current} = streakOf(log, today);
	return current > 0 ? `${state} · ${plural(current, 'day')} running` : `${state}.`;
}

function dailyEntry(calendar: Calendar, ui: UiState): MenuEntry {
	const {daily, today} = calendar;
	const [begun, score] = [today in daily, scoreOn(daily, today)];
	const state =
		score !== null ? `Done today: ${points(score)}` : begun ? 'Begun today' : "Today's board, the same for everybody";
	return {
		label: 'Daily',
		tag: score !== null ? '✓ done today' : begun ? 'begun' : "today's board",
		about: withStreak(state, daily, today),
		event: goingToDaily(calendar, ui),
	};
}

/** Today's until that is solved, and then any other. */
function puzzleEntry({puzzles, today}: Calendar, ui: UiState): MenuEntry {
	const [begun, seconds] = [today in puzzles, scoreOn(puzzles, today)];
	const {seed, boards, dictionary, choices} = ui.preset;
	const isPreset = (seed ?? boards.length[0] ?? dictionary ?? choices.size ?? choices.minLength) !== undefined;
	const state =
		seconds !== null
			? `Today's took ${formatSeconds(seconds)}. Enter sets up another`
			: 'Find every common word, with no deadline. A new one each day';
	return {
		label: 'Puzzle',
		tag: seconds !== null ? '✓ done today' : begun ? 'begun' : 'find them all',
		about: withStreak(state, puzzles, today),
		event:
			seconds !== null || isPreset
				? opening(setupScreen(ui, 'puzzle'))
				: launching({type: 'puzzle', language: languageIn(ui)}),
	};
}

const serverEntry = (server: string, plan: RoomPlan): MenuEntry => ({
	label: 'Host afar',
	tag: 'your server',
	about: `Open a room on ${new URL(server).host}, for friends in other places.`,
	event: launching({type: 'host', plan, server}),
});

/** The first group has no title, and holds only the game to continue, if there is one. */
export function menuGroups({saves, calendar}: Omit<ScreenData['menu'], 'selected'>, ui: UiState): MenuGroup[] {
	const {seed = null, dictionary, boards} = ui.preset;
	const plan = {
		choices: lastChoices(ui, 'match'),
		bots: [],
		seed,
		boards: boards.length,
		dictionary: dictionary ?? null,
	};
	const games = (matches: boolean) =>
		RULE_SET_NAMES.filter(name => name !== 'puzzle')
			.filter(name => isMatch(RULE_SETS[name]) === matches)
			.map(name => ({
				label: ruleSetTitle(say, {name}),
				...BLURBS[name],
				event: opening(setupScreen(ui, name)),
			}));
	const latest = saves.find(({openAt}) => !openAt);
	const savesEntry = {
		label: 'Saved games',
		about: latest ? `${saves.length} to continue or discard.` : `${saves.length} in another window.`,
		event: opening({name: 'saves', saves, selected: 0}),
	};

	return [
		{
			title: '',
			entries: latest
				? [
						{
							label: 'Continue',
							tag: latest.description,
							about: latest.description,
							event: launching({type: 'resume', id: latest.id}),
						},
					]
				: [],
		},
		{
			title: 'Alone',
			entries: [
				...games(false),
				dailyEntry(calendar, ui),
				puzzleEntry(calendar, ui),
				{
					label: 'Practice',
					tag: 'your misses',
					about: 'Boards built around the words that you keep missing.',
					event: doing({type: 'practice'}),
				},
				{
					label: 'Solver',
					tag: 'any board',
					about: 'Type a board, and look through its words and their paths.',
					event: opening({name: 'solver', field: EMPTY_FIELD}),
				},
			],
		},
		{
			title: 'Together',
			entries: [
				{
					label: 'Host a room',
					tag: 'all at once',
					about: 'Everyone at once, each on their own terminal: a match, or one puzzle.',
					event: launching({type: 'host', plan}),
				},
				...(ui.settings.server ? [serverEntry(ui.settings.server, plan)] : []),
				{
					label: 'Join a room',
					tag: 'by invite',
					about: "With the invite on a friend's screen. You can paste it right here.",
					event: opening(joinScreen(ui)),
				},
				...games(true),
				{
					label: 'Challenge',
					tag: 'by code',
					about: "Race a friend's recorded round. You can paste their code right here.",
					event: opening(challengeScreen()),
				},
				{
					label: 'Make boards',
					tag: 'your words',
					about: 'Hide your own words in boards, to play, send or print.',
					event: opening(makerScreen(ui)),
				},
			],
		},
		{
			title: 'You',
			entries: [
				...(saves.length > 0 ? [savesEntry] : []),
				{label: 'High scores', about: 'A top ten for each kind of game.', event: doing({type: 'scores'})},
				{
					label: 'Stats',
					about: 'How you have been playing, your habits, and your practice words.',
					event: doing({type: 'stats'}),
				},
				{label: 'History', about: 'Your past games, each with its review.', event: doing({type: 'history'})},
				{
					label: 'Calendar',
					about: 'The dailies and puzzles that you have done, and those of earlier days.',
					event: opening({name: 'calendar', calendar, date: calendar.today}),
				},
				{
					label: 'Settings',
					about: 'The language, colours, motion, the bell and your initials.',
					event: opening(settingsScreen(ui)),
				},
				{label: 'Help', about: 'The rules and the keys.', event: HELP},
				{label: 'Quit', about: 'Any game is kept for next time.', event: QUIT},
			],
		},
	];
}
