import type {Invitation} from '../../client/invitation.ts';
import type {Calendar} from '../../client/profile.ts';
import type {Recorded} from '../../client/records.ts';
import type {Board, Shape, Size} from '../../core/board/board.ts';
import type {ReviewedRound} from '../../core/coach/habits.ts';
import type {MissedWord} from '../../core/coach/practice.ts';
import type {Review, SortOrder} from '../../core/coach/review.ts';
import type {Outcome} from '../../core/game/actions.ts';
import type {PlayerSpec} from '../../core/game/players.ts';
import type {RuleChoices, RuleSetName, Rules} from '../../core/game/rules.ts';
import {elapsedAfter, remainingAfter, type View} from '../../core/game/view.ts';
import type {MadeBoard} from '../../core/maker/make.ts';
import type {Streak} from '../../core/profile/daily.ts';
import type {GameRecord} from '../../core/profile/history.ts';
import {initialsIn, type Settings} from '../../core/profile/settings.ts';
import type {Stats} from '../../core/profile/stats.ts';
import type {ScoreTable} from '../../core/profile/top-ten.ts';
import {challengeCodeOf} from '../../core/rivals/challenge-code.ts';
import type {Scoring} from '../../core/solver/scoring.ts';
import {ENGLISH, type Language} from '../../core/words/language.ts';
import type {NonWord} from '../../core/words/lexicon.ts';
import type {Closing} from '../../host/messages.ts';
import type {RoomView} from '../../host/room/room-view.ts';
import {isOwnRoom} from '../../host/room/room-view.ts';
import type {GameRequest} from '../../host/setups.ts';
import type {Whereabouts} from '../../host/store.ts';
import type {WindowSize} from '../terminal/device.ts';
import {shareOf} from '../text/review-text.ts';
import {joinCommand} from '../text/room-text.ts';
import type {Draft} from './draft.ts';
import type {Field} from './field.ts';
import {neededWindow} from './layout.ts';
import type {Motion} from './motion.ts';

/** What the command line gave for the games that the menu will start. A bare Q depends on the scoring. */
export type Preset = {
	choices: RuleChoices;
	/** It holds until the player chooses another. Given boards and lists are in it. */
	language?: Language;
	seed?: string;
	dictionary?: string;
	boards: Record<Scoring, readonly Board[]>;
	/** A game whose set-up opens above the first menu. */
	setUp?: RuleSetName;
};

export const NO_PRESET: Preset = {choices: {}, boards: {length: [], letters: []}};

export type SaveEntry = {id: string; day: string; description: string; openAt?: Whereabouts};

/** Where the player is in a form. `field` is the selected row's, if that row takes text. */
export type FormPlace = {selected: number; field: Field};

/** An empty seat is null. `seconds` is kept while the clock is off. */
export type SetupDraft = {choices: RuleChoices; seats: readonly (PlayerSpec | null)[]; seconds: number};

/** One round to review, or a board that is `unplayed` to look through. */
export type Sheet = ReviewedRound & {title?: string; unplayed?: true};

/** Which of a review's words are shown: those with some letters, the missed ones, those through a cell. */
export type Narrowing = {field: Field; missed?: boolean; cell?: number};

