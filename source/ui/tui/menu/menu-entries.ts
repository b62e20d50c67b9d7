import type {Calendar} from '../../../client/profile.ts';
import {isMatch, RULE_SET_NAMES, RULE_SETS, type RuleSetName} from '../../../core/game/rules.ts';
import type {NonEmpty} from '../../../core/lists.ts';
import {type DailyLog, scoreOn, streakOf} from '../../../core/records/daily.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {formatSeconds} from '../../text/format.ts';
import {doing, launching, opening} from '../bindings.ts';
import {challengeScreen} from '../challenge/challenge.tsx';
import {EMPTY_FIELD} from '../field.ts';
import {makerScreen} from '../maker/maker.tsx';
import {joinScreen} from '../room/join.tsx';
import type {EventOn} from '../screen.ts';
import type {SaveEntry, ScreenData} from '../screen-data.ts';
import {languageIn, type UiState} from '../state.ts';
import type {Tone} from '../widgets/theme.ts';
import {goingToDaily} from './daily.tsx';
import {settingsScreen} from './settings.tsx';
import {lastChoices, setupScreen} from './setup.tsx';
import {labelled, type Wording} from './setup-rows.ts';

/** `id` marks the entries on which the menu can open. `tag` stands beside the label, and `about` below the menu. */
export type MenuEntry = {
	id?: RuleSetName | 'continue';
	label: string;
	tag?: string;
	about: string;
	event: EventOn<'menu'>;
};
export type MenuGroup = {title: string; tone?: Tone; entries: MenuEntry[]};

/** The first group has no title, and holds only the game to continue, if there is one. */
export type MenuGroups = NonEmpty<MenuGroup>;

export const HELP = opening({name: 'help', rules: RULE_SETS.classic, top: 0});
export const QUIT = {type: 'effect', effect: {type: 'quit'}} as const;

function entry(wording: Wording & {tag?(): string}, event: EventOn<'menu'>): MenuEntry {
	return {...labelled(wording), tag: wording.tag?.(), event};
}

const modeEntry = (say: Catalogue, name: keyof Catalogue['menu']['modes'], event: EventOn<'menu'>) =>
	entry({label: say.modes[name], ...say.menu.modes[name]}, event);

/** The tag of a game that is new each day, once today's is begun or done. */
const progressTag = ({menu}: Catalogue, log: DailyLog, today: string) =>
	scoreOn(log, today) !== null ? `✓ ${menu.doneTag()}` : today in log ? menu.begunTag() : undefined;

function dailyEntry(calendar: Calendar, ui: UiState): MenuEntry {
	const {daily, today} = calendar;
	const {menu, modes} = ui.say;
	const points = scoreOn(daily, today);
	const about = points !== null ? menu.daily.done({points}) : today in daily ? menu.daily.begun() : menu.daily.about();
	return {
		label: modes.daily(),
		tag: progressTag(ui.say, daily, today) ?? menu.daily.tag(),
		about: menu.withStreak({about, days: streakOf(daily, today).current}),
		event: goingToDaily(calendar, ui),
	};
}

/** Starts today's puzzle, or sets up another if that is solved or the command line has asked for something else. */
function puzzleEntry({puzzles, today}: Calendar, ui: UiState): MenuEntry {
	const {menu, modes} = ui.say;
	const seconds = scoreOn(puzzles, today);
	const {seed, boards, dictionary, choices} = ui.preset;
	const isPreset = (seed ?? boards.length[0] ?? dictionary ?? choices.size ?? choices.minLength) !== undefined;
	const about = seconds === null ? menu.puzzle.about() : menu.puzzle.done({time: formatSeconds(seconds)});
	return {
		id: 'puzzle',
		label: modes.puzzle(),
		tag: progressTag(ui.say, puzzles, today) ?? menu.puzzle.tag(),
		about: menu.withStreak({about, days: streakOf(puzzles, today).current}),
		event:
			seconds !== null || isPreset
				? opening(setupScreen(ui, 'puzzle'))
				: launching({type: 'puzzle', language: languageIn(ui)}),
	};
}

/** A room on this machine, and one on the player's server if they have set one. */
function hostEntries(ui: UiState): MenuEntry[] {
	const {host, hostOnServer} = ui.say.menu;
	const {seed = null, dictionary = null, boards} = ui.preset;
	const {server} = ui.settings;
	const plan = {choices: lastChoices(ui, 'match'), bots: [], seed, boards: boards.length, dictionary};
	const local = entry(host, launching({type: 'host', plan}));
	if (!server) return [local];
	const about = () => hostOnServer.about({host: new URL(server).host});
	return [local, entry({...hostOnServer, about}, launching({type: 'host', plan, server}))];
}

function continueEntry({menu}: Catalogue, {id, description}: SaveEntry): MenuEntry {
	const event = launching({type: 'resume', id});
	return {id: 'continue', label: menu.continue(), tag: description, about: description, event};
}

export function menuGroups({saves, calendar}: Omit<ScreenData['menu'], 'selected'>, ui: UiState): MenuGroups {
	const {say} = ui;
	const {menu} = say;
	const games = (matches: boolean) =>
		RULE_SET_NAMES.filter(name => name !== 'puzzle')
			.filter(name => isMatch(RULE_SETS[name]) === matches)
			.map(name => ({id: name, ...modeEntry(say, name, opening(setupScreen(ui, name)))}));
	const latest = saves.find(({openAt}) => !openAt);
	const savesEntry = {
		label: menu.saves.label(),
		about: menu.saves[latest ? 'about' : 'allOpenElsewhere']({count: saves.length}),
		event: opening({name: 'saves', saves, selected: 0}),
	};

	return [
		{title: '', entries: latest ? [continueEntry(say, latest)] : []},
		{
			title: menu.groups.alone(),
			tone: 'good',
			entries: [
				...games(false),
				dailyEntry(calendar, ui),
				puzzleEntry(calendar, ui),
				modeEntry(say, 'practice', doing({type: 'practice'})),
				entry(menu.solver, opening({name: 'solver', field: EMPTY_FIELD})),
			],
		},
		{
			title: menu.groups.together(),
			tone: 'cool',
			entries: [
				...hostEntries(ui),
				entry(menu.join, opening(joinScreen(ui))),
				...games(true),
				modeEntry(say, 'challenge', opening(challengeScreen())),
				entry(menu.maker, opening(makerScreen(ui))),
			],
		},
		{
			title: menu.groups.you(),
			tone: 'grand',
			entries: [
				...(saves.length > 0 ? [savesEntry] : []),
				entry(menu.scores, doing({type: 'scores'})),
				entry(menu.stats, doing({type: 'stats'})),
				entry(menu.history, doing({type: 'history'})),
				entry(menu.calendar, opening({name: 'calendar', calendar, date: calendar.today})),
				entry(menu.settings, opening(settingsScreen(ui))),
				entry(menu.help, HELP),
				entry(menu.quit, QUIT),
			],
		},
	];
}
