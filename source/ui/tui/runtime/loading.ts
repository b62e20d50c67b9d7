import {setImmediate} from 'node:timers/promises';
import type {Client} from '../../../client/client.ts';
import {reviewPastGame} from '../../../client/past-games.ts';
import {wordsFor} from '../../../client/words.ts';
import {reviewAttempt, untried} from '../../../core/coach/review.ts';
import {printable} from '../../../core/game/players.ts';
import {codeOfMade, makeBoards} from '../../../core/maker/make.ts';
import type {Language} from '../../../core/words/language.ts';
import {printablePage} from '../../print/page.ts';
import {pastGameTitle} from '../../text/history-text.ts';
import type {Task, UntimedEvent} from '../events.ts';
import type {Screen} from '../screen-data.ts';

/** The tasks that read or work something out, and then show it. */
export type LoadingTask = Exclude<Task, {type: 'menu' | 'launch' | 'open-challenge' | 'discard' | 'sit'}>;

const opened = (screen: Screen): UntimedEvent => ({type: 'screen-loaded', screen});

/** Throws a `PlayerError` for what cannot be had. */
export async function load(
	{store, profile, environment}: Client,
	task: LoadingTask,
	language: Language,
): Promise<UntimedEvent> {
	switch (task.type) {
		case 'scores':
			return opened({name: 'scores', tables: await profile.scores(), shown: 0});
		case 'stats':
			return opened({name: 'stats', stats: await profile.stats(undefined, language), shown: 0, top: 0, habit: 0});
		case 'history':
			return opened({name: 'history', games: await profile.history(), selected: 0});
		case 'daily': {
			const calendar = await profile.calendar(language);
			return opened({name: 'daily', date: task.date ?? calendar.today, calendar});
		}
		case 'practice': {
			const {length: missed} = await profile.practiceWords(language);
			return opened(missed > 0 ? {name: 'practice', missed} : {name: 'nothing-to-practise', selected: 0});
		}
		case 'practice-words':
			return opened({name: 'practice-words', words: await profile.practiceWords(language), selected: 0});
		case 'past-game': {
			const rounds = await reviewPastGame(store, task.record);
			const titleOf = (index: number) => pastGameTitle(task.record) + (rounds.length > 1 ? `, round ${index + 1}` : '');
			return {type: 'sheets-loaded', sheets: rounds.map((round, index) => ({...round, title: titleOf(index)}))};
		}
		case 'solve': {
			const {board, rules, dictionary = null} = task;
			const {lexicon} = await wordsFor(store, 'casual', dictionary, rules);
			return {
				type: 'sheets-loaded',
				sheets: [{board, rules, review: reviewAttempt(untried(board, rules), lexicon), unplayed: true}],
			};
		}
		case 'make': {
			const {words, rules, title, seed = environment.unique()} = task;
			// Two turns of the event loop let the screen say that it is at work.
			await setImmediate().then(setImmediate);
			return opened({
				name: 'made',
				boards: makeBoards(words, rules, `${seed} 0`, store.words(rules)),
				title,
				shown: 0,
				selected: 0,
			});
		}
		case 'print': {
			const boards = task.boards.map(made => ({...made, code: codeOfMade(made)}));
			const page = printablePage(boards, store.words(boards[0]!.rules).lexicon, task.title || undefined);
			return {type: 'printed', path: printable(await store.writePage(page))};
		}
	}
}
