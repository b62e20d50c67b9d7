import {setImmediate} from 'node:timers/promises';
import {type Invitation, openChallenge} from '../../../client/invitation.ts';
import {type Client, NothingToPractise} from '../../../client/launcher.ts';
import {reviewPastGame} from '../../../client/past-games.ts';
import type {GameConnection} from '../../../client/recorder.ts';
import {MissingWordList} from '../../../client/saved-games.ts';
import {wordsFor} from '../../../client/words.ts';
import type {ReviewedRound} from '../../../core/coach/habits.ts';
import {lessonIn} from '../../../core/coach/lesson.ts';
import {reviewAttempt, untried} from '../../../core/coach/review.ts';
import {PlayerError} from '../../../core/faults.ts';
import {printable} from '../../../core/game/players.ts';
import {rulesFor} from '../../../core/game/rules.ts';
import {type MadeBoard, makeBoards} from '../../../core/maker/make.ts';
import {roundResultsOn} from '../../../core/records/match-results.ts';
import {mainGroup} from '../../../core/records/stats.ts';
import {notationOf} from '../../../core/solver/scoring.ts';
import type {Language} from '../../../core/words/language.ts';
import type {ListedSave} from '../../../host/store.ts';
import {type Catalogue, withWordsOf} from '../../messages/catalogue.ts';
import {classPage} from '../../print/sheets.ts';
import {errorText} from '../../text/faults.ts';
import {describeSave} from '../../text/game.ts';
import {missingListText} from '../../text/missing-list.ts';
import {pastGameTitle} from '../../text/records.ts';
import {invitationScreen} from '../challenge/invitation.tsx';
import type {Effect, Task, UntimedEvent} from '../events.ts';
import {practiceRequest} from '../practice/practice.tsx';
import {joinScreen} from '../room/join.tsx';
import type {SaveEntry, Screen} from '../screen-data.ts';
import {languageIn, type Preset, type UiState} from '../state.ts';
import {takeLessonOffer} from './first-launch.ts';
import {gameEffects, type TerminalActions} from './game-effects.ts';
import {hostLesson} from './lesson-game.ts';

/** The tasks that read or work something out, and then show it. */
type LoadingTask = Exclude<Task, {type: 'menu' | 'launch' | 'lesson' | 'open-challenge' | 'discard' | 'sit'}>;

const allPracticeIn = (language: Language) => ({rules: rulesFor('classic', {language})});

const opened = (screen: Screen): UntimedEvent => ({type: 'screen-loaded', screen});

/** Throws a `PlayerError` for what cannot be had. */
export async function load(
	{store, profile, environment, launcher}: Client,
	task: LoadingTask,
	ui: UiState,
): Promise<UntimedEvent> {
	const [{say}, language] = [ui, languageIn(ui)];
	switch (task.type) {
		case 'scores':
			return opened({name: 'scores', tables: await profile.scores(), shown: 0});
		case 'stats':
		case 'stats-in': {
			const only = task.type === 'stats-in' ? task.only : undefined;
			const stats = await profile.stats(undefined, only ?? language, only !== undefined);
			const main = mainGroup(stats);
			return opened({
				name: 'stats',
				stats,
				only,
				shown: 0,
				top: 0,
				habit: 0,
				group: main ? stats.groups.indexOf(main) : -1,
			});
		}
		case 'calendar': {
			const calendar = await profile.calendar(language);
			return opened({name: 'calendar', calendar, date: calendar.today});
		}
		case 'history':
			return opened({name: 'history', games: await profile.history(), selected: 0});
		case 'daily': {
			const calendar = await profile.calendar(language);
			return opened({name: 'daily', date: task.date ?? calendar.today, calendar});
		}
		case 'practice': {
			const request = practiceRequest(ui);
			const agenda = await profile.practice.agenda(request);
			if (agenda.due > 0) return opened({name: 'practice', due: agenda.due});
			const {words} = agenda.words.length > 0 ? {words: []} : await profile.practice.agenda(allPracticeIn(language));
			return opened({name: 'nothing-to-practise', selected: 0, request, agenda, tooShort: words.length});
		}
		case 'practice-words':
			return opened({name: 'practice-words', ...(await profile.practice.agenda(allPracticeIn(language))), selected: 0});
		case 'practise-word': {
			const {added, saved} = await profile.practice.add(allPracticeIn(task.language), [task.word]);
			const phrase = !saved ? say.practiceCommand.unchanged : say.practice[added.length > 0 ? 'added' : 'cannotAdd'];
			return {type: 'done', text: phrase({word: withWordsOf(say, task.language, store.spell).spelled(task.word)})};
		}
		case 'past-game': {
			const rounds = await reviewPastGame(store, task.record);
			const title = pastGameTitle(say, task.record);
			const titleOf = (index: number) => (rounds.length > 1 ? say.frame.pastRound({title, round: index + 1}) : title);
			const game = {
				puzzle: Boolean(task.record.puzzle),
				inMatch: Boolean(task.record.match),
				presented: task.record.presented,
			};
			const listsOf = ({board, rules}: ReviewedRound, index: number) =>
				roundResultsOn(task.record.results ?? [], notationOf(board, rules), index)?.players.map(({words}) => words);
			return {
				type: 'sheets-loaded',
				sheets: rounds.map((round, index) => ({
					...round,
					...game,
					title: titleOf(index),
					lists: task.record.variant === 'room' ? listsOf(round, index) : undefined,
				})),
			};
		}
		case 'save-results': {
			await launcher.saved();
			const record = (await profile.history()).find(({id}) => id === task.id);
			if (!record) throw new PlayerError({code: 'no-results'});
			return {type: 'results-saved', path: printable(await store.writeResults(record))};
		}
		case 'solve': {
			const {board, rules, dictionary = null} = task;
			const {lexicon} = await wordsFor(store, 'casual', dictionary, rules);
			return {
				type: 'sheets-loaded',
				sheets: [{board, rules, review: reviewAttempt(untried(board, rules), lexicon), unplayed: true}],
			};
		}
		case 'read-list': {
			const first = await store.readList(task, task.language, task.column);
			const better = store.betterLanguage([...task.before, ...first.texts], task.language);
			const reading = better && task.choosesLanguage ? await store.readList(task, better, task.column) : first;
			return {type: 'list-read', task, reading, better};
		}
		case 'make': {
			const {words, rules, sets, options, seed = environment.unique()} = task;
			const boards: MadeBoard[] = [];
			for (let set = 1; set <= sets; set++) {
				// Two turns of the event loop let the screen say that it is at work.
				await setImmediate().then(setImmediate);
				boards.push(...makeBoards(words, rules, seed, store.words(rules), {set, sets}));
			}
			return opened({name: 'made', boards, options, shown: 0, selected: 0});
		}
		case 'print': {
			const page = classPage(
				say,
				task.boards,
				store.words({language: task.boards[0]!.rules.language}).lexicon,
				task.options,
			);
			return {type: 'printed', path: printable(await store.writePage(page))};
		}
	}
}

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
			case 'add-word':
				return profile.addWord(effect.word, effect.language);
			case 'drop-practice-word':
				return profile.practice.drop(allPracticeIn(language()), [effect.word]).then(() => lookUp('agenda'));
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