/** Each screen's own data, by its name. */
export type ScreenData = {
	menu: {selected: number; saves: SaveEntry[]; calendar: Calendar};
	calendar: {calendar: Calendar; date: string};
	/** The latest first. */
	history: {games: readonly GameRecord[]; selected: number};
	'practice-words': {words: readonly MissedWord[]; selected: number};
	saves: {selected: number; saves: SaveEntry[]; asking?: boolean; problem?: string};
	setup: FormPlace & {ruleSet: RuleSetName; draft: SetupDraft; problem?: string};
	/** `openedIn` is the id of the language at first. */
	settings: FormPlace & {openedIn: string};
	challenge: {field: Field; problem?: string};
	/** `seat` is 0 for the player's own list and 1 for the friend's. */
	invitation: {invitation: Invitation; seat: number; selected: number};
	signature: {field: Field};
	solver: {field: Field; problem?: string};
	maker: FormPlace & {entries: {words: string; size: Size; title: string}; problem?: string};
	made: {boards: readonly MadeBoard[]; title: string; shown: number; selected: number; remark?: string};
	'nothing-to-practise': {selected: number; request: GameRequest; message: string};
	scores: {shown: number; tables: ScoreTable[]};
	/** `mode` narrows the trends, and `habit` is the selected one. */
	stats: {stats: Stats; shown: number; top: number; habit: number; mode?: string};
	/** `resumes` says that opening it paused the game. */
	help: {rules: Rules; top: number; resumes?: boolean};
	join: FormPlace & {entries: {invite: string; name: string}; problem?: string};
	arrival: {field: Field; problem?: string};
	/** `seconds` is kept while the clock is off. */
	lobby: FormPlace & {seconds: number; remark?: string};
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
	'give-up': {selected: number};
	result: {field: Field};
	reveal: {seat: number; selected: number};
	'puzzle-result': {page: number};
	/** Without `sheets` it is of the game on the screen, which has a sheet for each person. */
	review: {
		sheets?: readonly Sheet[];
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

export type RefusedWord = {seat: number; word: string; why?: NonWord; added?: boolean};

/** The game on the screen, with what outlasts a pause: the half-typed guess and the last answer. */
export type PlayState = {
	view: View;
	/** When the view came, since its clock runs on from then. */
	receivedAt: number;
	reviews: readonly Review[];
	draft: Draft;
	/** Of the words found. It goes round, so it may be any whole number. */
	page: number;
	lastGuess: string;
	/** The number of its message, until that is answered. */
	unanswered?: number;
	outcome?: Outcome;
	/** This round's guesses that were on the board but not in the dictionary, for the review to offer. */
	refused: readonly RefusedWord[];
	/** The replies to messages up to this number are about an earlier turn, and not for this one to see. */
	earlierMessages: number;
	/** Set while the player is ending the turn, to tell that from the buzzer. */
	ending: boolean;
	recorded?: Recorded;
	/** Whether the player has had the chance to give initials. */
	signed: boolean;
};

export type RoomState = {view: RoomView; receivedAt: number; linkUp: boolean; closed?: Closing};

/** The whole interface, as plain data. */
export type UiState = {
	/** The time of the latest event. */
	now: number;
	window: WindowSize;
	settings: Settings;
	/** From `--theme` and `--ascii`, each until the player changes that setting. */
	overrides: Partial<Pick<Settings, 'theme' | 'ascii'>>;
	/** For a room, until the player gives one. */
	defaultName: string;
	preset: Preset;
	/** Those to choose from, English first. */
	languages: readonly Language[];
	/** The last is the one on show. */
	screens: readonly Screen[];
	play?: PlayState;
	room?: RoomState;
	/** Set for a visitor, who has nothing on this machine but a seat. `code` gives that back. */
	visit?: {code?: string};
	motion?: Motion;
	/** The screens above the menu to come back to, after a game that was begun from them. */
	returnTo?: readonly Screen[];
	/** Of the room last joined, for coming back. */
	lastInvite?: string;
	notices: readonly {text: string; since: number}[];
	/** After the buzzer, keys are ignored until the player stops typing. */
	inputCooldown: boolean;
	/** Whether a task is under way. */
	loading: boolean;
	/** How many messages have gone to the host. */
	sent: number;
	/** The message whose reply decides which screen gets the next key. */
	awaited?: number;
	/** The last single round or puzzle that ended, for the words on leaving. */
	lastResult?: {view: View; streak?: Streak};
};

export function initialState(
	start: Pick<UiState, 'window' | 'settings' | 'defaultName'> & Partial<Pick<UiState, 'overrides'>>,
): UiState {
	return {
		overrides: {},
		...start,
		now: 0,
		preset: NO_PRESET,
		languages: [],
		screens: [],
		notices: [],
		inputCooldown: false,
		loading: true,
		sent: 0,
	};
}

export const topScreen = ({screens}: UiState) => screens.at(-1);

export const settingsIn = ({settings, overrides}: UiState): Settings => ({...settings, ...overrides});

/** The language of the next game. */
export const languageIn = ({preset, settings, languages}: UiState) =>
	preset.language ?? languages.find(({id}) => id === settings.language) ?? ENGLISH;

/** Of the board that is in play, or under review. */
export function shapeIn(ui: UiState): Shape | undefined {
	const screen = topScreen(ui);
	if (screen?.name === 'made') return screen.boards[0]!.board;
	return screen?.name === 'review' && screen.sheets ? screen.sheets[screen.sheet]!.board : ui.play?.view.shape;
}

export function isTooSmall(ui: UiState): boolean {
	const {window} = ui;
	const needed = neededWindow(shapeIn(ui));
	return window.columns < needed.columns || window.rows < needed.rows;
}

/** The game's view, on a screen that only a game shows. */
export const viewIn = ({play}: UiState) => play!.view;

export const remainingIn = ({play, now}: UiState) => remainingAfter(play!.view, now - play!.receivedAt);

export const elapsedIn = ({play, now}: UiState) => elapsedAfter(play!.view, now - play!.receivedAt);

export const roomIn = ({room}: UiState) => room!.view;

export const countdownIn = ({room, now}: UiState) => Math.max(0, room!.view.countdown - (now - room!.receivedAt));

/** A guest cannot pause, start or end anything for the others. */
export const isGuest = ({room}: UiState) => room !== undefined && (!room.view.controls || room.closed !== undefined);

/** Whether the room runs in this program. */
export const isHost = ({room}: UiState) => room !== undefined && isOwnRoom(room.view);

/** Whether keys must wait, because what they will mean is not known yet. Nothing waits to be ignored. */
export function isBusy({loading, awaited, play, inputCooldown}: UiState): boolean {
	const recording = play?.view.summary !== undefined && !play.recorded;
	return (loading || awaited !== undefined || recording) && !inputCooldown;
}

/** What to print on the normal screen afterwards. */
export function exitMessage({lastResult, settings, room}: UiState): string[] {
	if (room?.view.onServer && !room.closed) return [`To go back to the room: ${joinCommand(room.view.invite)}`];
	if (!lastResult) return [];
	const {view, streak} = lastResult;
	return [
		...(shareOf(view, streak) ?? []),
		...(view.summary ? [`Challenge code: ${challengeCodeOf(view, initialsIn(settings))}`] : []),
	];
}
