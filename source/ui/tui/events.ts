import type {ChallengeRequest} from '../../client/invitation.ts';
import type {Launch} from '../../client/launcher.ts';
import type {Calendar} from '../../client/profile.ts';
import type {GameMessage} from '../../client/recorder.ts';
import type {Board} from '../../core/board/board.ts';
import type {Rules} from '../../core/game/rules.ts';
import type {GivenWord} from '../../core/maker/given-words.ts';
import type {MadeBoard} from '../../core/maker/make.ts';
import type {Reading} from '../../core/maker/reading.ts';
import type {GameRecord} from '../../core/records/history.ts';
import type {Settings} from '../../core/records/settings.ts';
import type {Language} from '../../core/words/language.ts';
import type {NumberedCommand} from '../../protocol/messages.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import type {SheetOptions} from '../print/sheet-options.ts';
import type {WindowSize} from '../terminal/device.ts';
import type {Key} from '../terminal/keys.ts';
import type {ListToRead, ReviewPage, SaveEntry, Screen} from './screen-data.ts';
import type {LessonState, Preset, UiState} from './state.ts';

export type TimerName = 'clock' | 'frame' | 'show';

export type UntimedEvent =
	/** In a `backlog` there is no time to draw each key, so text goes in as a paste does. */
	| {type: 'key'; key: Key; backlog?: boolean}
	/** The text input has changed its text. */
	| {type: 'edited'; text: string}
	| {type: 'resize'; window: WindowSize}
	| {type: 'suspend'}
	/** A key is waiting, and the dice are still being shaken. */
	| {type: 'skip'}
	| {type: 'timer'; name: TimerName}
	| {type: 'notice'; text: string}
	| {type: 'preset'; preset: Preset}
	| {type: 'catalogue'; say: Catalogue}
	| {type: 'heard'; message: GameMessage}
	| {type: 'looked-up'; facts: Pick<UiState, 'agenda' | 'level'>}
	// The ends of tasks.
	| {type: 'menu-loaded'; saves: SaveEntry[]; calendar: Calendar; above?: Screen}
	| {type: 'languages'; languages: readonly Language[]}
	| {type: 'screen-loaded'; screen: Screen}
	| {type: 'list-read'; task: ListToRead; reading: Reading; better?: Language}
	| {type: 'sheets-loaded'; sheets: ReviewPage[]}
	| {type: 'printed' | 'results-saved'; path: string}
	| {type: 'lesson-dealt'; lesson: LessonState}
	| {type: 'connected'}
	| {type: 'seated'; code: string}
	| {type: 'done' | 'failed'; text: string};

/** All that can happen to the interface. Time comes in only here. */
export type UiEvent = UntimedEvent & {now: number};

/** Work that takes time, and for which keys wait. */
export type Task =
	| {type: 'menu'}
	| {type: 'scores' | 'stats' | 'history' | 'calendar' | 'practice'}
	| {type: 'practice-words'; language: Language}
	| {type: 'stats-in'; only?: Language}
	| {type: 'daily'; date?: string}
	| {type: 'past-game'; record: GameRecord}
	| {type: 'practise-word'; word: string; language: Language}
	/** Writes the results of the match with this record's id to a file. */
	| {type: 'save-results'; id: string}
	| {type: 'solve'; board: Board; rules: Rules; dictionary?: string}
	| ListToRead
	| {type: 'make'; words: readonly GivenWord[]; rules: Rules; sets: number; options: SheetOptions; seed?: string}
	| {type: 'print'; boards: readonly MadeBoard[]; options: SheetOptions}
	| {type: 'launch'; launch: Launch}
	| {type: 'lesson'}
	| {type: 'open-challenge'; request: ChallengeRequest}
	| {type: 'discard'; id: string}
	/** For an SSH guest, whose only other task is the menu, which for them is the way out. */
	| {type: 'sit'; nameOrCode: string};

/** All that the interface can ask of the world. */
export type Effect =
	| {type: 'send'; message: NumberedCommand}
	/** Hands an editing key to the text input. */
	| {type: 'type'; input: string}
	/** Replaces any timer of that name. */
	| {type: 'timer'; name: TimerName; delay: number}
	| {type: 'task'; task: Task}
	| {type: 'remember'; change: Partial<Settings>}
	| {type: 'sign'; game: string; initials: string}
	| {type: 'own-word'; word: string; added: boolean; language: Language}
	| {type: 'drop-practice-word'; word: string; language: Language}
	| {type: 'look-up'; fact: 'agenda' | 'level'}
	| {type: 'copy'; text: string}
	| {type: 'quit' | 'suspend' | 'bell'};

export type Transition = [UiState, Effect[]];
