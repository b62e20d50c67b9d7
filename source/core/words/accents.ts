import {foldIn, type Language} from './language.ts';
import {descend, endsWord, type Lexicon} from './lexicon.ts';

/**
 * Makes a function that puts the accents back on a folded word. `accented` has words as they are written, at most one
 * for each folded word, and is walked by every letter that folds to what comes next.
 */
export function accentFinder(language: Language, {nodes, codes}: Lexicon): (word: string) => string | undefined {
	const letters = [...(codes ?? [])].map(([letter, code]) => ({letter, code, folded: foldIn(language, letter)}));
	const startingWith = new Map(
		letters.map(({folded: [first]}) => [first, letters.filter(({folded}) => folded[0] === first)]),
	);
	function spell(word: string, position: number, node: number): string | undefined {
		if (node < 0) return undefined;
		if (position === word.length) return endsWord(nodes[node]!) ? '' : undefined;
		for (const {letter, code, folded} of startingWith.get(word[position]) ?? []) {
			if (!word.startsWith(folded, position)) continue;
			const rest = spell(word, position + folded.length, descend(nodes, node, code));
			if (rest !== undefined) return letter + rest;
		}
		return undefined;
	}
	return word => spell(word, 0, 0);
}
