// What the menu and its two submenus offer.

import type {Calendar} from '../../../client/profile.ts';
import {RULE_SETS, type RuleSetName} from '../../../core/game/rules.ts';
import {standingOn, streakOf} from '../../../core/records/daily.ts';
import {type CommonEvent, doing, launching, opening} from '../bindings.ts';
import {challengeScreen} from '../challenge/challenge.tsx';
import {EMPTY_FIELD} from '../field.ts';
import {wordListScreen} from '../maker/word-list.tsx';
import {type DayGame, logOf, standingText} from '../records/day-marks.tsx';
import {joinScreen} from '../room/join.tsx';
import type {SaveEntry, ScreenData} from '../screen-data.ts';
import {languageIn, type PresetFlag, type UiState} from '../state.ts';
import {labelled, type Wording} from '../widgets/form.tsx';
import {goingToDaily} from './daily.tsx';
import {settingsScreen} from './settings.tsx';
import {lastChoices, setupScreen} from './setup.tsx';

/** `id` marks the entries on which the menu can open. `tag` stands beside the label where `about` has no room. */
export type MenuEntry = {
	id?: RuleSetName | 'continue' | 'settings';
	label: string;
	tag?: string;
	about: string;
	event: CommonEvent;
};

/** The entries of a menu, in the runs that a gap divides. */
export type MenuGroups = MenuEntry[][];

export const HELP = opening({name: 'help', rules: RULE_SETS.classic, top: 0});
export const QUIT = {type: 'effect', effect: {type: 'quit'}} as const;

const entry = (wording: Wording, event: CommonEvent): MenuEntry => ({...labelled(wording), event});

/** Has an entry name the command line's flags that it will ignore: all but those that it `takes`. */
function taking({say, preset}: UiState, takes: readonly PresetFlag[], chosen: MenuEntry): MenuEntry {
	const ignored = preset.flags.filter(flag => !takes.includes(flag));
	if (ignored.length === 0) return chosen;
	const text = say.menu.ignores({entry: chosen.label, flags: ignored.map(flag => `--${flag}`).join(', ')});
	return {...chosen, event: {type: 'sequence', events: [chosen.event, {type: 'notify', text}]}};
}

const LOOK_UP_LEVEL = {type: 'effect', effect: {type: 'look-up', fact: 'level'}} as const;

/** An entry that leads to Practice says how many words are due, if any are. */
function withDue({say, agenda}: UiState, plain: MenuEntry, about: (due: {count: number}) => string): MenuEntry {
	const due = {count: agenda?.due ?? 0};
	return due.count > 0 ? {...plain, tag: say.practice.due(due), about: about(due)} : plain;
}

/** The entry of a game that is set up before it starts. */
const setupEntry = (ui: UiState, name: Exclude<RuleSetName, 'puzzle'>): MenuEntry => ({
	id: name,
	label: ui.say.modes[name](),
	about: ui.say.menu.modes[name](),
	event:
		name === 'match'
			? {type: 'sequence', events: [opening(setupScreen(ui, name)), LOOK_UP_LEVEL]}
			: opening(setupScreen(ui, name)),
});

/** The entry of a game that is new each day, which says how today's stands. */
function dayEntry({say}: UiState, calendar: Calendar, game: DayGame, event: CommonEvent): MenuEntry {
	const log = logOf(calendar, game);
	const standing = standingOn(log, calendar.today);
	const state = `${standing.state === 'done' ? '✓ ' : ''}${standingText(say, game, standing)}`;
	const about = standing.state === 'unplayed' ? say.menu.modes[game]() : say.menu.today({state});
	const days = streakOf(log, calendar.today).current;
	return {label: say.modes[game](), tag: state, about: say.menu.withStreak({about, days}), event};
}

