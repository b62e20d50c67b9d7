// Makes a language's pack from its source, wordfreq and its edits. docs/languages.md has the recipe.

import {existsSync, readFileSync, rmSync} from 'node:fs';
import {createRequire} from 'node:module';
import {isVowel, letterShares} from '../../../source/core/languages/alphabet.ts';
import {compilePack, type PackHeader} from '../../../source/core/languages/compile.ts';
import {best} from '../../../source/core/numbers.ts';
import {writeAutomaton} from '../../../source/core/words/automaton.ts';
import {canBeWord, ENGLISH, foldIn, type Language} from '../../../source/core/words/language.ts';
import {isSpelling, SHORTEST_WORD} from '../../../source/core/words/letters.ts';
import {COMMON_LEVEL, codesFor, RARE, RAREST_LEVEL} from '../../../source/core/words/lexicon.ts';
import {packEncoded} from '../../../source/core/words/pack.ts';
import {packBytes} from '../../../source/storage/packs/language-pack.ts';
import {locate, readLines, writeData} from '../data-files.ts';
import {readFrequencies} from '../frequencies.ts';
import type {Recipe} from './recipes.ts';

/** So many of a list's most frequent words are common, before the edits. */
const NOMINATED = 25_000;

/** A common word's level is that of the first of these ranks that it is within. */
const LEVELS_BY_RANK = [
	[2000, 10],
	[6000, 20],
	[15_000, 35],
	[Infinity, COMMON_LEVEL],
] as const;

/** A line of `edits.txt` is one of these, and then words or patterns. */
type Edit = 'add' | 'remove' | 'common' | 'rare' | 'withhold' | 'clear';

type Edits = (edit: Edit) => string[];

function readEdits(id: string): Edits {
	const lines = readLines(`languages/${id}/edits.txt`).map(line => line.split(/\s+/));
	return edit => lines.flatMap(([kind, ...entries]) => (kind === edit ? entries : []));
}

const matching = (patterns: readonly string[]) => new RegExp(`^(?:${patterns.join('|')})$`);

/** Every word with its spellings, and those to withhold. */
async function gather({language, read, check}: Recipe, edits: Edits) {
	const [removed, offensive, cleared] = [
		new Set(edits('remove')),
		matching(edits('withhold')),
		matching(edits('clear')),
	];
	const naughty = new Set<string>(createRequire(import.meta.url)('naughty-words')[language.id]);
	const isOffensive = (spelling: string) =>
		(naughty.has(spelling) || offensive.test(spelling)) && !cleared.test(spelling);
	const passes = check?.() ?? (() => true);
	const spellingsOf = new Map<string, string[]>(edits('add').map(spelling => [foldIn(language, spelling), [spelling]]));
	const withheld = new Set(
		edits('add')
			.filter(isOffensive)
			.map(spelling => foldIn(language, spelling)),
	);
	const isWord = (word: string) =>
		canBeWord(language, word, SHORTEST_WORD) && [...word].some(isVowel) && !removed.has(word) && passes(word);

	for await (const {stem, forms} of read()) {
		for (const spelling of forms.map(form => form.normalize('NFC'))) {
			const word = foldIn(language, spelling);
			if (spelling !== spelling.toLowerCase() || !isWord(word)) continue;
			spellingsOf.set(word, [...(spellingsOf.get(word) ?? []), spelling]);
			if (isOffensive(spelling) || (isOffensive(stem) && !cleared.test(spelling))) withheld.add(word);
		}
	}
	return {spellingsOf, withheld};
}

/** Texts often write Ё as Е and Œ as OE, but an accent that is missing from another letter makes another word. */
const loosely = (spelling: string) =>
	spelling.replace(/[ёœæß]/g, letter => ({ё: 'е', œ: 'oe', æ: 'ae', ß: 'ss'})[letter]!);

