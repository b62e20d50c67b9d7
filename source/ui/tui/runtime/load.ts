// The tasks that read or work something out for a screen, such as the records or a set of made boards.

import {setImmediate} from 'node:timers/promises';
import type {Client} from '../../../client/launcher.ts';
import {reviewPastGame} from '../../../client/past-games.ts';
import {wordsFor} from '../../../client/words.ts';
import type {ReviewedRound} from '../../../core/coach/habits.ts';
import {reviewAttempt, untried} from '../../../core/coach/review.ts';
import {PlayerError} from '../../../core/faults.ts';
import {printable} from '../../../core/game/players.ts';
import {rulesFor} from '../../../core/game/rules.ts';
import {type MadeBoard, makeBoards} from '../../../core/maker/make.ts';
import {roundResultsOn} from '../../../core/records/match-results.ts';
import {mainGroup} from '../../../core/records/stats.ts';
import {notationOf} from '../../../core/solver/scoring.ts';
import type {Language} from '../../../core/words/language.ts';
import {withWordsOf} from '../../messages/catalogue.ts';
import {classPage} from '../../print/sheets.ts';
import {pastGameTitle} from '../../text/records.ts';
import type {Task, UntimedEvent} from '../events.ts';
import {practiceRequest} from '../practice/practice.tsx';
import type {Screen} from '../screen-data.ts';
import {languageIn, type UiState} from '../state.ts';

/** The tasks that read or work something out, and then show it. */
type LoadingTask = Exclude<Task, {type: 'menu' | 'launch' | 'lesson' | 'open-challenge' | 'discard' | 'sit'}>;

export const allPracticeIn = (language: Language) => ({rules: rulesFor('classic', {language})});

const opened = (screen: Screen): UntimedEvent => ({type: 'screen-loaded', screen});

/** Throws a `PlayerError` for what cannot be had. */
export async function load(client: Client, task: LoadingTask, ui: UiState): Promise<UntimedEvent> {
	const {store, profile, environment, launcher} = client;
	const [{say}, language] = [ui, languageIn(ui)];
	switch (task.type) {
		case 'scores':
			return opened({name: 'scores', tables: await profile.scores(), shown: 0});
		case 'stats':
		case 'stats-in': {
			const only = task.type === 'stats-in' ? task.only : undefined;
			const stats = await profile.stats(undefined, only ?? language, only !== undefined);
			// With one language played there is no key to choose it, and another's level and habits would be blank.
			const sole = stats.languages.length === 1 && profile.languages.find(({id}) => id === stats.languages[0]);
			if (!only && sole && sole.id !== language.id) return load(client, {type: 'stats-in', only: sole}, ui);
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
		case 'practice-words': {
			const agenda = await profile.practice.agenda(allPracticeIn(task.language));
			return opened({name: 'practice-words', ...agenda, language: task.language, selected: 0});
		}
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
