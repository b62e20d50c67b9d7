import type {Recorded} from '../../client/recorder.ts';
import {countdownAt, type FollowedGame, NEW_SESSION, type Session, viewAt} from '../../client/session.ts';
import type {Board, Shape} from '../../core/board/board.ts';
import {challengeCodeOf} from '../../core/challenge/challenge-code.ts';
import type {Agenda} from '../../core/coach/intake.ts';
import type {Lesson} from '../../core/coach/lesson.ts';
import type {Outcome} from '../../core/game/actions.ts';
import type {RuleChoices, RuleSetName, Rules} from '../../core/game/rules.ts';
import type {View} from '../../core/game/view.ts';
import type {Streak} from '../../core/records/daily.ts';
import {initialsIn, type Settings} from '../../core/records/settings.ts';
import type {Scoring} from '../../core/solver/scoring.ts';
import {ENGLISH, type Language} from '../../core/words/language.ts';
import type {NonWord} from '../../core/words/lexicon.ts';
import {isOwnRoom, isPresenting} from '../../protocol/room.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import type {WindowSize} from '../terminal/device.ts';
import {shareOf} from '../text/review.ts';
import {joinCommand} from '../text/room.ts';
import type {Draft} from './play/draft.ts';
import type {KeyGuard} from './play/key-guard.ts';
import type {Motion} from './play/motion.ts';
import type {Screen} from './screen-data.ts';
import {neededWindow} from './widgets/layout.ts';

/** The flags that shape a game from the menu, which not every game takes. */
export type PresetFlag = 'board' | 'seed' | 'dictionary' | 'size' | 'time' | 'min-length' | 'dice' | 'density';

/** What the command line gave for the games that the menu will start. A bare Q depends on the scoring. */
export type Preset = {
	flags: readonly PresetFlag[];
	choices: RuleChoices;
	/** It holds until the player chooses another. Given boards and lists are in it. */
	language?: Language;
	seed?: string;
	dictionary?: string;
	boards: Record<Scoring, readonly Board[]>;
	/** The words to hide in a table's boards. */
	list?: readonly string[];
	/** A game whose set-up opens above the first menu. */
	setUp?: RuleSetName;
};

const NO_PRESET: Preset = {flags: [], choices: {}, boards: {length: [], letters: []}};

type RefusedWord = {seat: number; word: string; why?: NonWord; added?: boolean};