/** The common words, each with its level and its usual spelling. */
function chooseCommon(language: Language, spellingsOf: ReadonlyMap<string, string[]>, edits: Edits) {
	const english = readFrequencies(ENGLISH.id);
	const promoted = new Map(edits('common').map(spelling => [foldIn(language, spelling), spelling]));
	const [common, ranked] = [new Map<string, {level: number; spelling: string}>(), new Set<string>()];
	for (const [seen, frequency] of readFrequencies(language.id)) {
		const word = foldIn(language, seen);
		const spelling = spellingsOf.get(word)?.find(each => loosely(each) === loosely(seen));
		if (!spelling || ranked.has(word)) continue;
		const {size: rank} = ranked.add(word);
		// A spelling that is more frequent in English is mostly that English word, or a name.
		if (promoted.has(word) || (rank <= NOMINATED && frequency > (english.get(seen) ?? 0)))
			common.set(word, {level: LEVELS_BY_RANK.find(([within]) => rank <= within)![1], spelling});
	}
	for (const [word, spelling] of promoted) {
		if (!spellingsOf.has(word)) throw new Error(`${language.id}/edits.txt: "${spelling}" is not in the list.`);
		common.set(word, {level: common.get(word)?.level ?? COMMON_LEVEL, spelling});
	}
	for (const spelling of edits('rare')) common.delete(foldIn(language, spelling));
	return common;
}

/**
 * The usual spelling of each word that is written with accents. A rare word that can be written without any has none.
 * The pack spells common words, but leaving them out would break up the endings that words share.
 */
function chooseAccented(
	{language, listsPlainTwins}: Recipe,
	spellingsOf: ReadonlyMap<string, string[]>,
	common: ReadonlyMap<string, {spelling: string}>,
): string[] {
	const frequencies = readFrequencies(language.id);
	const frequencyOf = (spelling: string) => frequencies.get(spelling) ?? frequencies.get(loosely(spelling)) ?? 0;
	return [...spellingsOf].flatMap(([word, spellings]) => {
		const accented = best(
			spellings.filter(spelling => spelling !== word),
			frequencyOf,
		);
		const usual =
			common.get(word)?.spelling ?? (spellings.includes(word) && !listsPlainTwins ? word : (accented ?? word));
		// A room's messages take no raised letters, as of the French iᵉʳˢ.
		return usual === word || !isSpelling(usual) ? [] : [usual];
	});
}

/** Writes the accented spellings in a pack's format, or removes their file if there are none. */
function writeSpellings({language, kit}: PackHeader, accented: readonly string[]): void {
	const name = `languages/${language.id}/spellings.bin`;
	rmSync(locate(name), {force: true});
	if (accented.length === 0) return;
	const order = [...letterShares(accented).keys()].join('');
	const automaton = writeAutomaton(packEncoded(accented, codesFor(order), () => RARE));
	const header = {language, aliases: [], wordCount: accented.length, order, kit};
	writeData(name, packBytes({header, spellings: '', automaton}));
}

export async function buildPack(recipe: Recipe): Promise<string> {
	const {language, aliases} = recipe;
	const edits = readEdits(language.id);
	const {spellingsOf, withheld} = await gather(recipe, edits);
	const common = chooseCommon(language, spellingsOf, edits);
	for (const word of withheld) common.delete(word);

	const kitFile = locate(`languages/${language.id}/kit.json`);
	const pack = compilePack({
		language,
		aliases,
		words: [...spellingsOf.keys()].sort(),
		entryFor: word => ({level: common.get(word)?.level ?? RAREST_LEVEL, withheld: withheld.has(word)}),
		spellings: new Map([...common].map(([word, {spelling}]) => [word, spelling])),
		kit: existsSync(kitFile) ? JSON.parse(readFileSync(kitFile, 'utf8')) : undefined,
	});
	if (!existsSync(kitFile)) writeData(`languages/${language.id}/kit.json`, `${JSON.stringify(pack.header.kit)}\n`);
	writeData(`languages/${language.id}/words.pack`, packBytes(pack));
	const accented = chooseAccented(recipe, spellingsOf, common);
	writeSpellings(pack.header, accented);
	return `${spellingsOf.size} words, ${common.size} common, ${withheld.size} withheld, ${accented.length} with accents`;
}
