// Tells a rude name from a real one, for family games. It is loaded only for those, and for rooms.

import {englishDataset, englishRecommendedTransformers, RegExpMatcher} from 'obscenity';
import type {WordData} from '../../core/game/dealing.ts';
import {fold} from '../../core/words/letters.ts';
import {isCommonWord, isWithheld, type Lexicon} from '../../core/words/lexicon.ts';

/** Real names that are also rude words. A given name passes only at the start, so that Big Dick does not. */
const GIVEN_NAMES = new Set('dick dickie dicky fanny randy willy willie kike'.split(' '));
const OTHER_NAMES = new Set(
	`abbos bich bích coon coons cox dong dyke dykes fu gay gori goy hettie hooker jessie johnson kanaka lech lust massa mick
	nancy nellie nelly penistone peter peters ponce poon wang yoni`.split(/\s+/),
);
/** The library's terms that are in no real name, and so are rude wherever they stand. */
const NEVER_IN_A_NAME = new Set('fuck nigger bitch whore cunt'.split(' '));
/** Those that make real names with other words, such as Cockburn and Dickson. */
const IN_COMPOUND_NAMES = new Set('cock dick cum ass tit anal sex'.split(' '));

let matcher: RegExpMatcher | undefined;

/** Whether the library finds a rude word, in any disguise, that is all of a token or is joined only to common words. */
function hidesRudeWord(token: string, english: Lexicon): boolean {
	matcher ??= new RegExpMatcher({...englishDataset.build(), ...englishRecommendedTransformers});
	return matcher.getAllMatches(token).some(match => {
		const term = englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord ?? '';
		const rest = [token.slice(0, match.startIndex), token.slice(match.endIndex + 1)].filter(part =>
			/\p{L}/u.test(part),
		);
		const isSpelledOut = token.includes(term);
		// No real name has a digit or a symbol in place of a letter.
		const isDisguised = /[^\p{L}\p{M}]/u.test(token.slice(match.startIndex, match.endIndex + 1));
		if (rest.length === 0 || isDisguised) return true;
		return (
			isSpelledOut &&
			(NEVER_IN_A_NAME.has(term) || (!IN_COMPOUND_NAMES.has(term) && rest.every(part => isCommonWord(english, part))))
		);
	});
}

/** Whether a name or a guess is rude, in the language of some words or in English. */
export function isRude(text: string, {withholding}: WordData): boolean {
	const lexicons = withholding();
	const english = lexicons.at(-1)!;
	const tokens = text
		.normalize()
		.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
		.toLowerCase()
		.split(/[\s_.,'-]+/)
		.filter(token => token !== '');
	const suspects = tokens.filter((token, place) => !OTHER_NAMES.has(token) && !(place === 0 && GIVEN_NAMES.has(token)));

	// Doğan and Góra are withheld English words only without their accents, so English sees a name as it is spelled.
	const spellingsIn = (lexicon: Lexicon, token: string) => (lexicon === english ? [token] : [token, fold(token)]);
	const isListed = (token: string) =>
		lexicons.some(lexicon =>
			spellingsIn(lexicon, token).some(form => isWithheld(lexicon, form.replace(/\P{L}/gu, ''))),
		);
	// Spaced-out letters make one word, and so may a name that passes alone and what follows it. Ana L. is a real name.
	const isOneWord =
		tokens.length > 2 ? tokens.every(({length}) => length <= 2) : suspects.length === 1 && tokens[0] !== suspects[0];
	const spelledOut = isOneWord ? [tokens.join('')] : [];
	return [...suspects, ...spelledOut].some(token => isListed(token) || hidesRudeWord(token, english));
}
