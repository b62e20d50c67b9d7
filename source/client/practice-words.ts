import {type Agenda, agendaOf, canBePractised, dueWords, type PracticeTerms, withIntake} from '../core/coach/intake.ts';
import {type PracticeLog, type PracticeWord, withAdded, withoutWords} from '../core/coach/practice.ts';
import type {GameRequest} from '../host/setups.ts';
import type {Store} from '../host/store.ts';
import {wordsFor} from './words.ts';

/** Whose words are meant: those of the rules' language that the rules and the word list allow. */
type Scope = Pick<GameRequest, 'rules' | 'dictionary'>;

/** The player's practice words. `track` is given each write, so that leaving can wait for it. */
export function practiceWordsIn(
	store: Store,
	today: () => string,
	isFamily: () => boolean,
	track: (write: Promise<unknown>) => void,
) {
	const fileOf = ({rules}: Scope) => store.progressIn(rules.language.id).practice;

	async function termsOf({rules, dictionary}: Scope): Promise<PracticeTerms> {
		const {lexicon, withholding} = await wordsFor(store, 'practice', dictionary ?? null, rules);
		return {today: today(), lexicon, rules, ...((rules.family || isFamily()) && {withholding: withholding()})};
	}

	function update(scope: Scope, change: (log: PracticeLog) => PracticeLog) {
		const write = fileOf(scope).update(change);
		track(write);
		return write;
	}

	return {
		async agenda(scope: Scope): Promise<Agenda> {
			const log = await fileOf(scope).read();
			// A newcomer's menu has no need to load the words.
			if (log.words.length === 0) return {today: today(), words: [], due: 0, hasWaiting: false};
			return agendaOf(log, await termsOf(scope));
		},

		/** Takes in the day's new words, and gives all that are due. */
		async takeDue(scope: Scope, more = false): Promise<PracticeWord[]> {
			const terms = await termsOf(scope);
			return dueWords((await update(scope, log => withIntake(log, terms, more))).value, terms);
		},

		/** Adds the words that the language has. The rest are `refused`, and so are the rude ones and those that fit no board. */
		async add(scope: Scope, words: readonly string[]) {
			const terms = await termsOf(scope);
			const isOffered = (word: string) => canBePractised(word, terms);
			const added = words.filter(isOffered);
			const {saved} = added.length > 0 ? await update(scope, log => withAdded(log, added, today())) : {saved: true};
			return {added, refused: words.filter(word => !isOffered(word)), saved};
		},

		/** False if that could not be saved. */
		async drop(scope: Scope, words: readonly string[]): Promise<boolean> {
			const terms = await termsOf(scope);
			// The day's new words are fixed first, or one that is dropped could come back as another's anagram.
			return (await update(scope, log => withoutWords(withIntake(log, terms), words))).saved;
		},
	};
}

export type PracticeWords = ReturnType<typeof practiceWordsIn>;