/** Starts today's puzzle, or sets up another if that is over or the command line has asked for something else. */
function puzzleEntry(ui: UiState, calendar: Calendar): MenuEntry {
	const {state, score} = standingOn(calendar.puzzles, calendar.today);
	const takes = ['board', 'seed', 'dictionary', 'size', 'min-length'] as const;
	const isOver = score !== undefined || state === 'given-up';
	const isAnother = isOver || takes.some(flag => ui.preset.flags.includes(flag));
	const event = isAnother ? opening(setupScreen(ui, 'puzzle')) : launching({type: 'puzzle', language: languageIn(ui)});
	const today = dayEntry(ui, calendar, 'puzzle', event);
	const about = isOver ? ui.say.menu.anotherPuzzle({about: today.about.replace(/\.?$/, '.')}) : today.about;
	return taking(ui, takes, {id: 'puzzle', ...today, about});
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

function continueEntry(ui: UiState, {id, description}: SaveEntry): MenuEntry {
	const event = launching({type: 'resume', id});
	return taking(ui, [], {id: 'continue', label: ui.say.menu.continue(), tag: description, about: description, event});
}

function withFriends(ui: UiState): MenuGroups {
	const {menu, modes} = ui.say;
	return [
		[...hostEntries(ui), taking(ui, [], entry(menu.join, opening(joinScreen(ui))))],
		[
			setupEntry(ui, 'match'),
			setupEntry(ui, 'table'),
			taking(
				ui,
				['dictionary'],
				entry({label: modes.challenge, about: menu.modes.challenge}, opening(challengeScreen())),
			),
		],
	];
}

function more(ui: UiState, saves: SaveEntry[]): MenuGroups {
	const {menu, modes} = ui.say;
	const savesEntry = {
		label: menu.saves.label(),
		about: menu.saves[saves.some(({openAt}) => !openAt) ? 'about' : 'allOpenElsewhere']({count: saves.length}),
		event: opening({name: 'saves', saves, selected: 0}),
	};
	const practice = withDue(
		ui,
		entry({label: modes.practice, about: menu.modes.practice}, doing({type: 'practice'})),
		menu.practiceDue,
	);
	return [
		[setupEntry(ui, 'rush'), taking(ui, ['seed', 'dictionary', 'size', 'time', 'min-length', 'dice'], practice)],
		[
			taking(ui, ['dictionary'], entry(menu.solver, opening({name: 'solver', field: EMPTY_FIELD}))),
			taking(ui, ['seed', 'size'], entry(menu.maker, opening(ui.makerList ?? wordListScreen('maker', languageIn(ui))))),
		],
		saves.length > 0 ? [savesEntry] : [],
	];
}

export const submenuGroups = ({of, saves}: Omit<ScreenData['submenu'], 'selected'>, ui: UiState) =>
	of === 'friends' ? withFriends(ui) : more(ui, saves);

/** At most twelve entries. The game last played is among them, though its home is a submenu. */
export function menuGroups({saves, calendar}: Omit<ScreenData['menu'], 'selected'>, ui: UiState): MenuGroups {
	const {menu} = ui.say;
	const {lastPlayed} = ui.settings;
	const latest = saves.find(({openAt}) => !openAt);
	const isInSubmenu = lastPlayed !== 'classic' && lastPlayed !== 'freeplay' && lastPlayed !== 'puzzle';
	const submenu = (of: 'friends' | 'more') => entry(menu[of], opening({name: 'submenu', of, saves, selected: 0}));
	return [
		[
			...(latest ? [continueEntry(ui, latest)] : []),
			taking(ui, [], dayEntry(ui, calendar, 'daily', goingToDaily(calendar, ui))),
			puzzleEntry(ui, calendar),
		],
		[
			setupEntry(ui, 'classic'),
			setupEntry(ui, 'freeplay'),
			...(isInSubmenu ? [setupEntry(ui, lastPlayed)] : []),
			submenu('friends'),
			withDue(ui, submenu('more'), menu.more.aboutDue),
		],
		[
			entry(menu.records, doing({type: 'scores'})),
			{...entry(menu.settings, opening(settingsScreen(ui))), id: 'settings'},
			entry(menu.help, HELP),
			entry(menu.quit, QUIT),
		],
	];
}
