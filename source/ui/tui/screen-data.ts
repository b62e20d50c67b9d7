import type {Invitation} from '../../client/invitation.ts';
import type {Calendar} from '../../client/profile.ts';
import type {Size} from '../../core/board/board.ts';
import type {ReviewedRound} from '../../core/coach/habits.ts';
import type {Agenda, PlannedWord} from '../../core/coach/intake.ts';
import type {SortOrder} from '../../core/coach/review.ts';
import type {Whereabouts} from '../../core/faults.ts';
import type {PlayerSpec} from '../../core/game/players.ts';
import type {RuleChoices, RuleSetName, Rules} from '../../core/game/rules.ts';
import type {Tally} from '../../core/game/tally.ts';
import type {MadeBoard} from '../../core/maker/make.ts';
import type {Column} from '../../core/maker/reading.ts';
import type {GameRecord} from '../../core/records/history.ts';
import type {Stats} from '../../core/records/stats.ts';
import type {ScoreTable} from '../../core/records/top-ten.ts';
import type {Language} from '../../core/words/language.ts';
import type {GameRequest} from '../../host/setups.ts';
import type {SheetList, SheetOptions} from '../print/sheet-options.ts';
import type {Field} from './field.ts';

export type SaveEntry = {id: string; day: string; description: string; openAt?: Whereabouts};

/** Where the player is in a form. `field` is the selected row's, if that row takes text. */
export type FormPlace = {selected: number; field: Field};

/** A set-up as it is being edited. An empty seat is null, and `seconds` is kept while the clock is off. */
export type SetupDraft = {choices: RuleChoices; seats: readonly (PlayerSpec | null)[]; seconds: number};

/** One round to review, or a board that is `unplayed` to look through. A match on the screen has each round's `tally`. */
export type ReviewPage = ReviewedRound & {
	title?: string;
	unplayed?: true;
	puzzle?: boolean;
	inMatch?: boolean;
	tally?: Tally;
	/** For whoever led a round of several players, each one's words. A presenter's review is of them all. */
	lists?: readonly (readonly string[])[];
	presented?: boolean;
};

/** Which of a review's words are shown: those with some letters, the missed ones, those through a cell. */
export type Narrowing = {field: Field; missed?: boolean; cell?: number};

/** Some text that was typed or pasted for a list, which had the words `before`. */
export type ListToRead = {
	type: 'read-list';
	text: string;
	language: Language;
	before: readonly string[];
	column?: Column;
	/** Whether it is read again in another language, if that fits better. */
	choosesLanguage: boolean;
};

/** Each screen's own data, by its name. */
export type ScreenData = {
	menu: {selected: number; saves: SaveEntry[]; calendar: Calendar};
	submenu: {selected: number; saves: SaveEntry[]; of: 'friends' | 'more'};
	/** `chosen` is the selected one of the day's two games, once Enter has offered them. */
	calendar: {calendar: Calendar; date: string; chosen?: number};
	daily: {calendar: Calendar; date: string};
	/** The latest first. */
	history: {games: readonly GameRecord[]; selected: number};
	'practice-words': {
		words: readonly PlannedWord[];
		today: string;
		language: Language;
		selected: number;
		asking?: boolean;
	};
	saves: {selected: number; saves: SaveEntry[]; asking?: boolean; problem?: string};
	setup: FormPlace & {ruleSet: RuleSetName; draft: SetupDraft; list?: readonly string[]; problem?: string};
	/** `openedIn` has the languages of the words and the interface at first. */
	settings: FormPlace & {openedIn: string};
	challenge: {field: Field; problem?: string};
	/** `seat` is 0 for the player's own list and 1 for the friend's. */
	invitation: {invitation: Invitation; seat: number; selected: number};
	signature: {field: Field};
	solver: {field: Field; problem?: string};
	/** `notes` say how the last paste was read, and `otherReading` reads it by another column. */
	'word-list': {
		use: 'maker' | 'match';
		language: Language;
		texts: readonly string[];
		selected?: number;
		field: Field;
		notes: readonly string[];
		problem?: string;
		otherReading?: ListToRead;
	};
	maker: FormPlace & {
		texts: readonly string[];
		/** `typed` is the count of sets so far, while its digits are being typed. */
		entries: {
			size: Size;
			language: Language;
			sets: number;
			typed?: number;
			title: string;
			list: SheetList;
			fullAnswers: boolean;
		};
		problem?: string;
	};
	made: {boards: readonly MadeBoard[]; options: SheetOptions; shown: number; selected: number; remark?: string};
	practice: {due?: number; habit?: string; language?: Language};
	/** `tooShort` counts the practice words, when all are shorter than the rules allow. */
	'nothing-to-practise': {selected: number; request: GameRequest; agenda: Agenda; tooShort?: number};
	scores: {shown: number; tables: ScoreTable[]};
	/** `group` is the one whose trends are shown, and `habit` is the selected one. */
	stats: {stats: Stats; shown: number; top: number; habit: number; group: number; only?: Language};
	/** `resumes` says that opening it paused the game. */
	help: {rules: Rules; top: number; resumes?: boolean};
	/** `entries` are the keys of the screen below, each with what it does. */
	keys: {entries: readonly (readonly [key: string, does: string])[]; top: number};
	join: FormPlace & {entries: {invite: string; name: string}; problem?: string};
	arrival: {field: Field; problem?: string};
	/** `seconds` is kept while the clock is off. */
	lobby: FormPlace & {seconds: number; remark?: string};
	invite: object;
	welcome: object;
	stage: object;
	/** `since` is when the step came up. It goes on by itself until somebody steps back. */
	show: {step: number; since: number; isHeld?: boolean};
	manage: {selected: number};
	rename: FormPlace & {member: number};
	'close-room': {selected: number};
	rulings: {selected: number};
	'running-table': {top: number};
	'past-results': {record: GameRecord; top: number};
	'lesson-offer': object;
	lesson: object;
	'lesson-pause': object;
	'lesson-end': {reviewed: boolean};
	shake: object;
	handover: object;
	play: object;
	table: object;
	'own-dice': {field: Field; problem?: string};
	/** Nothing is selected while words are being typed. */
	list: {seat: number; selected?: number; retyping?: string};
	'lists-done': {selected: number};
	pause: {selected: number};
	leave: {selected: number};
	/** `member` is the id of the player who would be removed. */
	removal: {member: number; selected: number};
	'end-question': {selected: number};
	/** `compares` says that everyone's words were last asked for, and not the review. */
	result: {field: Field; compares?: boolean};
	reveal: {seat: number; selected: number};
	'puzzle-result': {page: number};
	/** `index` is that of the missed target on show. */
	retrace: {index: number; isWrong?: boolean};
	'drill-result': object;
	/** Without `sheets` it is of the game on the screen, which has a sheet for each person. */
	review: {
		sheets?: readonly ReviewPage[];
		sheet: number;
		list: number;
		selected: number;
		order: SortOrder;
		narrowing: Narrowing;
		choosing?: 'text' | 'tile';
	};
	winner: {top: number};
	share: {about: string; lines: readonly string[]};
};

export type ScreenName = keyof ScreenData;
export type Screen<Name extends ScreenName = ScreenName> = {[Each in Name]: {name: Each} & ScreenData[Each]}[Name];
