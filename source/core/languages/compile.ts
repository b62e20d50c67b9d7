import {readAutomaton, writeAutomaton} from '../words/automaton.ts';
import type {Kit, Language} from '../words/language.ts';
import {COMMON_LEVEL, codesFor, type Entry} from '../words/lexicon.ts';
import {packEncoded} from '../words/pack.ts';
import {letterShares} from './alphabet.ts';
import {deriveKit} from './kit.ts';

/** What a pack says of itself. `order` has the letters as the automaton codes them. */
export type PackHeader = {language: Language; aliases: string[]; wordCount: number; order: string; kit: Kit};

/** A compiled language. `spellings` has a line `word spelling` for each common word with accents. */
export type Pack = {header: PackHeader; spellings: string; automaton: Uint8Array};

export type PackParts = {
	language: Language;
	aliases?: string[];
	/** Folded, and each once. */
	words: readonly string[];
	entryFor(word: string): Entry;
	spellings: ReadonlyMap<string, string>;
	/** Given once boards have been dealt with it, since seeds depend on it. */
	kit?: Kit;
};

export type CompileStep = 'words' | 'endings' | 'dice';

/** Makes a language's pack. The same parts always give the same bytes. */
export function compilePack(
	{language, aliases = [], words, entryFor, ...parts}: PackParts,
	onStep = (_step: CompileStep) => {},
): Pack {
	onStep('words');
	const order = [...new Set([...letterShares(words).keys(), ...language.letters])].join('');
	const codes = codesFor(order);
	const trie = packEncoded(words, codes, entryFor);
	onStep('endings');
	const automaton = writeAutomaton(trie);
	onStep('dice');
	const common = () => words.filter(word => entryFor(word).level <= COMMON_LEVEL);
	const kit =
		parts.kit ?? deriveKit(language, common(), {nodes: readAutomaton(automaton), codes, shared: true, custom: false});
	const spellings = [...parts.spellings].filter(([word, spelling]) => word !== spelling).map(pair => pair.join(' '));
	return {
		header: {language, aliases, wordCount: words.length, order, kit},
		spellings: spellings.sort().join('\n'),
		automaton,
	};
}