/** The game on the screen, with what outlasts a pause: the half-typed guess and the last answer. */
export type PlayState = FollowedGame & {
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

/** The latest lesson, with its game's id and the index of the step that the player is at. */
export type LessonState = Lesson & {game: string; step: number};

/** The whole interface: plain data, but for the catalogue. */
export type UiState = Omit<Session, 'play'> & {
	/** The viewer's catalogue. */
	say: Catalogue;
	/** The time of the latest event. */
	now: number;
	window: WindowSize;
	settings: Settings;
	/** From `--theme`, `--ascii`, `--family` and `--interface`, each until the player changes that setting. */
	overrides: Partial<Pick<Settings, 'theme' | 'ascii' | 'family' | 'interface'>>;
	/** For a room, until the player gives one. */
	defaultName: string;
	preset: Preset;
	/** Those to choose from, English first. */
	languages: readonly Language[];
	/** The last is the one on show. */
	screens: readonly Screen[];
	play?: PlayState;
	lesson?: LessonState;
	/** Set for an SSH guest, who has nothing on this machine but a seat. `code` gives that back. */
	sshSeat?: {code?: string};
	/** These two are read in the background, so that no screen waits for them. */
	agenda?: Agenda;
	level?: number | null;
	/** The maker's list as it was left, so that one Esc loses nothing. */
	makerList?: Screen<'word-list'>;
	motion?: Motion;
	/** The screens above the menu to come back to, after a game that was begun from them. */
	returnTo?: readonly Screen[];
	/** Of the room last joined, for coming back. */
	lastInvite?: string;
	notices: readonly {text: string; since: number}[];
	/** Set once a round is taken from a player who may be typing, until they show that they have seen it. */
	guard?: KeyGuard;
	/** What was left on the screen of each game that the player has left in this run, by its id. */
	leftGames?: Readonly<Record<string, PlayState>>;
	/** Whether a task is under way. */
	loading: boolean;
	/** The message whose reply decides which screen gets the next key. */
	awaited?: number;
	/** The last single round or puzzle that ended, for the words on leaving. */
	lastResult?: {view: View; streak?: Streak};
	/** What was copied after each game, since a terminal may have blocked the copy. */
	shared?: {game: string; text: string}[];
};

export function initialState(
	start: Pick<UiState, 'say' | 'window' | 'settings' | 'defaultName'> & Partial<Pick<UiState, 'overrides'>>,
): UiState {
	return {
		...NEW_SESSION,
		overrides: {},
		...start,
		now: 0,
		preset: NO_PRESET,
		languages: [],
		screens: [],
		notices: [],
		loading: true,
	};
}

export const topScreen = ({screens}: UiState) => screens.at(-1);

export const settingsIn = ({settings, overrides}: UiState): Settings => ({...settings, ...overrides});

/** The language of the next game. */
export const languageIn = ({preset, settings, languages}: UiState) =>
	preset.language ?? languages.find(({id}) => id === settings.language) ?? ENGLISH;

/** The board that is in play, or under review. */
function boardShownIn(ui: UiState): {shape: Shape; rules: Rules} | undefined {
	const screen = topScreen(ui);
	const shown = screen?.name === 'made' ? screen.boards[0] : screen?.name === 'review' && screen.sheets?.[screen.sheet];
	return shown ? {shape: shown.board, rules: shown.rules} : ui.play?.view;
}

/** The language of the words on the screen. */
export function languageShownIn(ui: UiState): Language {
	const screen = topScreen(ui);
	if (screen?.name === 'invitation') return screen.invitation.challenge.rules.language;
	if (screen?.name === 'practice-words') return screen.language;
	return boardShownIn(ui)?.rules.language ?? (screen?.name === 'stats' ? screen.only : undefined) ?? languageIn(ui);
}

export const shapeIn = (ui: UiState) => boardShownIn(ui)?.shape;

export function isTooSmall(ui: UiState): boolean {
	const {window} = ui;
	const needed = neededWindow(shapeIn(ui));
	return window.columns < needed.columns || window.rows < needed.rows;
}

/** The game, on a screen that only a game shows. */
export const playIn = ({play}: UiState) => play!;

export const viewIn = (ui: UiState) => playIn(ui).view;

/** The game's view, on a screen that is only opened for such a view, as in `viewAs(ui, isPuzzleView)`. */
export function viewAs<Narrow extends View>(ui: UiState, holds: (view: View) => view is Narrow): Narrow {
	const view = viewIn(ui);
	if (holds(view)) return view;
	throw new Error(`The screen ${topScreen(ui)?.name} cannot show a ${view.type} in the phase ${view.phase}.`);
}

export const remainingIn = (ui: UiState) => viewAt(playIn(ui), ui.now).remaining;

export const elapsedIn = (ui: UiState) => viewAt(playIn(ui), ui.now).puzzle?.elapsed ?? 0;

export const roomIn = ({room}: UiState) => room!.view;

export const countdownIn = ({room, now}: UiState) => countdownAt(room!, now);

/** Whether the player is a guest, who cannot pause, start or end anything for the others. */
export const isGuest = ({room, closed}: UiState) => room !== undefined && (!room.view.controls || closed !== undefined);

/** Whether this window is a room's big screen. */
export const isPresenter = ({room}: UiState) => room !== undefined && isPresenting(room.view);

/** Whether the room runs in this program. */
export const isHost = ({room}: UiState) => room !== undefined && isOwnRoom(room.view);

/** Whether keys must wait, because what they will mean is not known yet. */
export function isBusy({loading, awaited, play}: UiState): boolean {
	const recording = play?.view.summary !== undefined && !play.recorded;
	return loading || awaited !== undefined || recording;
}

/** What to print on the normal screen afterwards. */
export function exitMessage({say, lastResult, shared = [], settings, room, closed}: UiState): string[] {
	if (room?.view.onServer && !closed && !room.view.locked)
		return [say.roomNews.howToReturn({command: joinCommand(room.view.invite)})];
	if (!lastResult) return [];
	const {view, streak} = lastResult;
	return [
		...new Set(shared.filter(({game}) => game !== view.id).map(({text}) => text)),
		...(shareOf(say, view, streak) ?? []),
		...(view.summary ? [say.frame.challengeCode({code: challengeCodeOf(view, initialsIn(settings))})] : []),
	];
}
