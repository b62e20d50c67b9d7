import {setImmediate} from 'node:timers/promises';
import {type Invitation, openChallenge} from '../../../client/invitation.ts';
import {type Client, NothingToPractise} from '../../../client/launcher.ts';
import type {GameConnection} from '../../../client/recorder.ts';
import {MissingWordList} from '../../../client/saved-games.ts';
import {lessonIn} from '../../../core/coach/lesson.ts';
import {PlayerError} from '../../../core/faults.ts';
import {printable} from '../../../core/game/players.ts';
import type {ListedSave} from '../../../host/store.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {errorText} from '../../text/faults.ts';
import {describeSave} from '../../text/game.ts';
import {missingListText} from '../../text/missing-list.ts';
import {invitationScreen} from '../challenge/invitation.tsx';
import type {Effect, Task, UntimedEvent} from '../events.ts';
import {joinScreen} from '../room/join.tsx';
import type {SaveEntry, Screen} from '../screen-data.ts';
import {languageIn, type Preset, type UiState} from '../state.ts';
import {takeLessonOffer} from './first-launch.ts';
import {gameEffects, type TerminalActions} from './game-effects.ts';
import {hostLesson} from './lesson-game.ts';
import {allPracticeIn, load} from './load.ts';

/** What the command line asked to see first. `failure` is a launch that needs a screen to explain it. */
export type Opening =
	| {name: 'menu'; preset?: Preset}
	| {name: 'game'; connection: GameConnection}
	| {name: 'invitation'; invitation: Invitation}
	| {name: 'join'; invite: string; error: PlayerError}
	| {name: 'failure'; error: PlayerError};

/** Carries out effects, and reports back in events. It decides nothing. `current` gives the state just now. */
export function effectRunner(
	client: Client,
	terminal: TerminalActions,
	dispatch: (event: UntimedEvent) => void,
	current: () => UiState,
	catalogueFor?: (setting: string | null) => Catalogue,
) {
	const {launcher, profile, environment} = client;
	const language = () => languageIn(current());
	const worded = (error: unknown) => printable(errorText(current().say, error));
	const entryOf = ({save, openAt}: ListedSave): SaveEntry => ({
		id: save.id,
		day: 'room' in save ? save.room.day : 'invite' in save ? save.day : save.game.day,
		description: describeSave(current().say, save),
		openAt,
	});
	const {connect, disconnect, ...game} = gameEffects(environment, terminal, dispatch);

	async function loadMenu(above?: (saves: ListedSave[]) => Screen | undefined): Promise<void> {
		disconnect();
		await launcher.leave();
		dispatch({type: 'languages', languages: profile.languages});
		const [saves, calendar] = await Promise.all([launcher.savedGames(), profile.calendar(language())]);
		dispatch({type: 'menu-loaded', saves: saves.map(entryOf), calendar, above: above?.(saves)});
	}

	const savesScreen = (saves: ListedSave[], problem?: string): Screen | undefined =>
		saves.length > 0 ? {name: 'saves', saves: saves.map(entryOf), selected: 0, problem} : undefined;

	/** Shows why a task failed. `stale` says that the screen from which it began is of no more use. */
	async function explain(error: unknown, stale: boolean): Promise<void> {
		if (!(error instanceof PlayerError)) throw error;
		if (error instanceof MissingWordList)
			return loadMenu(saves => savesScreen(saves, missingListText(current().say, error, saves)));
		if (error instanceof NothingToPractise)
			return loadMenu(() => ({name: 'nothing-to-practise', selected: 0, request: error.request, agenda: error.agenda}));
		if (stale) await loadMenu();
		dispatch({type: 'failed', text: worded(error)});
	}

	/** Shows why a game cannot be resumed, on the list of saved games, which has room for the reason. */
	async function explainSave(error: unknown): Promise<void> {
		const hasList =
			error instanceof PlayerError && !(error instanceof MissingWordList) && (await launcher.savedGames()).length > 0;
		return hasList ? loadMenu(saves => savesScreen(saves, worded(error))) : explain(error, true);
	}

	async function openLesson(): Promise<void> {
		const words = client.store.words({language: language()});
		const [lesson, id] = [lessonIn(language(), words.lexicon), environment.unique()];
		dispatch({type: 'lesson-dealt', lesson: {...lesson, game: id, step: 0}});
		connect(hostLesson(id, lesson, words, environment));
	}

	async function runTask(task: Task): Promise<void> {
		switch (task.type) {
			case 'menu':
				return loadMenu();
			case 'open-challenge':
				return openChallenge(client, task.request).then(
					invitation => loadMenu(() => invitationScreen(invitation)),
					error => explain(error, false),
				);
			case 'discard':
				return launcher.discard(task.id).then(
					() => loadMenu(savesScreen),
					error => explain(error, false),
				);
			case 'launch': {
				const stale = disconnect();
				return launcher
					.open(task.launch)
					.then(connect, error => (task.launch.type === 'resume' ? explainSave(error) : explain(error, stale)));
			}
			case 'lesson':
				return openLesson().catch(error => explain(error, false));
			case 'sit':
				return;
			default:
				return load(client, task, current()).then(dispatch, error => explain(error, false));
		}
	}

	/** Reads a fact once the screen is drawn and the game is recorded. One that cannot be read is left unsaid. */
	async function lookUp(fact: 'agenda' | 'level'): Promise<void> {
		await setImmediate().then(() => launcher.saved());
		const {play} = current();
		const scope = play ? {rules: play.view.rules} : allPracticeIn(language());
		try {
			dispatch({
				type: 'looked-up',
				facts:
					fact === 'level' ? {level: await profile.level(language())} : {agenda: await profile.practice.agenda(scope)},
			});
		} catch (error) {
			if (!(error instanceof PlayerError)) throw error;
		}
	}

	function perform(effect: Exclude<Effect, {type: 'type'}>): unknown {
		switch (effect.type) {
			case 'task':
				return runTask(effect.task).catch(terminal.crash);
			case 'remember':
				if (catalogueFor && effect.change.interface !== undefined)
					dispatch({type: 'catalogue', say: catalogueFor(effect.change.interface)});
				return profile.remember(effect.change);
			case 'sign':
				return profile.sign(effect.game, effect.initials);
			case 'own-word':
				return profile.setOwnWord(effect.word, effect.language, effect.added);
			case 'drop-practice-word':
				return profile.practice.drop(allPracticeIn(effect.language), [effect.word]).then(() => lookUp('agenda'));
			case 'look-up':
				return lookUp(effect.fact).catch(terminal.crash);
			default:
				return game.perform(effect);
		}
	}

	async function begin(opening: Opening): Promise<void> {
		if (opening.name === 'game') {
			connect(opening.connection);
			// A lobby offers them, and they can wait until the first screen is up.
			return void setImmediate(() => dispatch({type: 'languages', languages: profile.languages}));
		}
		if (opening.name === 'invitation') return loadMenu(() => invitationScreen(opening.invitation));
		if (opening.name === 'join') return loadMenu(() => joinScreen(current(), opening.invite, worded(opening.error)));
		if (opening.name === 'failure') return explain(opening.error, true);
		if (opening.preset) dispatch({type: 'preset', preset: opening.preset});
		const isNew = await takeLessonOffer(client, opening.preset);
		return loadMenu(() => (isNew ? {name: 'lesson-offer'} : undefined));
	}

	return {perform, begin};
}
