import {type PlayerSpec, YOU} from '../game/players.ts';
import type {RuleChoices, RuleSetName} from '../game/rules.ts';
import {ENGLISH} from '../words/language.ts';
import {DEFAULT_INITIALS} from './top-ten.ts';

export const THEME_NAMES = ['auto', 'dark', 'light', 'contrast'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

export type Settings = {
	initials: string | null;
	/** The player's name in rooms. */
	name: string | null;
	/** The last server on which a room was opened. */
	server: string | null;
	/** The id of the language that games are played in. */
	language: string;
	/** The tag of the language that the program speaks. With null, the full screen follows the system and the rest is English. */
	interface: string | null;
	/** Whether the player has had words in their system's language, or been told how to choose the interface. */
	interfaceOffered: boolean;
	theme: ThemeName;
	/** Whether to draw with ASCII alone, for terminals that give box characters two columns. */
	ascii: boolean;
	motion: boolean;
	bell: boolean;
	/** Whether every game is a family game. */
	family: boolean;
	/** Whether the score panel shows how many common words are left of each length. */
	lengthCounts: boolean;
	/** The rule set last played from the menu, and the last set-up of each. */
	lastPlayed: RuleSetName;
	setups: Partial<Record<RuleSetName, RuleChoices>>;
	seats: PlayerSpec[];
	/** The players of the last game on paper. */
	tableSeats: PlayerSpec[] | null;
	/** Whether the first launch's lesson has been offered, or was found not to be needed. */
	lessonOffered: boolean;
};

export const initialsIn = ({initials}: Settings) => initials ?? DEFAULT_INITIALS;

/** Whether the player has given initials. Skipping the top ten's prompt stores the default ones, which do not count. */
export const hasInitials = (settings: Settings) => initialsIn(settings) !== DEFAULT_INITIALS;

export const DEFAULT_SETTINGS: Settings = {
	initials: null,
	name: null,
	server: null,
	language: ENGLISH.id,
	interface: null,
	interfaceOffered: false,
	theme: 'auto',
	ascii: false,
	motion: true,
	bell: true,
	family: false,
	lengthCounts: false,
	lastPlayed: 'classic',
	setups: {},
	seats: [{name: YOU.name}, {level: 'medium'}],
	tableSeats: null,
	lessonOffered: false,
};
